"""The journal's queries."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

import sqlalchemy as sa

from madi.db import notify
from madi.db.columns import Json, now
from madi.db.engines import allow_slow, execute, is_among, is_shared
from madi.db.prepared import Prepared
from madi.db.tables.chat import events, turns
from madi.events import Event
from madi.journal.frames import Chunk, Ending, Page

PAGE_BYTES = 256 * 1024
_PAGE_ROWS = 500


class Gone(Exception):
    """The events were pruned, or their session was deleted."""


class Fence(NamedTuple):
    """Names one attempt at a turn. Its writes are stored only while it is the current attempt."""

    turn_id: str
    session_id: str
    attempt: int


Entry = tuple[Fence, Chunk]

# Python's sqlite3 hands the interpreter to a busy event loop for every row, and then waits to get it back.
# So statements on SQLite take and give all their rows at once.
_ATTEMPTS = Prepared(
    sa.select(sa.func.json_group_object(turns.c.id, turns.c.attempt, type_=Json)).where(
        is_among("sqlite", turns.c.id, "ids"), turns.c.done_seq.is_(None)
    )
)
_ROWS_PER_INSERT = 1_000
_INSERT = "INSERT INTO events (session_id, first_seq, last_seq, frames)"
# On PostgreSQL, one round trip locks each session and turn, adds the rows and notifies the other nodes.
_APPEND = f"""
WITH current AS MATERIALIZED (
    SELECT entry.*
    FROM unnest(%b::text[], %b::text[], %b::bigint[], %b::bigint[], %b::bigint[], %b::bytea[])
        WITH ORDINALITY AS entry (turn_id, session_id, attempt, first_seq, last_seq, frames, number),
    LATERAL (
        SELECT FROM sessions JOIN turns ON turns.session_id = sessions.id
        WHERE turns.id = entry.turn_id AND turns.attempt = entry.attempt AND turns.done_seq IS NULL
        FOR NO KEY UPDATE {{}}
    ) AS locked
), stored AS (
    {_INSERT} SELECT session_id, first_seq, last_seq, frames FROM current WHERE first_seq <= last_seq
)
SELECT array(SELECT number FROM current),
    (SELECT count(pg_notify('{notify.CHANNEL}', each)) FROM unnest(%b::text[]) each)
"""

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


def append(connection: sa.Connection, entries: Sequence[Entry], *, wait: bool) -> set[Fence]:
    """Store the chunks whose attempt is current, and return their fences.

    Those sessions and turns stay locked until the commit. Without `wait`, one that is locked is left out.
    """
    if not is_shared(connection):
        return _append_on_sqlite(connection, entries)
    rows = [(*fence, chunk.first_seq, chunk.last_seq, chunk.frames) for fence, chunk in entries]
    payloads = notify.payloads("events", [fence.turn_id for fence, chunk in entries if chunk.frames])
    columns = (*map(list, zip(*rows, strict=True)), payloads)
    ((numbers, _),), _ = execute(connection, _APPEND.format("" if wait else "SKIP LOCKED"), columns)
    return {entries[number - 1][0] for number in numbers}


def _append_on_sqlite(connection: sa.Connection, entries: Sequence[Entry]) -> set[Fence]:
    (attempts,) = _ATTEMPTS.first(connection, ids=[fence.turn_id for fence, _ in entries])
    current = {fence for fence, _ in entries if attempts.get(fence.turn_id) == fence.attempt}
    rows = [
        (fence.session_id, chunk.first_seq, chunk.last_seq, chunk.frames)
        for fence, chunk in entries
        if fence in current and chunk.frames
    ]
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        some = rows[start : start + _ROWS_PER_INSERT]
        execute(connection, f"{_INSERT} VALUES {','.join(['(?,?,?,?)'] * len(some))}", [*chain(*some)])
    return current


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


def read_events(connection: sa.Connection, turn_id: str, cursor: int) -> tuple[list[Event], int]:
    """All of a turn's events after the cursor, and the cursor after them. Raises `Gone`."""
    found: list[Event] = []
    while (page := read_page(connection, turn_id, cursor)).frames:
        found += (event for _, event in page.events())
        cursor = page.cursor
    return found, cursor


def last_seq(connection: sa.Connection, session_id: str) -> int:
    return connection.scalar(_LAST, {"session_id": session_id}) or 0


def prune(connection: sa.Connection, ended_before: datetime, limit: int) -> int:
    """Drop the events of the oldest finished turns. Return how many turns that was."""
    due = connection.execute(
        sa.select(turns.c.id, turns.c.session_id, turns.c.done_seq)
        .where(turns.c.pruned_at.is_(None), turns.c.ended_at < ended_before)
        .order_by(turns.c.ended_at)
        .limit(limit)
        .with_for_update(key_share=True, skip_locked=True)
    ).all()
    if due:
        allow_slow(connection)
        connection.execute(
            events.delete().where(_of_session, events.c.first_seq < sa.bindparam("done_seq")),
            [{"session_id": turn.session_id, "done_seq": turn.done_seq} for turn in due],
        )
        connection.execute(
            turns.update().where(turns.c.id.in_([turn.id for turn in due])).values(pruned_at=now())
        )
    return len(due)
