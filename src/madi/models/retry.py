"""Repeats failed model calls. Text that was sent is never withdrawn and never sent again."""

import asyncio
import itertools
import logging
import random

from msgspec.structs import replace

from madi.models.failures import Outage
from madi.models.history import cut_off_text
from madi.models.interface import AssistantMessage, Model, ModelError, Reply, Request, TextSink
from madi.models.wrapper import Wrapper

logger = logging.getLogger(__name__)


class Retrying(Wrapper):
    def __init__(
        self, model: Model, *, retries: int = 3, first_wait_seconds: float = 0.5, max_wait_seconds: float = 30
    ) -> None:
        super().__init__(model)
        self._retries = retries
        self._first_wait_seconds = first_wait_seconds
        self._max_wait_seconds = max_wait_seconds

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        sent: list[str] = []

        def send(deltas: list[str]) -> None:
            sent.extend(deltas)
            on_text(deltas)

        for failures in itertools.count():
            await self._model.ready()
            try:
                reply = await self._attempt(_continuation(request, "".join(sent)), send)
                break
            except ModelError as error:
                if error.code != "model_unavailable" or failures >= self._retries:
                    raise
                seconds = self._wait_seconds(failures, error)
                logger.warning("%s is called again in %.1f s. %s", self.name, seconds, error)
            await asyncio.sleep(seconds)
        return replace(reply, message=replace(reply.message, text="".join(sent)))

    async def _attempt(self, request: Request, send: TextSink) -> Reply:
        if not (text := cut_off_text(request)):
            return await self._model.complete(request, send)
        guard = _ReplayGuard(text, send)
        reply = await self._model.complete(request, guard.take)
        guard.release()
        return reply

    def _wait_seconds(self, failures: int, error: ModelError) -> float:
        backoff = self._first_wait_seconds * 2.0 ** min(failures, 16) * random.uniform(0.8, 1.2)
        asked = error.retry_after if isinstance(error, Outage) else None
        return min(max(backoff, asked or 0), self._max_wait_seconds)


def _continuation(request: Request, sent: str) -> Request:
    if not sent:
        return request
    match request.messages:
        case (*earlier, AssistantMessage() as last):
            return replace(request, messages=(*earlier, replace(last, text=last.text + sent)))
    return replace(request, messages=(*request.messages, AssistantMessage(sent)))


class _ReplayGuard:
    """Asked to continue, a model may start over. Holds its deltas for as long as they repeat the old text."""

    def __init__(self, text: str, send: TextSink) -> None:
        self._text = text
        self._send = send
        self._held: list[str] = []
        self._replayed = 0
        self._watching = True

    def take(self, deltas: list[str]) -> None:
        if not self._watching:
            self._send(deltas)
            return
        for position, delta in enumerate(deltas):
            unseen = len(self._text) - self._replayed
            if not self._text.startswith(delta[:unseen], self._replayed):
                self._held += deltas[position:]
            elif len(delta) >= unseen:
                self._held = [new for new in (delta[unseen:], *deltas[position + 1 :]) if new]
            else:
                self._held.append(delta)
                self._replayed += len(delta)
                continue
            self.release()
            return

    def release(self) -> None:
        held, self._held, self._watching = self._held, [], False
        if held:
            self._send(held)
