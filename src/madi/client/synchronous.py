"""The client for ordinary code. It only does the I/O of `plans` and `following`."""

import time
from collections.abc import Iterator
from contextlib import closing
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


class Stream(BaseStream):
    """One turn's events. Nothing is sent until you iterate; after a `break`, iterating again goes on."""

    def __init__(self, http: httpx.Client, following: Following) -> None:
        super().__init__(following)
        self._http = http

    def __iter__(self) -> Iterator[Event]:
        following = self._following
        while not following.finished:
            try:
                with closing(self._http.send(following.next_request(), stream=True)) as response:
                    if not response.is_success:
                        response.read()
                        raise refusal_in(response)
                    for frame in EventSource(response).iter_sse():
                        if event := following.take(frame):
                            yield event
                    raise ended_early(response.request)
            except (ApiError, httpx.RequestError) as failure:
                if not following.finished:
                    time.sleep(following.pause_after(failure))


class Client:
    """A client of one workspace. What is left out comes from MADI_URL, MADI_WORKSPACE and MADI_API_KEY.

    It tries again through dropped connections, restarts and rate limits, until that has cost `patience`
    seconds with no progress.
    """

    def __init__(
        self,
        url: str | None = None,
        workspace: str | None = None,
        api_key: str | None = None,
        *,
        patience: float = 60,
    ) -> None:
        self._plans = Plans(url, workspace, api_key, patience)
        self._http = httpx.Client(**self._plans.http_options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def stream(self, command: str, **fields: Unpack[MessageFields]) -> Stream:
        """Send a message, and follow its turn."""
        message = self._plans.message_request(command, fields, stream=True)
        return Stream(self._http, Following(self._plans, message))

    def resume(self, session_id: str, last_event_id: int | None = None) -> Stream:
        """Follow a turn from after an event or, with none, the turn in progress from its start."""
        return Stream(self._http, Following(self._plans, None, session_id, last_event_id))

    def ask(self, command: str, **fields: Unpack[MessageFields]) -> Reply:
        """Send a message, and wait for the whole reply."""
        return self._run(self._plans.ask(command, fields))

    def submit(self, command: str, callback_url: str, **fields: Unpack[MessageFields]) -> str:
        """Send a message whose reply the server is to post to `callback_url`. Return the session's id."""
        return self._run(self._plans.submit(command, callback_url, fields))

    def cancel(self, session_id: str) -> bool:
        """Stop the turn in progress. False if there is none."""
        return self._run(self._plans.cancel(session_id))

    def sessions(self, *, caller_id: str | None = None, limit: int | None = 100) -> list[Session]:
        """Newest first. `limit=None` gives all."""
        return self._run(self._plans.sessions(caller_id, limit))

    def messages(self, session_id: str) -> list[Message]:
        """Oldest first."""
        return self._run(self._plans.messages(session_id))

    def delete_session(self, session_id: str, *, force: bool = False) -> None:
        """Erase a session and its files. With an unacknowledged urgent notice, that needs `force`."""
        return self._run(self._plans.delete_session(session_id, force))

    def decide(
        self,
        approval_id: str,
        decision: Literal["allow", "deny"],
        *,
        reason: str | None = None,
        allowlist_pattern: str | None = None,
        allowlist_scope: Literal["session", "workspace"] = "session",
    ) -> None:
        """Answer an `InputRequired` of kind `approval`. The scope `workspace` needs an owner's token."""
        return self._run(
            self._plans.decide(approval_id, decision, reason, allowlist_pattern, allowlist_scope)
        )

    def answer_secret(
        self,
        approval_id: str,
        value: str | None,
        *,
        scope: Literal["session", "caller", "workspace"] = "caller",
    ) -> None:
        """Answer an `InputRequired` of kind `secret`. None skips it."""
        return self._run(self._plans.answer_secret(approval_id, value, scope))

    def upload(self, file: Path | str) -> str:
        """Return the `file_id` for a message's `attachments`."""
        return self._run(self._plans.upload(Path(file)))

    def download(self, file: OutputFile | str) -> bytes:
        """The content of a file that a turn made, or of a `file_id`."""
        return self._run(self._plans.download(file))

    def documents(self, *, wiki: bool = False) -> list[Document]:
        """List the workspace's knowledge, or its wiki."""
        return self._run(self._plans.documents(wiki))

    def put_document(self, path: str, content: bytes | Path, *, wiki: bool = False) -> Document:
        """Add a document, or replace it."""
        return self._run(self._plans.put_document(path, content, wiki))

    def get_document(self, path: str, *, wiki: bool = False) -> bytes:
        """A document as it was put."""
        return self._run(self._plans.get_document(path, wiki))

    def delete_document(self, path: str, *, wiki: bool = False) -> None:
        """Remove a document."""
        return self._run(self._plans.delete_document(path, wiki))

    def _run(self, plan: Plan[T]) -> T:
        outcome = None
        while True:
            try:
                step = plan.send(outcome)
            except StopIteration as end:
                return cast(T, end.value)
            outcome = self._perform(step)

    def _perform(self, step: httpx.Request | float) -> Outcome | None:
        if not isinstance(step, httpx.Request):
            time.sleep(step)
            return None
        try:
            return self._http.send(step)
        except httpx.RequestError as failure:
            return failure
