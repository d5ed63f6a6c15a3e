"""Queries on approvals."""

from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.tables.approvals import approvals
from madi.db.tables.chat import sessions
from madi.events import InputOutcome, InputRequired
from madi.outbox import store as outbox
from madi.workspaces.store import get_workspace


class Approval(msgspec.Struct, frozen=True):
    id: str
    session_id: str
    turn_id: str
    workspace_id: str
    caller_id: str | None
    tool: str
    question: InputRequired
    created_at: datetime
    expires_at: datetime
    outcome: InputOutcome | None = None
    reason: str | None = None
    """What the person who denied it tells the model."""

    def described(self) -> dict[str, Any]:
        """As the list of approvals and the webhook show it."""
        whose = {"session_id": self.session_id, "caller_id": self.caller_id, "tool": self.tool}
        return {**msgspec.to_builtins(self.question), **whose, "created_at": self.created_at}


_is_open = approvals.c.outcome.is_(None)
_APPROVALS = sa.select(approvals, sessions.c.caller_id).join(sessions).order_by(approvals.c.id)
_DUE = sa.select(approvals.c.id).where(_is_open, approvals.c.expires_at <= sa.bindparam("now")).limit(500)


def _of_turn(session_id: str, turn_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(approvals.c.session_id == session_id, approvals.c.turn_id == turn_id)


def _fetch(connection: sa.Connection, query: sa.Executable) -> list[Approval]:
    return [msgspec.convert(row, Approval, from_attributes=True) for row in connection.execute(query)]


def create(connection: sa.Connection, approval: Approval) -> None:
    connection.execute(
        approvals.insert(), {column.name: getattr(approval, column.name) for column in approvals.c}
    )


def find(connection: sa.Connection, workspace_id: str, approval_id: str) -> Approval | None:
    query = _APPROVALS.where(approvals.c.workspace_id == workspace_id, approvals.c.id == approval_id)
    return next(iter(_fetch(connection, query)), None)


def closed_of_turn(connection: sa.Connection, session_id: str, turn_id: str) -> dict[str, Approval]:
    return {
        each.id: each
        for each in _fetch(connection, _APPROVALS.where(_of_turn(session_id, turn_id), ~_is_open))
    }


def pending(connection: sa.Connection, workspace_id: str, *, after: str | None, limit: int) -> list[Approval]:
    query = _APPROVALS.where(
        approvals.c.workspace_id == workspace_id, _is_open, approvals.c.expires_at > now()
    )
    return _fetch(connection, (query.where(approvals.c.id > after) if after else query).limit(limit))


def decide(
    connection: sa.Connection, approval_id: str, outcome: InputOutcome, reason: str | None, actor: str
) -> bool:
    """False if it is too late."""
    in_time = sa.and_(approvals.c.id == approval_id, approvals.c.expires_at > now())
    return bool(_close(connection, in_time, outcome, reason, actor))


def due(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(_DUE, {"now": now()}))


def expire(connection: sa.Connection, approval_ids: list[str]) -> list[Approval]:
    return _close(connection, approvals.c.id.in_(approval_ids), "timeout")


def cancel_all(connection: sa.Connection, session_id: str, turn_id: str) -> None:
    _close(connection, _of_turn(session_id, turn_id), "canceled")


def _close(
    connection: sa.Connection,
    which: sa.ColumnElement[bool],
    outcome: InputOutcome,
    reason: str | None = None,
    actor: str | None = None,
) -> list[Approval]:
    """Close those that are still open, tell the webhook, and return them."""
    closing = approvals.update().where(which, _is_open).values(outcome=outcome, reason=reason)
    ids = connection.scalars(closing.returning(approvals.c.id)).all()
    closed = _fetch(connection, _APPROVALS.where(approvals.c.id.in_(ids))) if ids else []
    for each in closed:
        settings = get_workspace(connection, each.workspace_id).settings
        data = each.described() | {"outcome": outcome, "decided_by": actor}
        outbox.announce(connection, each.workspace_id, settings, each.session_id, "approval.resolved", data)
    return closed
