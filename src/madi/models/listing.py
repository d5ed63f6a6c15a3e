"""A model's price and context window, from the data that ships with genai-prices."""

import asyncio
import re
from functools import cached_property
from typing import TYPE_CHECKING

from madi.common import imports

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, Provider

UNLISTED_CONTEXT_WINDOW = 32_768

# Nobody can host these, so an unknown server that offers one is a gateway to its maker.
_CLOSED_WEIGHTS = re.compile(r"gpt-(?=\d)|o(?=\d)|claude-|gemini-")
_VENDOR = re.compile(r"^.*/|^([a-z]+\.)+")
# For a model that is listed with no window, or is too new to be listed.
_FAMILY_WINDOWS = {"gpt-": 128_000, "o": 200_000, "claude-": 200_000, "gemini-": 1_048_576}


class Listing:
    """Finds the provider by its genai-prices id or by the address of its API."""

    def __init__(self, model_id: str, *, provider_id: str | None = None, base_url: str | None = None) -> None:
        self._model_id = model_id
        self._provider_id = provider_id
        self._base_url = base_url
        self._loading = asyncio.Lock()
        self._loaded = False

    async def load(self) -> None:
        """Read the data in a thread, once. Otherwise its first use holds up the event loop."""
        async with self._loading:
            if not self._loaded:
                await imports.load("genai_prices")
                await asyncio.to_thread(self.cost_usd, 0, 0)
                self._loaded = True

    @property
    def context_window(self) -> int | None:
        if self._entry and self._entry[1].context_window:
            return self._entry[1].context_window
        family = _CLOSED_WEIGHTS.match(_VENDOR.sub("", self._model_id))
        return _FAMILY_WINDOWS.get(family[0]) if family else None

    def cost_usd(
        self,
        input_tokens: int,
        output_tokens: int,
        *,
        cache_read_tokens: int = 0,
        cache_write_tokens: int = 0,
    ) -> float | None:
        """`input_tokens` includes those read from or written to the provider's cache."""
        if self._entry is None:
            return None
        from genai_prices import Usage

        provider, model = self._entry
        try:
            usage = Usage(
                input_tokens=input_tokens,
                output_tokens=output_tokens,
                cache_read_tokens=cache_read_tokens,
                cache_write_tokens=cache_write_tokens,
            )
            return float(model.calc_price(usage, provider).total_price)
        except ValueError:  # The provider's counts contradict each other.
            return None

    @cached_property
    def _entry(self) -> "tuple[Provider, ModelInfo] | None":
        entry = self._find(self._provider_id, self._base_url)
        if entry is None and _CLOSED_WEIGHTS.match(self._model_id):
            return self._find(None, None)
        return entry

    def _find(self, provider_id: str | None, base_url: str | None) -> "tuple[Provider, ModelInfo] | None":
        from genai_prices.data_snapshot import get_snapshot

        try:
            return get_snapshot().find_provider_model(self._model_id, None, provider_id, base_url)
        except LookupError:
            return None
