"""A model that passes everything on to another. A subclass changes how a step is made."""

from madi.models.interface import Model, Request


class Wrapper:
    def __init__(self, model: Model) -> None:
        self._model = model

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

    async def close(self) -> None:
        await self._model.close()
