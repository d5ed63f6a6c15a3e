"""Queries on workspaces and their people."""

import re
import unicodedata
from datetime import datetime

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.engines import upsert
from madi.db.locks import lock_row
from madi.db.prepared import Prepared
from madi.db.tables.workspaces import members, users, workspaces
from madi.errors import Conflict, InvalidRequest, NotFound
from madi.workspaces.workspace import Workspace, WorkspaceSettings

LONGEST_EMAIL = 254
_ALL = sa.select(*(workspaces.c[field] for field in Workspace.__struct_fields__)).order_by(workspaces.c.id)
_ONE = Prepared(_ALL.where(workspaces.c.id == sa.bindparam("id")))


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
    """Pass `lock` when the settings that are read will be changed and saved."""
    if lock:
        lock_row(connection, workspaces, workspace_id)
    if (workspace := _ONE.first_as(Workspace, connection, id=workspace_id)) is None:
        raise NotFound("There is no such workspace.")
    return workspace


def all_workspaces(connection: sa.Connection) -> list[Workspace]:
    return [msgspec.convert(row, Workspace, from_attributes=True) for row in connection.execute(_ALL)]


def save_settings(connection: sa.Connection, workspace_id: str, settings: WorkspaceSettings) -> None:
    change = {"settings": settings, "version": workspaces.c.version + 1}
    connection.execute(workspaces.update().where(workspaces.c.id == workspace_id).values(change))


def rename_workspace(connection: sa.Connection, workspace_id: str, name: str) -> None:
    connection.execute(workspaces.update().where(workspaces.c.id == workspace_id).values(name=name))


class User(msgspec.Struct, frozen=True):
    id: str
    email: str
    password_hash: str
    is_admin: bool
    created_at: datetime


def canonical_email(email: str) -> str:
    return unicodedata.normalize("NFC", email.strip().lower())


def create_user(connection: sa.Connection, email: str, password_hash: str, *, is_admin: bool) -> str:
    email = canonical_email(email)
    if len(email) > LONGEST_EMAIL or not email.isprintable() or not re.fullmatch(r"[^@ ]+@[^@ ]+", email):
        raise InvalidRequest(f"An email is like name@example.com, of at most {LONGEST_EMAIL} characters.")
    user = User(new_id(), email, password_hash, is_admin, now())
    insert = upsert(connection.dialect.name, users).values(msgspec.structs.asdict(user))
    if connection.scalar(insert.on_conflict_do_nothing().returning(users.c.id)) is None:
        raise Conflict("There is a user with this email already.")
    return user.id


def find_user(connection: sa.Connection, email: str) -> User | None:
    row = connection.execute(users.select().where(users.c.email == canonical_email(email))).first()
    return msgspec.convert(row, User, from_attributes=True) if row else None


def is_unchanged(connection: sa.Connection, user: User) -> bool:
    """Whether the user still has the password that was checked. If so, it stays until the commit."""
    lock_row(connection, users, user.id)
    return find_user(connection, user.email) == user


def get_user(connection: sa.Connection, email: str) -> User:
    if user := find_user(connection, email):
        return user
    raise NotFound("There is no user with this email.")


def all_users(connection: sa.Connection) -> list[User]:
    rows = connection.execute(users.select().order_by(users.c.id))
    return [msgspec.convert(row, User, from_attributes=True) for row in rows]


def has_users(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(users.c.id).limit(1)) is not None


def set_password(connection: sa.Connection, user_id: str, password_hash: str) -> None:
    connection.execute(users.update().where(users.c.id == user_id).values(password_hash=password_hash))
