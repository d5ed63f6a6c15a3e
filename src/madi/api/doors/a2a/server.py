"""The SDK's JSON-RPC dispatcher, which also translates between version 0.3 and 1.0."""

import json
import logging
from collections.abc import AsyncGenerator, AsyncIterable
from typing import Any

from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from fastapi import Response
from sse_starlette import EventSourceResponse

from madi.api.connection import EventStream, while_connected
from madi.api.doors.a2a.handler import Handler
from madi.api.doors.visit import Visit

# It logs each bad request with a traceback and parts of the body. The handler logs what is our fault.
logging.getLogger("a2a").setLevel(logging.CRITICAL)
_READING = ("GetTask", "ListTasks", "SubscribeToTask", "tasks/get", "tasks/resubscribe")


async def answer(visit: Visit, request: dict[str, Any]) -> Response:
    if request.get("method") in _READING:
        await visit.require("sessions:read")
    dispatcher = JsonRpcDispatcher(Handler(visit), enable_v0_3_compat=True)
    response = await while_connected(visit.request, dispatcher.handle_requests(visit.request))
    if isinstance(response, EventSourceResponse):
        return EventStream(_frames(response.body_iterator))
    return response


async def _frames(sent: AsyncIterable[Any]) -> AsyncGenerator[bytes]:
    async for each in sent:
        message = json.loads(each["data"])
        match message:
            case {"result": {"kind": "status-update", "status": {"state": "input-required"}}}:
                message["result"]["final"] = (
                    True  # 0.3 marks a stream's last event, which the SDK misses here
                )
        yield f"data: {json.dumps(message)}\n\n".encode()
