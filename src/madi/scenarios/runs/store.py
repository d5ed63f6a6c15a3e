"""Queries that running a scenario needs."""

from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec.structs import asdict, replace

from madi.db.columns import new_id, now
from madi.db.prepared import Prepared
from madi.db.tables.chat import turns
from madi.db.tables.runs import scenario_runs as runs
from madi.db.tables.scenarios import scenario_histories as histories
from madi.scenarios.runs.run import Run, Start

_is_open = runs.c.ended_at.is_(None)
_MOVING = ("state", "node", "slots", "trail", "outcome", "abandoned", "idle_at", "ended_at")
_OPEN = Prepared(
    sa.select(runs.c.id, runs.c.scenario_id, runs.c.slug, runs.c.idle_at).where(
        runs.c.session_id == sa.bindparam("session_id"), _is_open
    )
)
_ONE = sa.select(runs).where(runs.c.id == sa.bindparam("run"))
_UPDATE = runs.update().where(runs.c.id == sa.bindparam("run"))
_in_a_turn = sa.exists().where(turns.c.session_id == runs.c.session_id, turns.c.done_seq.is_(None))
_IDLE = (
    sa.select(runs.c.workspace_id, runs.c.session_id)
    .where(_is_open, runs.c.idle_at <= sa.bindparam("now"), ~_in_a_turn)
    .limit(100)
)


def open_run(connection: sa.Connection, session_id: str) -> Any:
    """Its id, scenario_id, slug and idle_at, or None."""
    return _OPEN.first(connection, session_id=session_id)


def create_run(
    connection: sa.Connection, workspace_id: str, session_id: str, caller_id: str | None, start: Start
) -> str:
    if caller_id and start.scenario_id:
        last = sa.select(runs.c.slots).filter_by(scenario_id=start.scenario_id, caller_id=caller_id)
        recalled = connection.scalar(last.where(~_is_open).order_by(runs.c.id.desc()).limit(1))
        start = replace(start, setup=replace(start.setup, recalled=recalled or {}))
    run = Run(
        id=new_id(),
        workspace_id=workspace_id,
        session_id=session_id,
        caller_id=caller_id,
        started_at=now(),
        **asdict(start),
    )
    connection.execute(runs.insert(), asdict(run))
    return run.id


def get_run(connection: sa.Connection, run_id: str) -> Run:
    return msgspec.convert(connection.execute(_ONE, {"run": run_id}).one(), Run, from_attributes=True)


def save_run(connection: sa.Connection, run: Run) -> None:
    connection.execute(_UPDATE, {"run": run.id, **{name: getattr(run, name) for name in _MOVING}})


def idle_sessions(connection: sa.Connection) -> list[tuple[str, str]]:
    """Some of those whose run has waited too long, each with its workspace first."""
    return [(row.workspace_id, row.session_id) for row in connection.execute(_IDLE, {"now": now()})]


def content_of(connection: sa.Connection, history_id: str) -> str:
    return str(connection.scalar(sa.select(histories.c.content).where(histories.c.id == history_id)))
