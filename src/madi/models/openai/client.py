"""A model on an OpenAI-compatible server. It learns which API and which optional fields the server takes."""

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
    Model,
    ModelError,
    ModelReply,
    ProviderSettings,
    Refused,
    Request,
    SizeSink,
    TextSink,
    Usage,
    ignore,
)
from madi.models.metadata import load_metadata
from madi.models.openai.body import Json, encode
from madi.models.openai.chat import ChatReader, chat_body
from madi.models.openai.connection import HttpClient, read_stream
from madi.models.openai.responses import ResponsesReader, responses_body
from madi.models.openai.stream import InputDetails, StreamReader
from madi.models.profile import Profile, openai_profile
from madi.models.tokens import message_tokens, request_tokens
from madi.models.watchdog import watchdog

log = logging.getLogger(__name__)

# The fields that a request can do without, each with a pattern for the error that refuses it.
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


class OpenAIModel(Model):
    def __init__(self, name: str, settings: ProviderSettings) -> None:
        super().__init__(name, settings)
        self._url = settings.base_url or "https://api.openai.com/v1"
        self._host = URL(self._url).host
        self._http = HttpClient(self._url, settings.api_key)
        self._preparing = asyncio.Lock()
        self._is_ready = False
        self._api: _Api | None = None
        """The API that last answered."""
        self._refused: set[tuple[str, str]] = set()
        """The optional fields that the server refused, as `_field_key` names them."""

    async def ready(self) -> None:
        async with self._preparing:
            if self._is_ready:
                return
            self.metadata = await load_metadata(self._model_id, url=self._url)
            self.profile = await openai_profile(self._model_id)
            window = self._settings.context_window or self.metadata.context_window
            if self.profile.cuts_prompt is None or not window:
                listed = await self._listed_entry()
                self.metadata = replace(self.metadata, context_window=window or _window_in(listed))
                if listed.get("owned_by") == "library":  # as Ollama says of its models
                    self.profile = replace(self.profile, cuts_prompt=True)
            self._is_ready = True

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> ModelReply:
        api = self._api or (_RESPONSES if self.profile.prefers_responses else _CHAT)
        try:
            return await self._complete(api, request, on_text, on_end)
        except _WrongApi as first_error:
            other = _CHAT if api is _RESPONSES else _RESPONSES
            try:
                return await self._complete(other, request, on_text, on_end)
            except _WrongApi as error:
                raise error if api is _RESPONSES else first_error from None

    async def close(self) -> None:
        await self._http.close()

    async def _complete(self, api: _Api, request: Request, on_text: TextSink, on_end: SizeSink) -> ModelReply:
        origin = f"openai:{self._host}" + (f"/{self._model_id}" if api is _RESPONSES else "")
        body = {"model": self._model_id, **api.body(request, self.profile, origin)}
        reader = api.reader(on_text, self._settings.api_key)
        try:
            async with (
                watchdog(self._settings.stall_seconds) as note_progress,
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
        tokens_in, tokens_out = _plausible(counts.input_tokens), _plausible(counts.output_tokens)
        estimated = not tokens_in
        if estimated:
            tokens_in, tokens_out = request_tokens(request), tokens_out or message_tokens(message)
        details = counts.input_tokens_details or InputDetails()
        cached = {
            "cache_read_tokens": _plausible(details.cached_tokens),
            "cache_write_tokens": _plausible(details.cache_write_tokens),
        }
        usage = Usage(
            tokens_in, tokens_out, self.cost_usd(tokens_in, tokens_out, **cached), estimated=estimated
        )
        return ModelReply(message, usage, stopped_by(reader.finish_reason))

    async def _open(self, api: _Api, body: Json) -> aiohttp.ClientResponse:
        """Post the body, and again without an optional field if the server says that it will not take it."""
        for field in _OPTIONAL_FIELDS if self._refused else ():
            if field in body and _field_key(field, body) in self._refused:
                _drop(field, body)
        dropped = set()
        while True:
            response = await self._http.post(api.path, encode(body | self._settings.extra))
            if response.status == 200:
                break
            async with response:
                error = await self._http.error(response)
            is_missing = response.status in (404, 405, 501)
            if is_missing if api is _RESPONSES else _NAMES_RESPONSES.search(str(error)):
                raise _WrongApi(str(error))
            if (refused := _refused_field(error, body)) is None:
                raise error
            dropped.add(_field_key(refused, body))
            _drop(refused, body)
        for use in dropped - self._refused:
            log.warning("%s is called without %s, which it refuses.", self.name, " ".join(use).strip())
        self._api, self._refused = api, self._refused | dropped
        return response

    async def _listed_entry(self) -> Json:
        """This model's entry in the server's list of models, or an empty one."""
        try:
            listed = await self._http.get("models")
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


def _field_key(field: str, body: Json) -> tuple[str, str]:
    """Names a refused field. Temperature and reasoning include their value, since another may be accepted."""
    return field, str(body[field]) if field.startswith(("temperature", "reasoning")) else ""


def _drop(field: str, body: Json) -> None:
    value = body.pop(field)
    if field == "max_tokens":
        body["max_completion_tokens"] = value


def _plausible(count: int | None) -> int:
    return count if count and 0 < count < 2**31 else 0
