"""Fits a request to a small model that reads text only."""

import re

from msgspec.structs import replace

from madi.models.interface import ModelMessage, Request, TextSink, ToolMessage, UserMessage
from madi.models.normalize import cut_off_text

_UNSEEN_IMAGE = "[An image is attached, but you cannot see images.]"
_CONTROL_TOKEN = re.compile(r"<(?=\|\w+\|>)")


def as_plain_text(request: Request) -> Request:
    return replace(request, messages=tuple(map(_plain, request.messages)))


def _plain(message: ModelMessage) -> ModelMessage:
    match message:
        case UserMessage(text, images):
            return UserMessage("\n".join([_escaped(text), *[_UNSEEN_IMAGE] * len(images)]).lstrip("\n"))
        case ToolMessage():
            return replace(message, output=_escaped(message.output))
    return message


def _escaped(text: str) -> str:
    """Break up control tokens such as `<|end_of_text|>`, with which a user could pose as any role."""
    return _CONTROL_TOKEN.sub("<\N{ZERO WIDTH SPACE}", text)


def trim_trailing_spaces(request: Request, on_text: TextSink) -> tuple[Request, TextSink]:
    """Remove the spaces that end a text to be continued, since a token includes the space before its word.

    The returned sink drops those spaces when the model writes them again.
    """
    text = cut_off_text(request)
    kept = text.rstrip(" ")
    spaces = len(text) - len(kept)
    if not spaces:
        return request, on_text

    def send(deltas: list[str]) -> None:
        nonlocal spaces
        fresh = []
        for delta in deltas:
            repeated = min(spaces, len(delta) - len(delta.lstrip(" ")))
            spaces = spaces - repeated if repeated == len(delta) else 0
            if repeated < len(delta):
                fresh.append(delta[repeated:])
        if fresh:
            on_text(fresh)

    return replace(request, messages=(*request.messages[:-1], replace(request.messages[-1], text=kept))), send
