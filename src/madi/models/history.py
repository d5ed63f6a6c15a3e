"""What every provider needs done to a request's messages before it will take them."""

from secrets import token_hex

import msgspec

from madi.models.interface import AssistantMessage, Message, Request, ToolCall, ToolMessage, UserMessage
from madi.text import storable

CONTINUE = (
    "Your answer was cut off. Continue from exactly where it stopped, even inside a word. "
    "Repeat nothing, and do not mention the break."
)


def cut_off_text(request: Request) -> str:
    """The text that the model is to continue, if any."""
    last = request.messages[-1] if request.messages else None
    return last.text if isinstance(last, AssistantMessage) else ""


def sendable_messages(request: Request, *, prefill: bool = False) -> list[Message]:
    """With `prefill`, the provider itself continues a last message that is the assistant's."""
    messages = [
        message
        for message in request.messages
        if not isinstance(message, AssistantMessage) or message.text.strip() or message.tool_calls
    ]
    if not prefill and messages and isinstance(messages[-1], AssistantMessage):
        messages.append(UserMessage(CONTINUE))
    return messages


def enforceable_schema(request: Request) -> dict[str, object] | None:
    """The rest of a JSON text fits no schema, so a continuation goes without one."""
    return None if cut_off_text(request).strip() else request.response_schema


def sendable_arguments(call: ToolCall) -> str:
    """Servers parse past arguments, so one broken call would fail every later request."""
    try:
        msgspec.json.decode(call.arguments, type=dict)
    except (ValueError, RecursionError):
        return "{}"
    return call.arguments


def result_text(result: ToolMessage) -> str:
    return result.output if result.ok else f"Error: {result.output}"


def settled_calls(calls: list[ToolCall], request: Request) -> tuple[ToolCall, ...]:
    """Make a reply's calls storable, each with arguments and an id that no other call in the request has."""
    if not calls:
        return ()
    taken = {message.call_id for message in request.messages if isinstance(message, ToolMessage)}
    settled = []
    for call in calls:
        call_id = storable(call.id)
        if not call_id or call_id in taken:
            call_id = f"call_{token_hex(12)}"
        taken.add(call_id)
        name = storable(call.name) or "unnamed"
        settled.append(ToolCall(call_id, name, storable(call.arguments).strip() or "{}", call.opaque))
    return tuple(settled)
