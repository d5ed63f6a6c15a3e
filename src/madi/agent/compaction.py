"""Making a history fit a model's window. Sizes are estimates, so the loop also handles a refusal."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence

import msgspec

from madi.agent.history import History
from madi.models.interface import AssistantMessage, Message, ModelError, ToolMessage, UserMessage
from madi.text import abridged

_BYTES_PER_TOKEN = 3  # about right for Korean, and on the safe side for English
_LEAST_ROOM = 200
_IMAGE_TOKENS = 1_000
_SUMMARY_TOKENS = 1_000
_SUMMARY_SECONDS = 90
_SUMMARIZE = UserMessage(
    "Summarize the conversation so far for your own later use, in its language. Keep names, numbers, "
    "decisions, results of tools and what is still to be done. Reply with the summary alone."
)

Ask = Callable[[list[Message], int], Awaitable[str]]
"""Has the model answer these messages out of the user's sight, in at most so many tokens."""


def tokens_of(value: object) -> int:
    if isinstance(value, UserMessage) and value.images:
        return tokens_of(value.text) + _IMAGE_TOKENS * len(value.images)
    return len(msgspec.json.encode(value)) // _BYTES_PER_TOKEN


def total_tokens(messages: Iterable[Message]) -> int:
    return sum(map(tokens_of, messages))


async def fit(history: History, room: int, ask: Ask) -> list[Message]:
    """The messages to show, after summarizing the oldest if they take more than `room` tokens."""
    room = max(room, _LEAST_ROOM)
    if total_tokens(history.shown()) <= room:
        return history.shown()
    # Down to half, so that the next steps neither compact again nor lose the provider's prompt cache.
    if cut := find_cut(history.messages, room // 2):
        history.replace_with_summary(
            cut, await _summarize(history, cut, min(room // 6, _SUMMARY_TOKENS), ask)
        )
    shown = history.shown()
    return shown if total_tokens(shown) <= room else _with_short_results(shown, room // 3)


def find_cut(messages: Sequence[Message], room: int) -> int:
    """Where the longest ending that fits begins. It holds the last step, and every result has its call."""
    cut, size = None, 0
    for index in reversed(range(len(messages))):
        size += tokens_of(messages[index])
        if size > room and cut is not None:
            break
        if not isinstance(messages[index], ToolMessage):
            cut = index
    return cut or 0


async def _summarize(history: History, cut: int, limit: int, ask: Ask) -> str:
    old = history.shown(until=cut)
    try:
        async with asyncio.timeout(_SUMMARY_SECONDS):
            summary = (await ask([*old, _SUMMARIZE], limit)).strip()
    except (ModelError, TimeoutError):
        summary = ""
    summary = abridged(summary, limit * _BYTES_PER_TOKEN) or _excerpt(old, limit)
    requests = [message.text for message in history.messages[:cut] if isinstance(message, UserMessage)]
    if requests and not any(isinstance(message, UserMessage) for message in history.messages[cut:]):
        summary += f"\n\n[The request being worked on]\n{abridged(requests[-1], limit)}"
    return summary


def _excerpt(messages: Sequence[Message], limit: int) -> str:
    """Stands in when the model gives no summary: the conversation must go on."""
    lines = (
        f"{'Assistant' if isinstance(message, AssistantMessage) else 'User'}: {message.text}"
        for message in messages
        if not isinstance(message, ToolMessage)
    )
    return abridged("\n".join(lines), limit)


def _with_short_results(messages: Sequence[Message], room: int) -> list[Message]:
    share = room // max(1, sum(isinstance(message, ToolMessage) for message in messages))
    return [
        msgspec.structs.replace(message, output=abridged(message.output, share))
        if isinstance(message, ToolMessage)
        else message
        for message in messages
    ]
