"""Translates between our messages and pydantic-ai's. Importing this module loads pydantic-ai."""

from typing import Any

import msgspec
from pydantic_ai import messages as library
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from madi.common.text import storable_json
from madi.models.interface import AssistantMessage, Request, ToolCall, ToolMessage, UserMessage
from madi.models.pydantic_ai.clients import SdkClient


def parameters(request: Request) -> ModelRequestParameters:
    """The tools and instructions. No response schema: these providers take few, or none beside tools."""
    tools = [
        ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.parameters)
        for tool in request.tools
    ]
    parts = [
        library.InstructionPart(text, dynamic=dynamic)
        for text, dynamic in ((request.instructions, False), (request.context, True))
        if text
    ]
    return ModelRequestParameters(function_tools=tools, instruction_parts=parts or None)


def settings(request: Request, client: SdkClient) -> ModelSettings:
    options, chosen = request.options, ModelSettings(cache=request.cache_key is not None)
    if options.reasoning:
        chosen["thinking"] = False if options.reasoning == "none" else options.reasoning
    if options.temperature is not None:
        chosen["temperature"] = options.temperature
    if limit := options.max_output_tokens:
        chosen["max_tokens"] = limit
    elif client.max_tokens:
        chosen["max_tokens"] = client.max_tokens * (2 if chosen.get("thinking") else 1)
    return chosen


def history(request: Request, origin: str) -> list[library.ModelMessage]:
    """The messages, with only those opaque fields that came from the provider `origin`."""
    messages: list[library.ModelMessage] = []
    for message in request.messages:
        if isinstance(message, AssistantMessage):
            messages.append(_response(message, origin))
        elif messages and isinstance(last := messages[-1], library.ModelRequest):
            # The results of parallel calls must arrive in one message.
            last.parts = [*last.parts, _request_part(message)]
        else:
            messages.append(library.ModelRequest([_request_part(message)]))
    return messages


def read_event(event: library.ModelResponseStreamEvent) -> tuple[str, int]:
    """The event's text, if any, and the number of characters in its text, reasoning or arguments."""
    match event:
        case (
            library.PartStartEvent(part=library.TextPart(content=text))
            | library.PartDeltaEvent(delta=library.TextPartDelta(content_delta=text))
        ):
            return text, len(text)
        case (
            library.PartDeltaEvent(delta=library.ThinkingPartDelta(content_delta=str(other)))
            | library.PartDeltaEvent(delta=library.ToolCallPartDelta(args_delta=str(other)))
        ):
            return "", len(other)
    return "", 0


def assistant_message(response: library.ModelResponse, text: str, origin: str) -> AssistantMessage:
    calls: list[ToolCall] = []
    kept: dict[str, Any] = {}
    for part in response.parts:
        match part:
            case library.ToolCallPart():
                arguments = part.args if isinstance(part.args, str) else _json(part.args or {})
                opaque = {origin: _signed(part)} if part.provider_details else None
                calls.append(ToolCall(part.tool_call_id, part.tool_name, arguments, opaque))
            case library.ThinkingPart():
                thought = {"content": part.content, "id": part.id, "signature": part.signature}
                kept.setdefault("thinking", []).append(storable_json(thought) | _signed(part))
            case library.TextPart() if part.provider_details:
                kept["text"] = _signed(part)
    if kept or any(call.opaque for call in calls):
        kept["author"] = {"model_name": response.model_name, "provider_name": response.provider_name}
    return AssistantMessage(text, tuple(calls), {origin: kept} if kept else None)


def _request_part(message: UserMessage | ToolMessage) -> library.ModelRequestPart:
    if isinstance(message, ToolMessage):
        return library.ToolReturnPart(
            message.name, message.output, message.call_id, outcome="success" if message.ok else "failed"
        )
    images = [library.BinaryContent(image.data, media_type=image.mime) for image in message.images]
    return library.UserPromptPart([message.text, *images] if message.text else images)


def _response(message: AssistantMessage, origin: str) -> library.ModelResponse:
    kept = (message.opaque or {}).get(origin, {})
    parts: list[library.ModelResponsePart] = [
        library.ThinkingPart(**part) for part in kept.get("thinking", ())
    ]
    if message.text.strip():
        parts.append(library.TextPart(message.text, **kept.get("text", {})))
    for call in message.tool_calls:
        signed = (call.opaque or {}).get(origin, {})
        parts.append(library.ToolCallPart(call.name, call.arguments, call.id, **signed))
    return library.ModelResponse(parts, **kept.get("author", {}))


def _signed(part: library.TextPart | library.ThinkingPart | library.ToolCallPart) -> dict[str, Any]:
    details = storable_json(msgspec.to_builtins(part.provider_details, enc_hook=str))
    return {"provider_name": part.provider_name, "provider_details": details}


def _json(value: object) -> str:
    return msgspec.json.encode(storable_json(value)).decode()
