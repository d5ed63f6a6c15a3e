"""The outermost ASGI layer: it gives each request an id, and reports it to the monitor."""

import re
from collections.abc import Awaitable
from random import randbytes

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from madi.monitoring import logs
from madi.monitoring.monitor import HttpRequest, Monitor

_HEADER = b"x-request-id"
_SANE_ID = re.compile(rb"[\w.:=+/-]{1,128}")
_UUID = re.compile(r"[0-9a-fA-F-]{36}")


class RequestMonitoring:
    def __init__(self, app: ASGIApp, monitor: Monitor) -> None:
        self._app = app
        self._monitor = monitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request_id, request = _request_id(scope), HttpRequest(scope["method"])
        logs.about_request(request_id.decode())

        def send_with_id(message: Message) -> Awaitable[None]:  # not async, as every token passes here
            if "status" in message:
                message["headers"] = [*message.get("headers", ()), (_HEADER, request_id)]
                _describe(request, scope, message)
            return send(message)

        with self._monitor.observe(request):
            await self._app(scope, receive, send_with_id)


def _request_id(scope: Scope) -> bytes:
    given = next((value for name, value in scope["headers"] if name == _HEADER), b"")
    return given if _SANE_ID.fullmatch(given) else randbytes(16).hex().encode()


def _describe(request: HttpRequest, scope: Scope, start: Message) -> None:
    request.status, request.seconds_to_headers = start["status"], request.seconds
    request.is_stream = any(
        name == b"content-type" and value.startswith(b"text/event-stream") for name, value in start["headers"]
    )
    if route := scope.get("route"):
        request.route = route.path_format
    for name in ("workspace_id", "session_id"):
        if _UUID.fullmatch(value := scope.get("path_params", {}).get(name, "")):
            logs.note(**{name: value.lower()})
