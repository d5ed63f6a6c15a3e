"""An OpenAI-compatible server on loopback that says what a test tells it to.

    with ScriptedModel() as model:
        gate = Gate()
        model.script(["Hel", gate, "lo"], [Call("read", {"path": "a.txt"})], [Fail(503)])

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

from aiohttp import web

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
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01, access_log=None)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        started.set_result(lambda: loop.call_soon_threadsafe(stopped.set))
        await stopped.wait()
        await runner.cleanup()

    async def _complete(self, request):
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
        if fault := _history_fault(body["messages"]):
            self.refusals.append(fault)
            return [Fail(400, fault)]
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

        deltas = calls = 0
        reason = None
        for action in reply:
            match action:
                case str():
                    await send(chunk({"content": action}))
                    deltas += 1
                case Call():
                    for part in self._call_parts(action):
                        await send(chunk({"tool_calls": [{"index": calls, **part}]}))
                        deltas += 1
                    calls += 1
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

        tokens_in, tokens_out = self.usage or (_length(body) // 4, deltas)
        await send(chunk({}, finish_reason=reason or ("tool_calls" if calls else "stop")))
        await send({"choices": [], "usage": {"prompt_tokens": tokens_in, "completion_tokens": tokens_out}})
        await response.write_eof(b"data: [DONE]\n\n")
        return response

    def _call_parts(self, call):
        arguments = call.arguments
        if not isinstance(arguments, str):
            arguments = json.dumps(arguments, ensure_ascii=False)
        call_id = call.id or f"call_{next(self._call_numbers)}"
        half = len(arguments) // 2
        yield {"id": call_id, "type": "function", "function": {"name": call.name, "arguments": ""}}
        yield {"function": {"arguments": arguments[:half]}}
        yield {"function": {"arguments": arguments[half:]}}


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
    return len(json.dumps(body["messages"], ensure_ascii=False))


def _history_fault(messages):
    unanswered = set()
    for message in messages:
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                return f"The tool result {message['tool_call_id']} answers no call."
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            break
        elif message["role"] == "assistant":
            unanswered = {call["id"] for call in message.get("tool_calls", ())}
            if not unanswered and not message.get("content"):
                return "An assistant message must have content or tool calls."
    return f"These tool calls have no result: {', '.join(sorted(unanswered))}." if unanswered else None
