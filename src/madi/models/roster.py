"""The models that this server offers."""

import asyncio
from dataclasses import replace

from madi.models.catalog import ModelOptions, open_model
from madi.models.interface import Model
from madi.models.watched import Watched
from madi.monitoring.work import Monitor
from madi.settings import Settings


class Roster:
    def __init__(
        self, default: str, others: tuple[str, ...], options: ModelOptions, monitor: Monitor
    ) -> None:
        # The address, key and window that were set belong to the default's provider, and go to no other.
        foreign = replace(options, base_url=None, api_key=None, context_window=None)
        self._models = {
            name: open_model(name, options if _provider(name) == _provider(default) else foreign)
            for name in dict.fromkeys((default, *others))
        }
        if monitor.watchers:
            self._models = {name: Watched(model, monitor) for name, model in self._models.items()}
        self.default = self._models[default]

    def choose(self, name: str | None) -> Model:
        """A workspace whose model is no longer offered gets the default."""
        return self._models.get(name or "", self.default)

    async def close(self) -> None:
        await asyncio.gather(*(model.close() for model in self._models.values()))


def open_roster(settings: Settings, monitor: Monitor | None = None) -> Roster:
    options = ModelOptions(
        data_dir=settings.data_dir,
        base_url=settings.model_base_url,
        api_key=settings.model_api_key.get_secret_value() if settings.model_api_key else None,
        context_window=settings.model_context_tokens,
        stall_seconds=settings.model_stall_seconds,
        retries=settings.model_retries,
    )
    return Roster(settings.model, settings.models, options, monitor or Monitor())


def _provider(name: str) -> str:
    return name.partition(":")[0]
