"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from madi.api.rate_limit import RateLimiter
from madi.db.database import Database
from madi.files.files import Files
from madi.knowledge.library import Library
from madi.links import Links
from madi.settings import Settings
from madi.signing import Signer
from madi.tools.shed import Shed
from madi.turns.approvals.desk import Desk
from madi.turns.intake import Intake
from madi.turns.readings import Readings
from madi.vault.vault import Vault
from madi.workspaces.doorkeeper import Doorkeeper


@dataclass(frozen=True)
class Backend:
    settings: Settings
    database: Database
    signer: Signer
    links: Links
    intake: Intake
    desk: Desk
    readings: Readings
    files: Files
    library: Library
    vault: Vault
    shed: Shed
    doorkeeper: Doorkeeper
    rate_limiter: RateLimiter
    on_loopback: bool
    """Whether only this machine can connect."""


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


async def _backend(request: Request) -> Backend:  # FastAPI would run a plain function in a thread
    return backend_of(request)


BackendDep = Annotated[Backend, Depends(_backend)]
