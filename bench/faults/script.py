"""What each turn asks for and must answer, and the services that the nodes call: a model, and a shop."""

import asyncio
import json
import random
import re
import secrets
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

# kind: share of the turns, and the tool that it calls
KINDS = {
    "plain": (40, None),
    "cancel": (10, None),
    "notify": (12, "notify"),
    "ship": (12, "ship"),
    "charge": (14, "charge"),
    "refused": (6, "charge"),
    "bash": (6, "bash"),
}
NEED_APPROVAL = ("charge", "bash")
_COMMAND = re.compile(r"<(\w+) (\d+)>")
_SECONDS_PER_DELTA = 0.1
_SECONDS_PER_EFFECT = 0.3  # so that faults land between an effect and its result


@dataclass(frozen=True)
class Plan:
    kind: str
    number: int
    earlier_turns: int
    """How many its session has had. The answer names the count, so a gap in the history shows."""

    @property
    def command(self) -> str:
        return f"<{self.kind} {self.number}>"

    @property
    def tool(self) -> str | None:
        return KINDS[self.kind][1]

    @property
    def opening(self) -> str:
        """What is said before the call, if there is one."""
        return self._words("앞", 30 if self.kind == "cancel" else 4 + self.number % 9)

    @property
    def answer(self) -> str:
        """The whole text that a client gets, with a blank line between the two steps."""
        return f"{self.opening}\n\n{self.closing}" if self.tool else self.opening

    @property
    def closing(self) -> str:
        """What is said after the call."""
        return self._words("뒤", 5) if self.tool else ""

    def _words(self, name: str, count: int) -> str:
        return "".join(f"[{self.number}/{self.earlier_turns} {name}{index}]" for index in range(count))


class OutsideServices:
    """A model, and a shop that records side effects.

    The model's text depends only on the history that it is shown. How it is cut into deltas varies.
    """

    def __init__(self, port: int, seed: int) -> None:
        self.url = f"http://127.0.0.1:{port}"
        self.effects: dict[int, list[float]] = defaultdict(list)
        """When each turn's side effects arrived."""
        self._port = port
        self._chance = random.Random(seed)
        self._cuts: list[asyncio.Future[None]] = []

    async def __aenter__(self) -> "OutsideServices":
        app = web.Application()
        app.add_routes([web.post("/v1/chat/completions", self._complete), web.post("/shop", self._shop)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    async def break_a_stream(self) -> None:
        """Cut a connection in the middle of an answer. Returns once that has happened."""
        self._cuts.append(cut := asyncio.get_running_loop().create_future())
        try:
            await cut
        except asyncio.CancelledError:
            self._cuts.clear()
            raise

    async def _shop(self, request: web.Request) -> web.Response:
        self.effects[int(request.query["turn"])].append(time.monotonic())
        await asyncio.sleep(_SECONDS_PER_EFFECT)
        return web.Response(text="done")

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        with suppress(ConnectionError):  # the node is gone
            text, call = self._next_step((await request.json())["messages"])
            await response.prepare(request)
            while text:
                size = self._chance.randint(6, 20)
                await response.write(_chunk({"content": text[:size]}))
                text = text[size:]
                await asyncio.sleep(_SECONDS_PER_DELTA)
                if self._cuts and request.transport:
                    request.transport.abort()
                    self._cuts.pop().set_result(None)
                    return response
            last = _chunk({"tool_calls": [call]}, "tool_calls") if call else _chunk({}, "stop")
            await response.write_eof(last + b"data: [DONE]\n\n")
        return response

    def _next_step(self, messages: list[dict]) -> tuple[str, dict | None]:
        commands = [
            (index, found)
            for index, message in enumerate(messages)
            if message["role"] == "user"
            for found in _COMMAND.findall(message["content"])
        ]
        index, (kind, number) = commands[-1]
        plan, since = Plan(kind, int(number), len(commands) - 1), messages[index:]
        said = "".join(each["content"] or "" for each in since if each["role"] == "assistant")
        must_call = plan.tool and not any(each["role"] == "tool" for each in since)
        whole = plan.opening if must_call else plan.opening + plan.closing
        if not whole.startswith(said):
            return "I never said that.", None
        return whole.removeprefix(said), self._call(plan) if must_call else None

    def _call(self, plan: Plan) -> dict:
        arguments = {
            "notify": {"message": str(plan.number)},
            "bash": {"command": f"curl -fsS -X POST '{self.url}/shop?turn={plan.number}'", "network": True},
        }.get(plan.tool, {"turn": plan.number})
        function = {"name": plan.tool, "arguments": json.dumps(arguments)}
        return {"index": 0, "id": f"call_{secrets.token_hex(8)}", "type": "function", "function": function}

    @property
    def workspace_settings(self) -> dict:
        tool = {
            "description": "Has a side effect.",
            "method": "POST",
            "url": self.url + "/shop?turn={turn}",
            "parameters": {"type": "object", "properties": {"turn": {"type": "integer"}}},
        }
        return {
            "http_tools": [tool | {"name": "ship"}, tool | {"name": "charge"}],
            "tool_policy": {"ship": "allow"},
        }


def _chunk(delta: dict, finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return b"data: %b\n\n" % json.dumps({"choices": [choice]}).encode()
