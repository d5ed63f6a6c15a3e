"""A workspace's HTTP tools."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlencode

import aiohttp
import msgspec
from yarl import URL

from madi.common.encoding import decode
from madi.common.outbound import Outbound
from madi.common.text import storable_json
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, Context, Result, Tool, ToolError
from madi.tools.remote_calls import call_headers, read_up_to, remote_call, send_once, status_line
from madi.workspaces.workspace import HttpTool

MOST_BYTES = 2**20
_PLACEHOLDER = re.compile(r"%7B((?:[\w.-]|%[89A-F][0-9A-F])+)%7D")  # `{name}`, as an encoded address has it


@dataclass(frozen=True)
class _Request:
    url: URL
    body: bytes | None


class Endpoint(Tool):
    policy = "ask"

    def __init__(self, definition: HttpTool, outbound: Outbound) -> None:
        parameters = {"type": "object", "properties": {}} | definition.parameters
        self.spec = ToolSpec(definition.name, definition.description, parameters)
        self.read_only = definition.read_only
        self._definition = definition
        self._outbound = outbound

    def operations(self, arguments: Arguments) -> list[str]:
        try:
            request = _request(self._definition, arguments)
        except (ToolError, ValueError):  # running it will say why
            return super().operations(arguments)
        line = f"{self._definition.method} {request.url.with_user(None)}"
        return [line] if request.body is None else [line, request.body.decode()]

    async def run(self, arguments: Arguments, context: Context) -> Result:
        method = self._definition.method
        add_headers = _headers_until_origin_changes(call_headers(self._definition.headers, context))
        async with remote_call():
            request = _request(self._definition, arguments)
            async with self._outbound.session.request(
                method,
                request.url,
                data=request.body,
                headers={} if request.body is None else {"Content-Type": "application/json"},
                allow_redirects=method == "GET",  # any other would be sent twice, or turned into a GET
                middlewares=(add_headers,) if self.read_only else (add_headers, send_once),
            ) as response:
                body, more = await read_up_to(response, MOST_BYTES)
        text = decode(body, response.charset)
        if 200 <= response.status < 300:
            return Result(text or status_line(response), truncated=more)
        return Result(f"{status_line(response)}\n{text}".rstrip(), ok=False, truncated=more)


def _headers_until_origin_changes(headers: Mapping[str, str]) -> aiohttp.ClientMiddlewareType:
    """Middleware that adds the headers until a redirect leaves the origin, and not if one then returns."""
    origins = set()

    async def add(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        origins.add((request.url.scheme, request.url.host, request.url.port))
        if len(origins) == 1:
            request.headers.update(headers)
        return await send(request)

    return add


def _request(definition: HttpTool, arguments: Arguments) -> _Request:
    arguments = storable_json(arguments)
    template, rest = URL(definition.url), dict(arguments)

    def fill(placeholder: re.Match[str]) -> str:
        name = unquote(placeholder[1])
        if arguments.get(name) in (None, ""):
            raise ToolError(f"The argument {name} is part of the address, so it must have a value.")
        rest.pop(name, None)
        return quote(_as_text(arguments[name]), safe="")

    path, query = _PLACEHOLDER.sub(fill, template.raw_path), _PLACEHOLDER.sub(fill, template.raw_query_string)
    if {".", ".."} & set(re.split(r"[/\\]", unquote(path))):  # some servers decode before they route
        raise ToolError("An argument in the path cannot be `.` or `..`, or have either between slashes.")
    body = None
    if definition.method in ("GET", "DELETE"):
        if fixed := rest.keys() & template.query.keys():
            raise ToolError(f"The argument {min(fixed)} is set by the tool's address, and cannot be given.")
        query = "&".join(filter(None, (query, _as_query(rest))))
    else:
        body = msgspec.json.encode(rest)
    url = URL.build(
        scheme=template.scheme, authority=template.raw_authority, path=path, query_string=query, encoded=True
    )
    return _Request(url, body)


def _as_query(arguments: Arguments) -> str:
    pairs = [
        (name, _as_text(item))
        for name, value in arguments.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    ]
    return urlencode(pairs, quote_via=quote)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
