"""Anthropic, Google and Bedrock, through pydantic-ai's direct model API."""

import asyncio
import math
from collections.abc import AsyncGenerator
from contextlib import aclosing
from importlib.util import find_spec
from typing import TYPE_CHECKING

import anyio.to_thread

from madi.common import imports
from madi.errors import SetupError
from madi.models.deltas import DeltaSanitizer
from madi.models.failures import (
    MAX_ANSWER_CHARACTERS,
    BrokenStream,
    Outage,
    answer_too_long,
    broken_stream,
    printable,
    provider_error,
    stopped_by,
)
from madi.models.interface import (
    Model,
    ModelError,
    ModelReply,
    ModelUnavailable,
    ProviderSettings,
    Refused,
    Request,
    SizeSink,
    TextSink,
    Usage,
    ignore,
)
from madi.models.metadata import load_metadata
from madi.models.profile import Profile
from madi.models.pydantic_ai.clients import PROVIDERS, SdkClient
from madi.models.watchdog import watchdog

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelResponse


def require_extra(provider: str) -> None:
    try:
        installed = find_spec("pydantic_ai") and find_spec(PROVIDERS[provider].sdk)
    except ModuleNotFoundError:  # of the SDK's parent package
        installed = None
    if not installed:
        raise SetupError(
            f"{provider}: models need the extra madi[{provider}]. "
            f"In Madi's environment, run: pip install 'pydantic-ai-slim[{provider}]'"
        )


class PydanticAIModel(Model):
    # pydantic-ai adapts a request further, by its own profile of each model.
    profile = Profile(call_id="[a-zA-Z0-9_-]{1,64}", cuts_prompt=False)

    def __init__(self, name: str, settings: ProviderSettings) -> None:
        super().__init__(name, settings)
        self._provider = name.partition(":")[0]
        self._client: SdkClient | None = None
        self._connecting = asyncio.Lock()

    async def ready(self) -> None:
        await self._connected()

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> ModelReply:
        client = await self._connected()
        from madi.models.pydantic_ai.messages import assistant_message

        sanitizer, sent, characters = DeltaSanitizer(), [], 0
        try:
            async with (
                watchdog(self._settings.stall_seconds) as note_progress,
                aclosing(self._stream(client, request)) as stream,
            ):
                async for item in stream:
                    note_progress()
                    if isinstance(item, tuple):
                        deltas = sanitizer.clean([item[0]])
                        characters += item[1] or 1
                    else:
                        deltas, response = sanitizer.flush(), item
                    if characters > MAX_ANSWER_CHARACTERS:
                        raise answer_too_long()
                    if deltas:
                        sent += deltas
                        on_text(deltas)
        finally:
            on_end(characters)

        if not (response.finish_reason or "finish_reason" in (response.provider_details or {})):
            raise broken_stream()
        message = assistant_message(response, "".join(sent), self._provider)
        if response.finish_reason == "error":  # as after a malformed tool call
            reason = (response.provider_details or {}).get("finish_reason")
            raise BrokenStream(f"The model failed to finish its answer ({reason}).")
        return ModelReply(message, self._usage(response), stopped_by(response.finish_reason))

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.close()

    async def _connected(self) -> SdkClient:
        async with self._connecting:
            self._client = self._client or await self._connect()
            return self._client

    async def _connect(self) -> SdkClient:
        provider, adapter = PROVIDERS[self._provider], f"pydantic_ai.models.{self._provider}"
        self.metadata = await load_metadata(self._model_id, provider=provider.price_id)
        # boto3 holds one of anyio's threads for each call, and there would be only 40.
        anyio.to_thread.current_default_thread_limiter().total_tokens = math.inf
        try:
            await imports.load("madi.models.pydantic_ai.messages", "pydantic_ai.direct", adapter)
            return await asyncio.to_thread(provider.connect, self._model_id, self._settings)
        except Exception as error:
            detail = printable(str(error), self._settings.api_key)
            raise ModelUnavailable(f"{self.name} cannot be set up: {detail}") from error

    async def _stream(
        self, client: SdkClient, request: Request
    ) -> "AsyncGenerator[tuple[str, int] | ModelResponse]":
        """Yield the text and the size of each event, and then the whole response."""
        from pydantic_ai.direct import model_request_stream

        from madi.models.pydantic_ai.messages import history, parameters, read_event, settings

        try:
            async with model_request_stream(
                client.model,
                history(request, self._provider),
                model_settings=settings(request, client),
                model_request_parameters=parameters(request),
                instrument=False,
            ) as stream:
                async for event in stream:
                    yield read_event(event)
                yield stream.get()
        except Exception as error:  # Each SDK has errors of its own that the library lets through.
            raise self._translate(error) from None

    def _translate(self, error: Exception) -> ModelError:
        from pydantic_ai import exceptions

        api_key = self._settings.api_key
        detail = printable(str(error), api_key)
        match error:
            case exceptions.ModelHTTPError():
                status = error.status_code if error.status_code >= 400 else None
                retry_after = (error.headers or {}).get("retry-after")
                return provider_error(status, error.body, api_key=api_key, retry_after=retry_after)
            case exceptions.ModelConnectionError() | exceptions.ModelEmptyResponseError():
                return Outage(f"The connection to the model failed: {detail}")
            case exceptions.UserError() | exceptions.ContentFilterError():  # as for an image, or a schema
                return Refused(f"The model cannot take the request: {detail}")
            case exceptions.ModelAPIError() if error.in_stream:
                return provider_error(None, error.body or error.message, api_key=api_key)
        return ModelError(f"The model call failed ({type(error).__name__}): {detail}")

    def _usage(self, response: "ModelResponse") -> Usage:
        usage = response.usage
        cost = self.cost_usd(
            usage.input_tokens,
            usage.output_tokens,
            cache_read_tokens=usage.cache_read_tokens,
            cache_write_tokens=usage.cache_write_tokens,
        )
        return Usage(usage.input_tokens, usage.output_tokens, cost)
