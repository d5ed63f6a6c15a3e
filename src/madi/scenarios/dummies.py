"""Queries on dummy scenarios: scratch copies that belong to no workspace and never run."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.locks import lock_name
from madi.db.tables.scenarios import dummy_scenarios as dummies
from madi.errors import Conflict, NotFound

_MOST = 200
Dummy = sa.Row[str, str, datetime, str]
"""Its `id`, `title`, `created_at` and `content`."""


def list_dummies(connection: sa.Connection) -> Sequence[sa.Row[str, str, datetime]]:
    query = sa.select(dummies.c.id, dummies.c.title, dummies.c.created_at)
    return connection.execute(query.order_by(dummies.c.created_at.desc(), dummies.c.id.desc())).all()


def get_dummy(connection: sa.Connection, dummy_id: str) -> Dummy:
    if (row := connection.execute(dummies.select().where(dummies.c.id == dummy_id)).first()) is None:
        raise NotFound("There is no such dummy scenario.")
    return row


def create_dummy(connection: sa.Connection, title: str, content: str) -> Dummy:
    lock_name(connection, "dummy scenarios")
    if connection.scalars(sa.select(sa.func.count()).select_from(dummies)).one() >= _MOST:
        raise Conflict(f"The limit is {_MOST} dummy scenarios. Delete one first.")
    dummy_id = new_id()
    connection.execute(dummies.insert().values(id=dummy_id, title=title, created_at=now(), content=content))
    return get_dummy(connection, dummy_id)


def update_dummy(connection: sa.Connection, dummy_id: str, title: str, content: str) -> Dummy:
    connection.execute(dummies.update().where(dummies.c.id == dummy_id).values(title=title, content=content))
    return get_dummy(connection, dummy_id)


def delete_dummy(connection: sa.Connection, dummy_id: str) -> None:
    connection.execute(dummies.delete().where(dummies.c.id == dummy_id))
