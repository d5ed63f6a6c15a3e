"""What a number counts in English, and whether that is what the question asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from madi.dialogue.language.en.words import VOCABULARY, any_entry, forms_in, is_noun, listed


def nouns_at(text: str, at: int) -> list[str]:
    """The words from this place on that may name what a number counts: "big glasses" after "two"."""
    words = re.match(r"(?: of (?:the|my|those|these))?((?: [a-z]+){1,3})", text[at:])
    return list(takewhile(_may_be_counted, words[1].split())) if words else []


def _may_be_counted(word: str) -> bool:
    if listed("measure").fullmatch(word):
        return True
    return is_noun(word) and not word.endswith(("ing", "ly"))


@dataclass(frozen=True)
class Units:
    """What a question counts in."""

    words: frozenset[str]
    groups: frozenset[str]
    """The names of the vocabulary's units that the question implies."""
    is_open: bool
    """The question is a bare "how many?", so any thing will do."""

    def fit(self, nouns: Sequence[str]) -> bool:
        if listed("measure").fullmatch(nouns[0]):
            return self._has(nouns[0])
        return self.is_open or any(map(self._has, [*nouns, "".join(nouns[:2])]))  # "bed rooms"

    def _has(self, noun: str) -> bool:
        synonyms = (any_entry(VOCABULARY["units"][name]["said"]) for name in self.groups)
        return noun in self.words or any(each.fullmatch(noun) for each in synonyms)


@lru_cache(maxsize=4096)
def units(wording: str, cues: tuple[str, ...]) -> Units:
    """If the question says what it counts, its other words are no units: "how many nights in this room?"."""
    counts = re.search(r"\b(?:how many|number of|quantity)\b", wording)
    nouns = nouns_at(wording[counts.end() :].replace(" of ", " "), 0) if counts else []
    named = " ".join([*(nouns or [wording]), *cues])
    groups = (name for name, unit in VOCABULARY["units"].items() if any_entry(unit["asked"]).search(named))
    return Units(forms_in(named), frozenset(groups), is_open=bool(counts and not nouns))
