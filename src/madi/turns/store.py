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
from madi.turns.turn import Claim, Progress, Turn, TurnRequest

_is_open = turns.c.done_seq.is_(None)
_that_turn = turns.c.id == sa.bindparam("turn")


def _may(move: states.Move) -> sa.ColumnElement[bool]:
    return sa.and_(_is_open, sa.or_(*(turns.c.status == origin for origin in states.origins(move))))


def _moving(move: states.Move) -> sa.Update:
    return turns.update().where(_that_turn, _may(move)).values(status=states.destination(move))


@cache
def _move(move: states.Move) -> Prepared:
    return Prepared(_moving(move))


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
_CLAIMED = Prepared(
    sa.select(*((turns if field in turns.c else sessions).c[field] for field in Claim.__struct_fields__))
    .join_from(turns, sessions)
    .where(_that_turn)
)
_UPDATE = Prepared(turns.update().where(_that_turn))
_REQUEST_CANCEL = turns.update().where(_that_turn, _is_open).values(cancel_requested=True)
_CANCEL_REQUESTED = Prepared(sa.select(turns.c.id).where(_that_turn, turns.c.cancel_requested))
_NEEDING_OWNERS = sa.select(turns.c.id, turns.c.status, turns.c.owner, turns.c.cancel_requested).where(
    _may("claim") | _may("crash")
)


def create_turn(
    connection: sa.Connection,
    turn_id: str,
    workspace_id: str,
    session_id: str,
    seq: int,
    request: TurnRequest,
    idempotency_key: str | None = None,
    digest: str | None = None,
    history_key: str | None = None,
) -> Turn:
    turn = Turn(turn_id, session_id, "queued", seq)
    row = {
        "workspace_id": workspace_id,
        "attempt": 0,
        "crashes": 0,
        "cancel_requested": False,
        "request": request,
        "progress": Progress(),
        "idempotency_key": idempotency_key,
        "request_digest": digest,
        "history_key": history_key,
        "created_at": now(),
    }
    _CREATE.run(connection, **msgspec.structs.asdict(turn), **row)
    return turn


def find_turn(connection: sa.Connection, turn_id: str) -> Turn | None:
    row = connection.execute(_ONE, {"turn": turn_id}).first()
    return Turn(*row) if row else None


def last_turn(connection: sa.Connection, session_id: str, opened_by: int = 2**62) -> Turn | None:
    row = _LAST_BY.first(connection, session_id=session_id, seq=opened_by)
    return Turn(*row) if row else None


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
    """Remove it. Of all who try, one succeeds."""
    held = turns.update().where(turns.c.id == turn_id, turns.c.history_key.is_not(None))
    return bool(connection.execute(held.values(history_key=None)).rowcount)


def needing_owners(connection: sa.Connection) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """The id, status, owner and cancel_requested of each turn that is queued or running."""
    return connection.execute(_NEEDING_OWNERS).all()


def claim(connection: sa.Connection, turn_id: str, owner: str) -> Claim | None:
    """None if the turn has another owner, or needs none now."""
    if not any(each.run(connection, turn=turn_id, by=owner) for each in (_CLAIM, _RECLAIM)):
        return None
    return _CLAIMED.first_as(Claim, connection, turn=turn_id)


def save_progress(connection: sa.Connection, turn_id: str, progress: object) -> None:
    _UPDATE.run(connection, turn=turn_id, progress=progress)


def move(connection: sa.Connection, turn_id: str, move: states.Move) -> None:
    """Does nothing if the turn is in no state to make this move."""
    _move(move).run(connection, turn=turn_id)


def count_crash(connection: sa.Connection, turn_id: str, owner: str) -> None:
    """Take the turn from this owner, whose writes are refused from now on."""
    connection.execute(_CRASH, {"turn": turn_id, "by": owner})


def request_cancel(connection: sa.Connection, turn_id: str) -> bool:
    """False if the turn has finished."""
    noted = connection.execute(_REQUEST_CANCEL, {"turn": turn_id}).rowcount
    move(connection, turn_id, "wake")
    return bool(noted)


def cancel_requested(connection: sa.Connection, turn_id: str) -> bool:
    return bool(_CANCEL_REQUESTED.all(connection, turn=turn_id))


def end(connection: sa.Connection, turn_id: str, outcome: Outcome, seq: int) -> Ending:
    if outcome == "completed" and cancel_requested(connection, turn_id):
        outcome = "canceled"  # it was acknowledged, so it must show
    _move(outcome).run(connection, turn=turn_id, done_seq=seq, ended_at=now())
    return Ending(seq, outcome)
