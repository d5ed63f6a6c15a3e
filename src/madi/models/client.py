"""Calls one model: adapts the request to what the model accepts, queues the call and reports its usage."""

import asyncio
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from madi.models import tool_specs
from madi.models.failures import BrokenStream, TooManyRequests
from madi.models.interface import (
    PROBE_OPTIONS,
    AssistantMessage,
    ContextOverflow,
    Model,
    ModelMessage,
    ModelReply,
    Refused,
    Request,
    TextSink,
    ToolSpec,
    Usage,
    UsageSink,
    UserMessage,
    ignore,
)
from madi.models.normalize import cut_off_text, sendable_messages, storable_calls
from madi.models.think_tags import ThinkFilter
from madi.models.throttle import Throttle
from madi.models.tokens import request_tokens, text_tokens, tool_tokens
from madi.models.window import ContextWindow

log = logging.getLogger(__name__)

_ABOUT_TOOLS = re.compile(r"tool|function|schema|grammar", re.IGNORECASE)
_ABOUT_REASONING = re.compile(r"signature|encrypted|reasoning|thinking", re.IGNORECASE)
_SHORT_PROMPT = 1_000


class ModelClient:
    def __init__(self, model: Model, concurrency: int | None) -> None:
        self.model = model
        self.throttle = Throttle(model.name, concurrency)
        self.refused_tools: set[bytes] = set()
        self.window = ContextWindow(model)

    async def complete(
        self,
        request: Request,
        on_text: TextSink,
        charge: UsageSink = ignore,
        max_wait_seconds: float | None = None,
    ) -> ModelReply:
        """Ask the model once. `max_wait_seconds` limits the time spent waiting because of 429s."""
        return await _Completion(self, charge, max_wait_seconds).complete(request, on_text)


@dataclass(frozen=True)
class _Completion:
    """One request, with the probes and simpler retries that it takes to have it accepted."""

    client: ModelClient
    charge: UsageSink
    max_wait_seconds: float | None

    async def complete(self, request: Request, on_text: TextSink) -> ModelReply:
        text = ThinkFilter(on_text)
        adapted, window = self._adapted(request), self.client.window
        while True:
            await window.check(estimate := request_tokens(adapted), self._send)
            try:
                reply = await self._send(adapted, text.take)
                break
            except Refused as refusal:
                if text.sent or isinstance(refusal, ContextOverflow):
                    raise
                adapted = await self._simplified(request, adapted, refusal)
        text.finish()

        calls = reply.message.tool_calls
        if tool_specs.PROXY in adapted.tools:
            calls = tuple(map(tool_specs.unwrap, calls))
        counted = estimate if reply.usage.estimated else reply.usage.input_tokens
        # Tools are left out of the estimate, since each server renders them at a different length.
        was_cut = await window.was_cut(estimate - tool_tokens(adapted), counted, self._send)
        # A short prompt is mostly the provider's own framing, which says nothing about a long one.
        ratio = 1.0 if was_cut or estimate < _SHORT_PROMPT else min(max(counted / estimate, 0.6), 3)
        message = AssistantMessage(
            "".join(text.sent),
            calls and storable_calls(calls, request),
            reply.message.opaque,
            round(ratio, 2),
        )
        return replace(reply, message=message, prompt_was_cut=was_cut)

    def _adapted(self, request: Request) -> Request:
        profile = self.client.model.profile
        tools, further_tools = tool_specs.declare(request.tools, self.client.refused_tools)
        # The rest of a JSON text fits no schema, so a continuation goes without one.
        schema = None if cut_off_text(request).strip() else request.response_schema
        schema_note = ""
        if schema is not None and not profile.enforces_schema:
            schema_note = (
                f"Answer with JSON alone, fitting this schema:\n{msgspec.json.encode(schema).decode()}"
            )
        return replace(
            request,
            instructions="\n\n".join(filter(None, (request.instructions, further_tools))),
            context="\n\n".join(filter(None, (request.context, schema_note))),
            messages=sendable_messages(request.messages, profile),
            tools=tools,
            response_schema=schema,
        )

    async def _simplified(self, request: Request, refused: Request, refusal: Refused) -> Request:
        """The request without a part that may have caused the refusal. With no such part, raise that."""
        if refused.response_schema is not None:
            return replace(refused, response_schema=None)
        if refused.options.reasoning == "none":
            return replace(refused, options=replace(refused.options, reasoning=None))
        if _ABOUT_REASONING.search(str(refusal)):  # as after a change of key or model
            messages = tuple(map(_without_reasoning, refused.messages))
            if messages != refused.messages:
                return replace(refused, messages=messages)
        if _ABOUT_TOOLS.search(str(refusal)) and (tools := await self._refused_tools(refused)):
            names = ", ".join(tool.name for tool in tools)
            log.warning("%s is offered %s through call_tool. %s", self.client.model.name, names, refusal)
            self.client.refused_tools.update(map(tool_specs.fingerprint, tools))
            return self._adapted(request)
        raise refusal

    async def _refused_tools(self, request: Request) -> list[ToolSpec]:
        """The tools that the provider refuses. Empty if the model takes no tools at all."""
        if not request.tools or await self._refuses([tool_specs.PROXY]):
            return []
        return await self._refused_among([tool for tool in request.tools if tool != tool_specs.PROXY])

    async def _refused_among(self, tools: Sequence[ToolSpec]) -> list[ToolSpec]:
        """Find the refused tools by bisection, since the error may not name them."""
        if not tools or not await self._refuses(tools):
            return []
        if (half := len(tools) // 2) == 0:
            return [*tools]
        return [*await self._refused_among(tools[:half]), *await self._refused_among(tools[half:])]

    async def _refuses(self, tools: Sequence[ToolSpec]) -> bool:
        try:
            await self._send(Request("", (UserMessage("Hello"),), tuple(tools), options=PROBE_OPTIONS))
        except Refused:
            return True
        return False

    async def _send(self, request: Request, on_text: TextSink = ignore) -> ModelReply:
        return await self.client.throttle.run(lambda: self._charged(request, on_text), self.max_wait_seconds)

    async def _charged(self, request: Request, on_text: TextSink) -> ModelReply:
        """Make one call and charge it. One that is stopped or breaks is charged by estimate."""
        model, received, sizes = self.client.model, list[str](), list[int]()

        def receive(deltas: list[str]) -> None:
            received.extend(deltas)
            on_text(deltas)

        try:
            reply = await model.complete(request, receive, sizes.append)
        except BaseException as error:
            if any(sizes) or isinstance(error, BrokenStream | asyncio.CancelledError):
                text = "".join(received)
                tokens = request_tokens(request), text_tokens(text) + max(sum(sizes) - len(text), 0) // 4
                self.charge(Usage(*tokens, model.cost_usd(*tokens), model.name, estimated=True))
            if received and isinstance(error, TooManyRequests):  # continue the text; do not start it again
                raise BrokenStream(str(error), error.retry_after) from None
            raise
        self.charge(replace(reply.usage, model=model.name))
        return reply


def _without_reasoning(message: ModelMessage) -> ModelMessage:
    if not isinstance(message, AssistantMessage):
        return message
    calls = tuple(replace(call, opaque=None) for call in message.tool_calls)
    return replace(message, tool_calls=calls, opaque=None)
