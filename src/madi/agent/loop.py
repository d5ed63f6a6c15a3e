"""The agent. It keeps nothing of its own, so after any break it goes on from the conversation's history."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from madi.agent.history import History
from madi.agent.json_filter import JsonFilter
from madi.agent.step import Stepper
from madi.agent.structured import SUBMIT, StructuredOutput
from madi.events import TurnFailed
from madi.models.failures import cut_short
from madi.models.interface import AssistantMessage, Request, TextSink, ToolCall


class Conversation(Protocol):
    """Takes what the agent says, and keeps the history."""

    history: History

    @property
    def steps(self) -> int: ...

    @property
    def unrecorded_text(self) -> str:
        """What was said in a step that has not finished."""

    def say(self, deltas: list[str]) -> None: ...

    def record_step(self, message: AssistantMessage) -> None: ...


@dataclass(frozen=True)
class Agent:
    stepper: Stepper
    request: Request
    """What every step's request has: the instructions, the tools and the options."""
    conversation: Conversation
    run_calls: Callable[[Sequence[ToolCall]], Awaitable[None]]
    """Adds each call's result to the history."""
    max_steps: int
    output: StructuredOutput | None = None

    async def run(self) -> None:
        while True:
            await self._answer(self.conversation.history.unanswered())
            if self.output and self.output.state.filled:
                return
            if self.conversation.steps >= self.max_steps:
                raise TurnFailed("max_turns", f"The turn reached max_turns ({self.max_steps} model calls).")
            step = self._structured_step(self.output) if self.output else self._step(self.conversation.say)
            message = await step
            self.conversation.record_step(message)
            if not message.tool_calls:
                if not self.output:
                    return
                self.output.remind()

    async def _answer(self, calls: list[ToolCall]) -> None:
        submissions = [call for call in calls if self.output and call.name == SUBMIT]
        if others := [call for call in calls if call not in submissions]:
            await self.run_calls(others)
        if self.output:
            for call in submissions:
                await self.output.check(call)

    async def _structured_step(self, output: StructuredOutput) -> AssistantMessage:
        text_filter = JsonFilter(self.conversation.say)
        message = await self._step(text_filter.take)
        text_filter.finish()
        message = replace(message, text=self.conversation.unrecorded_text)
        return message if message.tool_calls else output.as_submission(message, text_filter.held)

    async def _step(self, on_text: TextSink) -> AssistantMessage:
        said, output = self.conversation.unrecorded_text, self.output
        request = replace(
            self.request,
            messages=(AssistantMessage(said),) if said else (),
            tools=(*self.request.tools, output.tool) if output else self.request.tools,
            response_schema=output.enforced_schema if output else None,
        )
        reply = await self.stepper.step(request, on_text)
        # A result that is cut short fails its check, and is asked for again. Nothing checks a plain answer.
        if reply.stopped_by and not output:
            raise cut_short(reply.stopped_by)
        return replace(reply.message, text=said + reply.message.text)
