"""Reports a model's calls to the monitor."""

from madi.models.interface import Model, ModelError, Reply, Request, TextSink
from madi.models.wrapper import Wrapper
from madi.monitoring.work import ModelCall, Monitor


class Watched(Wrapper):
    def __init__(self, model: Model, monitor: Monitor) -> None:
        super().__init__(model)
        self._monitor = monitor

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
