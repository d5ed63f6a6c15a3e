"""One message, and the answers that it holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from typing import Self

from madi.dialogue.language import choices
from madi.dialogue.language.grammar import Command, Language, Mention, Question, Span, Value

MAX_ANSWER_LENGTH = 500
"""A longer message is only searched for phrases, as weighing mentions against each other is quadratic."""


@dataclass(frozen=True)
class Answer:
    value: Value | None = None
    unsure: bool = False
    """Something was said of it, but vaguely, in two ways or only to deny it."""
    obscure: bool = False
    """A value was named amid words that the rules do not know, and that a model may."""
    bare: bool = False
    """The message says nothing else."""
    needs_half_of_day: bool = False


UNSURE = Answer(unsure=True)
OBSCURE = Answer(obscure=True)


@dataclass(frozen=True)
class Utterance:
    language: Language
    text: str

    @classmethod
    def of(cls, language: Language, message: str) -> Self:
        return cls(language, language.normalise(message))

    @cached_property
    def clauses(self) -> list[Span]:
        ends = [0, *(match.end() for match in self.language.clause_break.finditer(self.text)), len(self.text)]
        return [(start, end) for start, end in pairwise(ends) if self.text[start:end].strip(" ,.")]

    def only(self, spans: Iterable[Span]) -> Self:
        return replace(
            self, text=" ".join(" ".join(self.text[start:end] for start, end in spans).split()).strip(" ,.")
        )

    def find(self, phrase: str) -> re.Match[str] | None:
        return self.language.phrase(phrase).search(self.text)

    def affirms(self, phrase: str) -> bool:
        """Whether the phrase is said, and not just to deny it."""
        matches = self.language.phrase(phrase).finditer(self.text)
        return any(not self.language.is_negated(self.text, *match.span()) for match in matches)

    def command(self, *, bare: bool = False) -> Command | None:
        """With `bare`, only a command that has a clause to itself."""
        for command, pattern in self.language.commands.items():
            for clause in (self, *(self.only([span]) for span in self.clauses)):
                match = pattern.search(clause.text)
                if (
                    match
                    and not (command == "cancel" and self.language.is_negated(clause.text, *match.span()))
                    and not (command == "cancel" and self.language.commands["skip"].search(clause.text))
                    and (not bare or clause.says_only([match.span()]))
                ):
                    return command
        return None

    def says_only(self, spans: Sequence[Span] = (), known: str = "") -> bool:
        return self.language.says_only(self.text, spans, known)

    def answer(self, question: Question, now: datetime) -> Answer:
        """`now` is in the speaker's time zone. Text is not read here: the message is the answer."""
        if question.kind == "text" or len(self.text) > MAX_ANSWER_LENGTH:
            return Answer()
        if question.kind == "item":
            return self._item(question, now)
        mentions, denied = self._mentions(question, now)
        mentions = self._standing(self._about_today(mentions, question))
        if not mentions:
            return Answer(unsure=denied or bool(self.language.doubt.search(self.text)))
        if question.kind in ("choice", "date", "time"):
            mentions = self._without_reasons(mentions, question)
        strongest = max(mention.strength for mention in mentions)
        counted = self._standing([mention for mention in mentions if mention.strength == strongest])
        chosen = counted[-1]
        if chosen.value is None or any(mention.value != chosen.value for mention in counted):
            return UNSURE
        # Doubt anywhere spoils a yes; a number, which may be an alarm, only by doubt right after it.
        near = (chosen.start, chosen.end + 9) if question.kind in ("int", "number") else (0, len(self.text))
        if self.language.doubt.search(self.text, *near):
            return UNSURE
        if question.kind != "bool" and not any(self._is_plain(each, mentions, question) for each in counted):
            return OBSCURE
        if chosen.other is not None:
            return Answer(unsure=True, needs_half_of_day=True)
        known = self.language.normalise(" ".join([question.wording, *question.cues]))
        spans = [(mention.start, mention.end) for mention in mentions]
        if self._is_tally(counted, question, known):
            return UNSURE
        is_verdict = question.kind in ("bool", "choice") or chosen.value in question.options
        if is_verdict and self._is_hedged(spans, known):
            return Answer()
        return Answer(chosen.value, bare=self.says_only(spans, known))

    def _mentions(self, question: Question, now: datetime) -> tuple[list[Mention], bool]:
        """Those that are affirmed, and whether any other was denied."""
        language, text = self.language, self.text
        options = choices.Options(language, question)
        named = [each for each in options.named(text) if self._is_on_topic(each, question)]
        signed: list[Mention] = []  # a yes or no has had its negation applied
        if question.kind == "bool":
            signed += language.yes_no(text, question)
        elif question.kind == "choice" and not named:
            signed += options.implied(text)
        signed = [
            each
            for each in signed
            if self._is_on_topic(each, question) and not self._is_command(each, question)
        ]
        if question.kind in ("int", "number"):
            named += language.numbers(text, question)
        elif question.kind == "date":
            named += language.dates(text, question, now)
        elif question.kind == "time":
            times = [self._in_half_of_day(each, question) for each in language.times(text, question)]
            named += (_near_to(times, each) for each in times)
        affirmed = [each for each in named if self._is_affirmed(each)]
        return sorted(affirmed + signed, key=_start), len(affirmed) < len(named)

    def _is_affirmed(self, mention: Mention) -> bool:
        is_negated = self.language.is_negated(self.text, mention.start, mention.end)
        return not (is_negated or self.language.set_aside.match(self.text, mention.end))

    def _clause_of(self, mention: Mention) -> Span:
        return next((span for span in self.clauses if mention.start < span[1]), (0, len(self.text)))

    def _is_on_topic(self, mention: Mention, question: Question) -> bool:
        return not self.language.is_off_topic(
            self.text[self._clause_of(mention)[0] : mention.start], question
        )

    def _is_plain(self, mention: Mention, mentions: list[Mention], question: Question) -> bool:
        text = self.text
        for each in mentions:  # other values are words that the rules know
            text = text[: each.start] + "_" * (each.end - each.start) + text[each.end :]
        start, end = self._clause_of(mention)
        lead, tail = (
            re.sub(r"_+\w*", "", part) for part in (text[start : mention.start], text[mention.end : end])
        )
        return self.language.is_plain(lead, self.text[mention.start : mention.end], tail, question)

    def _is_command(self, mention: Mention, question: Question) -> bool:
        """A command is no answer, though "취소해" is one to the question whether to cancel."""
        clause = self.only([self._clause_of(mention)])
        command = clause.command()
        return command is not None and not (
            command == "cancel" and self.language.offer_to_stop.search(question.wording)
        )

    def _about_today(self, mentions: list[Mention], question: Question) -> list[Mention]:
        if question.kind in ("date", "time"):
            return mentions
        wording = self.language.normalise(question.wording)
        days = [day for day, asked in self.language.other_days.items() if not asked.search(wording)]
        return [
            each
            for each in mentions
            if not any(day.search(self.text, *self._clause_of(each)) for day in days)
        ]

    def _standing(self, mentions: list[Mention]) -> list[Mention]:
        """Those that the speaker did not take back, as the 3 is in "3, no, 5"."""
        for index in reversed(range(1, len(mentions))):
            between = self.text[mentions[index - 1].end : mentions[index].start]
            if self.language.present.search(between) or (
                len(between) < 20 and self.language.repair.search(between)
            ):
                return mentions[index:]
        return mentions

    def _without_reasons(self, mentions: list[Mention], question: Question) -> list[Mention]:
        """In "I work on Monday, so Friday", Monday only explains the choice."""
        last_clause = self._clause_of(mentions[-1])[0]
        return [
            each for each in mentions if each.start >= last_clause or self._is_plain(each, mentions, question)
        ]

    def _is_tally(self, mentions: list[Mention], question: Question, known: str) -> bool:
        """In "once to the shop and once to church", the number is not merely repeated."""
        if not self.language.asks_how_many.search(known):
            return False
        numbers = [each for each in mentions if each.value != 0]
        gaps = (self.only([(one.end, other.start)]) for one, other in pairwise(numbers))
        return not all(gap.says_only(known=known) for gap in gaps)

    def _is_hedged(self, spans: list[Span], known: str) -> bool:
        """In "yes, but …", what follows may matter more than the yes."""
        but = self.language.contrast.search(self.text, max(end for _, end in spans))
        return bool(but and not self.only([(but.end(), len(self.text))]).says_only(known=known))

    def _in_half_of_day(self, mention: Mention, question: Question) -> Mention:
        wording = self.language.normalise(question.wording)
        morning, afternoon = self.language.morning.search(wording), self.language.afternoon.search(wording)
        if mention.other is None:
            return mention
        if not (morning or afternoon) and self.language.night.search(wording):
            hour = int(str(mention.value)[:2])
            if hour < 4 or hour > 7:  # the hours between may begin a night or end it
                return Mention(mention.start, mention.end, mention.value if hour < 4 else mention.other)
        if bool(morning) == bool(afternoon):
            return mention
        return Mention(mention.start, mention.end, mention.value if morning else mention.other)

    def _item(self, question: Question, now: datetime) -> Answer:
        said = choices.items(self.language, self.text, question, now)
        affirmed = [each for each, _ in said if self._is_affirmed(each)]
        mentions = self._standing(sorted(affirmed, key=_start))
        if not mentions:
            return Answer(unsure=bool(said))
        mentions = self._without_reasons(mentions, question)
        positions = set.intersection(*(positions for mention, positions in said if mention in mentions))
        if len(positions) != 1 or self.language.doubt.search(self.text):
            return UNSURE
        if not any(self._is_plain(each, mentions, question) for each in mentions):
            return OBSCURE
        return Answer(
            question.items[positions.pop()][0], bare=self.says_only([(m.start, m.end) for m in mentions])
        )


def _near_to(times: list[Mention], time: Mention) -> Mention:
    """After "3 pm", "no, four" is the four o'clock that is close to it."""
    hours = [int(str(each.value)[:2]) for each in times if each.value and not each.other]
    if not hours or time.other is None:
        return time
    close = [each for each in (time.value, time.other) if abs(int(str(each)[:2]) - hours[0]) < 4]
    return Mention(time.start, time.end, close[0]) if close else time


def _start(mention: Mention) -> int:
    return mention.start
