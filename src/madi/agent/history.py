"""A session's transcript in memory: a summary of the old part, and the rest word for word."""

from dataclasses import dataclass, field
from typing import NamedTuple

from madi.models.interface import AssistantMessage, ModelMessage, ToolCall, ToolMessage, UserMessage


class Unsaved(NamedTuple):
    start: int
    added: list[ModelMessage]
    replaced: dict[int, ModelMessage]
    """Keyed by position in the whole transcript."""


@dataclass
class History:
    summary: str | None = None
    start: int = 0
    """How many messages the summary stands for. A message's position is this plus its index."""
    messages: list[ModelMessage] = field(default_factory=list)
    request_position: int = 0
    """The position of the request: the user's message that this turn answers."""
    summarized_request: ModelMessage | None = None
    """The request, once it is in the summary. The model is still shown it whole."""
    _added: list[ModelMessage] = field(default_factory=list, init=False)
    _replaced: dict[int, ModelMessage] = field(default_factory=dict, init=False)

    @property
    def end(self) -> int:
        return self.start + len(self.messages)

    @property
    def request_index(self) -> int:
        """The request's index in `messages`, which is negative once it is in the summary."""
        return self.request_position - self.start

    @property
    def token_ratio(self) -> float:
        """The provider's tokens for each estimated one, as last seen."""
        ratios = (each.token_ratio for each in reversed(self.messages) if isinstance(each, AssistantMessage))
        return next(filter(None, ratios), 1)

    def add(self, message: ModelMessage) -> None:
        self.messages.append(message)
        self._added.append(message)

    def replace(self, changes: dict[int, ModelMessage]) -> None:
        """Replace the messages at these indexes."""
        for index, message in changes.items():
            self.messages[index] = self._replaced[self.start + index] = message

    def take_unsaved(self) -> Unsaved:
        """The changes since the last call, including those to messages that were summarized meanwhile."""
        unsaved = Unsaved(self.end - len(self._added), self._added, self._replaced)
        self._added, self._replaced = [], {}
        return unsaved

    def unanswered(self) -> list[ToolCall]:
        """The last step's calls that have no result yet."""
        answered = set()
        for message in reversed(self.messages):
            match message:
                case ToolMessage():
                    answered.add(message.call_id)
                case AssistantMessage():
                    return [call for call in message.tool_calls if call.id not in answered]
                case UserMessage():
                    break
        return []

    def replace_with_summary(self, count: int, summary: str) -> None:
        if 0 <= self.request_index < count:
            self.summarized_request = self.messages[self.request_index]
        self.summary = summary
        self.start += count
        del self.messages[:count]
