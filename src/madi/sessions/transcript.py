"""Queries on what the model is shown of a session. Compaction moves a mark and deletes nothing."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from madi.db.prepared import Prepared
from madi.db.tables.chat import sessions, transcript

_SINCE = Prepared(
    sa.select(transcript.c.message)
    .where(
        transcript.c.session_id == sa.bindparam("session_id"), transcript.c.position >= sa.bindparam("start")
    )
    .order_by(transcript.c.position)
)
_SUMMARY = Prepared(
    sa.select(sessions.c.summary, sessions.c.summary_until).where(sessions.c.id == sa.bindparam("id"))
)
_APPEND = Prepared(transcript.insert())


def read_from(connection: sa.Connection, session_id: str, start: int) -> Sequence[Any]:
    return [row.message for row in _SINCE.all(connection, session_id=session_id, start=start)]


def append(connection: sa.Connection, session_id: str, start: int, messages: Sequence[object]) -> None:
    rows = [
        {"session_id": session_id, "position": position, "message": message}
        for position, message in enumerate(messages, start)
    ]
    _APPEND.run_for_each(connection, rows)


def read_at(connection: sa.Connection, session_id: str, position: int) -> Any:
    return connection.scalar(sa.select(transcript.c.message).where(_at(session_id, position)))


def replace(connection: sa.Connection, session_id: str, messages: Mapping[int, object]) -> None:
    """By position."""
    for position, message in messages.items():
        connection.execute(transcript.update().where(_at(session_id, position)).values(message=message))


def _at(session_id: str, position: int) -> sa.ColumnElement[bool]:
    return sa.and_(transcript.c.session_id == session_id, transcript.c.position == position)


def get_summary(connection: sa.Connection, session_id: str) -> tuple[str | None, int] | None:
    """The summary, and how many messages it stands for. None if the session was deleted."""
    row = _SUMMARY.first(connection, id=session_id)
    return (row.summary, row.summary_until) if row else None


def set_summary(connection: sa.Connection, session_id: str, summary: str | None, until: int) -> None:
    connection.execute(
        sessions.update().where(sessions.c.id == session_id).values(summary=summary, summary_until=until)
    )
