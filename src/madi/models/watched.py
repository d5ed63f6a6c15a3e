"""Reports a model's calls to the monitor."""

from madi.models.interface import Model, ModelError, Reply, Request, TextSink
from madi.monitoring.work import ModelCall, Monitor


class Watched:
    def __init__(self, model: Model, monitor: Monitor) -> None:
        self._model = model
        self._monitor = monitor

    @property
    def name(self) -> str:
        return self._model.name

    @property
    def context_window(self) -> int:
        return self._model.context_window

    async def ready(self) -> None:
        await self._model.ready()

    async def warm(self, request: Request) -> None:
        await self._model.warm(request)

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        def send(deltas: list[str]) -> None:
            if call.seconds_to_first_token is None:
                call.seconds_to_first_token = call.seconds
            on_text(deltas)

        with self._monitor.watch(ModelCall(self.name)) as call:
            try:
                reply = await self._model.complete(request, send)
            except ModelError as error:
                call.error = error.code
                raise
            call.input_tokens, call.output_tokens = reply.usage.input_tokens, reply.usage.output_tokens
            return reply

    async def close(self) -> None:
        await self._model.close()
