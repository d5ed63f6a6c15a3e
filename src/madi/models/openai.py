"""Any server that speaks OpenAI's chat completions."""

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
    decode_error,
    printable,
    provider_error,
    stopped_by,
)
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    ModelError,
    Reply,
    Request,
    TextSink,
    ToolMessage,
    Usage,
    UserMessage,
)
from madi.models.listing import UNLISTED_CONTEXT_WINDOW, Listing
from madi.models.openai_request import Json, encode, request_body
from madi.models.openai_stream import StreamReader
from madi.models.watchdog import watchdog

DRAIN_SECONDS = 0.5
BURST_SECONDS = 0.001
GATHER_SECONDS = 0.003
MAX_ERROR_BYTES = 64 * 1024
CHARACTERS_PER_TOKEN = 4
TOKENS_PER_IMAGE = 1000


class OpenAIModel:
    def __init__(
        self,
        name: str,
        *,
        model_id: str,
        base_url: str,
        api_key: str | None,
        context_window: int | None,
        stall_seconds: float,
        prefill: bool = False,
        extra_body: dict[str, Any] | None = None,
        listing: Listing | None = None,
    ) -> None:
        """With `prefill`, the server continues a last message that is the assistant's, as llama.cpp does."""
        self.name = name
        self._model_id = model_id
        base = URL(base_url)
        self._url = base.with_path(f"{base.path.rstrip('/')}/chat/completions", keep_query=True)
        self._origin = f"openai:{base.host}"
        self._api_key = api_key
        self._context_window = context_window
        self._stall_seconds = stall_seconds
        self._prefill = prefill
        self._extra_body = extra_body or {}
        self._listing = listing
        self._refused_fields: set[str] = set()
        self._session: aiohttp.ClientSession | None = None

    @property
    def context_window(self) -> int:
        return self._context_window or (
            self._listing.context_window if self._listing else UNLISTED_CONTEXT_WINDOW
        )

    async def ready(self) -> None:
        if self._listing:
            await self._listing.load()

    async def warm(self, request: Request) -> None:
        await self.ready()

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        body = request_body(request, model_id=self._model_id, origin=self._origin, prefill=self._prefill)
        reader = StreamReader(on_text, self._api_key)
        try:
            async with (
                watchdog(self._stall_seconds) as note_progress,
                await self._open_stream(body | self._extra_body) as response,
            ):
                await _read_stream(response, reader, note_progress)
        except Outage:
            if not reader.finish_reason or reader.finish_reason == "error":
                raise
            # The answer is whole, and only its token counts were lost.
        message = reader.message(request, self._origin)
        return Reply(message, self._usage(request, reader), stopped_by(reader.finish_reason))

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def _open_stream(self, body: Json) -> aiohttp.ClientResponse:
        """Post the body, and again without an optional field if the server says that it will not take it."""
        for field in self._refused_fields & body.keys():
            _avoid(field, body)
        while True:
            response = await self._post(encode(body))
            if response.status == 200:
                return response
            async with response:
                error = await self._error(response)
            refused = _refused_field(error, body) if response.status in (400, 422) else None
            if refused is None:
                raise error
            _avoid(refused, body)
            if refused != "response_format":  # The next request's schema may suit the server.
                self._refused_fields.add(refused)

    async def _post(self, data: bytes) -> aiohttp.ClientResponse:
        self._session = session = self._session or self._new_session()
        while True:
            connection = {"reused": False}
            try:
                return await session.post(
                    self._url, data=data, allow_redirects=False, trace_request_ctx=connection
                )
            except aiohttp.ClientError as error:
                # The server may have closed a pooled connection just now. Each try uses one of them up.
                if not connection["reused"] or session.closed:
                    place = self._url.host_port_subcomponent
                    raise Outage(f"Cannot reach the model at {place}: {self._cause(error)}") from None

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

    async def _error(self, response: aiohttp.ClientResponse) -> ModelError:
        data = bytearray()
        with suppress(aiohttp.ClientError):
            while len(data) < MAX_ERROR_BYTES and (more := await response.content.readany()):
                data += more
        body = decode_error(bytes(data)) or response.reason
        retry_after = response.headers.get("Retry-After")
        return provider_error(response.status, body, api_key=self._api_key, retry_after=retry_after)

    def _usage(self, request: Request, reader: StreamReader) -> Usage:
        counts = reader.counts
        tokens_in = _plausible(counts.prompt_tokens) or _estimate_input(request)
        tokens_out = _plausible(counts.completion_tokens) or -(-reader.characters // CHARACTERS_PER_TOKEN)
        if self._listing is None:
            return Usage(tokens_in, tokens_out)
        details = counts.prompt_tokens_details
        cached = _plausible(details.cached_tokens) if details else 0
        return Usage(
            tokens_in, tokens_out, self._listing.cost_usd(tokens_in, tokens_out, cache_read_tokens=cached)
        )


async def _read_stream(
    response: aiohttp.ClientResponse, reader: StreamReader, note_progress: Callable[[], None]
) -> None:
    content, last_read = response.content, 0.0
    try:
        while not reader.done and (data := await content.readany()):
            if reader.feed(data):
                note_progress()
            if monotonic() - last_read < BURST_SECONDS and not reader.done:
                await _let_tokens_gather(response)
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


async def _let_tokens_gather(response: aiohttp.ClientResponse) -> None:
    """Waking for each token costs more than reading it, and a burst has to wait for a commit anyway."""
    transport = response.connection and response.connection.transport
    if transport and transport.is_reading():
        transport.pause_reading()
        try:
            await asyncio.sleep(GATHER_SECONDS)
        finally:
            transport.resume_reading()


async def _note_reuse(_session: aiohttp.ClientSession, context: SimpleNamespace, _params: object) -> None:
    context.trace_request_ctx["reused"] = True


def _refused_field(error: ModelError, body: Json) -> str | None:
    if isinstance(error, ContextOverflow):
        return None
    clues = {
        "stream_options": "stream_options",
        "max_tokens": "max_completion_tokens",
        "response_format": "response_format",
    }
    return next((field for field, clue in clues.items() if field in body and clue in str(error)), None)


def _avoid(field: str, body: Json) -> None:
    value = body.pop(field)
    if field == "max_tokens":
        body["max_completion_tokens"] = value


def _plausible(count: int | None) -> int:
    return count if count and 0 < count < 2**31 else 0


def _estimate_input(request: Request) -> int:
    characters, images = len(request.instructions) + len(str(request.tools)), 0
    for message in request.messages:
        match message:
            case UserMessage():
                characters += len(message.text)
                images += len(message.images)
            case AssistantMessage():
                characters += len(message.text) + sum(len(call.arguments) for call in message.tool_calls)
            case ToolMessage():
                characters += len(message.output)
    return 1 + characters // CHARACTERS_PER_TOKEN + images * TOKENS_PER_IMAGE
