"""The Responses API: the body of a request, and the events of its answer.

Nothing is stored at the provider. Reasoning comes encrypted, and is kept with the item that followed it, for
the API takes it back only in front of that item.
"""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from madi.models.interface import (
    AssistantMessage,
    ModelMessage,
    Request,
    TextSink,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from madi.models.normalize import result_text
from madi.models.openai.body import Json, data_url, opaque, opaque_for, temperature, without_none
from madi.models.openai.stream import StreamReader, TokenCounts
from madi.models.profile import Profile


def responses_body(request: Request, profile: Profile, origin: str) -> Json:
    # Some models read the field `instructions` after the input, where it is not cached.
    prompts = [
        {"role": "developer", "content": text} for text in (request.instructions, request.context) if text
    ]
    # By default the API makes a tool strict, and then every optional parameter is required.
    tools = [{"type": "function", **msgspec.structs.asdict(tool), "strict": False} for tool in request.tools]
    text_format = {
        "type": "json_schema",
        "name": "response",
        "schema": request.response_schema,
        "strict": False,
    }
    effort, limit = profile.effort(request.options.reasoning), request.options.max_output_tokens
    return without_none(
        input=[*prompts, *(item for message in request.messages for item in _items(message, origin))],
        stream=True,
        store=False,
        include=["reasoning.encrypted_content"],
        tools=tools or None,
        text={"format": text_format} if request.response_schema else None,
        max_output_tokens=limit and max(limit, 16),
        temperature=temperature(request.options, profile),
        reasoning=effort and {"effort": effort},
        prompt_cache_key=request.cache_key,
    )


def _items(message: ModelMessage, origin: str) -> Iterator[Json]:
    match message:
        case UserMessage(text, ()):
            yield {"role": "user", "content": text}
        case UserMessage(text, images):
            words = [{"type": "input_text", "text": text}] if text else []
            pictures = [
                {"type": "input_image", "image_url": data_url(each), "detail": "auto"} for each in images
            ]
            yield {"role": "user", "content": [*words, *pictures]}
        case ToolMessage():
            yield {"type": "function_call_output", "call_id": message.call_id, "output": result_text(message)}
        case AssistantMessage():
            if message.text and (kept := opaque_for(origin, message)):
                content = [{"type": "output_text", "text": message.text, "annotations": []}]
                yield from _after_reasoning(
                    kept, type="message", role="assistant", content=content, status="completed"
                )
            elif message.text:
                yield {"role": "assistant", "content": message.text}
            for call in message.tool_calls:
                fields = {"call_id": call.id, "name": call.name, "arguments": call.arguments}
                yield from _after_reasoning(opaque_for(origin, call), type="function_call", **fields)


def _after_reasoning(kept: Json, **fields: Any) -> Iterator[Json]:
    yield from kept.get("reasoning", ())
    yield fields | without_none(id=kept.get("id"), phase=kept.get("phase"))


class _Item(Struct, omit_defaults=True):
    type: str
    id: str | None = None
    call_id: str | None = None
    name: str | None = None
    arguments: Any = None
    phase: str | None = None
    summary: Any = None
    encrypted_content: str | None = None


class _Incomplete(Struct):
    reason: str | None = None


class _Response(Struct):
    usage: TokenCounts | None = None
    incomplete_details: _Incomplete | None = None
    error: Any = None


class _Event(Struct, gc=False):
    type: str = ""
    delta: str | None = None
    item: _Item | None = None
    response: _Response | None = None
    error: Any = None
    code: Any = None
    message: Any = None


class ResponsesReader(StreamReader[_Event]):
    _decoder = msgspec.json.Decoder(_Event)

    def __init__(self, on_text: TextSink, api_key: str | None) -> None:
        super().__init__(on_text, api_key)
        self._items: list[_Item] = []

    def _take(self, event: _Event, deltas: list[str]) -> None:
        if event.type != "response.output_text.delta":
            self._take_other(event, deltas)
        elif event.delta:
            deltas.append(event.delta)

    def _take_other(self, event: _Event, deltas: list[str]) -> None:
        match event:
            case _Event(type="response.refusal.delta", delta=str(words)) if words:
                deltas.append(words)
                self._refused = True
            case _Event(delta=str(words)):
                self.characters += len(words)
            case _Event(type="response.output_item.added", item=_Item(type="message")) if (
                deltas or self._text
            ):
                deltas.append("\n\n")  # commentary, then the answer
            case _Event(type="response.output_item.done", item=_Item() as item):
                self._items.append(item)
                self.characters += 1
            case _Event(type="response.completed" | "response.incomplete", response=_Response() as response):
                self._finish(response)
            case _Event(type="response.failed", response=_Response(error=error)):
                raise self._error({"error": error})
            case _ if event.type == "error" or event.error:
                raise self._error({"error": event.error or {"code": event.code, "message": event.message}})

    def _finish(self, response: _Response) -> None:
        self.counts = response.usage or self.counts
        reason = response.incomplete_details and response.incomplete_details.reason
        self.done = True
        self.finish_reason = (
            "refusal" if self._refused or reason == "content_filter" else "length" if reason else "stop"
        )

    def _message(self, text: str, origin: str) -> AssistantMessage:
        calls, kept, reasoning = [], None, list[Json]()
        for item in self._items:
            if item.type == "reasoning" and item.encrypted_content:
                reasoning.append(msgspec.to_builtins(item) | {"summary": item.summary or []})
                continue
            fields = opaque(origin, reasoning=reasoning or None, id=item.id, phase=item.phase)
            if item.type == "function_call":
                calls.append(ToolCall(item.call_id or "", item.name or "", str(item.arguments or ""), fields))
            elif item.type == "message":
                kept = fields
            reasoning = []
        return AssistantMessage(text, tuple(calls), kept)
