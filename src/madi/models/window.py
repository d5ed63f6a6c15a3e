"""A model's context window, which is measured if its server silently cuts long prompts."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable

from madi.models.interface import (
    PROBE_OPTIONS,
    ContextOverflow,
    Model,
    ModelError,
    ModelReply,
    Refused,
    Request,
    UserMessage,
)

log = logging.getLogger(__name__)
Send = Callable[[Request], Awaitable[ModelReply]]

_SMALLEST, _LONGEST_PROBE = 1_000, 40_000
_ONE_TOKEN_WORDS = ("time", "year", "work", "life", "world", "house", "water", "light")


class ContextWindow:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._measured: int | None = None
        self._uncut = _SMALLEST
        """Prompts up to this estimate are known to be taken whole."""
        self._measuring = asyncio.Lock()

    @property
    def tokens(self) -> int:
        return self._measured or self._model.context_window

    async def check(self, estimate: int, send: Send) -> None:
        """Raise ContextOverflow for a prompt that the server would cut."""
        if self._model.profile.cuts_prompt:
            await self._measure(estimate, send)
        if self._measured and estimate > self._measured:
            raise ContextOverflow(
                f"The request is too long for the model's window of {self._measured:,} tokens."
            )

    async def was_cut(self, estimate: int, counted: int, send: Send) -> bool:
        """Whether the server, which reported `counted` tokens, dropped a part of the prompt."""
        if self._measured:
            return counted >= self._measured
        if self._model.profile.cuts_prompt is None and _SMALLEST < counted < 0.75 * estimate:
            await self._measure(estimate, send)  # to be sure: some text just takes few tokens
        return self._measured is not None

    async def _measure(self, estimate: int, send: Send) -> None:
        """Send a prompt of known length, well above the estimate, and see how much the server counts."""
        async with self._measuring:
            if self._measured or estimate <= self._uncut:
                return
            length = min(3 * estimate, self.tokens, _LONGEST_PROBE)
            filler = UserMessage(" ".join(random.choices(_ONE_TOKEN_WORDS, k=length)))
            try:
                counted = (await send(Request("", (filler,), options=PROBE_OPTIONS))).usage.input_tokens
            except Refused:  # a server that refuses a long prompt does not cut it
                counted = length
            except ModelError:
                return
            if _SMALLEST < counted < 0.9 * length:
                log.warning(
                    "The server of %s cuts prompts at %d tokens, so they are fitted to that.",
                    self._model.name,
                    counted,
                )
                self._measured = counted
            else:
                self._uncut = 2 * estimate
