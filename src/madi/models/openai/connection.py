"""HTTP to an OpenAI-compatible server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import SimpleNamespace
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from madi.models.failures import (
    CONNECT_SECONDS,
    Outage,
    broken_stream,
    json_or_text,
    printable,
    provider_error,
)
from madi.models.interface import ModelError
from madi.models.openai.stream import StreamReader

DRAIN_SECONDS = 0.5
BURST_SECONDS = 0.001
BATCH_SECONDS = 0.003
MAX_ERROR_BYTES = 64 * 1024
_GET_TIMEOUT = aiohttp.ClientTimeout(total=3)


class HttpClient:
    def __init__(self, base_url: str, api_key: str | None) -> None:
        self._url = URL(base_url)
        self._api_key = api_key
        self._session: aiohttp.ClientSession | None = None

    async def get(self, path: str) -> Any:
        """The decoded body, whatever the status. Raises aiohttp.ClientError or TimeoutError."""
        self._session = session = self._session or self._new_session()
        async with session.get(self._at(path), allow_redirects=False, timeout=_GET_TIMEOUT) as response:
            return json_or_text(await response.read())

    async def post(self, path: str, data: bytes) -> aiohttp.ClientResponse:
        self._session = session = self._session or self._new_session()
        while True:
            connection = {"reused": False}
            try:
                return await session.post(
                    self._at(path), data=data, allow_redirects=False, trace_request_ctx=connection
                )
            except aiohttp.ClientError as error:
                # The server may have closed a pooled connection just now. Each retry discards one.
                if not connection["reused"] or session.closed:
                    place = self._url.host_port_subcomponent
                    raise Outage(f"Cannot reach the model at {place}: {self._cause(error)}") from None

    async def error(self, response: aiohttp.ClientResponse) -> ModelError:
        data = bytearray()
        with suppress(aiohttp.ClientError):
            while len(data) < MAX_ERROR_BYTES and (more := await response.content.readany()):
                data += more
        body = json_or_text(bytes(data)) or response.reason
        retry_after = response.headers.get("Retry-After")
        return provider_error(response.status, body, api_key=self._api_key, retry_after=retry_after)

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    def _at(self, path: str) -> URL:
        return self._url.with_path(f"{self._url.path.rstrip('/')}/{path}", keep_query=True)

    def _new_session(self) -> aiohttp.ClientSession:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        if self._api_key and self._url.user is None:
            headers["Authorization"] = f"Bearer {self._api_key}"
        tracing = aiohttp.TraceConfig()
        tracing.on_connection_reuseconn.append(_note_reuse)
        # aiohttp's trust_env would look for the proxy again, in a thread, on every call.
        direct = self._url.scheme != "https" or proxy_bypass(self._url.host or "")
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers=headers,
            proxy=None if direct else getproxies().get("https"),
            timeout=aiohttp.ClientTimeout(total=None, connect=CONNECT_SECONDS),
            trace_configs=[tracing],
        )

    def _cause(self, error: aiohttp.ClientError) -> str:
        # Other errors print the whole address, whose query or proxy may hold a credential.
        if isinstance(error, aiohttp.ClientConnectorError):
            return printable(str(error.os_error), self._api_key)
        return type(error).__name__


async def read_stream(
    response: aiohttp.ClientResponse, reader: StreamReader[Any], note_progress: Callable[[], None]
) -> None:
    content, last_read = response.content, 0.0
    try:
        while not reader.done and (data := await content.readany()):
            if reader.feed(data):
                note_progress()
            if monotonic() - last_read < BURST_SECONDS and not reader.done:
                await _batch_reads(response)
            last_read = monotonic()
    except aiohttp.ClientError:
        raise broken_stream() from None
    if not reader.done:
        reader.end()
    elif not content.is_eof():
        # A connection goes back to the pool only once its body has ended.
        with suppress(aiohttp.ClientError, TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await content.wait_eof()


async def _batch_reads(response: aiohttp.ClientResponse) -> None:
    """Pause reading briefly in a burst. Waking for each token costs more, and they await a commit anyway."""
    transport = response.connection and response.connection.transport
    if transport and transport.is_reading():
        transport.pause_reading()
        try:
            await asyncio.sleep(BATCH_SECONDS)
        finally:
            transport.resume_reading()


async def _note_reuse(_session: aiohttp.ClientSession, context: SimpleNamespace, _params: object) -> None:
    context.trace_request_ctx["reused"] = True
