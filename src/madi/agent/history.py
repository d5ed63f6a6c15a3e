"""The conversation as the model is shown it: a summary of the old part, and the rest word for word."""

from dataclasses import dataclass, field

from madi.models.interface import AssistantMessage, Message, ToolCall, ToolMessage, UserMessage


@dataclass
class History:
    summary: str | None = None
    start: int = 0
    """How many messages the summary stands for."""
    messages: list[Message] = field(default_factory=list)
    _unsaved: list[Message] = field(default_factory=list, init=False)

    def add(self, message: Message) -> None:
        self.messages.append(message)
        self._unsaved.append(message)

    def take_unsaved(self) -> tuple[int, list[Message]]:
        """The messages added since the last call, summarized or not, and the position of the first."""
        unsaved, self._unsaved = self._unsaved, []
        return self.start + len(self.messages) - len(unsaved), unsaved

    def shown(self, until: int | None = None) -> list[Message]:
        opening = (
            [UserMessage(f"[Summary of the conversation so far]\n{self.summary}")] if self.summary else []
        )
        return [*opening, *self.messages[:until]]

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
        self.summary = summary
        self.start += count
        del self.messages[:count]
