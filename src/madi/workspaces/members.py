"""Who belongs to a workspace. It always keeps an active owner, so changes take the workspace's lock."""

from datetime import datetime
from typing import Literal

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.locks import lock_row
from madi.db.tables.workspaces import members, users, workspaces
from madi.errors import Conflict, NotFound
from madi.workspaces import audit
from madi.workspaces.store import get_user

Role = Literal["OWNER", "MEMBER"]
Status = Literal["ACTIVE", "SUSPENDED"]


class Membership(msgspec.Struct, frozen=True):
    workspace_id: str
    workspace_name: str
    user_id: str
    email: str
    role: Role
    status: Status
    created_at: datetime

    @property
    def actor(self) -> str:
        """As the audit log names it."""
        return f"user:{self.user_id}"


_ALL = (
    sa.select(members, workspaces.c.name.label("workspace_name"), users.c.email)
    .select_from(members.join(users).join(workspaces))
    .order_by(members.c.created_at, members.c.workspace_id, members.c.user_id)
)


def find_member(connection: sa.Connection, workspace_id: str, user_id: str) -> Membership | None:
    return next(iter(_select(connection, _that(workspace_id, user_id))), None)


def get_member(connection: sa.Connection, workspace_id: str, user_id: str) -> Membership:
    if member := find_member(connection, workspace_id, user_id):
        return member
    raise NotFound("This workspace has no such member.")


def list_members(connection: sa.Connection, workspace_id: str) -> list[Membership]:
    return _select(connection, members.c.workspace_id == workspace_id)


def active_memberships(connection: sa.Connection, user_id: str) -> list[Membership]:
    return _select(connection, members.c.user_id == user_id, members.c.status == "ACTIVE")


def add_member(
    connection: sa.Connection, workspace_id: str, email: str, role: Role, actor: str
) -> Membership:
    user_id = get_user(connection, email).id
    lock_row(connection, workspaces, workspace_id)
    if find_member(connection, workspace_id, user_id):
        raise Conflict("This user is a member already.")
    connection.execute(
        members.insert().values(
            workspace_id=workspace_id, user_id=user_id, role=role, status="ACTIVE", created_at=now()
        )
    )
    return _audit(connection, actor, "member.added", get_member(connection, workspace_id, user_id))


def change_member(
    connection: sa.Connection,
    workspace_id: str,
    user_id: str,
    role: Role | None,
    status: Status | None,
    actor: str,
) -> Membership:
    lock_row(connection, workspaces, workspace_id)
    was = get_member(connection, workspace_id, user_id)
    change = {"role": role or was.role, "status": status or was.status}
    connection.execute(members.update().where(_that(workspace_id, user_id)).values(change))
    _require_an_owner(connection, workspace_id)
    return _audit(connection, actor, "member.changed", get_member(connection, workspace_id, user_id))


def remove_member(connection: sa.Connection, workspace_id: str, user_id: str, actor: str) -> None:
    lock_row(connection, workspaces, workspace_id)
    member = get_member(connection, workspace_id, user_id)
    connection.execute(members.delete().where(_that(workspace_id, user_id)))
    _require_an_owner(connection, workspace_id)
    _audit(connection, actor, "member.removed", member)


def _select(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Membership]:
    rows = connection.execute(_ALL.where(*conditions))
    return [msgspec.convert(row, Membership, from_attributes=True) for row in rows]


def _that(workspace_id: str, user_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(members.c.workspace_id == workspace_id, members.c.user_id == user_id)


def _audit(connection: sa.Connection, actor: str, action: str, member: Membership) -> Membership:
    details = {"userId": member.user_id, "email": member.email, "role": member.role, "status": member.status}
    audit.record(connection, member.workspace_id, actor, action, **details)
    return member


def _require_an_owner(connection: sa.Connection, workspace_id: str) -> None:
    owners = members.c.workspace_id == workspace_id, members.c.role == "OWNER", members.c.status == "ACTIVE"
    if not _select(connection, *owners):
        raise Conflict("This is the last active owner. Make another member an owner first.")
