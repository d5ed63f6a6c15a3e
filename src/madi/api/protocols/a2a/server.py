"""The SDK's JSON-RPC dispatcher, which also translates between version 0.3 and 1.0."""

import json
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterable
from typing import Any

from a2a.server.request_handlers.response_helpers import build_error_response
from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from a2a.utils import errors
from fastapi import Response
from sse_starlette import EventSourceResponse

from madi.api.connection import EventStream, data_frame, while_connected
from madi.api.protocols.a2a.handler import Handler
from madi.api.protocols.a2a.numbers import with_long_integers_quoted
from madi.api.protocols.request import ProtocolRequest
from madi.api.refusals import json_response

# isort: split
from a2a.compat.v0_3.jsonrpc_adapter import JSONRPC03Adapter  # imported first, it would import itself

# It logs each bad request with a traceback and parts of the body. The handler logs what is our fault.
logging.getLogger("a2a").setLevel(logging.CRITICAL)
_READING = ("GetTask", "ListTasks", "SubscribeToTask", "tasks/get", "tasks/resubscribe")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]*")
_BASE64_OR_URL_SAFE = re.compile(r"[A-Za-z0-9+/=\s_-]*")


async def answer(request: ProtocolRequest, body: dict[str, Any]) -> Response:
    if fault := _fault_in(body, request.http.headers.get("A2A-Version", "")):
        request_id = body.get("id")
        return json_response(
            build_error_response(request_id if type(request_id) in (str, int) else None, fault)
        )
    if body.get("method") in _READING:
        request.credential.require("sessions:read")
    dispatcher = JsonRpcDispatcher(Handler(request), enable_v0_3_compat=True)
    response = await while_connected(request.http, dispatcher.handle_requests(request.http))
    if isinstance(response, EventSourceResponse):
        return EventStream(_frames(response.body_iterator))
    return response


def _fault_in(body: dict[str, Any], version: str) -> errors.A2AError | None:
    """What the SDK would give another code, or let pass."""
    match body:
        case {"method": str(method)} if method in JSONRPC03Adapter.METHOD_TO_MODEL:
            if version.strip().partition(".")[0] not in ("", "0"):
                return errors.VersionNotSupportedError(f"{method} is a method of the version 0.3.")
        case {"jsonrpc": "2.0", "method": str(method)} if method not in JsonRpcDispatcher.METHOD_TO_MODEL:
            return errors.MethodNotFoundError()
    match body:
        case {"params": {"message": {"parts": list(parts)}}} if not all(map(_is_decodable, parts)):
            return errors.InvalidParamsError("parts: a file's bytes must be in base64.")
        case {"params": params} if with_long_integers_quoted(params) != params:
            return errors.InvalidParamsError(
                "A whole number beyond 2^53 would be rounded. Send it as a string."
            )
    return None


def _is_decodable(part: object) -> bool:
    """The SDK drops the characters that are not base64, which would leave a damaged file."""
    match part:
        case {"raw": str(encoded)}:
            return bool(_BASE64_OR_URL_SAFE.fullmatch(encoded))
        case {"file": {"bytes": str(encoded)}}:
            return bool(_BASE64.fullmatch(encoded))
    return True


async def _frames(sent: AsyncIterable[Any]) -> AsyncGenerator[bytes]:
    async for each in sent:
        message = json.loads(each["data"])
        match message:
            case {"result": {"kind": "status-update", "status": {"state": "input-required"}}}:
                # Version 0.3 marks a stream's last event, which the SDK misses here.
                message["result"]["final"] = True
        yield data_frame(message)
