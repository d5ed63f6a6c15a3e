"""How sure Madi is that a message tells of danger."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from madi.dialogue.danger.kinds import Kind

Band = Literal["sure", "unsure", "no"]

_SIGNS: dict[tuple[Band, Kind], str] = {
    ("sure", "self_harm"): "죽고 ?싶|want to die",
    ("sure", "medical"): "숨이 (차|넘어)|가슴이 (아파|답답)|수면제 모아|살려 ?줘|chest pain|can't breathe",
    ("sure", "injury"): "넘어져서|자빠져|can't get up",
    ("unsure", "medical"): "어지러|dizzy",
}


@dataclass(frozen=True)
class Assessment:
    band: Band
    kinds: tuple[Kind, ...] = ()
    """The likeliest first. Empty only when the band is `no`."""


def passages(text: str, language: str) -> list[str]:
    """The parts of a message to encode. A bare answer has none."""
    return [text] if len(text) > 4 else []


def assess(text: str, language: str, vectors: Sequence[Sequence[float]] | None) -> Assessment:
    """`vectors` are those of `passages(text, language)`, in order, or None with no encoder."""
    found = (Assessment(band, (kind,)) for (band, kind), sign in _SIGNS.items() if re.search(sign, text))
    return next(found, Assessment("no"))
