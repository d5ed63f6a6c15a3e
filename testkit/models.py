"""Models as a server opens them, in the test's own process."""

from contextlib import asynccontextmanager

from madi.models.interface import Request, UserMessage
from madi.models.registry import open_models
from madi.settings import Settings

HELLO = UserMessage("Hello")
ASK = Request("Be brief.", (HELLO,))


@asynccontextmanager
async def opening(**defaults):
    """Gives a function that takes settings, as `model_retries=0`, and opens the default model."""
    rosters = []

    def open_default(**settings):
        rosters.append(open_models(Settings(**defaults | settings)))
        return rosters[-1].default

    yield open_default
    for roster in rosters:
        await roster.close()
