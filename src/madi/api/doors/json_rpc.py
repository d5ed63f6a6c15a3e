"""What the MCP and A2A doors share: a JSON-RPC body, and an SDK that is loaded when first needed."""

import asyncio
from importlib import import_module
from typing import Annotated, Any

from fastapi import Body, Response

from madi.api.refusals import json_response
from madi.errors import Refusal

JsonRpcBody = Annotated[Any, Body(description="One JSON-RPC 2.0 message.")]
"""The decoded body or, if it is not JSON within the limits, the `Refusal` that says so."""


async def load(module: str) -> None:
    """An SDK takes a second or more to import. Streams go on meanwhile."""
    await asyncio.to_thread(import_module, module)


def unreadable(body: object) -> Response | None:
    if isinstance(body, dict):
        return None
    error = (
        {"code": -32700, "message": body.message}
        if isinstance(body, Refusal)
        else {"code": -32600, "message": "The body must be one JSON-RPC message, not a batch."}
    )
    return json_response({"jsonrpc": "2.0", "id": None, "error": error}, 400)
