"""Loads a language's vocabulary, and finds its signs of danger in a passage.

`ko.yaml` and `en.yaml` have these keys:

- `bare`: the words of an answer that cannot tell of danger, such as "yes".
- `classes`: named lists of words.
- `signs`: patterns by kind of danger. A `plain` one tells of danger, and a `possible` one may.
- `cries`: the words of a cry for help. A sign that has one is qualified as `cry`.
- `idioms`: patterns that are figures of speech. A sign that shares a word with one is qualified as `idiom`.
- `qualifiers`: patterns that say how a sign is meant, such as `denied`. In these, `*` is a word of the sign.
  One named `not denied` overrules `denied`, and so on.

A pattern is a sequence of parts. A part is any of some words or classes, as in `$chest|ribs`. Between parts,
`+` allows nothing, `..` a word or two, `...` about a clause, and `&` any distance, in either order.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml  # type: ignore[import-untyped]

from madi.dialogue.danger.english import ENGLISH
from madi.dialogue.danger.kinds import Kind
from madi.dialogue.danger.korean import KOREAN
from madi.dialogue.danger.words import Language, Lexicon, Span, Words

Grade = Literal["plain", "possible"]

_LANGUAGES = {"ko": KOREAN, "en": ENGLISH}
_SIGN = "*"
_MAX_MATCHES = 16
_EXCUSES = frozenset({"idiom", "denied", "supposed", "over", "past", "story", "thing"})
_NO_EXCUSE = {"hazard": "thing", "self_harm": "supposed"}
"""A lamp that burns is a fire, and "if I killed myself" is suicidal talk."""


@dataclass(frozen=True)
class Sign:
    kind: Kind
    grade: Grade
    spans: tuple[Span, ...]
    qualifiers: frozenset[str]

    @property
    def excuses(self) -> frozenset[str]:
        """The reasons to think that it is not present trouble."""
        return self.qualifiers & _EXCUSES - {_NO_EXCUSE.get(self.kind)}


@dataclass(frozen=True)
class _Pattern:
    parts: tuple[frozenset[str], ...]
    gaps: tuple[float, ...]

    def matches(self, spans: dict[str, list[Span]], taken: Sequence[Span] = ()) -> list[tuple[Span, ...]]:
        """The spans of the parts, for each match. `*` stands for one of `taken`, and no other part may."""
        if any(_SIGN not in part and part.isdisjoint(spans) for part in self.parts):
            return []
        places = [
            sorted(
                {span for word in part & spans.keys() for span in spans[word] if not _overlaps([span], taken)}
            )
            if _SIGN not in part
            else taken
            for part in self.parts
        ]
        matches: list[tuple[Span, ...]] = [(span,) for span in places[0]]
        for gap, spans_of_part in zip(self.gaps, places[1:], strict=True):
            matches = [
                (*match, span)
                for match in matches
                for span in spans_of_part
                if gap == math.inf or 0 <= span[0] - match[-1][1] <= gap
            ][-_MAX_MATCHES:]
        return matches


class Vocabulary:
    def __init__(self, language: Language, source: str) -> None:
        document = yaml.safe_load(source)
        self._language = language
        self._bare = set(document["bare"].split(", "))
        self._cries = frozenset(document["cries"].split(", "))
        self._classes: dict[str, frozenset[str]] = {}
        for name, words in document["classes"].items():
            self._classes[f"${name}"] = self._part(words.split(", "))
        self._signs: list[tuple[Kind, Grade, _Pattern]] = [
            (kind, grade, self._pattern(each))
            for kind, grades in document["signs"].items()
            for grade, patterns in grades.items()
            for each in patterns
        ]
        self._idioms = [self._pattern(each) for each in document["idioms"]]
        self._qualifiers = [
            (name, self._pattern(each))
            for name, patterns in document["qualifiers"].items()
            for each in patterns
        ]
        patterns = [
            *(each[2] for each in self._signs),
            *(each[1] for each in self._qualifiers),
            *self._idioms,
        ]
        parts = [
            self._cries,
            *self._classes.values(),
            *(part for pattern in patterns for part in pattern.parts),
        ]
        self._lexicon = Lexicon(sorted(frozenset().union(*parts) - {_SIGN}), language.forms)

    def is_bare(self, text: str) -> bool:
        return all(word.removesuffix("요") in self._bare for word in re.findall(r"[^\W\d_]+", text))

    def skim(self, text: str) -> Words:
        return self._language.skim(text, self._lexicon)

    def read(self, text: str) -> Words:
        return self._language.read(text, self._lexicon)

    def classes(self, words: Words) -> list[str]:
        return [name for name, members in self._classes.items() if not members.isdisjoint(words.spans)]

    def signs(self, words: Words) -> Iterator[Sign]:
        """Those that end in the passage itself. They may begin, and be qualified, in its neighbours."""
        figurative = None
        for kind, grade, pattern in self._signs:
            for spans in pattern.matches(words.spans):
                if 0 < spans[-1][1] <= words.length:
                    if figurative is None:
                        figurative = self._figurative(words)
                    idiom = {"idiom"} if _overlaps(spans, figurative) else set()
                    yield Sign(kind, grade, spans, frozenset(self._qualify(words, spans) | idiom))

    def _figurative(self, words: Words) -> list[Span]:
        return [span for idiom in self._idioms for match in idiom.matches(words.spans) for span in match]

    def _qualify(self, words: Words, spans: Sequence[Span]) -> set[str]:
        names = {name for name, pattern in self._qualifiers if pattern.matches(words.spans, spans)}
        if _overlaps(spans, [span for cry in self._cries for span in words.spans.get(cry, ())]):
            names.add("cry")
        return names - {name.removeprefix("not ") for name in names if name.startswith("not ")}

    def _part(self, words: list[str]) -> frozenset[str]:
        return frozenset().union(*(self._classes[word] if word[0] == "$" else {word} for word in words))

    def _pattern(self, source: str) -> _Pattern:
        gaps = {"+": 0, "..": self._language.close, "...": self._language.near, "&": math.inf}
        pieces = re.split(r" (\+|\.{2,3}|&) ", source)
        parts = (self._part(piece.split("|")) for piece in pieces[::2])
        return _Pattern(tuple(parts), tuple(gaps[piece] for piece in pieces[1::2]))


def _overlaps(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    return any(start < other[1] and other[0] < end for start, end in spans for other in others)


@cache
def vocabulary(language: str) -> Vocabulary:
    source = files(__package__).joinpath(f"{language}.yaml").read_text("utf-8")
    return Vocabulary(_LANGUAGES[language], source)
