"""A limit on concurrent work that one workspace cannot use up."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from madi.worker import fair_queue


class Slots:
    """A fair queue of `size` slots, and one more for each further workspace that has work, up to `most`.

    A fair queue alone would keep a further workspace waiting until another workspace's long job had ended.
    """

    def __init__(self, size: int, most: int) -> None:
        self._size, self._most = size, most
        self._queue = fair_queue.FairQueue(size)
        self._jobs = Counter[str]()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[int]:
        """Hold one slot. Gives how many other jobs the workspace has here, running or waiting."""
        workspace = fair_queue.workspace.get()
        self._jobs[workspace] += 1
        if self._jobs[workspace] == 1 and len(self._jobs) > 1:
            asyncio.get_running_loop().call_soon(self._resize)  # once it is in the queue, to get the new slot
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(self._queue.slot())
                yield self._jobs[workspace] - 1
            finally:
                self._jobs[workspace] -= 1
                if not self._jobs[workspace]:
                    del self._jobs[workspace]
                    self._resize()  # before the release, or a waiter would get the slot that is to go

    def _resize(self) -> None:
        self._queue.limit = min(self._size + max(len(self._jobs) - 1, 0), self._most)
