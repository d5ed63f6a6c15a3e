"""Models as a server opens them, in the test's own process."""

from contextlib import asynccontextmanager

from madi.models.interface import Request, UserMessage
from madi.models.registry import ModelRegistry
from madi.settings import Settings

HELLO = UserMessage("Hello")
ASK = Request("Be brief.", (HELLO,))


@asynccontextmanager
async def opening(**defaults):
    """Gives a function that takes settings, as `model_retries=0`, and opens the default model."""
    registries = []

    def open_default(**settings):
        registries.append(ModelRegistry(Settings(**defaults | settings)))
        return registries[-1].default

    yield open_default
    for registry in registries:
        await registry.close()
