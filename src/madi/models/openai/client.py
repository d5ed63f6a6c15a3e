"""A model behind an OpenAI-compatible server. It finds out which API and which optional fields that takes."""

import asyncio
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import aiohttp
from msgspec.structs import replace
from yarl import URL

from madi.models.failures import Outage, stopped_by
from madi.models.interface import (
    ContextOverflow,
    ModelError,
    Refused,
    Reply,
    Request,
    SizeSink,
    TextSink,
    Usage,
    ignore,
)
from madi.models.listing import UNLISTED_CONTEXT_WINDOW, Listing
from madi.models.openai.body import Json, encode
from madi.models.openai.chat import ChatReader, chat_body
from madi.models.openai.connection import Connection, read_stream
from madi.models.openai.responses import ResponsesReader, responses_body
from madi.models.openai.stream import InputDetails, StreamReader
from madi.models.profile import Profile, openai_profile
from madi.models.tokens import message_tokens, request_tokens
from madi.models.watchdog import watchdog

log = logging.getLogger(__name__)

# The fields that a request can do without, and what a refusal of each one says.
_OPTIONAL_FIELDS = {
    "stream_options": "stream_options",
    "max_tokens": "max_completion_tokens",
    "temperature": "temperature",
    "reasoning_effort": "reasoning.?effort|support thinking",
    "reasoning": r"reasoning\.effort",
    "include": "encrypted content is not supported",
    "prompt_cache_key": "prompt_cache_key",
}
_NAMES_RESPONSES = re.compile(r"/responses|responses api", re.IGNORECASE)


@dataclass(frozen=True)
class _Api:
    path: str
    body: Callable[[Request, Profile, str], Json]
    reader: Callable[[TextSink, str | None], StreamReader[Any]]


_CHAT = _Api("chat/completions", chat_body, ChatReader)
_RESPONSES = _Api("responses", responses_body, ResponsesReader)


class _WrongApi(ModelError):
    """The server wants the other API for this model."""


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
        profile: Profile | None = None,
        extra_body: Json | None = None,
        listing: Listing | None = None,
    ) -> None:
        self.name = name
        self._model_id = model_id
        self._host = URL(base_url).host
        self._connection = Connection(base_url, api_key)
        self._api_key = api_key
        self._context_window = context_window
        self._stall_seconds = stall_seconds
        self._profile = profile
        self._extra_body = extra_body or {}
        self._listing = listing
        self._preparing = asyncio.Lock()
        self._api: _Api | None = None
        """The one that last answered."""
        self._refused: set[tuple[str, str]] = set()

    @property
    def context_window(self) -> int:
        return self._context_window or UNLISTED_CONTEXT_WINDOW

    @property
    def profile(self) -> Profile:
        return self._profile or Profile()

    def cost_usd(self, input_tokens: int, output_tokens: int, **cached: int) -> float | None:
        return self._listing.cost_usd(input_tokens, output_tokens, **cached) if self._listing else None

    async def ready(self) -> None:
        async with self._preparing:
            if self._profile is None:
                if self._listing:
                    await self._listing.load()
                    self._context_window = self._context_window or self._listing.context_window
                profile = await openai_profile(self._model_id)
                if profile.cuts_prompt is None or not self._context_window:
                    listed = await self._servers_entry()
                    self._context_window = self._context_window or _window_in(listed)
                    if listed.get("owned_by") == "library":  # Ollama's
                        profile = replace(profile, cuts_prompt=True)
                self._profile = profile

    async def warm(self, request: Request) -> None:
        await self.ready()

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> Reply:
        api = self._api or (_RESPONSES if self.profile.prefers_responses else _CHAT)
        try:
            return await self._complete(api, request, on_text, on_end)
        except _WrongApi as first_error:
            try:
                return await self._complete(
                    _CHAT if api is _RESPONSES else _RESPONSES, request, on_text, on_end
                )
            except _WrongApi as error:
                raise error if api is _RESPONSES else first_error from None

    async def close(self) -> None:
        await self._connection.close()

    async def _complete(self, api: _Api, request: Request, on_text: TextSink, on_end: SizeSink) -> Reply:
        origin = f"openai:{self._host}" + (f"/{self._model_id}" if api is _RESPONSES else "")
        body = {"model": self._model_id, **api.body(request, self.profile, origin)}
        reader = api.reader(on_text, self._api_key)
        try:
            async with (
                watchdog(self._stall_seconds) as note_progress,
                await self._open(api, body) as response,
            ):
                await read_stream(response, reader, note_progress)
        except Outage:
            if not reader.finish_reason or reader.finish_reason == "error":
                raise
            # The answer is whole, and only its token counts were lost.
        finally:
            on_end(reader.characters)
        message, counts = reader.message(origin), reader.counts
        tokens_in, tokens_out = _plausible(counts.input), _plausible(counts.output)
        estimated = not tokens_in
        if estimated:
            tokens_in, tokens_out = request_tokens(request), tokens_out or message_tokens(message)
        details = counts.details or InputDetails()
        cached = {
            "cache_read_tokens": _plausible(details.cached_tokens),
            "cache_write_tokens": _plausible(details.cache_write_tokens),
        }
        usage = Usage(
            tokens_in, tokens_out, self.cost_usd(tokens_in, tokens_out, **cached), estimated=estimated
        )
        return Reply(message, usage, stopped_by(reader.finish_reason))

    async def _open(self, api: _Api, body: Json) -> aiohttp.ClientResponse:
        """Post the body, and again without an optional field if the server says that it will not take it."""
        for field in _OPTIONAL_FIELDS if self._refused else ():
            if field in body and _use_of(field, body) in self._refused:
                _avoid(field, body)
        avoided = set()
        while (
            response := await self._connection.post(api.path, encode(body | self._extra_body))
        ).status != 200:
            async with response:
                error = await self._connection.error(response)
            if (
                response.status in (404, 405, 501)
                if api is _RESPONSES
                else _NAMES_RESPONSES.search(str(error))
            ):
                raise _WrongApi("model_error", str(error))
            if (refused := _refused_field(error, body)) is None:
                raise error
            avoided.add(_use_of(refused, body))
            _avoid(refused, body)
        for use in avoided - self._refused:
            log.warning("%s is called without %s, which it refuses.", self.name, " ".join(use).strip())
        self._api, self._refused = api, self._refused | avoided
        return response

    async def _servers_entry(self) -> Json:
        """What the server's list of models says of this one."""
        try:
            listed = await self._connection.get("models")
        except (aiohttp.ClientError, TimeoutError):
            return {}
        models = listed.get("data") if isinstance(listed, dict) else None
        entries = [each for each in models if isinstance(each, dict)] if isinstance(models, list) else []
        named = [each for each in entries if each.get("id") in (self._model_id, f"{self._model_id}:latest")]
        return (named or entries)[0] if named or len(entries) == 1 else {}


def _window_in(entry: Json) -> int | None:
    match entry:
        case (
            {"max_model_len": int(window)}  # vLLM
            | {"meta": {"n_ctx": int(window)}}  # llama.cpp
            | {"context_window": int(window)}  # Groq
            | {"max_context_length": int(window)}  # Mistral
            | {"context_length": int(window)}  # OpenRouter
        ) if window > 0:
            return window
    return None


def _refused_field(error: ModelError, body: Json) -> str | None:
    if not isinstance(error, Refused) or isinstance(error, ContextOverflow):
        return None
    named = (field for field, clue in _OPTIONAL_FIELDS.items() if re.search(clue, str(error), re.IGNORECASE))
    return next(filter(body.__contains__, named), None)


def _use_of(field: str, body: Json) -> tuple[str, str]:
    """A server that refuses one workspace's temperature or reasoning may take another's."""
    return field, str(body[field]) if field.startswith(("temperature", "reasoning")) else ""


def _avoid(field: str, body: Json) -> None:
    value = body.pop(field)
    if field == "max_tokens":
        body["max_completion_tokens"] = value


def _plausible(count: int | None) -> int:
    return count if count and 0 < count < 2**31 else 0
