"""Matches a message against an interrupt's `examples`. It matches if either function says so."""

from collections.abc import Sequence

from madi.dialogue.danger.evidence import gather
from madi.dialogue.danger.weights import Vector, dot, trained, without
from madi.dialogue.danger.words import NOT

_SAME_MEANING = 0.7
"""The least cosine similarity. `python -m bench.danger.matching` measures others."""


def matches_meaning(
    vectors: Sequence[Vector], example_vectors: Sequence[Vector], threshold: float = _SAME_MEANING
) -> bool:
    """Whether one of the message's passages means what one of the examples does."""
    said, wanted = (
        [without(each, trained().common) for each in group] for group in (vectors, example_vectors)
    )
    return any(dot(one, other) >= threshold for one in said for other in wanted)


def matches_words(text: str, examples: Sequence[str], language: str) -> bool:
    """Whether a passage has all the content words of an example, and is negated only if that is.

    This needs no encoder. A bare answer matches only an example that is the same.
    """
    said = [each.content for each in gather(text, language)]
    for example in examples:
        wanted = {word for each in gather(example, language) for word in each.content}
        if wanted - {NOT} and any(wanted <= each and (NOT in wanted) == (NOT in each) for each in said):
            return True
    return text.lower().strip(" .?!") in (example.lower().strip(" .?!") for example in examples)
