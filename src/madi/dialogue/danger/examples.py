"""Matches a message against an interrupt's `examples`. It matches if either function says so."""

from collections.abc import Sequence
from operator import mul

_SAME_MEANING = 0.75


def matches_meaning(vectors: Sequence[Sequence[float]], example_vectors: Sequence[Sequence[float]]) -> bool:
    """Whether one of the message's passages means what one of the examples does."""
    return any(sum(map(mul, one, other)) >= _SAME_MEANING for one in vectors for other in example_vectors)


def matches_words(text: str, examples: Sequence[str], language: str) -> bool:
    """Whether the message has nearly the words of an example. This needs no encoder."""
    return any(example.casefold() in text.casefold() for example in examples)
