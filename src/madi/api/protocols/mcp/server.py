"""The SDK's server. One is made for each request, so nothing outlives it."""

import logging
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import Response
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from madi.api.protocols.mcp import handshake, results, round_trips
from madi.api.protocols.mcp.tools import TOOLS
from madi.api.protocols.request import ProtocolRequest, parse
from madi.errors import Refusal

logging.getLogger("mcp.server").setLevel(logging.WARNING)  # it reports every start and stop
_VERSION = version("madi")


async def answer(request: ProtocolRequest, message: dict[str, Any]) -> Response:
    headers = request.http.headers
    revision = headers.get("MCP-Protocol-Version")
    if revision is None or revision in HANDSHAKE_PROTOCOL_VERSIONS:
        if message.get("method") == "initialize":
            return _Served(request, handshake.new_session_id(message))
        if handshake.SESSION_HEADER in headers and (response := await handshake.answer(request, message)):
            return response
    return _Served(request)


class _Served(Response):
    def __init__(self, request: ProtocolRequest, session_id: str | None = None) -> None:
        super().__init__()
        self._request, self._session_id = request, session_id

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = self._request
        unread: list[Message] = [{"type": "http.request", "body": await request.http.body()}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_session(message: Message) -> None:
            if self._session_id and message["type"] == "http.response.start":
                MutableHeaders(scope=message)[handshake.SESSION_HEADER] = self._session_id
            await send(message)

        server = Server(
            "madi",
            version=_VERSION,
            get_tool_input_schema=lambda name: None,  # no argument is mirrored in a header
            on_list_tools=partial(_list_tools, request),
            on_call_tool=partial(_call_tool, request),
        )
        limit = request.runtime.settings.max_body_bytes
        manager = StreamableHTTPSessionManager(server, stateless=True, max_request_body_size=limit)
        async with manager.run():
            await manager.handle_request(scope, receive_again, send_with_session)


async def _list_tools(request: ProtocolRequest, *_: object) -> types.ListToolsResult:
    scopes = request.credential.scopes
    return types.ListToolsResult(tools=[tool.listed for tool in TOOLS.values() if tool.scope in scopes])


async def _call_tool(
    request: ProtocolRequest, context: ServerRequestContext[Any], params: types.CallToolRequestParams
) -> types.CallToolResult | types.InputRequiredResult:
    if (tool := TOOLS.get(params.name)) is None:
        raise MCPError(types.INVALID_PARAMS, f"There is no such tool. The tools are {', '.join(TOOLS)}.")
    try:
        request.credential.require(tool.scope)
        if tool.run is None:
            return await round_trips.call(request, context.session, params)
        return results.of_data(await tool.run(request, parse(tool.arguments, params.arguments or {})))
    except Refusal as refusal:
        return results.of_refusal(refusal)
