"""Imports a heavy library on first use. That can take seconds, and streams go on meanwhile."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

# One thread only: threads that enter a package by different submodules can each see it half loaded.
_thread = ThreadPoolExecutor(1, "madi-import")
_loaded: set[str] = set()


async def load(*modules: str) -> None:
    for module in modules:
        if module not in _loaded:
            await asyncio.get_running_loop().run_in_executor(_thread, import_module, module)
            _loaded.add(module)
