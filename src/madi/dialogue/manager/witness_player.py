"""Holding the conversation that a witness describes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from madi.dialogue.findings import Step, Witness
from madi.dialogue.manager import advance, start
from madi.dialogue.manager.hearing import Heard
from madi.dialogue.manager.reaction import Reaction
from madi.dialogue.manager.run import Run
from madi.dialogue.manager.speech import Voice
from madi.dialogue.manager.state import (
    Abandon,
    Called,
    Chat,
    Chatted,
    Message,
    Move,
    State,
    Understand,
    Understood,
)
from madi.dialogue.scenario import Ask, Call, Scenario, Talk
from madi.dialogue.slots import Scalar

_NOW = datetime(2026, 1, 1)
_WORDS = {"ko": {"cancel": "그만", "skip": "넘어가"}, "en": {"cancel": "stop", "skip": "skip"}}


@dataclass
class Rehearsal:
    """Each step is said in words if the rules understand them, and otherwise handed over as already read."""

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
            self._say(node, step, Heard(command="cancel"))
        elif step.event == "interrupt" and not values:
            interrupt = next(each for each in self.scenario.graph.interrupts if each.id == step.interrupt)
            self._say(node, step, Heard(interrupt=interrupt))
        elif step.event == "failed" or (isinstance(node, Talk) and not step.event):
            self._say(node, step, Heard(values, command="skip"))
        else:
            self._say(node, step, Heard(values))
            if isinstance(node, Ask) and node.confirm and not step.event:
                self._say(node, step, Heard(confirmed=True))

    def _say(self, node: Ask | Talk, step: Step, heard: Heard) -> None:
        run = Run(self.scenario, self.state.copy())
        assert run.state.wait
        meant = run.move(
            Reaction(run, run.state.wait, node).to_heard(heard, Message("", _NOW, has_model=True))
        )
        for words in self._wordings(node, heard):
            said = advance(self.scenario, self.state, Message(words, _NOW, has_model=True))
            if isinstance(said.effect, Understand):
                said = advance(self.scenario, said.state, Understood(None))
            if said == meant:
                break
        else:
            self.unspoken.append(step)
        self._note(meant)

    def _wordings(self, node: Ask | Talk, heard: Heard) -> Iterator[str]:
        voice = Voice(self.scenario, self.state)
        command = _WORDS[self.scenario.metadata.language].get(heard.command or "", "")
        if heard.interrupt:
            yield from heard.interrupt.phrases
        elif heard.confirmed:
            yield voice.language.yes
        elif isinstance(node, Ask) and node.slot in heard.values:
            value = heard.values[node.slot]
            yield from (item.label for item in voice.offered(node) if item.value == value)
            yield from (voice.value(node.slot, value), str(value))
        else:
            cued = [
                f"{' '.join(self.scenario.slots[name].cues[:1])} {voice.value(name, value)}"
                for name, value in heard.values.items()
            ]
            yield ", ".join([*cued, command])

    def _note(self, move: Move) -> None:
        self.state = move.state
        self.nodes += move.nodes
        self.edges += move.edges
