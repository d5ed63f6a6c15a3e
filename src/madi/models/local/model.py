"""The local model. It starts the child process that serves it, and restarts that if it dies."""

import asyncio
import secrets
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import aiohttp
from msgspec.structs import replace

from madi.common.model_options import ModelOptions
from madi.models.interface import (
    Model,
    ModelReply,
    ModelUnavailable,
    ProviderSettings,
    Request,
    SizeSink,
    TextSink,
    UserMessage,
    ignore,
)
from madi.models.local.ipc import LaunchConfig
from madi.models.local.prompt import as_plain_text, trim_trailing_spaces
from madi.models.local.prompt_cache import PromptCache
from madi.models.local.runtime import ChildProcess
from madi.models.local.source import LoadError
from madi.models.openai import OpenAIModel
from madi.models.profile import Profile
from madi.worker.fair_queue import FairQueue

DEFAULT_CONTEXT_WINDOW = 8192
_STALL_SECONDS = 300
_TEMPERATURE = 0.2
_EXTRA_BODY = {
    "model": "local",
    "seed": 0,
    "return_progress": True,  # An event for each batch that is read, so a long prompt is no stall.
}


@dataclass(frozen=True)
class _Running:
    child: ChildProcess
    client: OpenAIModel
    cache: PromptCache


class _TextBegan(Exception):
    pass


class LocalModel(Model):
    profile = Profile(continues_text=True, enforces_schema=True, cuts_prompt=False)

    def __init__(self, name: str, settings: ProviderSettings) -> None:
        super().__init__(name, settings)
        self._window = settings.context_window or DEFAULT_CONTEXT_WINDOW
        self._running: _Running | None = None
        self._starting: asyncio.Task[_Running | str] | None = None
        # Calls queue here and not in llama.cpp, where their wait would look like a stall.
        self._queue = FairQueue(1)

    @property
    def context_window(self) -> int:
        return self._window

    def cost_usd(self, input_tokens: int, output_tokens: int, **cached: int) -> float:
        return 0.0

    async def ready(self) -> None:
        await self._ensure_running()

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> ModelReply:
        sent: list[str] = []

        def send(deltas: list[str]) -> None:
            sent.extend(deltas)
            on_text(deltas)

        if request.options.temperature is None:
            request = replace(request, options=replace(request.options, temperature=_TEMPERATURE))
        request, sink = trim_trailing_spaces(as_plain_text(request), send)
        async with self._queue.slot():
            client = (await self._ensure_running()).client
            reply = await _tool_calls_despite_schema(client, request) or await client.complete(
                request, sink, on_end
            )
        message, usage = replace(reply.message, text="".join(sent)), replace(reply.usage, cost_usd=0.0)
        return replace(reply, message=message, usage=usage)

    async def warm(self, request: Request) -> None:
        """Put the request's instructions and tools into the prompt cache, and save it for the next start."""
        prefix = Request(
            request.instructions,
            (UserMessage("."),),
            request.tools,
            options=ModelOptions(max_output_tokens=1),
        )
        async with self._queue.slot():
            running = await self._ensure_running()
            await running.client.complete(prefix, ignore)
            await running.cache.save()

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
        await self._stop()

    async def _ensure_running(self) -> _Running:
        if self._running and self._running.child.alive:
            return self._running
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._start())
        starting = self._starting
        await asyncio.wait([starting])  # Unlike a plain await, this leaves it running for the other waiters.
        if starting.cancelled():
            raise ModelUnavailable("The local model was stopped before it was ready.")
        if isinstance(outcome := starting.result(), str):
            raise ModelUnavailable(
                f"The model {self.name} is unavailable: {outcome}. The next message tries again. To use "
                "another, set MADI_MODEL to local:<GGUF file>, openai:<name> or anthropic:<name>.",
            )
        return outcome

    async def _start(self) -> _Running | str:
        """Restart the child. A failure's reason is returned, not raised, since nobody may be waiting."""
        await self._stop()
        try:
            while self._running is None:
                self._running = await self._launch()
        except (LoadError, OSError, aiohttp.ClientError) as error:
            return str(error)
        return self._running

    async def _launch(self) -> _Running | None:
        """Start the child. None if the saved prompt cache was unusable, so that it must be started again."""
        models_dir, api_key = self._settings.data_dir.absolute() / "models", secrets.token_urlsafe()
        config = LaunchConfig(self.name, str(models_dir), self._window, api_key)
        child = await ChildProcess.spawn()
        async with AsyncExitStack() as on_failure:
            on_failure.push_async_callback(child.stop)
            serving = await child.serve(config)
            cache = PromptCache(serving, config)
            self._window = min(self._window, await cache.size())
            if not await cache.restore():
                return None
            on_failure.pop_all()
        url, extra = f"{serving.url}/v1", _EXTRA_BODY | self._settings.extra
        settings = ProviderSettings(models_dir, url, api_key, stall_seconds=_STALL_SECONDS, extra=extra)
        client = OpenAIModel(self.name, settings)
        client.profile = self.profile
        return _Running(child, client, cache)

    async def _stop(self) -> None:
        running, self._running = self._running, None
        if running:
            await running.child.stop()
            await running.client.close()


async def _tool_calls_despite_schema(client: OpenAIModel, request: Request) -> ModelReply | None:
    """The reply without the schema, whose grammar rules out tool calls. None if it begins with text."""
    if not request.tools or request.response_schema is None:
        return None

    def stop_at_text(deltas: list[str]) -> None:
        if "".join(deltas).strip():
            raise _TextBegan

    with suppress(_TextBegan):
        reply = await client.complete(replace(request, response_schema=None), stop_at_text)
        if reply.message.tool_calls:
            return reply
    return None
