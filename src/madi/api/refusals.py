"""Every failure of a request, in the envelope of the API that was called."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from madi.common.text import storable_json
from madi.errors import InvalidRequest, NotFound, Refusal, Unauthorized, Unavailable

_MAX_FAULTS = 20


class _MethodNotAllowed(Refusal):
    status, code = 405, "method_not_allowed"


class _Internal(Refusal):
    status, code = 500, "internal"


def json_response(body: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(body), status, headers, "application/json")


class _RefuseIfStopped:
    """Answers 503 to a request that outlasts the server's shutdown. Uvicorn would cancel it with a 500."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        def noting(message: Message) -> Awaitable[None]:
            nonlocal has_begun
            has_begun = True
            return send(message)

        try:
            await self._app(scope, receive, noting)
        except asyncio.CancelledError:
            if not has_begun:
                response = await _respond(Request(scope), Unavailable("The server is stopping."))
                await response(scope, receive, send)


def handle_failures(app: FastAPI) -> None:
    app.add_middleware(_RefuseIfStopped)
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _respond)


async def _respond(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(request, error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if isinstance(refusal, Unauthorized):
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, _Internal):
        headers["Connection"] = "close"  # Uvicorn closes it, which must not fail the client's next request
    body: dict[str, Any] = {"code": refusal.code, "message": refusal.message}
    details = msgspec.to_builtins(refusal.details)
    if request.scope["path"].startswith("/v1/"):
        body = {"status": refusal.status, **body, **({"errors": details} if details else {})}
    else:
        body = {"error": body | ({"details": details} if details else {})}
    return json_response(storable_json(body), refusal.status, headers)


def _as_refusal(request: Request, error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError(body=[Refusal() as refusal]):
            return refusal
        case RequestValidationError():
            faults = [_fault(each) for each in error.errors()[:_MAX_FAULTS]]
            message = "; ".join(f"{fault['field']}: {fault['message']}" for fault in faults)
            return InvalidRequest(message, details=faults)
        case HTTPException(status_code=404):
            return NotFound("There is no such route.")
        case HTTPException(status_code=405):
            return _MethodNotAllowed(f"This route does not take {request.method}.")
        case HTTPException():
            return InvalidRequest(error.detail)
    return _Internal("The server failed. Its log has the cause.")


def _fault(error: dict[str, Any]) -> dict[str, str]:
    place, *path = error["loc"]
    return {"field": ".".join(map(str, path)) or place, "message": error["msg"].removeprefix("Value error, ")}
