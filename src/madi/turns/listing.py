"""Finding turns by what they are and what was said in them, for protocols that do not think in sessions."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

import msgspec
import sqlalchemy as sa

from madi.agent.structured import OutputState
from madi.db.tables.approvals import approvals
from madi.db.tables.chat import messages, sessions, turns
from madi.events import InputKind, Outcome, OutputFile
from madi.turns.turn import Turn

Phase = Literal["working"] | InputKind | Outcome
"""A kind of wait says what a turn in progress needs. Of several, the first in the alphabet counts."""


class Summary(msgspec.Struct):
    """The fields of a turn's progress that say what it did."""

    form: OutputState = msgspec.field(default_factory=OutputState)
    steps: int = 0
    asked_a_person: bool = False


class TurnRecord(msgspec.Struct, frozen=True, array_like=True):
    """What is kept of a turn for as long as its session."""

    turn: Turn
    phase: Phase
    changed_at: datetime
    """When it ended or, until then, when it began."""
    command_id: str | None
    command: str | None
    answer: str | None
    files: list[OutputFile] | None
    progress: Summary


_asked, _answered = messages.alias("asked"), messages.alias("answered")
_waits_for = sa.select(sa.func.min(approvals.c.kind)).where(
    approvals.c.session_id == turns.c.session_id,
    approvals.c.turn_id == turns.c.id,
    approvals.c.outcome.is_(None),
)
_phase = sa.case(
    (turns.c.done_seq.is_not(None), turns.c.status),
    else_=sa.func.coalesce(_waits_for.scalar_subquery(), "working"),
)
_changed_at = sa.func.coalesce(turns.c.ended_at, turns.c.created_at)


def _message_at(message: sa.FromClause, seq: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    return sa.and_(message.c.session_id == turns.c.session_id, message.c.seq == seq)


_RECORDS = (
    sa.select(
        *(turns.c[field] for field in Turn.__struct_fields__),
        _phase,
        _changed_at,
        _asked.c.id,
        _asked.c.content,
        _answered.c.content,
        _answered.c.attachments,
        turns.c.progress,
    )
    .outerjoin_from(turns, _asked, _message_at(_asked, turns.c.open_seq))
    .outerjoin(_answered, _message_at(_answered, turns.c.done_seq))
)


def _fetch(connection: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[TurnRecord]:
    split = len(Turn.__struct_fields__)
    rows = [(Turn(*row[:split]), *row[split:]) for row in connection.execute(query)]
    return msgspec.convert(rows, list[TurnRecord])


def _sessions_for(workspace_id: str, caller_id: str | None) -> sa.Select[Any]:
    """A request that names a caller does not see another's."""
    theirs = sa.select(sessions.c.id).where(sessions.c.workspace_id == workspace_id)
    return (
        theirs.where(sa.func.coalesce(sessions.c.caller_id, caller_id) == caller_id) if caller_id else theirs
    )


def find_record(
    connection: sa.Connection, workspace_id: str, caller_id: str | None, turn_id: str
) -> TurnRecord | None:
    is_theirs = _sessions_for(workspace_id, caller_id).where(sessions.c.id == turns.c.session_id).exists()
    query = _RECORDS.where(turns.c.id == turn_id, is_theirs)
    return next(iter(_fetch(connection, query)), None)


def list_records(
    connection: sa.Connection,
    workspace_id: str,
    caller_id: str | None,
    *,
    session_id: str | None,
    phases: Collection[Phase] | None,
    since: datetime | None,
    before: tuple[datetime, str] | None,
    limit: int,
) -> tuple[list[TurnRecord], int]:
    """One page, last changed first, and how many there are in all."""
    theirs = _sessions_for(workspace_id, caller_id)
    wanted: list[sa.ColumnElement[bool]] = [
        turns.c.session_id.in_(theirs.where(sessions.c.id == session_id) if session_id else theirs)
    ]
    if phases is not None:
        wanted.append(_phase.in_(phases))
    if since:
        wanted.append(_changed_at >= since)
    total = connection.execute(sa.select(sa.func.count()).select_from(turns).where(*wanted)).scalar_one()
    if before:
        at, turn_id = before
        wanted.append(sa.or_(_changed_at < at, sa.and_(_changed_at == at, turns.c.id < turn_id)))
    order = _changed_at.desc(), turns.c.id.desc()
    page = connection.scalars(sa.select(turns.c.id).where(*wanted).order_by(*order).limit(limit)).all()
    return _fetch(connection, _RECORDS.where(turns.c.id.in_(page)).order_by(*order)), total


def stopped_with_keys(
    connection: sa.Connection, workspace_id: str, lowest: str, highest: str, limit: int
) -> list[TurnRecord]:
    """Turns that have ended or were told to, by their history key, highest first."""
    query = _RECORDS.where(
        turns.c.workspace_id == workspace_id,
        turns.c.history_key.between(lowest, highest),
        sa.or_(turns.c.done_seq.is_not(None), turns.c.cancel_requested),
    )
    return _fetch(connection, query.order_by(turns.c.history_key.desc()).limit(limit))
