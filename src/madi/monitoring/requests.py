"""The outermost ASGI layer: it gives each request an id, and has it watched."""

import re
from collections.abc import Awaitable
from random import randbytes

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from madi.monitoring import logs
from madi.monitoring.work import Exchange, Monitor

_HEADER = b"x-request-id"
_SANE_ID = re.compile(rb"[\w.:=+/-]{1,128}")
_UUID = re.compile(r"[0-9a-fA-F-]{36}")


class WatchedRequests:
    def __init__(self, app: ASGIApp, monitor: Monitor) -> None:
        self._app = app
        self._monitor = monitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request_id, exchange = _request_id(scope), Exchange(scope["method"])
        logs.about_request(request_id.decode())

        def send_with_id(message: Message) -> Awaitable[None]:  # no coroutine, for every token passes here
            if "status" in message:
                message["headers"] = [*message.get("headers", ()), (_HEADER, request_id)]
                _describe(exchange, scope, message)
            return send(message)

        with self._monitor.watch(exchange):
            await self._app(scope, receive, send_with_id)


def _request_id(scope: Scope) -> bytes:
    given = next((value for name, value in scope["headers"] if name == _HEADER), b"")
    return given if _SANE_ID.fullmatch(given) else randbytes(16).hex().encode()


def _describe(exchange: Exchange, scope: Scope, start: Message) -> None:
    exchange.status, exchange.seconds_to_headers = start["status"], exchange.seconds
    exchange.is_stream = any(
        name == b"content-type" and value.startswith(b"text/event-stream") for name, value in start["headers"]
    )
    if route := scope.get("route"):
        exchange.route = route.path_format
    for name in ("workspace_id", "session_id"):
        if _UUID.fullmatch(value := scope.get("path_params", {}).get(name, "")):
            logs.note(**{name: value.lower()})
