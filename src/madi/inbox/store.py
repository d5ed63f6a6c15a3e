"""Queries on notices."""

from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.tables.inbox import notices
from madi.errors import NotFound


class Origin(msgspec.Struct, frozen=True, kw_only=True):
    """Where in a scenario's run a notice was left. The agent's own notices have none of this."""

    run_id: str | None = None
    node: str | None = None
    """Where the caller last spoke or left."""
    interrupt: str | None = None
    said: str | None = None
    """The caller's last words."""


class Notice(Origin, frozen=True):
    id: str
    message: str
    urgent: bool
    fields: dict[str, Any]
    """Whatever else `notify` was given. Kept apart, so that none of it can pass for what the server set."""
    caller_id: str | None
    session_id: str
    created_at: datetime
    acknowledged_by: str | None = None
    acknowledged_at: datetime | None = None


_NOTICES = sa.select(*(notices.c[field] for field in Notice.__struct_fields__))


def add_notice(connection: sa.Connection, workspace_id: str, notice: Notice) -> None:
    connection.execute(notices.insert(), msgspec.structs.asdict(notice) | {"workspace_id": workspace_id})


def list_notices(
    connection: sa.Connection,
    workspace_id: str,
    *,
    urgent: bool | None,
    acknowledged: bool | None,
    before: str | None,
    limit: int,
) -> list[Notice]:
    query = _NOTICES.where(notices.c.workspace_id == workspace_id).order_by(notices.c.id.desc()).limit(limit)
    if urgent is not None:
        query = query.where(notices.c.urgent == urgent)
    if acknowledged is not None:
        query = query.where(notices.c.acknowledged_at.is_not(None) == acknowledged)
    if before is not None:
        query = query.where(notices.c.id < before)
    return [Notice(**row._mapping) for row in connection.execute(query)]


def count_notices(connection: sa.Connection, session_id: str) -> tuple[int, int]:
    """How many a session has, and how many of those are urgent and not acknowledged."""
    unacknowledged = sa.func.count().filter(notices.c.urgent, notices.c.acknowledged_at.is_(None))
    every, urgent = connection.execute(
        sa.select(sa.func.count(), unacknowledged).where(notices.c.session_id == session_id)
    ).one()
    return every, urgent


def acknowledge(connection: sa.Connection, workspace_id: str, notice_id: str, actor: str) -> Notice:
    """Record who saw a notice. The first acknowledgement stands."""
    this_one = sa.and_(notices.c.workspace_id == workspace_id, notices.c.id == notice_id)
    connection.execute(
        notices.update()
        .where(this_one, notices.c.acknowledged_at.is_(None))
        .values(acknowledged_by=actor, acknowledged_at=now())
    )
    row = connection.execute(_NOTICES.where(this_one)).first()
    if row is None:
        raise NotFound("This workspace has no such notice.")
    return Notice(**row._mapping)
