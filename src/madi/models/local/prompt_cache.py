"""Saves and restores llama.cpp's prompt cache (its "slot"), so that a restart need not read the prompt."""

import hashlib
import logging
import os
from pathlib import Path
from typing import Any

import aiohttp

from madi.models.local.ipc import LaunchConfig, Serving

log = logging.getLogger(__name__)


class PromptCache:
    def __init__(self, serving: Serving, config: LaunchConfig) -> None:
        self._url = serving.url
        self._headers = {"Authorization": f"Bearer {config.api_key}"}
        # Named for the weights: a cache saved from others would load without error, and be wrong.
        weights = hashlib.sha256(serving.weights_version.encode()).hexdigest()[:16]
        self._path = Path(config.models_dir) / f"{weights}.slot"

    async def size(self) -> int:
        """The window in tokens. It is less than was asked for if the model was trained on less."""
        return int((await self._call("GET", "/props"))["default_generation_settings"]["n_ctx"])

    async def save(self) -> None:
        partial = self._path.with_suffix(f".{os.getpid()}.partial")
        try:
            await self._call("POST", "/slots/0?action=save", {"filename": partial.name})
            partial.replace(self._path)
        except (aiohttp.ClientError, OSError) as error:
            log.warning("The standing prompt was not saved, and will be read at the next start: %s", error)
            partial.unlink(missing_ok=True)

    async def restore(self) -> bool:
        """Load the saved cache. False if it was unusable: it is deleted, and may have crashed the child."""
        try:
            if self._path.exists():
                await self._call("POST", "/slots/0?action=restore", {"filename": self._path.name})
        except aiohttp.ClientError:
            self._path.unlink(missing_ok=True)
            return False
        return True

    async def _call(self, method: str, path: str, body: dict[str, str] | None = None) -> Any:
        async with aiohttp.request(
            method, self._url + path, json=body, headers=self._headers, raise_for_status=True
        ) as response:
            return await response.json()
