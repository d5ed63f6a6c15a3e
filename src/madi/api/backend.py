"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from madi.accounts.service import Accounts
from madi.api.rate_limit import RateLimiter
from madi.common.links import Links
from madi.common.signing import Signer
from madi.db.access import Reader
from madi.files.files import Files
from madi.inbox.service import Inbox
from madi.knowledge.base import KnowledgeBase
from madi.scenarios.service import Scenarios
from madi.settings import Settings
from madi.turns.approvals.desk import Desk
from madi.turns.intake import Intake
from madi.turns.streams import TurnStreams
from madi.vault.vault import Vault
from madi.workspaces.password_auth import PasswordAuth


@dataclass(frozen=True)
class Backend:
    settings: Settings
    database: Reader
    """A route may read. To change something, it calls one of the services."""
    signer: Signer
    links: Links
    intake: Intake
    desk: Desk
    readings: TurnStreams
    files: Files
    knowledge: KnowledgeBase
    vault: Vault
    password_auth: PasswordAuth
    accounts: Accounts
    scenarios: Scenarios
    inbox: Inbox
    rate_limiter: RateLimiter
    on_loopback: bool
    """Whether only this machine can connect."""


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


async def _backend(request: Request) -> Backend:  # FastAPI would run a plain function in a thread
    return backend_of(request)


BackendDep = Annotated[Backend, Depends(_backend)]
