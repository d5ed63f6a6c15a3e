"""Plays the conversation that a witness describes through the dialogue manager."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from madi.dialogue.findings import Step, Witness
from madi.dialogue.manager import advance, start
from madi.dialogue.manager.handler import NodeHandler
from madi.dialogue.manager.interpreter import Interpreter
from madi.dialogue.manager.reading import Reading
from madi.dialogue.manager.rendering import Renderer
from madi.dialogue.manager.state import (
    Abandon,
    Called,
    Chat,
    Chatted,
    Move,
    State,
    Understand,
    Understood,
    UserInput,
)
from madi.dialogue.scenario import Ask, Call, Scenario, Talk
from madi.dialogue.slots import Scalar

_NOW = datetime(2026, 1, 1)
_WORDS = {"ko": {"cancel": "그만", "skip": "넘어가"}, "en": {"cancel": "stop", "skip": "skip"}}


@dataclass
class WitnessPlayer:
    """Gives each step as a ready-made reading, and checks that some words would be read the same way."""

    scenario: Scenario
    state: State = field(default_factory=State)
    nodes: list[str] = field(default_factory=list)
    edges: list[tuple[str, str]] = field(default_factory=list)
    unspoken: list[Step] = field(default_factory=list)
    """The steps for which no words were found."""

    def play(self, witness: Witness) -> None:
        self._note(start(self.scenario, witness[0].inputs, has_model=True))
        for step in witness:
            node = self.scenario.graph.nodes.get(step.node)
            acts = step.event or any(each is not None for each in (step.answer, step.heard, step.result))
            if not acts:
                continue
            if self.state.node != step.node or self.state.status == "ended":
                return
            if isinstance(node, Call):
                self._note(advance(self.scenario, self.state, Called(not step.event, step.result)))
            elif isinstance(node, Ask | Talk):
                self._wait_at(node, step)

    def _wait_at(self, node: Ask | Talk, step: Step) -> None:
        if isinstance(self.state.effect, Chat):
            self._note(advance(self.scenario, self.state, Chatted(ok=step.event != "failed")))
            if step.event == "failed":
                return
        values: dict[str, Scalar] = dict(step.heard or {})
        if isinstance(node, Ask) and step.answer is not None:
            values[node.slot] = step.answer
        if step.event == "abandoned":
            self._note(advance(self.scenario, self.state, Abandon()))
        elif step.event == "cancelled":
            self._say(node, step, Reading(command="cancel"))
        elif step.event == "interrupt" and not values:
            interrupt = next(each for each in self.scenario.graph.interrupts if each.id == step.interrupt)
            self._say(node, step, Reading(interrupt=interrupt))
        elif step.event == "failed" or (isinstance(node, Talk) and not step.event):
            self._say(node, step, Reading(values, command="skip"))
        else:
            self._say(node, step, Reading(values))
            if isinstance(node, Ask) and node.confirm and not step.event:
                self._say(node, step, Reading(confirmed=True))

    def _say(self, node: Ask | Talk, step: Step, reading: Reading) -> None:
        run = Interpreter(self.scenario, self.state.copy())
        assert run.state.wait
        meant = run.move(
            NodeHandler(run, run.state.wait, node).on_reading(reading, UserInput("", _NOW, has_model=True))
        )
        for words in self._wordings(node, reading):
            said = advance(self.scenario, self.state, UserInput(words, _NOW, has_model=True))
            if isinstance(said.effect, Understand):
                said = advance(self.scenario, said.state, Understood(None))
            if said == meant:
                break
        else:
            self.unspoken.append(step)
        self._note(meant)

    def _wordings(self, node: Ask | Talk, reading: Reading) -> Iterator[str]:
        renderer = Renderer(self.scenario, self.state)
        command = _WORDS[self.scenario.metadata.language].get(reading.command or "", "")
        if reading.interrupt:
            yield from reading.interrupt.phrases
        elif reading.confirmed:
            yield renderer.language.yes
        elif isinstance(node, Ask) and node.slot in reading.values:
            value = reading.values[node.slot]
            yield from (item.label for item in renderer.offered(node) if item.value == value)
            yield from (renderer.value(node.slot, value), str(value))
        else:
            cued = [
                f"{' '.join(self.scenario.slots[name].cues[:1])} {renderer.value(name, value)}"
                for name, value in reading.values.items()
            ]
            yield ", ".join([*cued, command])

    def _note(self, move: Move) -> None:
        self.state = move.state
        self.nodes += move.nodes
        self.edges += move.edges
