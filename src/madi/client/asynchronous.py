"""The client for asyncio. It only does the I/O of `plans` and `following`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from typing import Literal, Self, TypeVar, Unpack, cast

import httpx
from httpx_sse import EventSource

from madi.client.errors import ApiError, refusal_in
from madi.client.following import BaseStream, Following, ended_early
from madi.client.plans import Outcome, Plan, Plans
from madi.client.records import Document, Message, MessageFields, Reply, Session
from madi.events import Event, OutputFile

T = TypeVar("T")


class AsyncStream(BaseStream):
    """`Stream`, for `async for`."""

    def __init__(self, http: httpx.AsyncClient, following: Following) -> None:
        super().__init__(following)
        self._http = http

    async def __aiter__(self) -> AsyncIterator[Event]:
        following = self._following
        while not following.finished:
            try:
                async with aclosing(await self._http.send(following.next_request(), stream=True)) as response:
                    if not response.is_success:
                        await response.aread()
                        raise refusal_in(response)
                    async for frame in EventSource(response).aiter_sse():
                        if event := following.take(frame):
                            yield event
                    raise ended_early(response.request)
            except (ApiError, httpx.RequestError) as failure:
                if not following.finished:
                    await asyncio.sleep(following.pause_after(failure))


class AsyncClient:
    """`Client` with methods to await. `stream` and `resume` need no `await`: use `async for`."""

    def __init__(
        self,
        url: str | None = None,
        workspace: str | None = None,
        api_key: str | None = None,
        *,
        patience: float = 60,
    ) -> None:
        self._plans = Plans(url, workspace, api_key, patience)
        self._http = httpx.AsyncClient(**self._plans.http_options)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._http.aclose()

    def stream(self, command: str, **fields: Unpack[MessageFields]) -> AsyncStream:
        message = self._plans.message_request(command, fields, stream=True)
        return AsyncStream(self._http, Following(self._plans, message))

    def resume(self, session_id: str, last_event_id: int | None = None) -> AsyncStream:
        return AsyncStream(self._http, Following(self._plans, None, session_id, last_event_id))

    async def ask(self, command: str, **fields: Unpack[MessageFields]) -> Reply:
        return await self._run(self._plans.ask(command, fields))

    async def submit(self, command: str, callback_url: str, **fields: Unpack[MessageFields]) -> str:
        return await self._run(self._plans.submit(command, callback_url, fields))

    async def cancel(self, session_id: str) -> bool:
        return await self._run(self._plans.cancel(session_id))

    async def sessions(self, *, caller_id: str | None = None, limit: int | None = 100) -> list[Session]:
        return await self._run(self._plans.sessions(caller_id, limit))

    async def messages(self, session_id: str) -> list[Message]:
        return await self._run(self._plans.messages(session_id))

    async def delete_session(self, session_id: str, *, force: bool = False) -> None:
        return await self._run(self._plans.delete_session(session_id, force))

    async def decide(
        self,
        approval_id: str,
        decision: Literal["allow", "deny"],
        *,
        reason: str | None = None,
        allowlist_pattern: str | None = None,
        allowlist_scope: Literal["session", "workspace"] = "session",
    ) -> None:
        return await self._run(
            self._plans.decide(approval_id, decision, reason, allowlist_pattern, allowlist_scope)
        )

    async def answer_secret(
        self,
        approval_id: str,
        value: str | None,
        *,
        scope: Literal["session", "caller", "workspace"] = "caller",
    ) -> None:
        return await self._run(self._plans.answer_secret(approval_id, value, scope))

    async def upload(self, file: Path | str) -> str:
        return await self._run(self._plans.upload(Path(file)))

    async def download(self, file: OutputFile | str) -> bytes:
        return await self._run(self._plans.download(file))

    async def documents(self, *, wiki: bool = False) -> list[Document]:
        return await self._run(self._plans.documents(wiki))

    async def put_document(self, path: str, content: bytes | Path, *, wiki: bool = False) -> Document:
        return await self._run(self._plans.put_document(path, content, wiki))

    async def get_document(self, path: str, *, wiki: bool = False) -> bytes:
        return await self._run(self._plans.get_document(path, wiki))

    async def delete_document(self, path: str, *, wiki: bool = False) -> None:
        return await self._run(self._plans.delete_document(path, wiki))

    async def _run(self, plan: Plan[T]) -> T:
        outcome = None
        while True:
            try:
                step = plan.send(outcome)
            except StopIteration as end:
                return cast(T, end.value)
            outcome = await self._perform(step)

    async def _perform(self, step: httpx.Request | float) -> Outcome | None:
        if not isinstance(step, httpx.Request):
            await asyncio.sleep(step)
            return None
        try:
            return await self._http.send(step)
        except httpx.RequestError as failure:
            return failure
