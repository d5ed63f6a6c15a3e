"""Who is asking, and whether they may."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import Depends, Request, Security
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from madi.api.backend import backend_of
from madi.errors import Forbidden, NotFound, Unauthorized
from madi.workspaces.keys import Scope, find_key

bearer = HTTPBearer(
    scheme_name="bearer",
    description="An API key (`dai_live_…`), the legacy webhook token, or a member's access token.",
    auto_error=False,
)


@dataclass(frozen=True)
class Caller:
    """A credential that was accepted for the workspace in the path."""

    kind: Literal["key", "member"]
    id: str
    workspace_id: str


def with_scope(scope: Scope) -> Any:
    async def authorize(
        request: Request,
        workspace_id: str,
        credentials: Annotated[HTTPAuthorizationCredentials | None, Security(bearer, scopes=[scope])],
    ) -> Caller:
        backend = backend_of(request)
        if credentials is None:
            raise Unauthorized("Send the header `Authorization: Bearer <key>`.")
        if (key := await backend.database.read(find_key, credentials.credentials)) is None:
            raise Unauthorized("This key is wrong, or has been revoked.")
        backend.rate_limiter.admit(key.id)
        if key.workspace_id != workspace_id.lower():
            raise NotFound("There is no such workspace.")
        if scope not in key.scopes:
            raise Forbidden(f"This key lacks the scope `{scope}`.", details={"scope": scope})
        return Caller("key", key.id, key.workspace_id)

    return Depends(authorize)


MayChat = Annotated[Caller, with_scope("chat")]
MayReadSessions = Annotated[Caller, with_scope("sessions:read")]
MayWriteFiles = Annotated[Caller, with_scope("files:write")]
MayReadTools = Annotated[Caller, with_scope("tools:read")]
MayGiveSecrets = Annotated[Caller, with_scope("secret")]
