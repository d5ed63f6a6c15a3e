"""A passage as the words that a vocabulary knows, and what each language must supply to find them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

Span = tuple[int, int]
"""Measured in units: syllables in Korean, words in English. Punctuation takes up some units too."""

NOT = "not"


@dataclass(frozen=True)
class Words:
    spans: dict[str, list[Span]]
    """Where each word of the vocabulary is said."""
    length: int
    terms: tuple[str, ...] = ()
    """All that is said, known or not, as the stems, morphemes and pairs of them that the weights name."""
    content: frozenset[str] = frozenset()
    """The words that are not mere grammar. Any negation is `NOT`."""

    def between(self, before: "Words", after: "Words") -> "Words":
        """These words and those of the passages on both sides, whose spans lie outside `0..length`."""
        spans: dict[str, list[Span]] = defaultdict(list)
        for words, shift in ((before, -before.length), (self, 0), (after, self.length)):
            for word, places in words.spans.items():
                spans[word] += [(start + shift, end + shift) for start, end in places]
        return Words(dict(spans), self.length)


NO_WORDS = Words({}, 0)


class Lexicon:
    """Finds words by their forms, in time that does not depend on how many there are."""

    def __init__(self, words: Iterable[str], forms_of: Callable[[str], Iterable[str]]) -> None:
        self._words: dict[str, list[str]] = defaultdict(list)
        for word in words:
            for form in forms_of(word):
                self._words[form].append(word)
        self._prefixes = {form[:end] for form in self._words for end in range(1, len(form) + 1)}

    def at(self, text: str, start: int) -> Iterator[tuple[str, int]]:
        """Each word with a form that begins at `start`, and where that form ends."""
        end = start + 1
        while end <= len(text) and (form := text[start:end]) in self._prefixes:
            for word in self._words.get(form, ()):
                yield word, end
            end += 1


class Language(NamedTuple):
    forms: Callable[[str], Iterable[str]]
    """The ways in which a word of the vocabulary may be written."""
    skim: Callable[[str, Lexicon], Words]
    """Finds words quickly and roughly, to choose the passages of a long message that are worth reading."""
    read: Callable[[str, Lexicon], Words]
    close: int
    """The most units between two words that are `..` apart."""
    near: int
    """The same, for `...`."""
