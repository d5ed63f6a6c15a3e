"""Chooses and shortens the messages of a history that a model is shown. Sizes are estimated tokens.

The summary and the request are always whole. If the rest does not fit beside them, its longest texts are
shortened to one length, in this prompt only.
"""

from collections.abc import Collection, Sequence
from typing import cast

from msgspec.structs import replace

from madi.agent.history import History
from madi.common.text import abridged
from madi.models.interface import AssistantMessage, ModelMessage, ToolMessage, UserMessage
from madi.models.tokens import message_tokens, text_tokens, total_tokens

WITHHELD = "[Withheld, because the model's provider refused it.]"
_LEFT_OUT = UserMessage("[Some earlier messages are left out.]")
_SHORTEST = 100
_MOST_IMAGES, _MOST_IMAGE_BYTES = 12, 6_000_000


def whole_prompt(history: History) -> list[ModelMessage]:
    return [*_opening(history), *map(visible, history.messages)]


def fitted_prompt(history: History, room: int) -> list[ModelMessage]:
    """The prompt, shortened to `room`. The summary, the request and the last step stay even past that."""
    if total_tokens(whole := whole_prompt(history)) <= room:
        return whole
    opening, messages = _opening(history), [*map(visible, history.messages)]
    room -= total_tokens(opening)
    request = history.request_index
    shortest = [
        each if index == request else shortened(each, _SHORTEST) for index, each in enumerate(messages)
    ]
    reserved = message_tokens(messages[request]) if request >= 0 else 0
    cut = find_cut(shortest, room) if total_tokens(shortest) > room else 0
    if cut > request >= 0:
        opening.append(messages[request])
    if cut:
        opening.append(_LEFT_OUT)

    others = [each for index, each in enumerate(messages[cut:], cut) if index != request]
    sizes = [text_tokens(_text_of(each)) for each in others]
    share = max(_fair_share(sizes, room - reserved - (total_tokens(others) - sum(sizes))), _SHORTEST)
    return opening + [
        each if index == request else shortened(each, share) for index, each in enumerate(messages[cut:], cut)
    ]


def find_cut(messages: Sequence[ModelMessage], room: int) -> int:
    """The index of the longest suffix that fits. That holds the last step, and every result has its call."""
    cut, size = None, 0
    for index in reversed(range(len(messages))):
        size += message_tokens(messages[index])
        if size > room and cut is not None:
            break
        if not isinstance(messages[index], ToolMessage):
            cut = index
    return cut or 0


def visible(message: ModelMessage) -> ModelMessage:
    match message:
        case UserMessage(withheld=True):
            return UserMessage(WITHHELD)
        case AssistantMessage(withheld=True) | ToolMessage(withheld=True):
            return _with_text(message, WITHHELD)
    return message


def drop_old_images(history: History) -> None:
    """Drop the oldest images once there are too many, but never the request's.

    It goes down to half the limit, so that the cached prefix seldom changes.
    """
    loads = [
        (index, number, max(1 / _MOST_IMAGES, len(image.data) / _MOST_IMAGE_BYTES))
        for index, message in enumerate(history.messages)
        if isinstance(message, UserMessage)
        for number, image in enumerate(message.images)
    ]
    if (total := round(sum(load for _, _, load in loads), 6)) <= 1:
        return
    dropped: dict[int, list[int]] = {}
    for index, number, load in loads:
        if round(total, 6) > 0.5 and index < history.request_index:
            dropped.setdefault(index, []).append(number)
            total -= load
    for index, numbers in dropped.items():
        history.replace(
            {index: without_images(cast(UserMessage, history.messages[index]), numbers, "is no longer shown")}
        )


def without_images(message: UserMessage, numbers: Collection[int], why: str) -> UserMessage:
    """The message with a note in place of those images. Their files stay in the session's folder."""
    kept = tuple(image for number, image in enumerate(message.images) if number not in numbers)
    notes = [f"[Image {number + 1} {why}.]" for number in numbers]
    return replace(message, text="\n".join([message.text, *notes]), images=kept)


def _opening(history: History) -> list[ModelMessage]:
    opening: list[ModelMessage] = []
    if history.summary:
        opening.append(UserMessage(f"[Summary of the conversation so far]\n{history.summary}"))
    if history.summarized_request:
        opening += [UserMessage("[The request being worked on]"), history.summarized_request]
    return opening


def _fair_share(sizes: list[int], room: int) -> int:
    """The greatest length at which the texts fit, when shorter ones leave their room to longer ones."""
    for number, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - number)):
            return share
        room -= size
    return max(sizes, default=0)


def shortened(message: ModelMessage, tokens: int) -> ModelMessage:
    text = _text_of(message)
    if (size := text_tokens(text)) <= tokens:
        return message
    return _with_text(message, abridged(text, len(text) * (tokens - 10) // size))  # 10 for the gap's mark


def _text_of(message: ModelMessage) -> str:
    return message.output if isinstance(message, ToolMessage) else message.text


def _with_text(message: ModelMessage, text: str) -> ModelMessage:
    return replace(message, output=text) if isinstance(message, ToolMessage) else replace(message, text=text)
