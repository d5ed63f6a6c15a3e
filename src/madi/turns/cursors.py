"""Which turn a reconnecting reader gets, and from where."""

from typing import NamedTuple

import sqlalchemy as sa

from madi.journal.store import last_seq
from madi.sessions.store import get_session
from madi.turns import store
from madi.turns.turn import Turn


class Position(NamedTuple):
    turn: Turn
    cursor: int
    beyond_journal: bool = False
    """The cursor names an event that was never stored."""


def in_session(connection: sa.Connection, workspace_id: str, session_id: str, cursor: int | None) -> Position:
    """In the turn that holds the first event after the cursor, else the one in progress, else the last."""
    get_session(connection, workspace_id, session_id)
    if cursor is None:
        turn = store.last_turn(connection, session_id)
    else:
        turn = store.last_turn(connection, session_id, opened_by=cursor + 1)
    assert turn, "a session is created with its first turn"
    return _at(connection, turn, (turn.done_seq or turn.open_seq) if cursor is None else cursor)


def in_turn(connection: sa.Connection, turn_id: str, cursor: int | None) -> Position | None:
    """With no cursor, at the turn's start. None if its session was deleted."""
    turn = store.find_turn(connection, turn_id)
    return _at(connection, turn, turn.open_seq if cursor is None else cursor) if turn else None


def _at(connection: sa.Connection, turn: Turn, cursor: int) -> Position:
    last = turn.done_seq or max(turn.open_seq, last_seq(connection, turn.session_id))
    return Position(turn, cursor, beyond_journal=cursor > last)
