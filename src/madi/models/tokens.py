"""Estimates tokens without a tokenizer. A reply's `token_ratio` says how far off the estimate was."""

from collections.abc import Iterable

import msgspec

from madi.models.interface import AssistantMessage, ModelMessage, Request, ToolMessage, UserMessage

_PER_IMAGE = 1_000
_PER_MESSAGE = 5


def text_tokens(text: str) -> int:
    """A token for four ASCII characters, and one for each Korean syllable or other wide character."""
    wide = 0 if text.isascii() else (len(text.encode(errors="replace")) - len(text)) // 2
    return (len(text) - wide + 3) // 4 + wide


def message_tokens(message: ModelMessage) -> int:
    match message:
        case UserMessage():
            return _PER_MESSAGE + text_tokens(message.text) + _PER_IMAGE * len(message.images)
        case ToolMessage():
            return _PER_MESSAGE + text_tokens(message.output)
        case AssistantMessage():
            calls = sum(text_tokens(call.name + call.arguments) for call in message.tool_calls)
            return _PER_MESSAGE + text_tokens(message.text) + calls


def total_tokens(messages: Iterable[ModelMessage]) -> int:
    return sum(map(message_tokens, messages))


def tool_tokens(request: Request) -> int:
    return text_tokens(msgspec.json.encode(request.tools).decode()) if request.tools else 0


def request_tokens(request: Request) -> int:
    return text_tokens(request.system_prompt) + tool_tokens(request) + total_tokens(request.messages)
