"""A model's price and context window, from the data that ships with genai-prices."""

import asyncio
import re
from typing import TYPE_CHECKING

from msgspec import Struct

from madi.common import imports

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, Provider

    _Entry = tuple[Provider, ModelInfo]

# Nobody else can host these models, so an unknown server that offers one is a gateway to its maker.
_CLOSED_WEIGHTS = re.compile(r"gpt-(?=\d)|o(?=\d)|claude-|gemini-")
_VENDOR = re.compile(r"^.*/|^([a-z]+\.)+")
# For a model that is listed with no window, or is too new to be listed.
_FAMILY_WINDOWS = {"gpt-": 128_000, "o": 200_000, "claude-": 200_000, "gemini-": 1_048_576}


class ModelMetadata(Struct, frozen=True):
    context_window: int | None = None
    _entry: "_Entry | None" = None

    def cost_usd(self, input_tokens: int, output_tokens: int, **cached: int) -> float | None:
        """None if the price is unknown. `input_tokens` includes the `cached` ones, as genai-prices counts."""
        if self._entry is None:
            return None
        from genai_prices import Usage

        provider, model = self._entry
        try:
            usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens, **cached)
            return float(model.calc_price(usage, provider).total_price)
        except ValueError:  # The provider's counts contradict each other.
            return None


async def load_metadata(
    model_id: str, *, provider: str | None = None, url: str | None = None
) -> ModelMetadata:
    """Look a model up, by its provider's id in genai-prices or by the address of its API."""
    await imports.load("genai_prices")
    return await asyncio.to_thread(_look_up, model_id, provider, url)


def _look_up(model_id: str, provider: str | None, url: str | None) -> ModelMetadata:
    entry = _find(model_id, provider, url) or (_find(model_id) if _CLOSED_WEIGHTS.match(model_id) else None)
    family = _CLOSED_WEIGHTS.match(_VENDOR.sub("", model_id))
    window = (entry and entry[1].context_window) or (family and _FAMILY_WINDOWS[family[0]])
    metadata = ModelMetadata(window, entry)
    metadata.cost_usd(0, 0)  # The first calculation is slow, so it is made here, off the event loop.
    return metadata


def _find(model_id: str, provider: str | None = None, url: str | None = None) -> "_Entry | None":
    from genai_prices.data_snapshot import get_snapshot

    try:
        return get_snapshot().find_provider_model(model_id, None, provider, url)
    except LookupError:
        return None
