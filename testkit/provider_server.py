"""A loopback server that speaks the wire formats of Anthropic, Gemini and Bedrock."""

import asyncio
import json
import struct
import zlib
from collections import deque
from dataclasses import dataclass

from aiohttp import web

THOUGHT = "I should read it."
SIGNATURE = "c2lnbmF0dXJl"


@dataclass
class Stream:
    frames: list[bytes]
    then: str = "end"
    """Or "drop", or "hang"."""


@dataclass
class Refuse:
    status: int
    body: dict
    headers: dict | None = None


class ProviderServer:
    def __init__(self, wire):
        self.wire = wire
        self.replies = deque()
        self.requests = []
        self.headers = []
        self.hung_up = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post(self.wire.path, self._answer)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exc_info):
        await self._runner.cleanup()

    async def _answer(self, request):
        self.requests.append(await request.json())
        self.headers.append(request.headers)
        reply = self.replies.popleft()
        if isinstance(reply, Refuse):
            return web.json_response(reply.body, status=reply.status, headers=reply.headers)
        response = web.StreamResponse(headers={"Content-Type": self.wire.content_type})
        await response.prepare(request)
        for frame in reply.frames:
            await response.write(frame)
        if reply.then == "drop":
            request.transport.close()
        elif reply.then == "hang":
            try:
                await asyncio.Event().wait()
            finally:
                self.hung_up.set()
        return response


class Anthropic:
    spec = "anthropic:claude-sonnet-5"
    path = "/v1/messages"
    content_type = "text/event-stream"
    key_header = "Authorization"
    overloaded = Refuse(
        529, {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    )
    overflow = Refuse(
        400,
        {
            "type": "error",
            "error": {
                "type": "invalid_request_error",
                "message": "prompt is too long: 210000 tokens > 200000 maximum",
            },
        },
    )

    def text(self, *deltas):
        return [
            self._start(),
            *self._block(
                0, {"type": "text", "text": ""}, *({"type": "text_delta", "text": delta} for delta in deltas)
            ),
        ]

    def signed_call(self):
        return [
            self._start(),
            *self._block(
                0,
                {"type": "thinking", "thinking": "", "signature": ""},
                {"type": "thinking_delta", "thinking": THOUGHT},
                {"type": "signature_delta", "signature": SIGNATURE},
            ),
            *self._block(
                1,
                {"type": "tool_use", "id": "toolu_1", "name": "read", "input": {}},
                {"type": "input_json_delta", "partial_json": '{"path":'},
                {"type": "input_json_delta", "partial_json": '"a.txt"}'},
            ),
        ]

    def ending(self, reason="end_turn"):
        return [
            self._event("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 100}),
            self._event("message_stop"),
        ]

    def overloaded_midway(self):
        return [self._event("error", error=self.overloaded.body["error"])]

    def returned_signature(self, body):
        thinking = body["messages"][1]["content"][0]
        return thinking["signature"] if thinking["thinking"] == THOUGHT else None

    def _start(self):
        usage = {"input_tokens": 1000, "output_tokens": 1}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "usage": usage}
        return self._event("message_start", message=message | {"model": "claude-sonnet-5"})

    def _block(self, index, block, *deltas):
        yield self._event("content_block_start", index=index, content_block=block)
        for delta in deltas:
            yield self._event("content_block_delta", index=index, delta=delta)
        yield self._event("content_block_stop", index=index)

    def _event(self, kind, **fields):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()


class Google:
    spec = "google:gemini-3.8-flash"
    path = "/v1beta/models/gemini-3.8-flash:streamGenerateContent"
    content_type = "text/event-stream"
    key_header = "x-goog-api-key"
    overloaded = Refuse(
        503, {"error": {"code": 503, "message": "The model is overloaded.", "status": "UNAVAILABLE"}}
    )
    overflow = Refuse(
        400,
        {
            "error": {
                "code": 400,
                "message": "The input token count (1200000) exceeds the maximum number allowed.",
                "status": "INVALID_ARGUMENT",
            }
        },
    )

    def text(self, *deltas):
        return [self._parts({"text": delta}) for delta in deltas]

    def signed_call(self):
        return [
            self._parts(
                {"functionCall": {"name": "read", "args": {"path": "a.txt"}}, "thoughtSignature": SIGNATURE}
            )
        ]

    def ending(self, reason="STOP"):
        usage = {"promptTokenCount": 1000, "candidatesTokenCount": 100, "totalTokenCount": 1100}
        candidate = {"content": {"role": "model", "parts": [{"text": ""}]}, "finishReason": reason}
        return [self._event({"candidates": [candidate], "usageMetadata": usage})]

    def overloaded_midway(self):
        return [self._event(self.overloaded.body)]

    def returned_signature(self, body):
        return body["contents"][1]["parts"][0]["thoughtSignature"]

    def _parts(self, *parts):
        return self._event(
            {
                "candidates": [{"content": {"role": "model", "parts": parts}}],
                "modelVersion": "gemini-3.8-flash",
            }
        )

    def _event(self, payload):
        return f"data: {json.dumps(payload)}\r\n\r\n".encode()


class Bedrock:
    spec = "bedrock:us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    path = "/model/{model}/converse-stream"
    content_type = "application/vnd.amazon.eventstream"
    key_header = "Authorization"
    overloaded = Refuse(
        503,
        {"message": "Bedrock is unable to process your request."},
        {"x-amzn-ErrorType": "ServiceUnavailableException"},
    )
    overflow = Refuse(
        400,
        {"message": "Input is too long for requested model."},
        {"x-amzn-ErrorType": "ValidationException"},
    )

    def text(self, *deltas):
        return [
            self._event("messageStart", role="assistant"),
            *self._block(0, *({"text": delta} for delta in deltas)),
        ]

    def signed_call(self):
        start = {"toolUse": {"toolUseId": "tooluse_1", "name": "read"}}
        return [
            self._event("messageStart", role="assistant"),
            *self._block(
                0, {"reasoningContent": {"text": THOUGHT}}, {"reasoningContent": {"signature": SIGNATURE}}
            ),
            self._event("contentBlockStart", contentBlockIndex=1, start=start),
            *self._block(1, {"toolUse": {"input": '{"path":'}}, {"toolUse": {"input": '"a.txt"}'}}),
        ]

    def ending(self, reason="end_turn"):
        usage = {"inputTokens": 1000, "outputTokens": 100, "totalTokens": 1100}
        return [
            self._event("messageStop", stopReason=reason),
            self._event("metadata", usage=usage, metrics={"latencyMs": 1}),
        ]

    def overloaded_midway(self):
        headers = {":message-type": "exception", ":exception-type": "serviceUnavailableException"}
        return [self._frame(headers, {"message": "Bedrock is unable to process your request."})]

    def returned_signature(self, body):
        reasoning = body["messages"][1]["content"][0]["reasoningContent"]["reasoningText"]
        return reasoning["signature"] if reasoning["text"] == THOUGHT else None

    def _block(self, index, *deltas):
        for delta in deltas:
            yield self._event("contentBlockDelta", contentBlockIndex=index, delta=delta)
        yield self._event("contentBlockStop", contentBlockIndex=index)

    def _event(self, kind, **fields):
        return self._frame({":message-type": "event", ":event-type": kind}, fields)

    def _frame(self, headers, fields):
        string_type = 7
        head = b"".join(
            bytes([len(name)]) + name.encode() + struct.pack(">BH", string_type, len(value)) + value.encode()
            for name, value in (headers | {":content-type": "application/json"}).items()
        )
        payload = json.dumps(fields).encode()
        prelude = struct.pack(">II", 16 + len(head) + len(payload), len(head))
        frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + head + payload
        return frame + struct.pack(">I", zlib.crc32(frame))
