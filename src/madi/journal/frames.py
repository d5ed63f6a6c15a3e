"""Events as Server-Sent Events frames. They are stored this way, so that sending one is copying bytes."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from madi.events import EVENT_TYPES, Event, Outcome

EVENTS_PER_CHUNK = 500
_encode = msgspec.json.Encoder().encode
_HEADS = {kind: b"event: %b\ndata: " % name.encode() for name, kind in EVENT_TYPES.items()}
_DECODERS: dict[bytes, Any] = {
    b"event: " + name.encode(): msgspec.json.Decoder(kind).decode for name, kind in EVENT_TYPES.items()
}
# JSON allows these raw, but many clients take them for line ends.
_LINE_BREAKS = [(char.encode(), b"\\u%04x" % ord(char)) for char in "\x85\u2028\u2029"]


def _on_one_line(frames: bytes) -> bytes:
    for raw, escaped in _LINE_BREAKS:
        frames = frames.replace(raw, escaped)
    return frames


def frame(event: Event, seq: int | None = None) -> bytes:
    number = b"" if seq is None else b"id: %d\n" % seq
    return _on_one_line(b"%b%b%b\n\n" % (number, _HEADS[type(event)], _encode(event)))


class Chunk(msgspec.Struct, frozen=True):
    """Events with consecutive numbers."""

    first_seq: int
    last_seq: int
    frames: bytes

    @classmethod
    def of(cls, first_seq: int, events: Sequence[Event]) -> "Chunk":
        frames = [
            b"id: %d\n%b%b\n\n" % (seq, _HEADS[type(event)], _encode(event))
            for seq, event in enumerate(events, first_seq)
        ]
        return cls(first_seq, first_seq + len(events) - 1, _on_one_line(b"".join(frames)))

    def after(self, cursor: int) -> bytes:
        seen = cursor - self.first_seq + 1
        return self.frames if seen <= 0 else self.frames.split(b"\n\n", seen)[-1]


def chunks_of(first_seq: int, events: Sequence[Event]) -> list[Chunk]:
    """Cut events into chunks that a reader can hold whole. No events give one empty chunk."""
    starts = range(0, len(events) or 1, EVENTS_PER_CHUNK)
    return [Chunk.of(first_seq + start, events[start : start + EVENTS_PER_CHUNK]) for start in starts]


class Ending(msgspec.Struct, frozen=True):
    """The number and status of a turn's `done`. The rest of that event depends on who reads it."""

    seq: int
    status: Outcome


class Page(msgspec.Struct, frozen=True):
    """What one read found after a cursor."""

    frames: bytes
    cursor: int
    ending: Ending | None

    @classmethod
    def of(cls, chunks: Sequence[Chunk], cursor: int, ending: Ending | None) -> "Page":
        frames = b"".join([chunk.after(cursor) for chunk in chunks])
        return cls(frames, max(cursor, chunks[-1].last_seq) if chunks else cursor, ending)

    def events(self) -> Iterator[tuple[int, Event]]:
        for each in self.frames.split(b"\n\n")[:-1]:
            number, name, data = each.split(b"\n")
            yield int(number.removeprefix(b"id: ")), _DECODERS[name](data.removeprefix(b"data: "))
