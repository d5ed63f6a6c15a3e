import sqlalchemy as sa
from fastapi import APIRouter

from madi.api.backend import BackendDep

router = APIRouter(tags=["health"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def live() -> dict[str, str]:
    """The process lives."""
    return {"status": "ok"}


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz")
async def ready(backend: BackendDep) -> dict[str, str]:
    """The database answers."""
    await backend.database.read(lambda connection: connection.scalar(sa.select(1)))
    return {"status": "ok"}
