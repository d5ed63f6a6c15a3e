"""Queries on dummy scenarios: scratch copies that belong to no workspace and never run."""

from datetime import datetime

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.locks import lock_name
from madi.db.tables.scenarios import dummy_scenarios as dummies
from madi.errors import Conflict, NotFound

_MOST = 200


class DummySummary(msgspec.Struct, frozen=True):
    id: str
    title: str
    created_at: datetime


class Dummy(DummySummary, frozen=True):
    content: str


_SUMMARIES = sa.select(dummies.c.id, dummies.c.title, dummies.c.created_at)


def list_dummies(connection: sa.Connection) -> list[DummySummary]:
    query = _SUMMARIES.order_by(dummies.c.created_at.desc(), dummies.c.id.desc())
    return [DummySummary(*row) for row in connection.execute(query)]


def get_dummy(connection: sa.Connection, dummy_id: str) -> Dummy:
    query = _SUMMARIES.add_columns(dummies.c.content).where(dummies.c.id == dummy_id)
    if (row := connection.execute(query).first()) is None:
        raise NotFound("There is no such dummy scenario.")
    return Dummy(*row)


def create_dummy(connection: sa.Connection, title: str, content: str) -> Dummy:
    lock_name(connection, "dummy scenarios")
    if connection.scalars(sa.select(sa.func.count()).select_from(dummies)).one() >= _MOST:
        raise Conflict(f"The limit is {_MOST} dummy scenarios. Delete one first.")
    dummy = Dummy(new_id(), title, now(), content)
    connection.execute(dummies.insert().values(msgspec.structs.asdict(dummy)))
    return dummy


def update_dummy(connection: sa.Connection, dummy_id: str, title: str, content: str) -> Dummy:
    connection.execute(dummies.update().where(dummies.c.id == dummy_id).values(title=title, content=content))
    return get_dummy(connection, dummy_id)


def delete_dummy(connection: sa.Connection, dummy_id: str) -> None:
    connection.execute(dummies.delete().where(dummies.c.id == dummy_id))
