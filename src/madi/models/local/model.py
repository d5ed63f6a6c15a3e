"""A Model that starts its own runtime, and starts it again if it dies."""

import asyncio
import secrets
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
from msgspec.structs import replace

from madi.common.model_options import ModelOptions
from madi.models.interface import ModelError, Reply, Request, SizeSink, TextSink, UserMessage, ignore
from madi.models.local.messages import Order
from madi.models.local.prompt import as_plain_text, mend_seam
from madi.models.local.runtime import Runtime
from madi.models.local.slot import Slot
from madi.models.local.source import Unobtainable
from madi.models.openai import OpenAIModel
from madi.models.profile import Profile
from madi.worker.fair_queue import FairQueue

DEFAULT_CONTEXT_WINDOW = 8192
_STALL_SECONDS = 300
_TEMPERATURE = 0.2
_EXTRA_BODY = {
    "seed": 0,
    "return_progress": True,  # An event for each batch that is read, so a long prompt is no stall.
}


@dataclass(frozen=True)
class _Running:
    runtime: Runtime
    client: OpenAIModel
    slot: Slot


class _TextBegan(Exception):
    pass


class LocalModel:
    profile = Profile(continues_text=True, enforces_schema=True, cuts_prompt=False)

    def __init__(
        self,
        spec: str,
        *,
        data_dir: Path,
        context_window: int | None = None,
        extra: dict[str, Any] | None = None,
    ) -> None:
        self.name = spec
        self.context_window = context_window or DEFAULT_CONTEXT_WINDOW
        self._extra_body = _EXTRA_BODY | (extra or {})
        self._models_dir = data_dir.absolute() / "models"
        self._running: _Running | None = None
        self._starting: asyncio.Task[_Running | str] | None = None
        # Calls queue here and not in llama.cpp, where their wait would look like a stall.
        self._queue = FairQueue(1)

    def cost_usd(self, input_tokens: int, output_tokens: int) -> float:
        return 0.0

    async def ready(self) -> None:
        await self._ensure_running()

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> Reply:
        sent: list[str] = []

        def send(deltas: list[str]) -> None:
            sent.extend(deltas)
            on_text(deltas)

        if request.options.temperature is None:
            request = replace(request, options=replace(request.options, temperature=_TEMPERATURE))
        request, sink = mend_seam(as_plain_text(request), send)
        async with self._queue.slot():
            client = (await self._ensure_running()).client
            reply = await _tool_calls_despite_schema(client, request) or await client.complete(
                request, sink, on_end
            )
        message, usage = replace(reply.message, text="".join(sent)), replace(reply.usage, cost_usd=0.0)
        return replace(reply, message=message, usage=usage)

    async def warm(self, request: Request) -> None:
        """Read the request's instructions and tools ahead of time, and keep them for the next start too."""
        prefix = Request(
            request.instructions,
            (UserMessage("."),),
            request.tools,
            options=ModelOptions(max_output_tokens=1),
        )
        async with self._queue.slot():
            running = await self._ensure_running()
            await running.client.complete(prefix, lambda _: None)
            await running.slot.save()

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
        await self._stop()

    async def _ensure_running(self) -> _Running:
        if self._running and self._running.runtime.alive:
            return self._running
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._start())
        starting = self._starting
        await asyncio.wait([starting])  # Unlike a plain await, this leaves it running for the other waiters.
        if starting.cancelled():
            raise ModelError("model_unavailable", "The local model was stopped before it was ready.")
        if isinstance(outcome := starting.result(), str):
            raise ModelError(
                "model_unavailable",
                f"The model {self.name} is unavailable: {outcome}. The next message tries again. To use "
                "another, set MADI_MODEL to local:<GGUF file>, openai:<name> or anthropic:<name>.",
            )
        return outcome

    async def _start(self) -> _Running | str:
        """Gives the reason for a failure in place of raising it, as every waiter may have left."""
        await self._stop()
        try:
            while self._running is None:
                self._running = await self._launch()
        except (Unobtainable, OSError, aiohttp.ClientError) as error:
            return str(error)
        return self._running

    async def _launch(self) -> _Running | None:
        """None if the saved slot spoiled this runtime."""
        order = Order(self.name, str(self._models_dir), self.context_window, secrets.token_urlsafe())
        runtime = await Runtime.spawn()
        async with AsyncExitStack() as on_failure:
            on_failure.push_async_callback(runtime.stop)
            serving = await runtime.serve(order)
            slot = Slot(serving, order)
            self.context_window = min(self.context_window, await slot.size())
            if not await slot.restore():
                return None
            on_failure.pop_all()
        return _Running(runtime, self._client(serving.url, order.api_key), slot)

    def _client(self, url: str, api_key: str) -> OpenAIModel:
        return OpenAIModel(
            self.name,
            model_id="local",
            base_url=f"{url}/v1",
            api_key=api_key,
            context_window=self.context_window,
            stall_seconds=_STALL_SECONDS,
            profile=self.profile,
            extra_body=self._extra_body,
        )

    async def _stop(self) -> None:
        running, self._running = self._running, None
        if running:
            await running.runtime.stop()
            await running.client.close()


async def _tool_calls_despite_schema(client: OpenAIModel, request: Request) -> Reply | None:
    """A schema's grammar rules out tool calls, so ask without it first, until the first word of an answer."""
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
