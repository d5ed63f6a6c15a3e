"""Guessing which part of a history made a provider refuse it.

Wordings differ too much to go by. So each guess is tried, and the first that gets an answer is kept.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from madi.agent.history import History
from madi.agent.prompt import without_images
from madi.models.interface import AssistantMessage, Message, UserMessage

_MOST_SUSPECTS = 8
_REFUSED = "cannot be shown to you"


def guesses(history: History) -> Iterator[dict[int, Message]]:
    """Changes to the history, by index, from the smallest to the largest.

    The suspects are what no model has accepted yet: new images, and the messages of turns that failed.
    """
    messages = history.messages
    accepted = [
        index
        for index, each in enumerate(messages)
        if isinstance(each, AssistantMessage) and each.token_ratio
    ]
    new = range(accepted[-1] + 1 if accepted else 0, len(messages))
    with_images = {
        index: each
        for index, each in enumerate(messages)
        if isinstance(each, UserMessage) and each.images and not each.withheld
    }
    earlier = [index for index in new if index < history.request_index and not messages[index].withheld]

    singles: list[dict[int, Message]] = [
        {index: without_images(with_images[index], [number], _REFUSED)}
        for index in new
        if index in with_images
        for number in range(len(with_images[index].images))
    ]
    withheld = {index: replace(messages[index], withheld=True) for index in earlier[-_MOST_SUSPECTS:]}
    singles += [{index: message} for index, message in reversed(withheld.items())]
    no_images: dict[int, Message] = {
        index: without_images(each, range(len(each.images)), _REFUSED) for index, each in with_images.items()
    }
    no_new_images = {index: each for index, each in no_images.items() if index in new}

    tried = []
    for guess in (*singles, no_new_images, no_images, withheld, no_images | withheld):
        if guess and guess not in tried:
            tried.append(guess)
            yield guess
