"""Finds the parts of a history that make a provider refuse it.

Error messages differ too much to parse, so this tries requests: first with every suspect part withheld,
then with as many put back as the provider accepts.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from madi.agent.history import History
from madi.agent.prompt import without_images
from madi.models.interface import AssistantMessage, ModelMessage, UserMessage

Changes = dict[int, ModelMessage]
"""Replacements for messages, by index in the history."""


class _Part(NamedTuple):
    message: int
    image: int | None = None
    """None for the whole message."""


async def find_refused(history: History, accepts: Callable[[Changes], Awaitable[bool]]) -> Changes | None:
    """The fewest changes that get the history accepted. None if withholding does not help."""

    async def put_back(parts: list[_Part]) -> None:
        if await accepts(_without(history, withheld.difference(parts))):
            withheld.difference_update(parts)
        elif half := len(parts) // 2:
            await put_back(parts[:half])
            await put_back(parts[half:])

    withheld = set(suspects := _suspects(history))
    if not (suspects and await accepts(_without(history, suspects))):
        return None
    await put_back(suspects)
    return _without(history, withheld)


def after_filtered_answer(history: History) -> Changes:
    """What to withhold after a filter stopped an answer midway, when it is too late for trial requests."""
    messages, request = history.messages, history.request_index
    parts = {request} if request >= 0 else set()
    for index in _unaccepted(history):
        is_filtered_answer = isinstance(messages[index], AssistantMessage) and messages[index - 1].withheld
        if index > request or is_filtered_answer:
            parts.add(index)
    return _without(history, map(_Part, parts))


def _suspects(history: History) -> list[_Part]:
    """Every image, and the messages of failed turns with the answer before them, which they first sent."""
    messages, unaccepted = history.messages, _unaccepted(history)
    earlier = [
        index for index in unaccepted if index < history.request_index and not messages[index].withheld
    ]
    if earlier and unaccepted.start:
        earlier.insert(0, unaccepted.start - 1)
    images = [
        _Part(index, number)
        for index, message in enumerate(messages)
        if isinstance(message, UserMessage) and not message.withheld
        for number in range(len(message.images))
    ]
    return [*map(_Part, earlier), *images]  # messages go back first, since an image is the smaller loss


def _unaccepted(history: History) -> range:
    """The indexes of the messages that no provider has accepted yet: those after a model's last step."""
    steps = (
        index
        for index, each in enumerate(history.messages)
        if isinstance(each, AssistantMessage) and each.token_ratio
    )
    return range(max(steps, default=-1) + 1, len(history.messages))


def _without(history: History, parts: Iterable[_Part]) -> Changes:
    chosen, changes = set(parts), Changes()
    for index in {part.message for part in chosen}:
        message = history.messages[index]
        if isinstance(message, UserMessage):
            refused = [number for number in range(len(message.images)) if (index, number) in chosen]
            message = without_images(message, refused, "cannot be shown to you")
        changes[index] = replace(message, withheld=True) if _Part(index) in chosen else message
    return changes
