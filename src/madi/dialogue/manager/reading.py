"""Reads a message by rules, with no model, in the context of the node that is waiting."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from madi.dialogue.language.grammar import Command, Question, Span
from madi.dialogue.language.utterance import MAX_ANSWER_LENGTH, Answer, Utterance
from madi.dialogue.manager.rendering import Renderer
from madi.dialogue.manager.state import State, UserInput, WaitingNode
from madi.dialogue.scenario import Ask, Interrupt, Scenario, Talk
from madi.dialogue.slots import Scalar

_MAX_READINGS = 1000


@dataclass
class Reading:
    """What a message was found to say."""

    values: dict[str, Scalar] = field(default_factory=dict)
    """The values given for any slot: asked for, early or corrected. Each fits its slot."""
    correction: str | None = None
    """The slot to be corrected. If `values` has none for it, the correction is invalid."""
    confirmed: bool | None = None
    interrupt: Interrupt | None = None
    command: Command | None = None
    answer: Answer = field(default_factory=Answer)
    """How the waiting question was answered, for when `values` has nothing for it."""
    bare: bool = False
    """The message is one answer or command and nothing else, so a model has nothing to add."""
    remark: str | None = None
    """The caller's words that no slot, command or interrupt accounted for."""
    readings: dict[str, tuple[Scalar, ...]] = field(default_factory=dict)
    """For a slot whose number was vague ("8 or 9", "over 7"), the values that it may be, lowest first."""

    @property
    def danger(self) -> Interrupt | None:
        """The interrupt, if it is one with `danger`."""
        return self.interrupt if self.interrupt and self.interrupt.danger else None


@dataclass
class MessageReader:
    scenario: Scenario
    state: State
    wait: WaitingNode
    node: Ask | Talk
    message: UserInput

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.scenario, self.state)

    @cached_property
    def utterance(self) -> Utterance:
        return Utterance.of(self.renderer.language, self.message.text)

    @property
    def interrupts(self) -> list[Interrupt]:
        return [each for each in self.scenario.graph.interrupts if each.id != self.state.handling]

    @cached_property
    def asked(self) -> Question:
        """The question that is waiting. A talk counts as a text question, since anything may be said."""
        if isinstance(self.node, Talk):
            return Question("text")
        if self.wait.heard:
            return Question("bool", self.wait.last_said)
        return self.question(self.node.slot)

    def question(self, name: str) -> Question:
        slot, ask = self.scenario.slots[name], self._asks.get(name)
        wording = self.renderer.prompt(ask.prompt) if ask else ""
        options = {
            value: phrases
            for key, phrases in slot.options.items()
            if (value := slot.value_of(key)) is not None and not isinstance(value, tuple)
        }
        return Question(
            "item" if slot.type == "list" or (ask and ask.from_) else slot.type,
            wording[-MAX_ANSWER_LENGTH:],
            slot.cues,
            options,
            [(item.value, item.label) for item in self.renderer.offered(ask)] if ask else [],
            vocabulary=self._vocabulary,
            asked=ask is self.node,
        )

    def fit(self, name: str, raw: object) -> Scalar | None:
        value = self.scenario.slots[name].fit(raw)
        return None if isinstance(value, tuple) else value

    def read(self) -> Reading:
        reading = Reading(
            interrupt=next((i for i in self.interrupts if any(map(self.utterance.affirms, i.phrases))), None)
        )
        if len(self.utterance.text) > MAX_ANSWER_LENGTH:
            self._read_answer(reading, self.utterance)
            reading.remark = None if self.asked.kind == "text" else self.message.text.strip()
            return reading
        rest = self._read_cued(reading)
        if not reading.correction:
            rest = self._read_uncued_correction(reading, rest)
        self._read_answer(reading, self._without_objection(rest) if reading.correction else rest)
        says_more = bool(reading.values) or reading.confirmed is not None or self.asked.kind == "text"
        reading.command = self.utterance.command(bare=says_more)
        if len(self.utterance.clauses) == 1 and not says_more:
            reading.bare = bool(self.utterance.command(bare=True)) or self.utterance.says_only()
        reading.bare = reading.bare or (reading.answer.bare and rest == self.utterance)
        reading.remark = self._remark(reading, rest)
        return reading

    def _remark(self, reading: Reading, rest: Utterance) -> str | None:
        """`rest` is the message without what it said of other slots."""
        if self.asked.kind == "text":
            return None
        is_answered = reading.answer.value is not None and (self.wait.heard or self._is_stored(reading))
        if self.wait.heard and self._is_stored(reading):  # another value, in place of a yes or no
            return None
        clauses = reading.answer.asides if is_answered else rest.remarks()
        heard = reading.interrupt.phrases if reading.interrupt else ()
        left = [each for each in clauses if not any(map(replace(rest, text=each).affirms, heard))]
        return (self.utterance.quote(left, self.message.text) or None) if left else None

    def _is_stored(self, reading: Reading) -> bool:
        return isinstance(self.node, Ask) and self.node.slot in reading.values

    def _read_answer(self, reading: Reading, utterance: Utterance) -> None:
        if isinstance(self.node, Talk):
            return
        name = self.node.slot
        reading.answer = answer = utterance.answer(self.asked, self.message.now)
        if self.wait.heard:
            reading.confirmed = None if answer.value is None else bool(answer.value)
            question = replace(self.question(name), asked=False)
            answer = self._without_objection(utterance).answer(question, self.message.now)
            if answer.unsure or answer.obscure or answer.value not in (None, self.wait.heard[name]):
                reading.confirmed = False  # "yes, Friday" does not confirm Thursday
            elif answer.value is not None and reading.confirmed is None and answer.bare:
                reading.confirmed = True
        elif self.asked.kind == "text" and not reading.correction and self._is_text:
            answer = Answer(self.message.text.strip())
        self._keep(reading, name, answer)

    def _keep(self, reading: Reading, name: str, answer: Answer) -> Scalar | None:
        value = self.fit(name, answer.value)
        if value is not None:
            reading.values[name] = value
        elif answer.between and (readings := self._readings(name, *answer.between)):
            reading.readings[name] = readings
        return value

    def _readings(self, name: str, least: float, most: float) -> tuple[Scalar, ...]:
        """The ends of the range, cut to fit the slot, and the first 1,000 whole numbers between them."""
        slot = self.scenario.slots[name]
        least, most = max(least, slot.lowest), min(most, slot.highest)
        if least > most:
            return ()
        wholes = range(math.ceil(least), math.floor(most) + 1)[:_MAX_READINGS]
        fitting = (self.fit(name, each) for each in sorted({least, *wholes, most}))
        return tuple(each for each in fitting if each is not None)

    def _read_cued(self, reading: Reading) -> Utterance:
        """Read the clauses that cues mark as being about other slots, and return the rest."""
        clauses, taken = self.utterance.clauses, set[Span]()
        for index, span in enumerate(clauses):
            for name in self._slots_cued(self.utterance.only([span])):
                for spans in self._cued_spans(name, clauses[index:]):
                    answer = self.utterance.only(spans).answer(self.question(name), self.message.now)
                    if answer.value is not None or answer.unsure:
                        self._note(reading, name, answer)
                        taken.update(each for each in spans if not self._names_asked_slot(each, name))
                        break
        return self.utterance.only(span for span in clauses if span not in taken) if taken else self.utterance

    def _cued_spans(self, name: str, clauses: list[Span]) -> Iterator[list[Span]]:
        """Where to look: the cued clause, then it and the next ("밥은 입맛이 없어서 못 먹었어")."""
        yield clauses[:1]
        first = self.utterance.only(clauses[:1])
        cues = filter(None, map(first.find, self.scenario.slots[name].cues))
        is_topic = any(self.renderer.language.topic.match(first.text, end) for _, end in cues)
        if is_topic and clauses[1:] and not self._names_asked_slot(clauses[1], name):
            yield clauses[:2]

    def _note(self, reading: Reading, name: str, answer: Answer) -> None:
        value = self._keep(reading, name, answer)
        earlier = next((each for each in reversed(self.state.answers) if each.slot == name), None)
        # In free speech a slot may come up in passing, and a vague remark corrects nothing.
        is_meant = self.signals_correction or (self.asked.kind != "text" and answer.value is not None)
        if earlier and is_meant and value != earlier.value:
            reading.correction = reading.correction or name

    def _read_uncued_correction(self, reading: Reading, rest: Utterance) -> Utterance:
        """Read "아니 5점" as correcting the last answer, unless it also answers the waiting question."""
        if not self.state.answers or not self.signals_correction:
            return rest
        last, language = self.state.answers[-1], self.renderer.language
        is_asked_again = isinstance(self.node, Ask) and last.slot == self.node.slot
        if is_asked_again or self._names_asked_slot(None, last.slot):
            return rest
        words = self._without_objection(rest)
        answer = words.answer(self.question(last.slot), self.message.now)
        if answer.value in (None, last.value):
            return rest
        if not language.correction.search(rest.text):
            objection = language.objection.match(rest.text)
            waiting = self.question(self.node.slot) if isinstance(self.node, Ask) else self.asked
            answers_too = words.answer(waiting, self.message.now).value is not None
            may_correct = (
                objection and objection["no"] and waiting.kind in ("int", "number") and not self.wait.heard
            )
            if not answer.bare or (answers_too and not may_correct):
                return rest
        self._note(reading, last.slot, answer)
        return rest.only([])

    def _slots_cued(self, clause: Utterance) -> list[str]:
        """The slots whose cues are in the clause. A shared cue counts only for a sole answered slot."""
        names: dict[str, None] = {}
        for cue, owners in self._other_cues.items():
            if clause.find(cue):
                answered = [
                    each.slot
                    for each in self.state.answers
                    if each.slot in owners and self.signals_correction
                ]
                names.update(
                    dict.fromkeys(owners if len(owners) == 1 else answered if len(answered) == 1 else [])
                )
        return list(names)

    def _names_asked_slot(self, span: Span | None, other: str) -> bool:
        words = self.utterance.only([span]) if span else self.utterance
        cues = self.scenario.slots[self.node.slot].cues if isinstance(self.node, Ask) else ()
        return any(words.find(cue) for cue in cues if cue not in self.scenario.slots[other].cues)

    def _without_objection(self, utterance: Utterance) -> Utterance:
        objection = self.renderer.language.objection.match(utterance.text)
        return utterance.only([(objection.end(), len(utterance.text))]) if objection else utterance

    @property
    def _is_text(self) -> bool:
        """Whether the message answers a text question: any words do, except a command with little else."""
        said = self.utterance
        is_short = len(said.text) <= MAX_ANSWER_LENGTH and len(said.clauses) <= 2
        return any(map(str.isalnum, said.text)) and not (is_short and said.command(bare=True))

    @cached_property
    def _vocabulary(self) -> str:
        slots = self.scenario.slots.values()
        return " ".join(
            word for slot in slots for group in (slot.cues, *slot.options.values()) for word in group
        )

    @cached_property
    def signals_correction(self) -> bool:
        language, text = self.renderer.language, self.utterance.text
        return bool(language.objection.match(text) or language.correction.search(text))

    @cached_property
    def _other_cues(self) -> dict[str, list[str]]:
        """The cues in the message, each with its slots, except those that the waiting question uses too."""
        own = self.scenario.slots[self.node.slot].cues if isinstance(self.node, Ask) else ()
        wording = Utterance.of(self.renderer.language, self.asked.wording)
        cues: dict[str, list[str]] = {}
        for name, slot in self.scenario.slots.items():
            for cue in slot.cues if name in self.scenario.heard_slots else ():
                if (
                    cue not in own
                    and self.utterance.find(cue)
                    and (self.signals_correction or not wording.find(cue))
                ):
                    cues.setdefault(cue, []).append(name)
        return cues

    @cached_property
    def _asks(self) -> dict[str, Ask]:
        """For each slot, the question that words about it would answer."""
        nodes = self.scenario.graph.nodes
        candidates = [
            *reversed(list(nodes.values())),
            *(nodes[each.node] for each in self.state.answers),
            self.node,
        ]
        return {node.slot: node for node in candidates if isinstance(node, Ask)}
