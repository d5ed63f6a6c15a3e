"""Who decided, published or issued what."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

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


def record(connection: sa.Connection, workspace_id: str, actor: str, action: str, **details: object) -> None:
    """Add an action, such as `key.issued`. `actor` is `user:<id>`, `key:<id>`, `operator` or `system`."""
    connection.execute(
        audit_entries.insert().values(
            id=new_id(),
            workspace_id=workspace_id,
            actor=actor,
            actor_name=_name_of(connection, actor),
            action=action,
            details=storable_json(details),
            created_at=now(),
        )
    )


def _name_of(connection: sa.Connection, actor: str) -> str | None:
    """The user's email or the key's name. It is stored, so that it outlasts them."""
    kind, _, actor_id = actor.partition(":")
    if (name := _NAMES.get(kind)) is None:
        return None
    return connection.execute(sa.select(name).where(name.table.c.id == actor_id)).scalar_one_or_none()


def list_entries(
    connection: sa.Connection, workspace_id: str, offset: int, limit: int
) -> tuple[Sequence[sa.Row[*tuple[Any, ...]]], int]:
    """One page, newest first, and how many there are in all."""
    of_workspace = audit_entries.c.workspace_id == workspace_id
    rows = connection.execute(
        audit_entries.select()
        .where(of_workspace)
        .order_by(audit_entries.c.id.desc())
        .offset(offset)
        .limit(limit)
    )
    return rows.all(), connection.execute(sa.select(sa.func.count()).where(of_workspace)).scalar_one()


def prune(connection: sa.Connection, kept_seconds: float) -> None:
    """Delete a batch of old entries, small enough to hold up no other write."""
    oldest = sa.select(audit_entries.c.id).order_by(audit_entries.c.id).limit(_PRUNE_BATCH).correlate(None)
    is_due = audit_entries.c.created_at < now() - timedelta(seconds=kept_seconds)
    connection.execute(audit_entries.delete().where(audit_entries.c.id.in_(oldest), is_due))
