"""Who is asking, and whether they may. Every request reads the database, so revocation holds at once."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Security
from fastapi.security import HTTPBearer

from madi.api.dependencies import runtime_of
from madi.api.v1 import canonical_uuid
from madi.errors import Forbidden, InvalidRequest, NotFound, Unauthorized
from madi.workspaces import sign_ins
from madi.workspaces.keys import Key, Scope, find_key
from madi.workspaces.members import Membership, Role, find_member
from madi.workspaces.sign_ins import SignIn

bearer = HTTPBearer(
    scheme_name="bearer",
    description="An API key (`dai_live_…`), the legacy webhook token, or a member's access token.",
    auto_error=False,
)


async def _authenticate(request: Request) -> SignIn | Key:
    runtime = runtime_of(request)
    if (header := await bearer(request)) is None:
        raise Unauthorized("Send the header `Authorization: Bearer <key or access token>`.")
    credential: SignIn | Key | None
    if header.credentials.count(".") == 2:  # a JWT; keys have no dots
        sign_in_id = sign_ins.named_by(runtime.signer, header.credentials)
        if (credential := await runtime.database.read(sign_ins.find, sign_in_id)) is None:
            raise Unauthorized("This sign-in has ended. Log in again.")
    elif (credential := await runtime.database.read_inline(find_key, header.credentials)) is None:
        raise Unauthorized("This key is wrong, or has been revoked.")
    await runtime.rate_limiter.admit(credential.id)
    return credential


# The chat API


@dataclass(frozen=True)
class Credential:
    """A credential that was accepted for the workspace in the path."""

    id: str
    workspace_id: str
    role: Role | None = None
    """None for a key."""

    @property
    def actor(self) -> str:
        """As the audit log names it."""
        return f"{'user' if self.role else 'key'}:{self.id}"


def with_scope(scope: Scope) -> Any:
    async def authorize(
        request: Request, workspace_id: str, _: Annotated[object, Security(bearer, scopes=[scope])]
    ) -> Credential:
        workspace_id = workspace_id.lower()
        match await _authenticate(request):
            case Key() as key if key.workspace_id == workspace_id:
                if scope not in key.scopes:
                    raise Forbidden(f"This key lacks the scope `{scope}`.", details={"scope": scope})
                return Credential(key.id, workspace_id)
            case SignIn(user_id=user_id):
                if found := await runtime_of(request).database.read(find_member, workspace_id, user_id):
                    return Credential(user_id, workspace_id, _active(found).role)
        raise NotFound("There is no such workspace.")

    return Depends(authorize)


MayChat = Annotated[Credential, with_scope("chat")]
MayReadSessions = Annotated[Credential, with_scope("sessions:read")]
MayWriteFiles = Annotated[Credential, with_scope("files:write")]
MayReadTools = Annotated[Credential, with_scope("tools:read")]
MayGiveSecrets = Annotated[Credential, with_scope("secret")]


# The routes under /v1. One whose rule depends on a setting calls a `require_` function itself.


async def require_user_or_key(request: Request) -> SignIn | Key:
    credential = await _authenticate(request)
    if isinstance(credential, Key) and credential.legacy:
        raise Forbidden("The webhook token is good for the chat API only.")
    return credential


async def require_user(request: Request) -> SignIn:
    credential = await require_user_or_key(request)
    if isinstance(credential, Key):
        raise Forbidden("This route takes a user's access token, not an API key.")
    return credential


async def require_admin(request: Request) -> SignIn:
    sign_in = await require_user(request)
    if not sign_in.is_admin:
        raise Forbidden("This needs the role ROLE_ADMIN.")
    return sign_in


async def _require_member(request: Request, workspace_id: str, source: str) -> Membership:
    sign_in = await require_user(request)
    try:
        workspace_id = canonical_uuid(workspace_id)
    except ValueError:
        raise InvalidRequest(f"{source} must be the workspace's id, a UUID.") from None
    return _active(await runtime_of(request).database.read(find_member, workspace_id, sign_in.user_id))


def _active(member: Membership | None) -> Membership:
    if member is None or member.status != "ACTIVE":
        raise Forbidden("You are not an active member of this workspace.")
    return member


def _owning(member: Membership) -> Membership:
    if member.role != "OWNER":
        raise Forbidden("This needs the role OWNER in the workspace.")
    return member


def _documented(role: str) -> Any:
    """Puts the rule in the OpenAPI document."""
    return Security(bearer, scopes=[role])


# Optional to the framework, which would otherwise refuse its absence before the credential is checked.
_WorkspaceHeader = Annotated[str, Header(alias="X-Workspace-Id", description="Required.")]


async def _user_or_key(request: Request, _: Annotated[object, Security(bearer)]) -> SignIn | Key:
    return await require_user_or_key(request)


async def _user(request: Request, _: Annotated[object, _documented("ROLE_USER")]) -> SignIn:
    return await require_user(request)


async def _admin(request: Request, _: Annotated[object, _documented("ROLE_ADMIN")]) -> SignIn:
    return await require_admin(request)


async def _member(
    request: Request, _: Annotated[object, _documented("MEMBER")], header: _WorkspaceHeader = ""
) -> Membership:
    return await _require_member(request, header, "The header X-Workspace-Id")


async def _owner(
    request: Request, _: Annotated[object, _documented("OWNER")], header: _WorkspaceHeader = ""
) -> Membership:
    return _owning(await _require_member(request, header, "The header X-Workspace-Id"))


async def _path_owner(
    request: Request, _: Annotated[object, _documented("OWNER")], workspace_id: str
) -> Membership:
    return _owning(await _require_member(request, workspace_id, "The path's workspace_id"))


UserOrKey = Annotated[SignIn | Key, Depends(_user_or_key)]
SignedIn = Annotated[SignIn, Depends(_user)]
Admin = Annotated[SignIn, Depends(_admin)]
Member = Annotated[Membership, Depends(_member)]
Owner = Annotated[Membership, Depends(_owner)]
PathOwner = Annotated[Membership, Depends(_path_owner)]
"""An owner of the workspace in the path, where `Member` and `Owner` read X-Workspace-Id."""
