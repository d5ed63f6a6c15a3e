"""Talking to an MCP server with the official SDK, whose requests go through the outbound guard.

Importing this takes a second or more.
"""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

import aiohttp
import httpx2
import msgspec
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from yarl import URL

from madi.common.outbound import Outbound
from madi.common.text import storable_json
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, Result, ToolError
from madi.tools.remote_calls import remote_call, send_once

log = logging.getLogger(__name__)

MOST_MIB = 8
MOST_TOOLS = 500
_LISTING_SECONDS = 20
_CLOSE_SECONDS = 1  # ending the MCP session must not hold up a result or a cancel
_MADI = types.Implementation(name="madi", version=version("madi"))

# The SDK logs what a server sent, which may echo a secret. Its failures reach us as exceptions too.
for _name in ("mcp.client", "client"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)


async def list_tools(outbound: Outbound, url: str, headers: Mapping[str, str]) -> list[ToolSpec]:
    """List the server's tools, under its own names for them. Raises ToolError."""
    async with remote_call(_LISTING_SECONDS), _connect(outbound, url, headers) as client:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor and len(tools) < MOST_TOOLS:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
    if page.next_cursor or len(tools) > MOST_TOOLS:
        log.warning("Only the first %d tools of the MCP server at %s are offered.", MOST_TOOLS, URL(url).host)
    return [
        ToolSpec(*storable_json([tool.name, tool.description or "", tool.input_schema]))
        for tool in tools[:MOST_TOOLS]
    ]


async def call_tool(
    outbound: Outbound, url: str, headers: Mapping[str, str], name: str, arguments: Arguments
) -> Result:
    """Call a tool in a new MCP session, so that no caller sees another's state. Raises ToolError."""
    async with remote_call(), _connect(outbound, url, headers) as client:
        result = await client.call_tool(name, storable_json(arguments))
    output = "\n".join(map(_text_of, result.content))
    if (data := storable_json(result.structured_content)) is not None and not _repeats(output, data):
        output = f"{output}\n{msgspec.json.encode(data).decode()}".lstrip("\n")
    return Result(output, ok=not result.is_error)


def _repeats(text: str, data: object) -> bool:
    """Whether the text is the same data. The SDK wraps data that is not an object as `result`."""
    written = text
    with suppress(ValueError, RecursionError):
        written = msgspec.json.decode(text)
    return data in (written, {"result": written}, {"result": text})


def _text_of(block: types.ContentBlock) -> str:
    match block:
        case (
            types.TextContent(text=text)
            | types.EmbeddedResource(resource=types.TextResourceContents(text=text))
        ):
            return text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
    return f"[{block.type} left out]"


@asynccontextmanager
async def _connect(outbound: Outbound, url: str, headers: Mapping[str, str]) -> AsyncIterator[Client]:
    """Open an MCP session. The SDK follows a redirect only within the origin, so the headers stay there."""
    guarded = _GuardedTransport(outbound)
    try:
        async with httpx2.AsyncClient(transport=guarded, headers=dict(headers), trust_env=False) as http:
            transport = streamable_http_client(url, http_client=http, max_sse_event_size=None)
            async with Client(transport, client_info=_MADI, validate_tool_results=False) as client:
                yield client
    except Exception as error:  # a server's faults come as any exception, and in groups
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if guarded.bytes_left < 0:
            raise ToolError(f"The MCP server sent more than the limit of {MOST_MIB} MiB.") from error
        if isinstance(cause, aiohttp.ClientError):
            raise cause from None
        status = f" (HTTP {guarded.status})" if guarded.status >= 300 else ""
        raise ToolError(f"The MCP server failed{status}: {cause}") from error


class _GuardedTransport(httpx2.AsyncBaseTransport):
    def __init__(self, outbound: Outbound) -> None:
        self._outbound = outbound
        self.bytes_left = MOST_MIB * 2**20
        """Unpacked bytes that may still come, over all answers."""
        self.status = 0
        """The HTTP status of the last answer to a POST, which the SDK's errors leave out."""

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = await self._outbound.session.request(
            request.method,
            URL(str(request.url.copy_with(userinfo=b"")), encoded=True),
            headers=[pair for pair in request.headers.multi_items() if pair[0] != "accept-encoding"],
            data=await request.aread() or None,
            allow_redirects=False,
            middlewares=(send_once,),
            timeout=aiohttp.ClientTimeout(total=_CLOSE_SECONDS if request.method == "DELETE" else None),
        )
        if request.method == "POST":
            self.status = response.status
        # aiohttp does the unpacking, since it does so a piece at a time.
        headers = [pair for pair in response.raw_headers if pair[0].lower() != b"content-encoding"]
        return httpx2.Response(response.status, headers=headers, stream=_Body(response, self))


class _Body(httpx2.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse, transport: _GuardedTransport) -> None:
        self._response = response
        self._transport = transport

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._response.content.iter_any():
            self._transport.bytes_left -= len(chunk)
            if self._transport.bytes_left < 0:
                raise httpx2.ReadError("The answer is too large.")
            yield chunk

    async def aclose(self) -> None:
        self._response.release()
