"""A real model that is small enough for tests, prepared once and kept outside the repository."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from madi.models.interface import ProviderSettings
from madi.models.local import LocalModel
from madi.models.local.source import parse_source

SMALL_MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
CACHE_DIR = user_cache_path("madi-tests")


def small_model_path() -> Path:
    """Its GGUF file, for `local:<path>`. The first call on a machine downloads 269 MB and converts them."""
    path = parse_source(SMALL_MODEL).path(CACHE_DIR / "models")
    if not path.exists():
        with ThreadPoolExecutor() as pool:  # The caller may be inside an event loop.
            pool.submit(asyncio.run, _prepare()).result()
    return path


async def _prepare() -> None:
    model = LocalModel(SMALL_MODEL, ProviderSettings(CACHE_DIR))
    try:
        await model.ready()
    finally:
        await model.close()
