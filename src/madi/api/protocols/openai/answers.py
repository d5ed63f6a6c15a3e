"""A turn as a chat completion, whole or in chunks."""

import re
import time
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, nullcontext
from typing import Any

import msgspec
from fastapi import Response

from madi import events
from madi.api.connection import data_frame
from madi.api.protocols.openai.request import AGENT, CompletionRequest
from madi.api.protocols.request import ProtocolRequest
from madi.api.refusals import json_response
from madi.errors import Unavailable
from madi.journal.store import Gone
from madi.turns.reply import Reply, ReplyBuilder
from madi.turns.turn import Turn


def links_to(files: Iterable[events.OutputFile]) -> str:
    """A front end shows nothing but the text, so that is where a turn's files go."""
    return "".join(f"\n\n[{_escaped(file.filename)}]({file.download_url})" for file in files)


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[\]<>`*_&!]", r"\\\g<0>", text)


class Completion:
    def __init__(
        self, request: ProtocolRequest, body: CompletionRequest, turn: Turn, *, cancel_if_left: bool
    ) -> None:
        self._request, self._body, self._turn = request, body, turn
        self._cancel_if_left = cancel_if_left
        self._builder = ReplyBuilder(turn.session_id)
        self._reply = Reply(success=False, output=None, session_id=turn.session_id, error=None)
        self._wants_json = body.response_schema is not None
        self._head = {
            "id": f"chatcmpl-{turn.id}",
            "created": int(time.time()),
            "model": AGENT if body.scenario is None else body.model,
        }

    async def whole(self) -> Response:
        content = "".join([delta async for delta in self._deltas()])
        if failure := self._failure():
            # The client's own retry would run the turn's tools again.
            return json_response(failure, 502, {"X-Should-Retry": "false"})
        message = {"role": "assistant", "content": content, "refusal": None}
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": "stop"}
        body = {"object": "chat.completion", "choices": [choice], "usage": self._usage(), "madi": self._reply}
        return json_response(self._head | body)

    async def chunks(self) -> AsyncGenerator[bytes]:
        async with aclosing(self._deltas()) as deltas:
            yield self._chunk({"role": "assistant", "content": await anext(deltas)}, madi=self._session)
            async for delta in deltas:
                yield self._chunk({"content": delta})
        if failure := self._failure():
            yield data_frame(failure)
            return
        yield self._chunk({}, "stop", madi=msgspec.to_builtins(self._reply))
        if (options := self._body.stream_options) and options.include_usage:
            usage = {"object": "chat.completion.chunk", "choices": [], "usage": self._usage()}
            yield data_frame(self._head | usage)
        yield b"data: [DONE]\n\n"

    async def _deltas(self) -> AsyncGenerator[str]:
        """The first is empty, and comes at once."""
        request, turn = self._request, self._turn
        pages = request.runtime.turns.follow(turn)
        try:
            async with (
                request.cancelling_if_left(turn) if self._cancel_if_left else nullcontext(),
                aclosing(pages),
            ):
                yield ""
                async for page in pages:
                    emitted = [event for _, event in page.events()]
                    self._builder.add(*emitted)
                    if page.ending:
                        self._reply = self._builder.finish(page.ending.status)
                    if delta := "".join(map(self._content, emitted)):
                        yield delta
        except Gone:
            self._reply.error, self._reply.error_message = "session_gone", events.SESSION_GONE.message
        except Unavailable as outage:
            self._reply.error, self._reply.error_message = outage.code, outage.message

    def _content(self, event: events.Event) -> str:
        match event:
            case events.Structured():
                return msgspec.json.encode(event.result).decode()
            case events.Text() if not self._wants_json:
                return event.text
            case events.Attachment() if not self._wants_json:
                return links_to(event.attachments)
        return ""

    @property
    def _session(self) -> dict[str, str]:
        return {"session_id": self._turn.session_id}

    def _failure(self) -> dict[str, Any] | None:
        reply = self._reply
        if reply.error in (None, "canceled"):
            return None
        cause = {"type": "server_error", "code": reply.error, "message": reply.error_message}
        return {"error": cause | {"details": self._session}}

    def _usage(self) -> dict[str, int]:
        usage = self._reply.usage
        read, written = (usage.input_tokens, usage.output_tokens) if usage else (0, 0)
        return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}

    def _chunk(self, delta: dict[str, str], finish_reason: str | None = None, **more: object) -> bytes:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        body = {"object": "chat.completion.chunk", "choices": [choice]}
        return data_frame({**self._head, **body, **more})
