"""Queries on a workspace's scenarios and their histories.

A history only grows, and its entries never change. A scenario's row shows its first save until something is
published, and from then on what was published last.
"""

from datetime import datetime
from typing import Any, Literal, TypeVar

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.engines import upsert
from madi.db.locks import lock_row
from madi.db.tables.scenarios import scenario_histories as histories
from madi.db.tables.scenarios import scenarios
from madi.errors import Conflict, NotFound
from madi.scenarios.content import Snapshot
from madi.workspaces import audit

Status = Literal["DRAFT", "NEEDS_REVIEW", "PUBLISHED", "ERROR"]
HistoryType = Literal["I", "U"]
S = TypeVar("S", bound=msgspec.Struct)


class ScenarioSummary(msgspec.Struct, frozen=True):
    id: str
    slug: str
    title: str | None
    language: str | None
    status: Status
    scenario_version: int
    created_at: datetime


class Scenario(ScenarioSummary, frozen=True):
    is_template: bool
    content: str
    updated_at: datetime


class EntrySummary(msgspec.Struct, frozen=True):
    id: str
    scenario_id: str
    history_type: HistoryType
    scenario_status: Status
    title: str | None
    language: str | None
    scenario_version: int
    created_at: datetime

    @property
    def updated_at(self) -> datetime:
        return self.created_at


class Entry(EntrySummary, frozen=True):
    is_template: bool
    content: str

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.title, self.language, self.content)


class Saved(msgspec.Struct, frozen=True):
    scenario: Scenario
    entry: Entry


class Published(msgspec.Struct, frozen=True):
    scenario_id: str
    history_id: str
    version: int
    content: str
    """JSON that was valid when it was published."""


def _select(table: sa.Table, kind: type[msgspec.Struct]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(table.c[field] for field in kind.__struct_fields__))


def _active(workspace_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(scenarios.c.workspace_id == workspace_id, scenarios.c.deleted_at.is_(None))


def get_published(connection: sa.Connection, workspace_id: str, slug: str) -> Published:
    """The version that a new run of this slug takes."""
    is_current = sa.and_(
        histories.c.scenario_id == scenarios.c.id,
        histories.c.scenario_version == scenarios.c.scenario_version,
        histories.c.scenario_status == sa.literal_column("'PUBLISHED'"),  # a parameter would miss the index
    )
    query = (
        sa.select(scenarios.c.id, histories.c.id, histories.c.scenario_version, histories.c.content)
        .join_from(scenarios, histories, is_current)
        .where(_active(workspace_id), scenarios.c.slug == slug)
    )
    if (row := connection.execute(query).first()) is None:
        raise NotFound("This workspace has no published scenario with that slug.")
    return Published(*row)


def get_scenario(
    connection: sa.Connection, workspace_id: str, scenario_id: str, *, lock: bool = False
) -> Scenario:
    if lock:
        lock_row(connection, scenarios, scenario_id)
    query = _select(scenarios, Scenario).where(_active(workspace_id), scenarios.c.id == scenario_id)
    if (row := connection.execute(query).first()) is None:
        raise NotFound("This workspace has no such scenario.")
    return Scenario(*row)


def get_entry(connection: sa.Connection, workspace_id: str, scenario_id: str, history_id: str) -> Entry:
    get_scenario(connection, workspace_id, scenario_id)
    query = _select(histories, Entry).filter_by(id=history_id, scenario_id=scenario_id)
    if (row := connection.execute(query).first()) is None:
        raise NotFound("This scenario has no such history entry.")
    return Entry(*row)


def list_scenarios(
    connection: sa.Connection, workspace_id: str, *, slug: str | None, offset: int, limit: int
) -> tuple[list[ScenarioSummary], int]:
    """One page, newest first, and how many there are in all."""
    wanted = _active(workspace_id)
    if slug is not None:
        wanted &= scenarios.c.slug == slug
    return _page(connection, scenarios, ScenarioSummary, wanted, offset, limit)


def list_entries(
    connection: sa.Connection,
    workspace_id: str,
    scenario_id: str,
    *,
    status: Status | None,
    offset: int,
    limit: int,
) -> tuple[list[EntrySummary], int]:
    """One page, newest first, and how many there are in all."""
    get_scenario(connection, workspace_id, scenario_id)
    wanted = histories.c.scenario_id == scenario_id
    if status is not None:
        wanted &= histories.c.scenario_status == status
    return _page(connection, histories, EntrySummary, wanted, offset, limit)


def _page(
    connection: sa.Connection,
    table: sa.Table,
    kind: type[S],
    wanted: sa.ColumnElement[bool],
    offset: int,
    limit: int,
) -> tuple[list[S], int]:
    total = connection.execute(sa.select(sa.func.count()).select_from(table).where(wanted)).scalar_one()
    query = _select(table, kind).where(wanted).order_by(table.c.created_at.desc(), table.c.id.desc())
    return [kind(*row) for row in connection.execute(query.offset(offset).limit(limit))], total


def create(
    connection: sa.Connection, workspace_id: str, slug: str, snapshot: Snapshot, *, is_template: bool
) -> Saved | None:
    """Create a scenario with its first history entry. None if the slug is taken."""
    created_at = now()
    scenario = Scenario(
        id=new_id(),
        slug=slug,
        status="DRAFT",
        scenario_version=0,
        is_template=is_template,
        created_at=created_at,
        updated_at=created_at,
        **msgspec.structs.asdict(snapshot),
    )
    insert = upsert(connection.dialect.name, scenarios).on_conflict_do_nothing().returning(scenarios.c.id)
    if not connection.scalar(insert.values(workspace_id=workspace_id, **msgspec.structs.asdict(scenario))):
        return None
    return Saved(scenario, _append(connection, scenario, snapshot, "DRAFT", "I"))


def save(
    connection: sa.Connection, workspace_id: str, slug: str, snapshot: Snapshot, *, is_template: bool | None
) -> Saved:
    """Create the scenario or, if the slug has one, add a draft to its history.

    If another transaction takes the slug between the two statements, they are tried again.
    """
    query = _select(scenarios, Scenario).where(_active(workspace_id), scenarios.c.slug == slug)
    while (row := connection.execute(query.with_for_update(key_share=True)).first()) is None:
        if created := create(connection, workspace_id, slug, snapshot, is_template=bool(is_template)):
            return created
    scenario = Scenario(*row)
    if is_template not in (None, scenario.is_template):
        raise Conflict(f"isTemplate is {str(scenario.is_template).lower()} for this slug, and cannot change.")
    return Saved(scenario, _append(connection, scenario, snapshot, "DRAFT"))


def append_copy(
    connection: sa.Connection, workspace_id: str, source: Entry, status: Status, actor: str
) -> Entry:
    """Add a copy of an entry to its history. A PUBLISHED one is the next version, and updates the row."""
    scenario = get_scenario(connection, workspace_id, source.scenario_id, lock=True)
    if status == "PUBLISHED":
        scenario = msgspec.structs.replace(scenario, scenario_version=scenario.scenario_version + 1)
    copy = _append(connection, scenario, source.snapshot, status)
    if status == "PUBLISHED":
        row = {"status": status, "scenario_version": copy.scenario_version, "updated_at": copy.created_at}
        _update(connection, scenario, row | msgspec.structs.asdict(copy.snapshot))
        details = {"historyId": copy.id, "sourceHistoryId": source.id, "version": copy.scenario_version}
        _audit(connection, workspace_id, actor, "scenario.published", scenario, **details)
    elif status == "NEEDS_REVIEW":
        _audit(connection, workspace_id, actor, "scenario.submitted", scenario, historyId=copy.id)
    return copy


def delete(connection: sa.Connection, workspace_id: str, scenario_id: str, actor: str) -> None:
    """Hide a scenario. Its rows stay, for the sessions that are running one of its versions."""
    scenario = get_scenario(connection, workspace_id, scenario_id, lock=True)
    _update(connection, scenario, {"deleted_at": now()})
    _audit(connection, workspace_id, actor, "scenario.deleted", scenario)


def _append(
    connection: sa.Connection,
    scenario: Scenario,
    snapshot: Snapshot,
    status: Status,
    history_type: HistoryType = "U",
) -> Entry:
    entry = Entry(
        id=new_id(),
        scenario_id=scenario.id,
        history_type=history_type,
        scenario_status=status,
        scenario_version=scenario.scenario_version,
        is_template=scenario.is_template,
        created_at=now(),
        **msgspec.structs.asdict(snapshot),
    )
    connection.execute(histories.insert().values(msgspec.structs.asdict(entry)))
    return entry


def _update(connection: sa.Connection, scenario: Scenario, values: dict[str, Any]) -> None:
    connection.execute(scenarios.update().where(scenarios.c.id == scenario.id).values(values))


def _audit(
    connection: sa.Connection, workspace_id: str, actor: str, action: str, about: Scenario, **details: object
) -> None:
    audit.record(connection, workspace_id, actor, action, scenarioId=about.id, slug=about.slug, **details)
