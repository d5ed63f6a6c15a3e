"""Workspaces, their settings and their audit log."""

from typing import Any, Literal

import sqlalchemy as sa
from pydantic.alias_generators import to_camel

from madi.api.accounts import settings
from madi.api.accounts.fields import Name
from madi.api.auth import Admin, PathOwner, SignedIn
from madi.api.backend import Backend, BackendDep
from madi.api.v1 import CamelModel, Counted, Envelope, Paged, PagingDep, Timestamp, counted, v1_router
from madi.tools.built_in import DEFAULT_POLICIES
from madi.workspaces import audit, members, store
from madi.workspaces.members import Role
from madi.workspaces.workspace import Policy, Workspace

router = v1_router("workspaces", "/workspaces")


class NewWorkspace(CamelModel):
    name: Name


class WorkspaceChange(settings.SettingsChange):
    """A field that is sent replaces the old value whole. The others stay."""

    name: Name = ""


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
    instructions: str
    model: str | None
    tool_policy: dict[str, Policy]
    allowlist: list[str]
    approvers: Literal["anyone", "members"]
    http_tools: list[SavedHttpTool]
    mcp_servers: list[SavedMcpServer]
    webhook_url: str | None
    monthly_tokens: int | None
    daily_tokens_per_caller: int | None
    webhook_secret: str
    models: list[str]
    built_in_tools: dict[str, Policy]


class AuditEntry(CamelModel):
    id: str
    actor: str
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
    return _detail(backend, await backend.database.read(store.get_workspace, owner.workspace_id))


@router.patch("/{workspace_id}", response_model=Envelope[WorkspaceDetail])
async def change_workspace(owner: PathOwner, backend: BackendDep, body: WorkspaceChange) -> object:
    await settings.check(body, backend.settings)

    def change(connection: sa.Connection) -> Workspace:
        old = store.get_workspace(connection, owner.workspace_id)
        store.save_settings(connection, old.id, settings.apply(body, old.settings))
        if body.name:
            store.rename_workspace(connection, old.id, body.name)
        # Names only, since headers and addresses may hold credentials.
        if fields := sorted(map(to_camel, body.model_fields_set)):
            audit.record(connection, old.id, owner.actor, "workspace.changed", fields=fields)
        return store.get_workspace(connection, old.id)

    return _detail(backend, await backend.database.write(change))


@router.get("/{workspace_id}/audit", response_model=Paged[AuditEntry])
async def list_audit_entries(owner: PathOwner, backend: BackendDep, paging: PagingDep) -> object:
    """Newest first. `actor` is `user:<id>`, `key:<id>` or `operator`."""
    found = await backend.database.read(audit.list_entries, owner.workspace_id, paging.offset, paging.size)
    return paging.page(*found)


def _detail(backend: Backend, workspace: Workspace) -> object:
    detail = {
        "id": workspace.id,
        "name": workspace.name,
        **settings.as_written(workspace.settings),
        "webhook_secret": backend.signer.webhook_secret(workspace.id),
        "models": settings.offered_models(backend.settings),
        "built_in_tools": DEFAULT_POLICIES,
    }
    return {"data": detail}
