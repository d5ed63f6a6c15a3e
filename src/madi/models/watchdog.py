"""Ends a model call that has gone silent."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import monotonic

from madi.models.failures import BrokenStream


@asynccontextmanager
async def watchdog(seconds: float) -> AsyncIterator[Callable[[], None]]:
    """Raise BrokenStream once `seconds` pass without a call of the yielded function.

    That call only notes the time: moving a timer for each token would cost more than decoding the token.
    """
    loop = asyncio.get_running_loop()
    last_progress = monotonic()
    timer: asyncio.TimerHandle

    def note_progress() -> None:
        nonlocal last_progress
        last_progress = monotonic()

    def check() -> None:
        nonlocal timer
        if (remaining := last_progress + seconds - monotonic()) > 0:
            timer = loop.call_later(remaining, check)
        else:
            timeout.reschedule(loop.time())

    timeout = asyncio.timeout(None)
    timer = loop.call_later(seconds, check)
    try:
        async with timeout:
            yield note_progress
    except TimeoutError:
        if timeout.expired():
            raise BrokenStream(f"The model sent nothing for {seconds:g} seconds.") from None
        raise
    finally:
        timer.cancel()
