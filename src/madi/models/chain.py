"""Calls a model, with retries, and its fallbacks when it fails."""

import asyncio
import logging
import time
from collections.abc import Sequence

from msgspec.structs import replace

from madi.models.client import ModelClient
from madi.models.continuation import RepeatFilter, continuation
from madi.models.failures import BadAnswer, Outage, TooManyRequests, backoff_seconds, cut_short
from madi.models.interface import ModelError, ModelReply, Refused, Request, TextSink, Usage, UsageSink, ignore
from madi.models.normalize import cut_off_text
from madi.monitoring.monitor import ModelCall, Monitor

log = logging.getLogger(__name__)

_RATE_LIMIT_SECONDS = 5  # of waiting for one model, before the next is tried
_DEMOTION_SECONDS = 30


class _AnswerBegan(Exception):
    pass


class ModelChain:
    def __init__(self, clients: Sequence[ModelClient], retries: int, monitor: Monitor) -> None:
        self.name = clients[0].model.name
        self._clients = clients
        self._retries = retries
        self._monitor = monitor
        self._demoted_until = dict.fromkeys(clients, 0.0)

    @property
    def context_window(self) -> int:
        """The first model's window."""
        return self._clients[0].window.tokens

    @property
    def current_window(self) -> int:
        """The window of the model that would be asked first now."""
        return self._in_order()[0].window.tokens

    @property
    def has_fallen_back(self) -> bool:
        return self._in_order()[0] is not self._clients[0]

    async def ready(self) -> None:
        """Wait until one of the models can be called, or raise the first one's ModelError."""
        errors = []
        for client in self._in_order():
            try:
                return await client.model.ready()
            except ModelError as error:
                errors.append(error)
                self._demote(client, error)
        raise errors[0]

    async def warm(self, request: Request) -> None:
        await self._clients[0].model.warm(request)

    async def complete(
        self, request: Request, on_text: TextSink = ignore, charge: UsageSink = ignore
    ) -> ModelReply:
        """Ask until a model gives text or tool calls, or stops at the output limit.

        A reply that stopped there never has tool calls, since they may be incomplete.
        """
        sent: list[str] = []

        def send(deltas: list[str]) -> None:
            if not sent:
                call.seconds_to_first_token = call.seconds
            sent.extend(deltas)
            on_text(deltas)

        def count(usage: Usage) -> None:
            call.model = usage.model or call.model
            call.input_tokens += usage.input_tokens
            call.output_tokens += usage.output_tokens
            charge(usage)

        with self._monitor.observe(ModelCall(self.name)) as call:
            try:
                reply = await self._with_retries(request, sent, send, count)
            except ModelError as error:
                call.error = error.code
                raise
        return replace(reply, message=replace(reply.message, text="".join(sent)))

    async def accepts(self, request: Request, charge: UsageSink) -> bool:
        """Whether the provider takes the request. The call is dropped at its first word."""

        def stop(deltas: list[str]) -> None:
            raise _AnswerBegan

        try:
            reply = await self._in_order()[0].complete(request, stop, charge)
        except Refused:
            return False
        except (_AnswerBegan, BadAnswer):
            return True
        return reply.stopped_by != "content_filter"

    async def _with_retries(
        self, request: Request, sent: list[str], send: TextSink, charge: UsageSink
    ) -> ModelReply:
        retries, feedback = 0, None
        while True:
            errors: list[ModelError] = []
            for client in (clients := self._in_order()):
                max_wait = _RATE_LIMIT_SECONDS if len(clients) > 1 else None
                try:
                    return await _ask(
                        client, continuation(request, "".join(sent), feedback), send, charge, max_wait
                    )
                except Refused:
                    raise
                except BadAnswer as error:
                    errors, feedback = [error], error.feedback
                    break
                except ModelError as error:
                    errors.append(error)
                    self._demote(client, error)

            if any(isinstance(error, TooManyRequests) for error in errors):
                continue  # a 429 does not use up a retry
            transient = next((error for error in errors if isinstance(error, Outage | BadAnswer)), None)
            if transient is None or retries >= self._retries:
                raise transient or errors[0]
            seconds = backoff_seconds(retries, transient) if isinstance(transient, Outage) else 0
            log.warning("%s is called again in %.1f s. %s", self.name, seconds, transient)
            await asyncio.sleep(seconds)
            retries += 1

    def _in_order(self) -> list[ModelClient]:
        """The models in the order to ask them. One that has just failed comes last."""
        now = time.monotonic()
        return sorted(self._clients, key=lambda client: self._demoted_until[client] > now)

    def _demote(self, client: ModelClient, error: ModelError) -> None:
        if len(self._clients) > 1 and self._demoted_until[client] < time.monotonic():
            log.warning("%s gives way to a fallback. %s", client.model.name, error)
            self._demoted_until[client] = time.monotonic() + _DEMOTION_SECONDS


async def _ask(
    client: ModelClient, request: Request, send: TextSink, charge: UsageSink, max_wait_seconds: float | None
) -> ModelReply:
    await client.model.ready()
    earlier = cut_off_text(request)
    repeats = RepeatFilter(earlier, send)
    reply = await client.complete(request, repeats.take if earlier else send, charge, max_wait_seconds)
    repeats.release()
    message = reply.message
    if reply.stopped_by == "content_filter":
        raise cut_short(reply.stopped_by)
    if reply.stopped_by and message.tool_calls:
        raise BadAnswer(
            str(cut_short(reply.stopped_by)),
            "Your tool calls passed the output limit, so none of them ran. Do it in smaller steps.",
        )
    if not (reply.stopped_by or message.tool_calls or message.text.strip() or earlier.strip()):
        raise BadAnswer("The model's answer was empty.", "Your answer was empty. Answer now.")
    return reply
