"""Workspaces, their settings and their audit log."""

from typing import Any, Literal

from madi.accounts.settings import as_written, offered_models
from madi.api.accounts import settings
from madi.api.accounts.fields import Name
from madi.api.auth import Admin, PathOwner, SignedIn
from madi.api.dependencies import RuntimeDep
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
from madi.runtime import Runtime
from madi.workspaces import audit, members, store
from madi.workspaces.members import Role
from madi.workspaces.workspace import Policy, Workspace

router = v1_router("workspaces", "/workspaces")


class NewWorkspace(CamelBody):
    name: Name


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
    timezone: str | None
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
async def list_workspaces(user: SignedIn, runtime: RuntimeDep) -> object:
    """Those of which you are an active member."""
    own = await runtime.database.read(members.active_memberships, user.user_id)
    return counted(
        [WorkspaceSummary(id=each.workspace_id, name=each.workspace_name, role=each.role) for each in own]
    )


@router.post("", status_code=201)
async def create_workspace(
    admin: Admin, runtime: RuntimeDep, body: NewWorkspace
) -> Envelope[WorkspaceSummary]:
    """You become its owner."""
    workspace_id = await runtime.accounts.create_workspace(body.name, admin)
    return Envelope(data=WorkspaceSummary(id=workspace_id, name=body.name, role="OWNER"))


@router.get("/{workspace_id}", response_model=Envelope[WorkspaceDetail])
async def get_workspace(owner: PathOwner, runtime: RuntimeDep) -> object:
    """`models` are those on offer. `webhookSecret` signs this workspace's webhooks and callbacks.

    `builtInTools` has each one's policy where `toolPolicy` names none.
    """
    return {"data": _detail(runtime, await runtime.database.read(store.get_workspace, owner.workspace_id))}


@router.patch("/{workspace_id}", response_model=Envelope[WorkspaceDetail], responses=refusals(Conflict))
async def change_workspace(owner: PathOwner, runtime: RuntimeDep, body: settings.WorkspaceChange) -> object:
    sent = body.model_dump(include=body.model_fields_set)
    changed = await runtime.accounts.change_workspace(owner.workspace_id, sent, owner.actor)
    return {"data": _detail(runtime, changed)}


@router.get("/{workspace_id}/audit", response_model=Paged[AuditEntry])
async def list_audit_entries(owner: PathOwner, runtime: RuntimeDep, paging: PagingDep) -> object:
    """Newest first. `actor` is `user:<id>`, `key:<id>`, `operator` or `system`.

    `actorName` is the user's email or the key's name.
    """
    found = await runtime.database.read(audit.list_entries, owner.workspace_id, paging.offset, paging.size)
    return paging.page(*found)


def _detail(runtime: Runtime, workspace: Workspace) -> WorkspaceDetail:
    detail = {
        "id": workspace.id,
        "version": workspace.version,
        **as_written(workspace, runtime.accounts.built_in),
        "webhook_secret": runtime.signer.webhook_secret(workspace.id),
        "models": offered_models(runtime.settings),
        "built_in_tools": runtime.accounts.built_in,
    }
    return WorkspaceDetail.model_validate(detail)
