"""The journal's queries."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

import sqlalchemy as sa

from madi.db.columns import now
from madi.db.engines import insert_at_once, is_among
from madi.db.prepared import Prepared
from madi.db.tables.chat import events, turns
from madi.journal.frames import Chunk, Ending, Page

PAGE_BYTES = 256 * 1024
_PAGE_ROWS = 500


class Gone(Exception):
    """The events were pruned, or their session was deleted."""


# Python's sqlite3 hands the interpreter to a busy event loop for every row, and then waits to get it back.
# So these two statements take and give all their rows at once.
@cache
def _attempts(dialect: str) -> Prepared:
    locked = (
        sa.select(turns.c.id.concat(" ").concat(sa.cast(turns.c.attempt, sa.Text)).label("pair"))
        .where(is_among(dialect, turns.c.id, "ids"), turns.c.done_seq.is_(None))
        .with_for_update()
        .subquery()
    )
    return Prepared(sa.select(sa.func.aggregate_strings(locked.c.pair, " ")))


_APPEND = "INSERT INTO events (session_id, first_seq, last_seq, frames)"

_TURN = sa.select(
    turns.c.session_id, turns.c.open_seq, turns.c.done_seq, turns.c.status, turns.c.pruned_at
).where(turns.c.id == sa.bindparam("id"))
_of_session = events.c.session_id == sa.bindparam("session_id")
_row_at_cursor = sa.select(sa.func.max(events.c.first_seq)).where(
    _of_session, events.c.first_seq <= sa.bindparam("cursor")
)
_CHUNKS = (
    sa.select(events.c.first_seq, events.c.last_seq, events.c.frames)
    .where(
        _of_session,
        events.c.first_seq >= sa.func.coalesce(_row_at_cursor.correlate(None).scalar_subquery(), 0),
        events.c.first_seq < sa.bindparam("before"),
        events.c.last_seq > sa.bindparam("cursor"),
    )
    .order_by(events.c.first_seq)
    .limit(_PAGE_ROWS)
)
_LAST = sa.select(events.c.last_seq).where(_of_session).order_by(events.c.first_seq.desc()).limit(1)


def lock_attempts(connection: sa.Connection, turn_ids: Sequence[str]) -> dict[str, int]:
    """The current attempt of each turn that is still open. None can change hands until the commit."""
    (pairs,) = _attempts(connection.dialect.name).first(connection, ids=turn_ids)
    words = (pairs or "").split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


def append(connection: sa.Connection, chunks: Sequence[tuple[str, Chunk]]) -> None:
    rows = [(session_id, each.first_seq, each.last_seq, each.frames) for session_id, each in chunks]
    insert_at_once(connection, _APPEND, rows)


def read_page(connection: sa.Connection, turn_id: str, cursor: int) -> Page:
    """The next events of a turn, and its ending if they are its last."""
    turn = connection.execute(_TURN, {"id": turn_id}).first()
    if turn is None or turn.pruned_at:
        raise Gone
    cursor = max(cursor, turn.open_seq)
    bounds = {"session_id": turn.session_id, "cursor": cursor, "before": turn.done_seq or 2**62}
    chunks: list[Chunk] = []
    size = 0
    with connection.execute(_CHUNKS, bounds) as rows:
        for row in rows:
            chunks.append(Chunk(*row))
            size += len(row.frames)
            if size >= PAGE_BYTES or len(chunks) == _PAGE_ROWS:
                return Page.of(chunks, cursor, None)
    return Page.of(chunks, cursor, Ending(turn.done_seq, turn.status) if turn.done_seq else None)


def last_seq(connection: sa.Connection, session_id: str) -> int:
    return connection.scalar(_LAST, {"session_id": session_id}) or 0


def prune(connection: sa.Connection, ended_before: datetime, limit: int) -> int:
    """Drop the events of the oldest finished turns. Return how many turns that was."""
    due = connection.execute(
        sa.select(turns.c.id, turns.c.session_id, turns.c.done_seq)
        .where(turns.c.pruned_at.is_(None), turns.c.ended_at < ended_before)
        .order_by(turns.c.ended_at)
        .limit(limit)
    ).all()
    if due:
        connection.execute(
            events.delete().where(_of_session, events.c.first_seq < sa.bindparam("done_seq")),
            [{"session_id": turn.session_id, "done_seq": turn.done_seq} for turn in due],
        )
        connection.execute(
            turns.update().where(turns.c.id.in_([turn.id for turn in due])).values(pruned_at=now())
        )
    return len(due)
