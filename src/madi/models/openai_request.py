"""A Request as the body of a chat completion."""

from base64 import b64encode
from typing import Any

import msgspec

from madi.models.history import enforceable_schema, result_text, sendable_arguments, sendable_messages
from madi.models.interface import (
    AssistantMessage,
    Image,
    Message,
    Request,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from madi.text import storable_json

Json = dict[str, Any]


def request_body(request: Request, *, model_id: str, origin: str, prefill: bool) -> Json:
    """Of the opaque fields, only those filed under `origin` are sent: other providers refuse them."""
    messages = [_message(message, origin) for message in sendable_messages(request, prefill=prefill)]
    if request.instructions:
        messages.insert(0, {"role": "system", "content": request.instructions})
    body: Json = {
        "model": model_id,
        "messages": messages,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    if request.tools:
        body["tools"] = [
            {"type": "function", "function": msgspec.structs.asdict(tool)} for tool in request.tools
        ]
    if (schema := enforceable_schema(request)) is not None:
        body["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "response", "schema": schema},
        }
    if request.max_tokens is not None:
        body["max_tokens"] = request.max_tokens
    return body


def encode(body: Json) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:
        return msgspec.json.encode(storable_json(body))


def _message(message: Message, origin: str) -> Json:
    match message:
        case UserMessage(text, ()):
            return {"role": "user", "content": text}
        case UserMessage(text, images):
            words = [{"type": "text", "text": text}] if text else []
            return {"role": "user", "content": [*words, *map(_image, images)]}
        case ToolMessage():
            return {"role": "tool", "tool_call_id": message.call_id, "content": result_text(message)}
    encoded = {"role": "assistant", "content": message.text or None, **_opaque(message, origin)}
    if message.tool_calls:
        encoded["tool_calls"] = [_call(call, origin) for call in message.tool_calls]
    return encoded


def _image(image: Image) -> Json:
    return {
        "type": "image_url",
        "image_url": {"url": f"data:{image.mime};base64,{b64encode(image.data).decode()}"},
    }


def _call(call: ToolCall, origin: str) -> Json:
    function = {"name": call.name, "arguments": sendable_arguments(call)}
    return {"id": call.id, "type": "function", "function": function, **_opaque(call, origin)}


def _opaque(holder: AssistantMessage | ToolCall, origin: str) -> Json:
    fields: Json = (holder.opaque or {}).get(origin, {})
    return fields
