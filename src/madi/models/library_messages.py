"""Translates between our messages and pydantic-ai's. Import it only once an extra is known to be there."""

from dataclasses import replace
from typing import Any

import msgspec
from pydantic_ai import messages as library
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.tools import ToolDefinition

from madi.models.history import enforceable_schema, sendable_arguments, sendable_messages, settled_calls
from madi.models.interface import AssistantMessage, Request, ToolCall, ToolMessage, UserMessage
from madi.text import storable_json


def parameters(request: Request) -> ModelRequestParameters:
    tools = [
        ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.parameters)
        for tool in request.tools
    ]
    plain = ModelRequestParameters(
        function_tools=tools,
        instruction_parts=[library.InstructionPart(content=request.instructions)]
        if request.instructions
        else None,
    )
    if (schema := enforceable_schema(request)) is None:
        return plain
    # These providers' own modes take only a subset of JSON Schema, and some of them no tools beside it.
    return replace(plain, output_mode="prompted", output_object=OutputObjectDefinition(schema))


def history(request: Request, origin: str) -> list[library.ModelMessage]:
    """Of the opaque fields, only those filed under `origin` are sent."""
    messages: list[library.ModelMessage] = []
    for message in sendable_messages(request):
        if isinstance(message, AssistantMessage):
            messages.append(_response(message, origin))
        elif messages and isinstance(last := messages[-1], library.ModelRequest):
            # The results of parallel calls must arrive in one message.
            last.parts = [*last.parts, _request_part(message)]
        else:
            messages.append(library.ModelRequest([_request_part(message)]))
    return messages


def text_delta(event: library.ModelResponseStreamEvent) -> str:
    match event:
        case library.PartStartEvent(part=library.TextPart(content=text)):
            return text
        case library.PartDeltaEvent(delta=library.TextPartDelta(content_delta=text)):
            return text
    return ""


def assistant_message(
    response: library.ModelResponse, text: str, request: Request, origin: str
) -> AssistantMessage:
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
    return AssistantMessage(text, settled_calls(calls, request), {origin: kept} if kept else None)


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
        parts.append(library.ToolCallPart(call.name, sendable_arguments(call), call.id, **signed))
    return library.ModelResponse(parts, **kept.get("author", {}))


def _signed(part: library.TextPart | library.ThinkingPart | library.ToolCallPart) -> dict[str, Any]:
    details = storable_json(msgspec.to_builtins(part.provider_details, enc_hook=str))
    return {"provider_name": part.provider_name, "provider_details": details}


def _json(value: object) -> str:
    return msgspec.json.encode(storable_json(value)).decode()
