"""The agent. It keeps nothing of its own, so after any break it goes on from its stage's history."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from madi.agent.compaction import fit, tokens_of, total_tokens
from madi.agent.history import History
from madi.agent.holdback import Holdback
from madi.agent.structured import SUBMIT, Form
from madi.events import TurnFailed
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Message,
    Model,
    ModelError,
    Request,
    TextSink,
    ToolCall,
    ToolSpec,
    Usage,
    UserMessage,
)

_PROMPT_SHARE = 0.75  # of the window; the rest is for the answer
_MAX_OVERFLOWS = 3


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

    def charge(self, usage: Usage) -> None: ...


class Toolbox(Protocol):
    @property
    def specs(self) -> tuple[ToolSpec, ...]: ...

    async def answer(self, calls: Sequence[ToolCall]) -> None:
        """Add each call's result to the history. A failure is a result too."""


@dataclass(frozen=True)
class Agent:
    model: Model
    instructions: str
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
        holdback = Holdback(self.stage.say)
        message = await self._step(holdback.take)
        holdback.finish()
        message = replace(message, text=self.stage.unrecorded_text)
        return message if message.tool_calls else form.as_submission(message, holdback.held, new_call_id())

    async def _step(self, on_text: TextSink) -> AssistantMessage:
        said = self.stage.unrecorded_text
        unfinished = [AssistantMessage(said)] if said else []
        request = self._request()
        room = int(self.model.context_window * _PROMPT_SHARE) - tokens_of((request, said))
        overflows, sees_images = 0, True
        while True:
            shown = await fit(self.stage.history, room, self._ask_aside)
            shown = shown if sees_images else [_without_images(message) for message in shown]
            try:
                reply = await self.model.complete(replace(request, messages=(*shown, *unfinished)), on_text)
            except ModelError as error:
                if error.code != "model_error" or self.stage.unrecorded_text != said:
                    raise
                # Nothing tells us a model's true window, or whether it can see, but its refusals.
                if isinstance(error, ContextOverflow) and overflows < _MAX_OVERFLOWS:
                    room, overflows = total_tokens(shown) // 2, overflows + 1
                elif any(isinstance(message, UserMessage) and message.images for message in shown):
                    sees_images = False
                else:
                    raise
            else:
                self.stage.charge(reply.usage)
                # Half a call or half a form fails its check, and is tried again. Half an answer would pass.
                if reply.stopped_by and not (reply.message.tool_calls or self.form):
                    raise ModelError("model_error", f"The answer was cut short by {reply.stopped_by}.")
                return replace(reply.message, text=said + reply.message.text)

    async def _ask_aside(self, messages: list[Message], max_tokens: int) -> str:
        request = Request(self.instructions, tuple(messages), self._request().tools, max_tokens=max_tokens)
        reply = await self.model.complete(request, lambda _: None)
        self.stage.charge(reply.usage)
        return reply.message.text

    def _request(self) -> Request:
        if self.form:
            return Request(
                self.instructions, (), (*self.toolbox.specs, self.form.tool), self.form.enforced_schema
            )
        return Request(self.instructions, (), self.toolbox.specs)


def new_call_id() -> str:
    """For a call that the server makes in the model's name."""
    return f"call_{secrets.token_hex(12)}"


def _without_images(message: Message) -> Message:
    if isinstance(message, UserMessage) and message.images:
        return UserMessage(f"{message.text}\n[You cannot see the attached images.]")
    return message
