"""What the tools that reach other hosts share: their headers, their limits and their failures."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from urllib.parse import quote

import aiohttp

from madi.tools.interface import Context, ToolError
from madi.vault.names import NAME
from madi.vault.secrets import of_workspace
from madi.workspaces.workspace import WorkspaceSettings

CALL_SECONDS = 60

_SECRET = re.compile(rf"\$\{{({NAME.pattern})\}}")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_SET_BY_SERVER = {
    "madi-caller-id",
    "madi-session-id",
    "idempotency-key",
    "content-length",
    "transfer-encoding",
}


def owner_headers(headers: Mapping[str, str], secrets: Mapping[str, str]) -> dict[str, str]:
    """The headers that the owner defined, with each `${NAME}` filled in from the workspace's own secrets."""
    secrets = of_workspace(secrets)

    def secret(match: re.Match[str]) -> str:
        if (name := match[1]) not in secrets:
            raise ToolError(f"This tool needs the secret {name}, which the workspace does not have.")
        if _CONTROL.search(value := secrets[name].strip()):
            raise ToolError(
                f"The secret {name} holds a line break or control character, so it fits no header."
            )
        return value

    return {
        name: _SECRET.sub(secret, value)
        for name, value in headers.items()
        if name.lower() not in _SET_BY_SERVER
    }


def secrets_in_headers(settings: WorkspaceSettings) -> set[str]:
    headers = [tool.headers for tool in settings.http_tools] + [each.headers for each in settings.mcp_servers]
    return {name for each in headers for value in each.values() for name in _SECRET.findall(value)}


def call_headers(headers: Mapping[str, str], context: Context) -> dict[str, str]:
    """The owner's headers, and those that say who is asking."""
    caller = {"Madi-Caller-Id": quote(context.caller_id, safe="")} if context.caller_id else {}
    return {
        **owner_headers(headers, context.secrets),
        **caller,
        "Madi-Session-Id": context.session_id,
        "Idempotency-Key": context.idempotency_key,
    }


async def send_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Middleware that keeps aiohttp from repeating a GET, PUT or DELETE that may have been acted on."""
    try:
        return await send(request)
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError) as error:
        raise aiohttp.ClientError(
            "The connection broke before an answer came. The outcome is unknown."
        ) from error


@asynccontextmanager
async def remote_call(seconds: float = CALL_SECONDS) -> AsyncIterator[None]:
    """Limit the time, and turn a failed request into ToolError."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise ToolError(_explain(error, seconds)) from error


def _explain(error: Exception, seconds: float) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return f"The certificate of {error.host} is not trusted: {error.certificate_error}"
        case aiohttp.ClientConnectorError():
            return f"Cannot connect to {error.host}: {error.strerror}"
        case aiohttp.ConnectionTimeoutError():
            return "The host did not accept a connection in time."
        case TimeoutError():
            return f"No whole answer came in {seconds:g} seconds. The outcome is unknown."
        case aiohttp.TooManyRedirects():
            return "It redirects too many times."
        case aiohttp.InvalidURL() | aiohttp.NonHttpUrlClientError():
            return "The address, or one that it redirects to, is not a whole http:// or https:// address."
        case aiohttp.ClientResponseError():
            return "The answer is not valid HTTP."
    return f"The request failed: {error}"


async def read_up_to(response: aiohttp.ClientResponse, limit: int) -> tuple[bytes, bool]:
    """The body, and whether there was more. aiohttp unpacks no further than is read."""
    try:
        return (await response.content.readexactly(limit + 1))[:limit], True
    except asyncio.IncompleteReadError as whole:
        return whole.partial, False


def status_line(response: aiohttp.ClientResponse) -> str:
    return f"HTTP {response.status} {response.reason or ''}".rstrip()
