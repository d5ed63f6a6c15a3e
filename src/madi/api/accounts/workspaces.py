"""Workspaces, their settings and their audit log."""

from typing import Annotated, Any, Literal

import sqlalchemy as sa
from pydantic import Field
from pydantic.alias_generators import to_camel

from madi.api.accounts import settings
from madi.api.accounts.changes import changes
from madi.api.accounts.fields import Name
from madi.api.auth import Admin, PathOwner, SignedIn
from madi.api.backend import Backend, BackendDep
from madi.api.openapi import refusals
from madi.api.v1 import (
    CamelBody,
    CamelModel,
    Counted,
    Envelope,
    Paged,
    PagingDep,
    Timestamp,
    counted,
    v1_router,
)
from madi.errors import Conflict
from madi.workspaces import audit, members, store
from madi.workspaces.members import Role
from madi.workspaces.workspace import Policy, Workspace

router = v1_router("workspaces", "/workspaces")


class NewWorkspace(CamelBody):
    name: Name


class WorkspaceChange(settings.SettingsChange):
    """A field that is sent replaces the old value whole. The others stay."""

    ignored_fields = (
        "id",
        "webhookSecret",
        "models",
        "builtInTools",
    )  # so that what was read can be sent back

    name: Name = ""
    version: Annotated[int, Field(strict=True, description="The one you read. Any other is 409.")] | None = (
        None
    )


class WorkspaceSummary(CamelModel):
    id: str
    name: str
    role: Role


class SavedMcpServer(CamelModel):
    name: str
    url: str
    headers: dict[str, str]


class SavedHttpTool(CamelModel):
    name: str
    description: str
    method: str
    url: str
    headers: dict[str, str]
    parameters: dict[str, Any]
    read_only: bool


class WorkspaceDetail(CamelModel):
    id: str
    name: str
    version: int
    instructions: str
    model: str | None
    model_options: settings.ModelOptions
    tool_policy: dict[str, Policy]
    allowlist: list[str]
    approvers: Literal["anyone", "members"]
    http_tools: list[SavedHttpTool]
    mcp_servers: list[SavedMcpServer]
    webhook_url: str | None
    monthly_tokens: int | None
    monthly_usd: float | None
    daily_tokens_per_caller: int | None
    webhook_secret: str
    models: list[str]
    built_in_tools: dict[str, Policy]


class AuditEntry(CamelModel):
    id: str
    actor: str
    actor_name: str | None
    action: str
    details: dict[str, Any]
    created_at: Timestamp


@router.get("", response_model=Counted[WorkspaceSummary])
async def list_workspaces(user: SignedIn, backend: BackendDep) -> object:
    """Those of which you are an active member."""
    own = await backend.database.read(members.active_memberships, user.user_id)
    return counted(
        [WorkspaceSummary(id=each.workspace_id, name=each.workspace_name, role=each.role) for each in own]
    )


@router.post("", status_code=201)
async def create_workspace(
    admin: Admin, backend: BackendDep, body: NewWorkspace
) -> Envelope[WorkspaceSummary]:
    """You become its owner."""

    def create(connection: sa.Connection) -> str:
        workspace_id = store.create_workspace(connection, body.name, admin.user_id)
        audit.record(connection, workspace_id, admin.actor, "workspace.created", name=body.name)
        return workspace_id

    return Envelope(
        data=WorkspaceSummary(id=await backend.database.write(create), name=body.name, role="OWNER")
    )


@router.get("/{workspace_id}", response_model=Envelope[WorkspaceDetail])
async def get_workspace(owner: PathOwner, backend: BackendDep) -> object:
    """`models` are those on offer. `webhookSecret` signs this workspace's webhooks and callbacks.

    `builtInTools` has each one's policy where `toolPolicy` names none.
    """
    return {"data": _detail(backend, await backend.database.read(store.get_workspace, owner.workspace_id))}


@router.patch("/{workspace_id}", response_model=Envelope[WorkspaceDetail], responses=refusals(Conflict))
async def change_workspace(owner: PathOwner, backend: BackendDep, body: WorkspaceChange) -> object:
    await settings.check(body, backend.settings, backend.tools.default_policies)
    listed = await settings.ask_servers(body, backend, owner.workspace_id)

    def change(connection: sa.Connection) -> WorkspaceDetail:
        old = store.get_workspace(connection, owner.workspace_id)
        if body.version not in (None, old.version):
            raise Conflict(
                f"These settings are at version {old.version}, not {body.version}. Read them again.",
                details={"version": old.version},
            )
        settings.save(connection, old, body, listed, backend.tools.default_policies)
        if body.name:
            store.rename_workspace(connection, old.id, body.name)
        before, after = _detail(backend, old), _detail(backend, store.get_workspace(connection, old.id))
        if fields := sorted(map(to_camel, body.model_fields_set - {"version"})):
            found = changes(
                *(each.model_dump(by_alias=True, exclude={"version"}) for each in (before, after))
            )
            audit.record(
                connection, old.id, owner.actor, "workspace.changed", fields=fields, changes=[*found]
            )
        return after

    return {"data": await backend.database.write(change)}


@router.get("/{workspace_id}/audit", response_model=Paged[AuditEntry])
async def list_audit_entries(owner: PathOwner, backend: BackendDep, paging: PagingDep) -> object:
    """Newest first. `actor` is `user:<id>`, `key:<id>`, `operator` or `system`.

    `actorName` is the user's email or the key's name.
    """
    found = await backend.database.read(audit.list_entries, owner.workspace_id, paging.offset, paging.size)
    return paging.page(*found)


def _detail(backend: Backend, workspace: Workspace) -> WorkspaceDetail:
    detail = {
        "id": workspace.id,
        "name": workspace.name,
        "version": workspace.version,
        **settings.as_written(workspace.settings, backend.tools.default_policies),
        "webhook_secret": backend.signer.webhook_secret(workspace.id),
        "models": settings.offered_models(backend.settings),
        "built_in_tools": backend.tools.default_policies,
    }
    return WorkspaceDetail.model_validate(detail)
