"""An OpenAI-compatible server on loopback that says what a test tells it to.

    with ScriptedModel() as model:
        gate = Gate()
        model.script(["Hel", gate, "lo"], [Call("read", {"path": "a.txt"})], [Fail(503)])

It serves chat completions and the Responses API, and refuses what real providers refuse (see `refusals.py`).
Each reply answers one model call, and is a list of actions played in order. A string is one text delta.
The server runs in a thread of its own, so it serves synchronous and asynchronous tests alike.
"""

import asyncio
import itertools
import json
import socket
import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import web

from testkit import refusals

DEFAULT_DELTAS = ("Hello", " from", " the", " model", ".")
DEFAULT_ANSWER = "".join(DEFAULT_DELTAS)


@dataclass
class Call:
    """A tool call. Arguments given as a string are sent as they are, so they can be broken JSON."""

    name: str
    arguments: dict | str = field(default_factory=dict)
    id: str | None = None


@dataclass
class Pause:
    seconds: float


class Gate:
    """Holds the reply until the test opens it."""

    def __init__(self):
        self._reached = threading.Event()
        self._opened = threading.Event()

    def open(self):
        self._opened.set()

    def wait_reached(self, timeout=30):
        """Blocks the calling thread. An asynchronous test awaits `reached()` instead."""
        assert self._reached.wait(timeout), "the model never got to the gate"

    async def reached(self, timeout=30):
        await asyncio.to_thread(self.wait_reached, timeout)

    async def _hold(self):
        self._reached.set()
        while not self._opened.is_set():  # noqa: ASYNC110 (it is set from another thread)
            await asyncio.sleep(0.005)


@dataclass
class Drop:
    """Cuts the connection."""


@dataclass
class Fail:
    """An HTTP error or, once the stream has begun, an error object in it. A dict is the whole body."""

    status: int = 500
    message: str | dict = "The scripted model failed."
    headers: dict | None = None


@dataclass
class Raw:
    """Bytes to write as they are, or a chunk to write as one event."""

    data: bytes | dict


@dataclass
class End:
    """Ends the body properly, but with no finish reason, usage or [DONE]."""


@dataclass
class Finish:
    """The finish reason of this reply, in place of the usual one."""

    reason: str


class ScriptedModel:
    def __init__(self):
        self.url = ""
        self.open_calls = 0
        self._call_numbers = itertools.count(1)
        self.reset()

    def reset(self):
        self.requests = []
        """The decoded body of every call, refused ones included."""
        self.headers = []
        self.refusals = []
        """Why each request that no real provider would take was refused."""
        self.respond = lambda body: DEFAULT_DELTAS
        """Makes the reply when none is queued."""
        self.window = None
        """The most characters that a request's messages may have, as JSON."""
        self.most_at_once = None
        """Calls beyond it get 429."""
        self.has_responses_api = True
        self.listed = []
        """What `GET /v1/models` gives."""
        self.usage = None
        """The (input, output) tokens to report. Unset: a token per four characters in, one per delta out."""
        self.peers = set()
        """One address for each connection that was made."""
        self._replies = deque()

    def script(self, *replies):
        """Queue replies. A lone action stands for a reply of just that."""
        self._replies.extend(replies)

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        started = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener, started)), daemon=True
        )
        self._thread.start()
        self._stop = started.result(30)
        return self

    def __exit__(self, *exc_info):
        self._stop()
        self._thread.join(30)

    async def _serve(self, listener, started):
        app = web.Application(client_max_size=1 << 30)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/responses", self._complete)
        app.router.add_get("/v1/models", self._list)
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01, access_log=None)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        started.set_result(lambda: loop.call_soon_threadsafe(stopped.set))
        await stopped.wait()
        await runner.cleanup()

    async def _list(self, request):
        return web.json_response({"data": self.listed})

    async def _complete(self, request):
        if request.path == "/v1/responses" and not self.has_responses_api:
            raise web.HTTPNotFound
        body = json.loads(await request.read())
        self.open_calls += 1
        try:
            self.peers.add(request.transport.get_extra_info("peername"))
            self.headers.append(request.headers)
            self.requests.append(body)
            return await self._play(request, body, self._reply_to(body))
        finally:
            self.open_calls -= 1

    def _reply_to(self, body):
        if fault := refusals.fault_in(body):
            self.refusals.append(fault)
            return [Fail(400, fault)]
        if self.most_at_once is not None and self.open_calls > self.most_at_once:
            return [Fail(429, "Too many concurrent requests.")]
        if self.window is not None and _length(body) > self.window:
            message = (
                f"This model's maximum context length is {self.window // 4} tokens. "
                f"However, your messages resulted in {_length(body) // 4} tokens."
            )
            return [Fail(400, {"error": {"message": message, "code": "context_length_exceeded"}})]
        reply = self._replies.popleft() if self._replies else self.respond(body)
        return [reply] if isinstance(reply, str | Call | Pause | Gate | Drop | Fail | Raw | End) else reply

    async def _play(self, request, body, reply):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})

        async def send(data):
            if not response.prepared:
                await response.prepare(request)
            await response.write(data if isinstance(data, bytes) else event(data))

        wire = _Responses() if "input" in body else _Chat()
        reason = None
        for action in reply:
            match action:
                case str():
                    await send(wire.text(action))
                case Call(name, arguments, call_id):
                    if not isinstance(arguments, str):
                        arguments = json.dumps(arguments, ensure_ascii=False)
                    for part in wire.call(call_id or f"call_{next(self._call_numbers)}", name, arguments):
                        await send(part)
                case Pause():
                    await asyncio.sleep(action.seconds)
                case Gate():
                    await action._hold()
                case Raw():
                    await send(action.data)
                case Drop():
                    request.transport.close()
                    return response
                case Fail(status, message, headers):
                    error = (
                        message
                        if isinstance(message, dict)
                        else {"error": {"message": message, "code": status}}
                    )
                    if not response.prepared:
                        return web.json_response(error, status=status, headers=headers)
                    await send(error)
                    return response
                case Finish():
                    reason = action.reason
                case End():
                    return response
                case _:
                    raise TypeError(f"{action!r} is not an action")

        await send(wire.ending(reason, *(self.usage or (_length(body) // 4, wire.deltas))))
        await response.write_eof(wire.last)
        return response


class _Chat:
    last = b"data: [DONE]\n\n"

    def __init__(self):
        self.deltas = self.calls = 0

    def text(self, delta):
        self.deltas += 1
        return chunk({"content": delta})

    def call(self, call_id, name, arguments):
        half = len(arguments) // 2
        for part in (
            {"id": call_id, "type": "function", "function": {"name": name, "arguments": ""}},
            {"function": {"arguments": arguments[:half]}},
            {"function": {"arguments": arguments[half:]}},
        ):
            self.deltas += 1
            yield chunk({"tool_calls": [{"index": self.calls, **part}]})
        self.calls += 1

    def ending(self, reason, tokens_in, tokens_out):
        usage = {"prompt_tokens": tokens_in, "completion_tokens": tokens_out}
        finish = chunk({}, finish_reason=reason or ("tool_calls" if self.calls else "stop"))
        return event(finish) + event({"choices": [], "usage": usage})


class _Responses:
    """Each text and each call comes after a reasoning item of its own."""

    last = b""

    def __init__(self):
        self.deltas = 0
        self._open_message = None

    def text(self, delta):
        self.deltas += 1
        opening = b""
        if not self._open_message:
            self._open_message = {"type": "message", "id": f"msg_{uuid4().hex}", "phase": "final_answer"}
            opening = self._reasoning(self._open_message) + self._event(
                "output_item.added", item=self._open_message
            )
        return opening + self._event("output_text.delta", delta=delta)

    def call(self, call_id, name, arguments):
        self.deltas += 1
        item = {"type": "function_call", "id": f"fc_{uuid4().hex}", "call_id": call_id, "name": name}
        yield self._close_message() + self._reasoning(item) + self._event("output_item.added", item=item)
        yield self._event("function_call_arguments.delta", delta=arguments)
        yield self._event("output_item.done", item=item | {"arguments": arguments})

    def ending(self, reason, tokens_in, tokens_out):
        response = {
            "usage": {"input_tokens": tokens_in, "output_tokens": tokens_out},
            "incomplete_details": reason and {"reason": {"length": "max_output_tokens"}.get(reason, reason)},
        }
        return self._close_message() + self._event("incomplete" if reason else "completed", response=response)

    def _reasoning(self, next_item):
        item = {
            "type": "reasoning",
            "id": f"rs_{next_item['id']}",
            "summary": [],
            "encrypted_content": "sealed",
        }
        return self._event("output_item.done", item=item)

    def _close_message(self):
        item, self._open_message = self._open_message, None
        return self._event("output_item.done", item=item) if item else b""

    def _event(self, kind, **fields):
        return f"event: response.{kind}\n".encode() + event({"type": f"response.{kind}", **fields})


def chunk(delta, finish_reason=None):
    return {
        "id": "chatcmpl-scripted",
        "object": "chat.completion.chunk",
        "model": "scripted",
        "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}],
    }


def event(payload):
    # A lone surrogate has no UTF-8 form, so it goes as a JSON escape, as it does from real providers.
    return f"data: {json.dumps(payload, ensure_ascii=False)}\n\n".encode(errors="backslashreplace")


def _length(body):
    return len(json.dumps(body.get("messages") or body["input"], ensure_ascii=False))
