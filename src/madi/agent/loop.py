"""The agent. It keeps nothing of its own, so after any break it goes on from the stage's history."""

from dataclasses import dataclass
from typing import Protocol

from madi.agent.compaction import fit, tokens_of, total_tokens
from madi.agent.history import History
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Message,
    Model,
    Request,
    Usage,
)

_PROMPT_SHARE = 0.75  # of the window; the rest is for the answer
_OVERFLOW_RETRIES = 3


class Stage(Protocol):
    """Where the agent speaks, and what remembers it."""

    history: History

    @property
    def unrecorded_text(self) -> str:
        """What was said in a step that never finished."""

    def say(self, deltas: list[str]) -> None: ...

    def record(self, message: AssistantMessage) -> None:
        """Add a finished step to the history."""

    def charge(self, usage: Usage) -> None: ...


@dataclass(frozen=True)
class Agent:
    model: Model
    instructions: str
    stage: Stage

    async def run(self) -> None:
        self.stage.record(await self._step())

    async def _step(self) -> AssistantMessage:
        said = self.stage.unrecorded_text
        unfinished = [AssistantMessage(said)] if said else []
        room = int(self.model.context_window * _PROMPT_SHARE) - tokens_of((self.instructions, said))
        retries = _OVERFLOW_RETRIES
        while True:
            shown = await fit(self.stage.history, room, self._ask_aside)
            try:
                reply = await self.model.complete(self._request([*shown, *unfinished]), self.stage.say)
            except ContextOverflow:
                if not retries or self.stage.unrecorded_text != said:
                    raise
                room, retries = total_tokens(shown) // 2, retries - 1
            else:
                self.stage.charge(reply.usage)
                return AssistantMessage(
                    said + reply.message.text, reply.message.tool_calls, reply.message.opaque
                )

    async def _ask_aside(self, messages: list[Message], max_tokens: int) -> str:
        reply = await self.model.complete(self._request(messages, max_tokens), lambda _: None)
        self.stage.charge(reply.usage)
        return reply.message.text

    def _request(self, messages: list[Message], max_tokens: int | None = None) -> Request:
        return Request(self.instructions, tuple(messages), max_tokens=max_tokens)
