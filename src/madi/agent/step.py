"""Makes one model step: fits the history to the window, and after a refusal tries again with less.

What a fallback cannot take is left out of its prompt only. The stored history stays fit for the first model.
"""

import asyncio
import dataclasses
import logging
from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from madi.agent.compaction import Compactor
from madi.agent.history import History
from madi.agent.prompt import drop_old_images, fitted_prompt, whole_prompt
from madi.agent.refusals import Changes, after_filtered_answer, find_refused
from madi.models.chain import ModelChain
from madi.models.interface import (
    ContextOverflow,
    ModelError,
    ModelMessage,
    ModelReply,
    Refused,
    Request,
    TextSink,
    UsageSink,
)
from madi.models.tokens import request_tokens, text_tokens, total_tokens

log = logging.getLogger(__name__)

# The shares of the window that a prompt may fill, normally and after a failed summary.
_COMPACT_AT, _WITHOUT_SUMMARY = 0.75, 0.9
_MAX_OVERFLOWS = 5
_NEVER_TOO_LONG = 1_000  # so few tokens of history are not taken for the cause of a refusal


@dataclasses.dataclass
class Stepper:
    model: ModelChain
    history: History
    charge: UsageSink
    check_budget: Callable[[], Awaitable[None]]
    """Raises TurnFailed if no more may be spent."""
    compaction_seconds: float
    """The longest that summaries may hold up a step."""
    _refused_window: int | None = None
    """The window that is tried after an overflow. Like all sizes here, it is in estimated tokens."""
    _summary_failed: bool = False
    _answering: bool = False

    async def step(self, request: Request, on_text: TextSink) -> ModelReply:
        """Ask the model, with the history in front of the request's own messages."""

        def send(deltas: list[str]) -> None:
            self._answering = True
            on_text(deltas)

        self._answering = False
        await self.check_budget()
        drop_old_images(self.history)
        overflows, room = 0, await self._make_room(request)
        while True:
            shown = fitted_prompt(self.history, room)
            try:
                return await self._complete(request, shown, room, send)
            except Refused as refusal:
                if self._answering:
                    self._withhold(after_filtered_answer(self.history), refusal)
                    raise
                # Whatever a refusal says, it was for length if the request is accepted with little history.
                is_too_long = isinstance(refusal, ContextOverflow) or await self._fits_alone(request, shown)
                if not is_too_long or overflows == _MAX_OVERFLOWS:
                    raise
                self._refused_window = int((request_tokens(request) + total_tokens(shown) // 2) / _COMPACT_AT)
                overflows, room = overflows + 1, await self._make_room(request)
                if fitted_prompt(self.history, room) == shown:
                    raise

    async def _make_room(self, request: Request) -> int:
        """Compact the history if it is too long, and return how many tokens of it a prompt may hold."""
        ratio, taken = self.history.token_ratio, request_tokens(request)
        stated = int(self.model.context_window / ratio)
        window = min(int(self.model.current_window / ratio), self._refused_window or stated)
        limit = int((stated if self.model.has_fallen_back else window) * _COMPACT_AT) - taken
        if not self._summary_failed and total_tokens(whole_prompt(self.history)) > limit:
            # Well below the limit, so that the next steps neither compact nor lose the prompt cache.
            await self._compact(request, stated, window, keep=limit // 3)
        share = _WITHOUT_SUMMARY if self._summary_failed and not self._refused_window else _COMPACT_AT
        return int(window * share) - taken

    async def _compact(self, request: Request, stated: int, window: int, keep: int) -> None:
        async def ask(summary_request: Request) -> ModelReply:
            await self.check_budget()
            return await self.model.complete(summary_request, charge=self.charge)

        compactor = Compactor(self.history, window, ask)
        try:
            async with asyncio.timeout(self.compaction_seconds):
                await compactor.compact(keep, stated)
                # Shorten the summary for a guessed window only if a request without it is accepted.
                is_in_the_way = (
                    self._refused_window
                    and not self.model.has_fallen_back
                    and text_tokens(self.history.summary or "") > window // 3
                    and await self._fits_alone(request, None)
                )
                await compactor.shorten_summary(window if is_in_the_way else stated)
        except (ModelError, TimeoutError) as error:
            log.warning(
                "A summary failed, and the next turn tries again. %s", str(error) or "It took too long."
            )
            self._summary_failed = True

    async def _complete(
        self, request: Request, shown: Sequence[ModelMessage], room: int, send: TextSink
    ) -> ModelReply:
        def prompt_with(changes: Changes) -> list[ModelMessage]:
            messages = [changes.get(index, each) for index, each in enumerate(self.history.messages)]
            return fitted_prompt(dataclasses.replace(self.history, messages=messages), room)

        try:
            return await self._ask(request, shown, send)
        except Refused as refusal:
            if self._answering or isinstance(refusal, ContextOverflow):
                raise
            changes = await find_refused(self.history, lambda each: self._accepts(request, prompt_with(each)))
            if changes is None:
                raise
            shown = prompt_with(changes)
            self._withhold(changes, refusal)
        return await self._ask(request, shown, send)

    def _withhold(self, changes: Changes, refusal: Refused) -> None:
        if changes and not self.model.has_fallen_back:
            log.warning("A part of the conversation is withheld from the model. %s", refusal)
            self.history.replace(changes)

    async def _ask(self, request: Request, shown: Sequence[ModelMessage], send: TextSink) -> ModelReply:
        reply = await self.model.complete(_with_history(request, shown), send, self.charge)
        if reply.prompt_was_cut and not self._answering:  # no tool runs on half a conversation
            raise ContextOverflow("The request is too long for the model: its server cut it.")
        return reply

    async def _fits_alone(self, request: Request, shown: Sequence[ModelMessage] | None) -> bool:
        """Whether the request is accepted with the least history. False if `shown` is hardly longer."""
        least = fitted_prompt(dataclasses.replace(self.history, summary=None), 0)
        if shown is not None and total_tokens(shown) - total_tokens(least) < _NEVER_TOO_LONG:
            return False
        return await self._accepts(request, least)

    async def _accepts(self, request: Request, shown: Sequence[ModelMessage]) -> bool:
        await self.check_budget()
        return await self.model.accepts(_with_history(request, shown), self.charge)


def _with_history(request: Request, shown: Sequence[ModelMessage]) -> Request:
    return replace(request, messages=(*shown, *request.messages))
