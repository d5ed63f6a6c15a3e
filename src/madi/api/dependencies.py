"""How a route gets the runtime."""

from typing import Annotated

from fastapi import Depends, Request

from madi.runtime import Runtime


def runtime_of(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


async def _runtime(request: Request) -> Runtime:  # FastAPI would run a plain function in a thread
    return runtime_of(request)


RuntimeDep = Annotated[Runtime, Depends(_runtime)]
