import asyncio

from fastapi import APIRouter

from madi.api.dependencies import RuntimeDep
from madi.errors import Unavailable

router = APIRouter(tags=["health"])
_READY_SECONDS = 2


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def live() -> dict[str, str]:
    """The process lives."""
    return {"status": "ok"}


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz")
async def ready(runtime: RuntimeDep) -> dict[str, str]:
    """The database takes writes."""
    try:
        await asyncio.wait_for(runtime.database.check_writable(), _READY_SECONDS)
    except TimeoutError:
        raise Unavailable("The database does not answer.") from None
    return {"status": "ok"}
