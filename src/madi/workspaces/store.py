"""Queries on workspaces and their people."""

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.tables.workspaces import members, users, workspaces
from madi.errors import NotFound
from madi.workspaces.workspace import Workspace, WorkspaceSettings

_ALL = sa.select(workspaces.c.id, workspaces.c.name, workspaces.c.settings).order_by(workspaces.c.id)
_ONE = _ALL.where(workspaces.c.id == sa.bindparam("id"))


def create_workspace(connection: sa.Connection, name: str, owner_id: str) -> str:
    workspace_id = new_id()
    connection.execute(
        workspaces.insert().values(id=workspace_id, name=name, settings=WorkspaceSettings(), created_at=now())
    )
    connection.execute(
        members.insert().values(
            workspace_id=workspace_id, user_id=owner_id, role="OWNER", status="ACTIVE", created_at=now()
        )
    )
    return workspace_id


def get_workspace(connection: sa.Connection, workspace_id: str, *, lock: bool = False) -> Workspace:
    row = connection.execute(_ONE.with_for_update() if lock else _ONE, {"id": workspace_id}).first()
    if row is None:
        raise NotFound("There is no such workspace.")
    return msgspec.convert(row, Workspace, from_attributes=True)


def all_workspaces(connection: sa.Connection) -> list[Workspace]:
    return [msgspec.convert(row, Workspace, from_attributes=True) for row in connection.execute(_ALL)]


def save_settings(connection: sa.Connection, workspace_id: str, settings: WorkspaceSettings) -> None:
    connection.execute(workspaces.update().where(workspaces.c.id == workspace_id).values(settings=settings))


def create_user(connection: sa.Connection, email: str, password_hash: str, *, is_admin: bool) -> str:
    user_id = new_id()
    connection.execute(
        users.insert().values(
            id=user_id, email=email, password_hash=password_hash, is_admin=is_admin, created_at=now()
        )
    )
    return user_id


def has_users(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(users.c.id).limit(1)) is not None
