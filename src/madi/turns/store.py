"""Queries on turns. Every change of status goes through `_moving`, and so through the state table."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.prepared import Prepared
from madi.db.tables.chat import sessions, turns
from madi.errors import IdempotencyConflict
from madi.events import Outcome
from madi.journal.frames import Ending
from madi.turns import states
from madi.turns.turn import Turn, TurnRequest

_is_open = turns.c.done_seq.is_(None)
_that_turn = turns.c.id == sa.bindparam("turn")


def _may(move: states.Move) -> sa.ColumnElement[bool]:
    return sa.and_(_is_open, sa.or_(*(turns.c.status == origin for origin in states.origins(move))))


def _moving(move: states.Move) -> sa.Update:
    return turns.update().where(_that_turn, _may(move)).values(status=states.destination(move))


@cache
def _move(move: states.Move) -> Prepared:
    return Prepared(_moving(move).where(~turns.c.cancel_requested) if move == "completed" else _moving(move))


_TURNS = sa.select(*(turns.c[field] for field in Turn.__struct_fields__))
_ONE = _TURNS.where(_that_turn)
_LAST_BY = Prepared(
    _TURNS.where(turns.c.session_id == sa.bindparam("session_id"), turns.c.open_seq <= sa.bindparam("seq"))
    .order_by(turns.c.open_seq.desc())
    .limit(1)
)
_CREATE = Prepared(turns.insert())
_owned_by = turns.c.owner == sa.bindparam("by")
_CLAIM = Prepared(_moving("claim").values(attempt=turns.c.attempt + 1, owner=sa.bindparam("by")))
_RECLAIM = Prepared(_moving("reclaim").where(_owned_by).values(attempt=turns.c.attempt + 1))
_CRASH = _moving("crash").where(_owned_by).values(attempt=turns.c.attempt + 1, crashes=turns.c.crashes + 1)
_CLAIMED = Prepared(sa.select(turns, sessions.c.caller_id).join(sessions).where(_that_turn))
_UPDATE = Prepared(turns.update().where(_that_turn))
_REQUEST_CANCEL = (
    turns.update().where(_that_turn, _is_open).values(cancel_requested=True).returning(turns.c.status)
)
_CANCEL_REQUESTED = Prepared(sa.select(turns.c.id).where(_that_turn, turns.c.cancel_requested))
_UNFINISHED = sa.select(turns.c.id, turns.c.status, turns.c.owner, turns.c.cancel_requested).where(
    _may("claim") | _may("crash")
)


def create_turn(
    connection: sa.Connection,
    turn: Turn,
    workspace_id: str,
    request: TurnRequest,
    owner: str,
    **keys: str | None,
) -> None:
    """Store a turn in its first attempt. `keys` are the columns by which a later request may find it."""
    row = {"workspace_id": workspace_id, "request": request, "progress": {}, "created_at": now()}
    attempt = {"owner": owner, "attempt": 1, "crashes": 0, "cancel_requested": False}
    _CREATE.run(connection, **msgspec.structs.asdict(turn), **row, **attempt, **keys)


def find_turn(connection: sa.Connection, turn_id: str) -> Turn | None:
    row = connection.execute(_ONE, {"turn": turn_id}).first()
    return Turn(*row) if row else None


def last_turn(connection: sa.Connection, session_id: str, opened_by: int = 2**62) -> Turn | None:
    row = _LAST_BY.first(connection, session_id=session_id, seq=opened_by)
    return Turn(*row) if row else None


def open_turn(connection: sa.Connection, session_id: str) -> Turn | None:
    last = last_turn(connection, session_id)
    return last if last and last.done_seq is None else None


def find_by_key(
    connection: sa.Connection, workspace_id: str, key: str, digest: str | None = None
) -> Turn | None:
    """The turn that this Idempotency-Key started. With a digest, its request must have had that one."""
    query = _TURNS.add_columns(turns.c.request_digest)
    row = connection.execute(
        query.where(turns.c.workspace_id == workspace_id, turns.c.idempotency_key == key)
    ).first()
    if row and digest and row.request_digest != digest:
        raise IdempotencyConflict("This Idempotency-Key was used before, with another request.")
    return Turn(*row[:-1]) if row else None


def take_history_key(connection: sa.Connection, turn_id: str) -> bool:
    """Remove a turn's history key. Of all who try, one succeeds."""
    held = turns.update().where(turns.c.id == turn_id, turns.c.history_key.is_not(None))
    return bool(connection.execute(held.values(history_key=None)).rowcount)


def unfinished(connection: sa.Connection) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """The id, status, owner and cancel_requested of each turn that is queued or running."""
    return connection.execute(_UNFINISHED).all()


def take_ownership(connection: sa.Connection, turn_id: str, owner: str) -> Any:
    """Begin the turn's next attempt, and give its row. None if it has another owner, or needs none now."""
    if not any(each.run(connection, turn=turn_id, by=owner) for each in (_CLAIM, _RECLAIM)):
        return None
    return _CLAIMED.first(connection, turn=turn_id)


def save_progress(connection: sa.Connection, turn_id: str, progress: object) -> None:
    _UPDATE.run(connection, turn=turn_id, progress=progress)


def move(connection: sa.Connection, turn_id: str, move: states.Move, **columns: object) -> bool:
    """Make this move and set these columns, unless the turn is in no state to."""
    return bool(_move(move).run(connection, turn=turn_id, **columns))


def count_crash(connection: sa.Connection, turn_id: str, owner: str) -> None:
    """Take the turn from this owner, whose writes are refused from now on."""
    connection.execute(_CRASH, {"turn": turn_id, "by": owner})


def request_cancel(connection: sa.Connection, turn_id: str) -> states.Status | None:
    """Note a cancel and wake the turn. Give the status that it had, or None if it has finished."""
    status: states.Status | None = connection.scalar(_REQUEST_CANCEL, {"turn": turn_id})
    move(connection, turn_id, "wake")
    return status


def cancel_requested(connection: sa.Connection, turn_id: str) -> bool:
    return bool(_CANCEL_REQUESTED.all(connection, turn=turn_id))


def end(connection: sa.Connection, turn_id: str, outcome: Outcome, seq: int, progress: object) -> Ending:
    """Finish a turn. A cancel that was acknowledged shows, even if the turn completed meanwhile."""
    for each in (outcome, "canceled"):
        if move(connection, turn_id, each, done_seq=seq, ended_at=now(), progress=progress):
            break
    return Ending(seq, each)
