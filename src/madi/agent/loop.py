"""The agent. It keeps nothing of its own, so after any break it goes on from its stage's history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from madi.agent.history import History
from madi.agent.json_filter import JsonFilter
from madi.agent.step import Stepper
from madi.agent.structured import SUBMIT, Form
from madi.events import TurnFailed
from madi.models.failures import cut_short
from madi.models.history import new_call_id
from madi.models.interface import AssistantMessage, Request, TextSink, ToolCall, ToolSpec


class Stage(Protocol):
    """Where the agent speaks, and what remembers it."""

    history: History

    @property
    def steps(self) -> int: ...

    @property
    def unrecorded_text(self) -> str:
        """What was said in a step that has not finished."""

    def say(self, deltas: list[str]) -> None: ...

    def record_step(self, message: AssistantMessage) -> None: ...


class Toolbox(Protocol):
    @property
    def specs(self) -> tuple[ToolSpec, ...]: ...

    async def answer(self, calls: Sequence[ToolCall]) -> None:
        """Add each call's result to the history. A failure is a result too."""


@dataclass(frozen=True)
class Agent:
    stepper: Stepper
    request: Request
    """What every step's request has: the instructions and the options."""
    stage: Stage
    toolbox: Toolbox
    max_steps: int
    form: Form | None = None

    async def run(self) -> None:
        while True:
            await self._answer(self.stage.history.unanswered())
            if self.form and self.form.state.filled:
                return
            if self.stage.steps >= self.max_steps:
                raise TurnFailed("max_turns", f"The turn reached max_turns ({self.max_steps} model calls).")
            message = await (self._step_with_form(self.form) if self.form else self._step(self.stage.say))
            self.stage.record_step(message)
            if not message.tool_calls:
                if not self.form:
                    return
                self.form.remind()

    async def _answer(self, calls: list[ToolCall]) -> None:
        submissions = [call for call in calls if self.form and call.name == SUBMIT]
        if others := [call for call in calls if call not in submissions]:
            await self.toolbox.answer(others)
        if self.form:
            for call in submissions:
                await self.form.check(call)

    async def _step_with_form(self, form: Form) -> AssistantMessage:
        text_filter = JsonFilter(self.stage.say)
        message = await self._step(text_filter.take)
        text_filter.finish()
        message = replace(message, text=self.stage.unrecorded_text)
        return message if message.tool_calls else form.as_submission(message, text_filter.held, new_call_id())

    async def _step(self, on_text: TextSink) -> AssistantMessage:
        said, form = self.stage.unrecorded_text, self.form
        request = replace(
            self.request,
            messages=(AssistantMessage(said),) if said else (),
            tools=(*self.toolbox.specs, form.tool) if form else self.toolbox.specs,
            response_schema=form.enforced_schema if form else None,
        )
        reply = await self.stepper.step(request, on_text)
        # A result that is cut short fails its check, and is asked for again. Nothing checks a plain answer.
        if reply.stopped_by and not form:
            raise cut_short(reply.stopped_by)
        return replace(reply.message, text=said + reply.message.text)
