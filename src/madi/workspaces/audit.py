"""Who decided, published or issued what."""

from datetime import datetime, timedelta
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.common.text import storable_json
from madi.db.columns import new_id, now
from madi.db.tables.accounts import audit_entries
from madi.db.tables.workspaces import api_keys, users

OPERATOR = "operator"
SYSTEM = "system"
"""Madi itself, as when a deadline passes."""
_PRUNE_BATCH = 5_000
_NAMES = {"user": users.c.email, "key": api_keys.c.name}


class Entry(msgspec.Struct, frozen=True):
    id: str
    actor: str
    actor_name: str | None
    """The user's email or the key's name, as it was then."""
    action: str
    details: dict[str, Any]
    created_at: datetime


def record(connection: sa.Connection, workspace_id: str, actor: str, action: str, **details: object) -> None:
    """Add an action, such as `key.issued`. `actor` is `user:<id>`, `key:<id>`, `operator` or `system`."""
    entry = Entry(new_id(), actor, _name_of(connection, actor), action, storable_json(details), now())
    connection.execute(
        audit_entries.insert().values(**msgspec.structs.asdict(entry), workspace_id=workspace_id)
    )


def _name_of(connection: sa.Connection, actor: str) -> str | None:
    kind, _, actor_id = actor.partition(":")
    if (name := _NAMES.get(kind)) is None:
        return None
    return connection.execute(sa.select(name).where(name.table.c.id == actor_id)).scalar_one_or_none()


def list_entries(
    connection: sa.Connection, workspace_id: str, offset: int, limit: int
) -> tuple[list[Entry], int]:
    """One page, newest first, and how many there are in all."""
    of_workspace = audit_entries.c.workspace_id == workspace_id
    rows = connection.execute(
        audit_entries.select()
        .where(of_workspace)
        .order_by(audit_entries.c.id.desc())
        .offset(offset)
        .limit(limit)
    )
    entries = [msgspec.convert(row, Entry, from_attributes=True) for row in rows]
    return entries, connection.execute(sa.select(sa.func.count()).where(of_workspace)).scalar_one()


def prune(connection: sa.Connection, kept_seconds: float) -> None:
    """Delete a batch of old entries, small enough to hold up no other write."""
    oldest = sa.select(audit_entries.c.id).order_by(audit_entries.c.id).limit(_PRUNE_BATCH).correlate(None)
    is_due = audit_entries.c.created_at < now() - timedelta(seconds=kept_seconds)
    connection.execute(audit_entries.delete().where(audit_entries.c.id.in_(oldest), is_due))
