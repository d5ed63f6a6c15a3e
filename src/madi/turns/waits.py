"""The one way in which a turn waits for something from outside, such as an approval or a secret.

A wait is a row, and is closed once: by an answer, its deadline or the end of its turn. Closing it only wakes
the turn, whose next owner writes the events. Each kind of wait has an `Answer` in `answers.py`.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.tables.approvals import approvals as waits
from madi.db.tables.chat import sessions
from madi.errors import AlreadyDecided, InvalidRequest, NotFound
from madi.events import InputKind, InputOutcome, InputRequired
from madi.outbox import store as outbox
from madi.sessions.store import belongs_to_another, lock_session
from madi.turns import store as turns
from madi.turns.parts import Parts
from madi.turns.turn import Turn
from madi.vault.masking import Masker
from madi.workspaces import audit
from madi.workspaces.members import Role
from madi.workspaces.store import get_workspace

ANSWER_URLS: dict[InputKind, str] = {"approval": "decide_url", "secret": "secret_url"}
"""The field of `input_required`, and the method of `Links`, that gives the address for each kind's answer."""


class Wait(msgspec.Struct, frozen=True):
    id: str
    session_id: str
    turn_id: str
    workspace_id: str
    caller_id: str | None
    tool: str
    kind: InputKind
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


@dataclass(frozen=True)
class Answerer:
    workspace_id: str
    actor: str
    role: Role | None
    """None for a key."""
    caller_id: str | None = None
    """The end user for whom the request speaks, if it names one."""


class Answer:
    kind: InputKind
    outcome: InputOutcome
    reason: str | None = None

    def authorize(self, connection: sa.Connection, who: Answerer) -> None:
        """Raise Forbidden if this answer is not theirs to give."""

    def apply(self, connection: sa.Connection, who: Answerer, wait: Wait, parts: Parts) -> None:
        """Store what else the answer brings. A refusal here undoes the whole answer."""


_is_open = waits.c.outcome.is_(None)
_WAITS = sa.select(waits, sessions.c.caller_id).join(sessions).order_by(waits.c.id)
_DUE = sa.select(waits.c.session_id, waits.c.turn_id).where(
    _is_open, waits.c.expires_at <= sa.bindparam("now")
)


def create(connection: sa.Connection, wait: Wait) -> None:
    connection.execute(waits.insert(), {column.name: getattr(wait, column.name) for column in waits.c})
    _announce(connection, wait, "approval.requested")


def find(connection: sa.Connection, workspace_id: str, wait_id: str) -> Wait | None:
    query = _WAITS.where(waits.c.workspace_id == workspace_id, waits.c.id == wait_id)
    return next(iter(_fetch(connection, query)), None)


def closed_of_turn(connection: sa.Connection, turn: Turn) -> dict[str, Wait]:
    query = _WAITS.where(_of_turn(turn.session_id, turn.id), ~_is_open)
    return {each.id: each for each in _fetch(connection, query)}


def open_questions(connection: sa.Connection, turn: Turn) -> list[InputRequired]:
    return [
        each.question
        for each in _fetch(connection, _WAITS.where(_of_turn(turn.session_id, turn.id), _is_open))
    ]


def pending(connection: sa.Connection, workspace_id: str, *, after: str | None, limit: int) -> list[Wait]:
    query = _WAITS.where(waits.c.workspace_id == workspace_id, _is_open, waits.c.expires_at > now())
    return _fetch(connection, (query.where(waits.c.id > after) if after else query).limit(limit))


def due(connection: sa.Connection) -> set[tuple[str, str]]:
    """The session and turn of some waits that are past their deadline."""
    return {(row.session_id, row.turn_id) for row in connection.execute(_DUE.limit(100), {"now": now()})}


def resolve(connection: sa.Connection, who: Answerer, wait_id: str, answer: Answer, parts: Parts) -> str:
    """Close a wait with an answer, and wake its turn. Return the turn's id."""
    if wait := find(connection, who.workspace_id, wait_id):
        lock_session(connection, wait.session_id)
        wait = find(connection, who.workspace_id, wait_id)
    if wait is None or belongs_to_another(wait.caller_id, who.caller_id):
        raise NotFound("This workspace has no such approval.")
    if wait.kind != answer.kind:
        raise InvalidRequest(
            f"This request is of the kind {wait.kind}. Answer it at its {ANSWER_URLS[wait.kind]}."
        )
    answer.authorize(connection, who)
    if wait.outcome or wait.expires_at <= now():
        earlier = wait.outcome or "timeout"
        raise AlreadyDecided(
            f"This request is closed, with the outcome {earlier}.", details={"outcome": earlier}
        )
    if reason := answer.reason:
        reason = Masker(
            parts.vault.secrets(connection, who.workspace_id, wait.session_id, wait.caller_id)
        ).mask(reason)
    (closed,) = _close(connection, waits.c.id == wait.id, answer.outcome, reason, who.actor)
    _audit(connection, who.actor, "approval.decided", closed)
    answer.apply(connection, who, wait, parts)
    turns.move(connection, wait.turn_id, "wake")
    return wait.turn_id


def expire(connection: sa.Connection, session_id: str, turn_id: str) -> None:
    """Close a turn's waits that are past their deadline, and wake it."""
    lock_session(connection, session_id)
    for wait in _close(connection, _of_turn(session_id, turn_id) & (waits.c.expires_at <= now()), "timeout"):
        _audit(connection, audit.SYSTEM, "approval.expired", wait)
        turns.move(connection, turn_id, "wake")


def cancel_all(connection: sa.Connection, turn: Turn) -> None:
    _close(connection, _of_turn(turn.session_id, turn.id), "canceled")


def _of_turn(session_id: str, turn_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(waits.c.session_id == session_id, waits.c.turn_id == turn_id)


def _fetch(connection: sa.Connection, query: sa.Executable) -> list[Wait]:
    return [msgspec.convert(row, Wait, from_attributes=True) for row in connection.execute(query)]


def _close(
    connection: sa.Connection,
    which: sa.ColumnElement[bool],
    outcome: InputOutcome,
    reason: str | None = None,
    actor: str | None = None,
) -> list[Wait]:
    """Close those that are still open, tell the webhook, and return them."""
    closing = waits.update().where(which, _is_open).values(outcome=outcome, reason=reason)
    ids = connection.scalars(closing.returning(waits.c.id)).all()
    closed = _fetch(connection, _WAITS.where(waits.c.id.in_(ids))) if ids else []
    for wait in closed:
        _announce(connection, wait, "approval.resolved", outcome=outcome, decided_by=actor)
    return closed


def _announce(connection: sa.Connection, wait: Wait, event: str, **more: object) -> None:
    settings = get_workspace(connection, wait.workspace_id).settings
    outbox.announce(connection, wait.workspace_id, settings, wait.session_id, event, wait.described() | more)


def _audit(connection: sa.Connection, actor: str, action: str, wait: Wait) -> None:
    key_name = wait.question.key_name
    subject = {"key_name": key_name} if key_name else {"tool": wait.tool}
    details = {"approval_id": wait.id, "session_id": wait.session_id, "outcome": wait.outcome}
    audit.record(connection, wait.workspace_id, actor, action, **details, **subject)
