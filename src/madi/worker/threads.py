"""Thread pools that one workspace cannot fill."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from madi.worker.slots import Slots

P = ParamSpec("P")
T = TypeVar("T")


class FairExecutor(ThreadPoolExecutor):
    """Shares its threads by `Slots(size, most)`. Submit work from the event loop only."""

    def __init__(self, size: int, most: int, name: str) -> None:
        super().__init__(most, name)
        self._slots = Slots(size, most)
        self._tasks: set[asyncio.Task[None]] = set()

    def submit(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        # In a task of its own, so that the slot is held while the thread works, even if the caller has left.
        self._tasks.add(task := asyncio.create_task(self._run(partial(function, *args, **kwargs), future)))
        task.add_done_callback(self._tasks.discard)
        return future

    async def _run(self, call: Callable[[], Any], future: Future[Any]) -> None:
        async with self._slots.slot():
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(await asyncio.wrap_future(self._start(call)))
                except Exception as error:
                    future.set_exception(error)

    def _start(self, call: Callable[[], T]) -> Future[T]:
        return super().submit(call)


class DaemonExecutor(FairExecutor):
    """For work that may never return: the process exits without waiting for these threads."""

    def _start(self, call: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(call())
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, name=self._thread_name_prefix, daemon=True).start()
        return future
