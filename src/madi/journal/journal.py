"""Gives each attempt its writer, and has the one loop through which every reader follows a turn."""

from collections.abc import AsyncGenerator
from weakref import WeakValueDictionary

from madi.db.database import Database
from madi.errors import Unavailable
from madi.journal import store
from madi.journal.frames import Ending, Page
from madi.journal.tail import Tail
from madi.journal.writing import TokenWriter, TurnWriter


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tokens = TokenWriter(database)
        # A tail lasts while a writer or a reader holds it, so a turn that only waits takes no memory.
        self._tails: WeakValueDictionary[str, Tail] = WeakValueDictionary()
        self._closed = False

    def writer(self, fence: store.Fence, last_seq: int) -> TurnWriter:
        return TurnWriter(self._database, self._tokens, self._tail(fence.turn_id), fence, last_seq)

    async def follow(self, turn_id: str, cursor: int) -> AsyncGenerator[Page]:
        """Replay and live tail alike: read after the cursor, else wait. The last page has the ending.

        Raises `Gone`, or `Unavailable` if the server stops first.
        """
        tail = self._tail(turn_id)
        while True:
            changed = tail.changed
            page = tail.after(cursor) or await self._database.read(store.read_page, turn_id, cursor)
            cursor = page.cursor
            if page.frames or page.ending:
                yield page
                if page.ending:
                    return
            elif self._closed:
                raise Unavailable("The server is stopping. The turn goes on once it is back.")
            else:
                await changed.wait()

    async def ending(self, turn_id: str) -> Ending | None:
        """Wait for a turn to end. None if it is gone."""
        try:
            return [page.ending async for page in self.follow(turn_id, cursor=2**62)][-1]
        except store.Gone:
            return None

    def forget(self, *turn_ids: str) -> None:
        """Send these turns' readers back to the database, where something has changed."""
        for turn_id in turn_ids:
            if tail := self._tails.get(turn_id):
                tail.restart(None)

    def forget_all(self) -> None:
        self.forget(*self._tails)

    async def close(self) -> None:
        """Store what was emitted, let readers have it, and end their wait for more."""
        await self._tokens.close()
        self._closed = True
        self.forget_all()

    def _tail(self, turn_id: str) -> Tail:
        return self._tails.setdefault(turn_id, Tail())
