"""The newest committed events of one turn, so that readers who keep up need no query."""

import asyncio
from collections import deque
from collections.abc import Sequence
from itertools import takewhile

from madi.journal.frames import Chunk, Ending, Page

_KEPT_BYTES = 64 * 1024


class Tail:
    def __init__(self) -> None:
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced. Take it before reading, and no change is missed."""
        self._chunks: deque[Chunk] = deque()
        self._size = 0
        self._complete_after: int | None = None
        self._ending: Ending | None = None

    def after(self, cursor: int) -> Page | None:
        """None if only the database can tell."""
        if self._complete_after is None or cursor < self._complete_after:
            return None
        unread = list(takewhile(lambda chunk: chunk.last_seq > cursor, reversed(self._chunks)))
        return Page.of(unread[::-1], cursor, self._ending)

    def extend(self, chunks: Sequence[Chunk], ending: Ending | None) -> None:
        for chunk in filter(lambda chunk: chunk.frames, chunks):
            if self._complete_after is None:
                self._complete_after = chunk.first_seq - 1
            self._chunks.append(chunk)
            self._size += len(chunk.frames)
        while self._size > _KEPT_BYTES and len(self._chunks) > 1:
            oldest = self._chunks.popleft()
            self._size -= len(oldest.frames)
            self._complete_after = oldest.last_seq
        self._ending = ending
        self._wake()

    def restart(self, last_seq: int | None) -> None:
        """Forget what is held. A number says that nothing is stored past it."""
        self._chunks.clear()
        self._size = 0
        self._complete_after = last_seq
        self._ending = None
        self._wake()

    def _wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()
