"""Prompts: text with `{slot}` and `{slot:은/는}` in it. `{{` and `}}` are plain braces."""

import re
from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct

from madi.dialogue.findings import Malformed

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")
_INSERT = re.compile(r"\{\s*([\w-]+)\s*(?::\s*([가-힣]*)/([가-힣]*)\s*)?\}")
_PAIRS = {("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("아", "야"), ("이에요", "예요")}


class Insert(Struct, frozen=True):
    slot: str
    particles: tuple[str, str] | None = None  # after a final consonant, and after a vowel


class Wording(Struct, frozen=True):
    """Text in which {slot} inserts a value, and {slot:은/는} adds the right particle too."""

    parts: tuple[str | Insert, ...]
    pointer: str

    @classmethod
    def from_written(cls, written: str, pointer: str) -> Self:
        return cls(tuple(_part(piece) for piece in _BRACES.split(written) if piece), pointer)

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.slot for part in self.parts if isinstance(part, Insert)))


class Instruction(Struct, frozen=True):
    """What the model is told in a talk node."""

    llm: Wording


class Prompt(Struct, frozen=True, dict=True):
    """What to say: one wording, a wording for each try, or an instruction for the model."""

    wordings: tuple[Wording, ...]
    llm: bool = False

    @classmethod
    def from_written(
        cls, written: Wording | Annotated[tuple[Wording, ...], Meta(min_length=1)] | Instruction, pointer: str
    ) -> Self:
        if isinstance(written, Instruction):
            return cls((written.llm,), llm=True)
        return cls(written if isinstance(written, tuple) else (written,))

    def wording(self, attempt: int = 0) -> Wording:
        """The wording for a try, counted from 0. The last one serves for all later tries."""
        return self.wordings[min(attempt, len(self.wordings) - 1)]

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slot for wording in self.wordings for slot in wording.slots))


def pieces_of(text: str) -> list[tuple[str, Insert | None]]:
    """Split text that may have stray braces. Each piece comes with its insert, if it is one."""
    parts = ((piece, _part(piece) if _INSERT.fullmatch(piece) else None) for piece in _BRACES.split(text))
    return [(piece, part if isinstance(part, Insert) else None) for piece, part in parts]


def _part(piece: str) -> str | Insert:
    if piece in ("{{", "}}"):
        return piece[0]
    if piece[0] not in "{}":
        return piece
    insert = _INSERT.fullmatch(piece)
    if not insert:
        raise Malformed("bad-insert", text=piece)
    slot, first, second = insert.groups()
    if first is None:
        return Insert(slot)
    # People write 와/과 and 로/으로 as readily as 과/와 and 으로/로.
    backwards = (second, first) in _PAIRS or second in ("으" + first, "이" + first)
    return Insert(slot, (second, first) if backwards else (first, second))
