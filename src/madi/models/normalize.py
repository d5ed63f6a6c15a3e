"""Makes any stored history acceptable to the provider in use.

A history can hold two user messages in a row (after a failed turn), a tool result that nothing follows (after
a cancel), and calls that another provider made. Every provider refuses one of these or another.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from secrets import token_hex

import msgspec
from msgspec.structs import replace

from madi.common.text import storable
from madi.models.interface import AssistantMessage, ModelMessage, Request, ToolCall, ToolMessage, UserMessage
from madi.models.profile import Profile

_CONTINUE = UserMessage(
    "Your answer was cut off. Continue from exactly where it stopped, even inside a word. "
    "Repeat nothing, and do not mention the break."
)
_OPENING = UserMessage("[The conversation begins.]")
_NO_REPLY = AssistantMessage("…")
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_-]")


def cut_off_text(request: Request) -> str:
    """The text that the model is to continue, if any."""
    last = request.messages[-1] if request.messages else None
    return last.text if isinstance(last, AssistantMessage) else ""


def sendable_messages(messages: Sequence[ModelMessage], profile: Profile) -> tuple[ModelMessage, ...]:
    """Normalize messages: the user is first, roles alternate, none is blank, and results are in order."""
    sent: list[ModelMessage] = []
    for message in _with_results_in_order(messages):
        match sent[-1] if sent else None, _sendable(message, profile):
            case _, AssistantMessage(text, ()) if not text.strip():
                pass
            case UserMessage() as last, UserMessage() as user:
                sent[-1] = UserMessage(f"{last.text}\n\n{user.text}", last.images + user.images)
            case AssistantMessage() as last, AssistantMessage() as step:
                sent[-1] = replace(step, text=f"{last.text}\n\n{step.text}")
            case ToolMessage(), UserMessage() as user:
                sent += [_NO_REPLY, user]
            case None, AssistantMessage() as step:
                sent += [_OPENING, step]
            case _, other:
                sent.append(other)
    if sent and isinstance(sent[-1], AssistantMessage) and not profile.continues_text:
        sent.append(_CONTINUE)
    return tuple(sent)


def _with_results_in_order(messages: Sequence[ModelMessage]) -> Iterator[ModelMessage]:
    """Put results in the order of their calls, since some providers match the two by position."""
    for index, message in enumerate(messages):
        if not isinstance(message, ToolMessage):
            yield message
        if isinstance(message, AssistantMessage):
            following = messages[index + 1 : index + 1 + len(message.tool_calls)]
            results = {each.call_id: each for each in following if isinstance(each, ToolMessage)}
            for call in message.tool_calls:
                yield results.get(call.id) or ToolMessage(call.id, call.name, False, "It has no result.")


def _sendable(message: ModelMessage, profile: Profile) -> ModelMessage:
    match message:
        case UserMessage(text, ()) if not text.strip():
            return UserMessage("[The user says nothing.]")
        case ToolMessage():
            call_id, name = _sendable_id(message.call_id, profile), _sendable_name(message.name)
            return ToolMessage(
                call_id, name, message.ok, message.output if message.output.strip() else "(empty)"
            )
        case AssistantMessage(tool_calls=calls) if calls:
            return replace(message, tool_calls=tuple(_sendable_call(call, profile) for call in calls))
    return message


def _sendable_call(call: ToolCall, profile: Profile) -> ToolCall:
    """The call with a valid id, name and arguments. A garbled one would fail every later request."""
    try:
        msgspec.json.decode(arguments := call.arguments, type=dict)
    except (ValueError, RecursionError):
        arguments = "{}"
    return ToolCall(_sendable_id(call.id, profile), _sendable_name(call.name), arguments, call.opaque)


def _sendable_id(call_id: str, profile: Profile) -> str:
    """The id if the model accepts it, else a hash of nine letters and digits, which every provider does."""
    is_accepted = re.fullmatch(profile.call_id, call_id)
    return call_id if is_accepted else hashlib.sha256(call_id.encode()).hexdigest()[:9]


def _sendable_name(name: str) -> str:
    return _NOT_IN_A_NAME.sub("_", name)[:64]


def result_text(result: ToolMessage) -> str:
    return result.output if result.ok else f"Error: {result.output}"


def new_call_id() -> str:
    """An id for a call that Madi itself makes, or that came with no usable id."""
    return f"call_{token_hex(12)}"


def storable_calls(calls: Iterable[ToolCall], request: Request) -> tuple[ToolCall, ...]:
    """A reply's calls, each with arguments and with an id that no other call in the request has."""
    taken = {message.call_id for message in request.messages if isinstance(message, ToolMessage)}
    stored = []
    for call in calls:
        call_id = storable(call.id)
        if not call_id or call_id in taken:
            call_id = new_call_id()
        taken.add(call_id)
        name = storable(call.name) or "unnamed"
        stored.append(ToolCall(call_id, name, storable(call.arguments).strip() or "{}", call.opaque))
    return tuple(stored)
