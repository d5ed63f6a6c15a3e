"""What MCP and A2A share: a JSON-RPC body."""

from typing import Annotated, Any

import msgspec
from fastapi import Body, Response

from madi.api.openapi import ANY_STREAM, ref
from madi.api.refusals import json_response
from madi.errors import Refusal

_PARSE_ERROR, _INVALID_REQUEST, _CONTENT_TYPE_NOT_SUPPORTED = -32700, -32600, -32005
_MAX_FIELDS = 2_000
_FREE_FORM = ("arguments", "data", "metadata")
JsonRpcBody = Annotated[Any, Body(description="One JSON-RPC 2.0 message.")]
"""The decoded body or, if it is not JSON within the limits, a list of the `Refusal` that says so."""
ANSWERS: dict[int | str, dict[str, Any]] = {
    200: {"description": "A result or an error, alone or at the end of a stream.", "content": ANY_STREAM}
}


def rejection(description: str) -> dict[str, Any]:
    """A response that is the protocol's own error, or Madi's if the message was not yet read."""
    schema = {"oneOf": [ref("JsonRpcError"), ref("ChatApiError")]}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def unreadable(body: object, content_type: str = "") -> Response | None:
    """A2A gives the `content_type`, as it has an error for a body that does not claim to be JSON."""
    match body:
        case [Refusal()] if content_type and "json" not in content_type.lower():
            return _error(_CONTENT_TYPE_NOT_SUPPORTED, "Send JSON, with the Content-Type application/json.")
        case [Refusal() as refusal]:
            return _error(_PARSE_ERROR, refusal.message)
    if not isinstance(body, dict):
        return _error(_INVALID_REQUEST, "The body must be one JSON-RPC message, not a batch.")
    if _has_too_many_fields(body):
        return _error(_INVALID_REQUEST, f"The message has more than {_MAX_FIELDS:,} fields and list items.")
    try:
        msgspec.json.encode(body)
    except UnicodeEncodeError:  # neither SDK can hold one
        return _error(_PARSE_ERROR, "The body has a lone surrogate, which is not text.")
    return None


def _has_too_many_fields(message: dict[str, Any]) -> bool:
    """An SDK describes every bad one, at a kilobyte each. It does not look into what is free in form."""
    fields: list[object] = [message]
    for each in fields:
        if isinstance(each, dict):
            fields += [None if name in _FREE_FORM else value for name, value in each.items()]
        elif isinstance(each, list):
            fields += each
        if len(fields) > _MAX_FIELDS:
            return True
    return False


def _error(code: int, message: str) -> Response:
    return json_response({"jsonrpc": "2.0", "id": None, "error": {"code": code, "message": message}}, 400)
