"""Fits a request to a small model that reads text only."""

import re

from msgspec.structs import replace

from madi.models.history import cut_off_text
from madi.models.interface import ModelMessage, Request, TextSink, ToolMessage, UserMessage

_UNSEEN_IMAGE = "[An image is attached, but you cannot see images.]"
_CONTROL_TOKEN = re.compile(r"<(?=\|\w+\|>)")


def as_plain_text(request: Request) -> Request:
    return replace(request, messages=tuple(map(_plain, request.messages)))


def _plain(message: ModelMessage) -> ModelMessage:
    match message:
        case UserMessage(text, images):
            return UserMessage("\n".join([_inert(text), *[_UNSEEN_IMAGE] * len(images)]).lstrip("\n"))
        case ToolMessage():
            return replace(message, output=_inert(message.output))
    return message


def _inert(text: str) -> str:
    """llama.cpp would read `<|end_of_text|>` in a message as the token, letting a user pose as anyone."""
    return _CONTROL_TOKEN.sub("<\N{ZERO WIDTH SPACE}", text)


def mend_seam(request: Request, on_text: TextSink) -> tuple[Request, TextSink]:
    """A token holds the space ahead of its word, so a text cut after a space is continued from before it.

    The sink drops that space when the model writes it again.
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
