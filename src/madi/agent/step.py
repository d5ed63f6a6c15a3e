"""One model step: the history is fitted to the window, and a refusal is answered by sending less."""

import asyncio
import copy
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from madi.agent.compaction import Compactor
from madi.agent.history import History
from madi.agent.prompt import drop_old_images, fitted_prompt, whole_prompt
from madi.agent.refusals import guesses
from madi.models.chain import ModelChain
from madi.models.interface import (
    PROBE_OPTIONS,
    AssistantMessage,
    ContextOverflow,
    Message,
    ModelError,
    Refused,
    Reply,
    Request,
    TextSink,
    UsageSink,
    ignore,
)
from madi.models.tokens import request_tokens, total_tokens

log = logging.getLogger(__name__)

# Shares of the window. The rest is for the answer.
_COMPACT_AT, _WITHOUT_SUMMARY = 0.75, 0.9
_MAX_OVERFLOWS = 5
_NEVER_TOO_LONG = 1_000


@dataclass
class Stepper:
    model: ModelChain
    history: History
    charge: UsageSink
    compaction_seconds: float
    """The longest that summaries may hold up a step."""
    _window: int | None = field(default=None, init=False)
    """In estimated tokens, after the provider has found a request too long."""
    _summary_failed: bool = field(default=False, init=False)
    _answering: bool = field(default=False, init=False)

    async def step(self, request: Request, said: str, on_text: TextSink) -> Reply:
        """Adds the history to `request`. `said` is the text of this step that was sent before a break."""

        def send(deltas: list[str]) -> None:
            self._answering = True
            on_text(deltas)

        self._answering = False
        drop_old_images(self.history)
        request = replace(request, messages=(AssistantMessage(said),) if said else ())
        overflows, room = 0, await self._make_room(request)
        while True:
            shown = fitted_prompt(self.history, room)
            try:
                return await self._complete(request, shown, room, send)
            except Refused as refusal:
                if (
                    self._answering
                    or overflows == _MAX_OVERFLOWS
                    or not await self._is_too_long(refusal, request, shown)
                ):
                    raise
                self._window = int((request_tokens(request) + total_tokens(shown) // 2) / _COMPACT_AT)
                overflows, room = overflows + 1, await self._make_room(request)
                if fitted_prompt(self.history, room) == shown:
                    raise

    async def _make_room(self, request: Request) -> int:
        """Compact the history if it is too long, and give the room that there is for it."""
        window = int(self.model.context_window / self.history.token_ratio)
        window, taken = min(window, self._window or window), request_tokens(request)
        room = int(window * _COMPACT_AT) - taken
        if not self._summary_failed and total_tokens(whole_prompt(self.history)) > room:
            compactor = Compactor(self.history, window, partial(self.model.complete, charge=self.charge))
            try:
                async with asyncio.timeout(self.compaction_seconds):
                    # Well below the limit, so that the next steps neither compact nor lose the prompt cache.
                    await compactor.compact(keep=room // 3)
            except (ModelError, TimeoutError) as error:
                log.warning(
                    "A summary failed, and the next turn tries again. %s", str(error) or "It took too long."
                )
                self._summary_failed = True
        return int(window * _WITHOUT_SUMMARY) - taken if self._summary_failed and not self._window else room

    async def _complete(self, request: Request, shown: Sequence[Message], room: int, send: TextSink) -> Reply:
        try:
            return await self._ask(request, shown, send)
        except Refused as refusal:
            if self._answering or isinstance(refusal, ContextOverflow):
                raise
            for guess in guesses(self.history):
                trial = copy.copy(self.history)
                trial.messages = [guess.get(index, each) for index, each in enumerate(trial.messages)]
                try:
                    reply = await self._ask(request, fitted_prompt(trial, room), send)
                except Refused:
                    if self._answering:
                        raise
                else:
                    log.warning("A part of the conversation is withheld from the model. %s", refusal)
                    self.history.replace(guess)
                    return reply
            raise

    async def _ask(self, request: Request, shown: Sequence[Message], send: TextSink) -> Reply:
        reply = await self.model.complete(
            replace(request, messages=(*shown, *request.messages)), send, self.charge
        )
        if reply.prompt_was_cut and not self._answering:  # no tool runs on half a conversation
            raise ContextOverflow("The request is too long for the model: its server cut it.")
        return reply

    async def _is_too_long(self, refusal: Refused, request: Request, shown: Sequence[Message]) -> bool:
        """Whatever the refusal says, it was for length if the shortest form of the request is accepted."""
        if isinstance(refusal, ContextOverflow):
            return True
        shortest = fitted_prompt(self.history, 0)
        if total_tokens(shown) - total_tokens(shortest) < _NEVER_TOO_LONG:
            return False
        try:
            await self._ask(replace(request, options=PROBE_OPTIONS), shortest, ignore)
        except ModelError:
            return False
        return True
