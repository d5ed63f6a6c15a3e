"""Work that lasts as long as a client stays: event streams and long waits."""

import asyncio
import json
from collections.abc import AsyncGenerator, Coroutine
from contextlib import aclosing
from typing import Any, TypeVar

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from madi.errors import InvalidRequest

T = TypeVar("T")
_COMMENT_SECONDS = 10


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, frames: AsyncGenerator[bytes], status_code: int = 200) -> None:
        self._frames = frames
        self.status_code = status_code
        self.background = None
        # The second header keeps nginx from collecting tokens into bursts.
        self.init_headers({"Cache-Control": "no-cache, no-transform", "X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(body: bytes) -> None:
            await send({"type": "http.response.body", "body": body, "more_body": True})

        async def write_frames() -> None:
            async with aclosing(self._frames) as frames:
                async for each in frames:
                    await write(each)

        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        writing = asyncio.create_task(write_frames())
        tasks = (writing, asyncio.create_task(_disconnect(receive)))
        try:
            while not (await asyncio.wait(tasks, timeout=_COMMENT_SECONDS, return_when="FIRST_COMPLETED"))[0]:
                await write(b": keep-alive\n\n")
            if writing.done():
                writing.result()
                await send({"type": "http.response.body"})
        finally:
            for task in tasks:
                task.cancel()


def data_frame(payload: object) -> bytes:
    """An event with no name, as MCP, A2A and OpenAI send them."""
    return f"data: {json.dumps(payload)}\n\n".encode()


async def while_connected(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Await the work, and cancel it if the client disconnects."""
    working = asyncio.create_task(work)
    tasks = (working, asyncio.create_task(_disconnect(request.receive)))
    try:
        await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
        if not working.done():
            raise InvalidRequest("The client closed the connection.")
        return working.result()
    finally:
        for task in tasks:
            task.cancel()


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
