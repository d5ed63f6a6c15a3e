"""What the MCP and A2A doors share: a JSON-RPC body, and an SDK that is loaded when first needed."""

import asyncio
from importlib import import_module
from typing import Annotated, Any

import msgspec
from fastapi import Body, Response

from madi.api.refusals import json_response
from madi.errors import Refusal

_PARSE_ERROR, _INVALID_REQUEST = -32700, -32600
JsonRpcBody = Annotated[Any, Body(description="One JSON-RPC 2.0 message.")]
"""The decoded body or, if it is not JSON within the limits, the `Refusal` that says so."""


async def load(module: str) -> None:
    """An SDK takes a second or more to import. Streams go on meanwhile."""
    await asyncio.to_thread(import_module, module)


def unreadable(body: object) -> Response | None:
    if isinstance(body, Refusal):
        return _error(_PARSE_ERROR, body.message)
    if not isinstance(body, dict):
        return _error(_INVALID_REQUEST, "The body must be one JSON-RPC message, not a batch.")
    try:
        msgspec.json.encode(body)
    except UnicodeEncodeError:  # neither SDK can hold one
        return _error(_PARSE_ERROR, "The body has a lone surrogate, which is not text.")
    return None


def _error(code: int, message: str) -> Response:
    return json_response({"jsonrpc": "2.0", "id": None, "error": {"code": code, "message": message}}, 400)
