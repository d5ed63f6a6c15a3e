"""Mentions of a slot's options, and of the items of a list that was offered."""

import re
from collections.abc import Iterator
from datetime import datetime

from madi.dialogue.language.grammar import Language, Mention, Question, Value

_IMPLIED, _GENERAL, _SPECIFIC = range(3, 6)  # each outweighs whatever a language finds by itself


def options(language: Language, text: str, question: Question) -> list[Mention]:
    """Where phrases overlap the longest counts, so "안 먹었어요" is not also "먹었어요"."""
    phrases = [
        (value, language.normalise(each)) for value, group in question.options.items() for each in group
    ]
    found = []
    for value, phrase in phrases:
        for match in language.phrase(phrase).finditer(text):
            strength = _GENERAL if _is_general(phrase, phrases) else _SPECIFIC
            likeness = phrase[0] == match[0][0]  # 안 and 못 stand for each other, unless both are options
            found.append(((len(match[0]), likeness), Mention(*match.span(), value, strength)))
    mentions = [
        mention
        for rank, mention in found
        if not any(
            better > rank and other.start < mention.end and mention.start < other.end
            for better, other in found
        )
    ]
    if question.kind == "choice":
        return [_qualified(language, text, mention, phrases) for mention in mentions]
    # Beside a number, "어제는 안 아팠는데 삼 점" has two values and not a stronger one.
    return mentions if question.kind == "bool" else [Mention(m.start, m.end, m.value) for m in mentions]


def _is_general(phrase: str, phrases: list[tuple[Value, str]]) -> bool:
    return any(other.endswith(f" {phrase}") for _, other in phrases)


def _openers(phrases: list[tuple[Value, str]]) -> dict[str, Value]:
    """The first words that belong to one option alone."""
    owners: dict[str, set[Value]] = {}
    for value, phrase in phrases:
        for word in phrase.split():
            owners.setdefault(word, set()).add(value)
    firsts = ((phrase.split()[0], value) for value, phrase in phrases if " " in phrase)
    return {word: value for word, value in firsts if len(word) > 1 and len(owners[word]) == 1}


def _qualified(language: Language, text: str, mention: Mention, phrases: list[tuple[Value, str]]) -> Mention:
    """With the phrases "먹었어요" and "대충 때웠어요", "대충 먹었어" is the second."""
    if mention.strength == _GENERAL:
        for word, value in _openers(phrases).items():
            if text.endswith(f"{word} ", 0, mention.start):
                return Mention(mention.start - len(word) - 1, mention.end, value, _SPECIFIC)
            if text.endswith(f" {word}") and text.count(" ", mention.end) == 1:
                return Mention(mention.start, len(text), value, _SPECIFIC)
    return mention


def implied_options(language: Language, text: str, question: Question) -> Iterator[Mention]:
    """Failing any phrase: the first word of one, alone, or a yes or no that fits just one option."""
    phrases = [
        (value, language.normalise(each)) for value, group in question.options.items() for each in group
    ]
    for word, value in _openers(phrases).items():
        match = language.phrase(word).match(text)
        if match and " " not in text[match.end() :]:
            yield Mention(*match.span(), value, _IMPLIED)
    if language.open_question.search(language.normalise(question.wording.partition("?")[0])):
        return
    for said in language.yes_no(text, question):
        agreeing = [
            (value, phrase)
            for value, phrase in phrases
            if {mention.value for mention in language.yes_no(phrase, question)} == {said.value}
        ]
        values = {value for value, phrase in agreeing if _is_general(phrase, phrases)} or dict(
            agreeing
        ).keys()
        yield Mention(said.start, said.end, next(iter(values)) if len(values) == 1 else None, said.strength)


def _readings(mention: Mention) -> set[Value | None]:
    return {mention.value, mention.other} - {None}


def items(
    language: Language, text: str, question: Question, now: datetime
) -> Iterator[tuple[Mention, set[int]]]:
    """Each thing said about the list, with the positions of the items that it fits."""
    labels = [language.normalise(label) for _, label in question.items]
    covered: list[Mention] = []

    def is_new(mention: Mention) -> bool:
        new = not any(each.start < mention.end and mention.start < each.end for each in covered)
        covered.append(mention)
        return new

    def dates(words: str) -> list[Mention]:
        return list(language.dates(words, Question("date"), now))

    def times(words: str) -> list[Mention]:
        return list(language.times(words, Question("time")))

    for find in (dates, times):
        offered = [{value for mention in find(label) for value in _readings(mention)} for label in labels]
        for mention in find(text) if any(offered) else ():
            covered.append(mention)
            yield mention, {index for index, values in enumerate(offered) if values & _readings(mention)}
    if any(offered) and not times(text):
        for pattern, is_morning in ((language.morning, True), (language.afternoon, False)):
            fitting = {i for i, at in enumerate(offered) if any((str(t) < "12") == is_morning for t in at)}
            yield from ((Mention(*match.span(), None), fitting) for match in pattern.finditer(text))

    words = [re.findall(r"\w+", label) for label in labels]
    for phrase in sorted(
        {*labels, *(word for each in words for word in each)}, key=lambda each: (-len(each), each)
    ):
        is_label = phrase in labels
        if is_label or not (language.filler.fullmatch(phrase) or phrase[0].isdigit()):
            for match in language.phrase(phrase).finditer(text) if phrase[:1] in text else ():
                if is_new(mention := Mention(*match.span(), None)):
                    yield (
                        mention,
                        {
                            i
                            for i, label in enumerate(labels)
                            if phrase in ([label] if is_label else words[i])
                        },
                    )

    positions = list(language.ordinals(text))
    if text.isdecimal() and len(text) < 4:
        positions.append(Mention(0, len(text), int(text)))
    for mention in filter(is_new, positions):
        yield mention, {i for i in range(len(labels)) if mention.value in (i + 1, i - len(labels))}
