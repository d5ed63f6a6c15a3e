"""The models that this server offers."""

import asyncio
from dataclasses import replace

from madi.models.catalog import ModelOptions, open_model
from madi.models.interface import Model


class Roster:
    def __init__(self, default: str, others: tuple[str, ...], options: ModelOptions) -> None:
        # The address, key and window that were set belong to the default's provider, and go to no other.
        foreign = replace(options, base_url=None, api_key=None, context_window=None)
        self._models = {
            name: open_model(name, options if _provider(name) == _provider(default) else foreign)
            for name in dict.fromkeys((default, *others))
        }
        self.default = self._models[default]

    def choose(self, name: str | None) -> Model:
        """A workspace whose model is no longer offered gets the default."""
        return self._models.get(name or "", self.default)

    async def close(self) -> None:
        await asyncio.gather(*(model.close() for model in self._models.values()))


def _provider(name: str) -> str:
    return name.partition(":")[0]
