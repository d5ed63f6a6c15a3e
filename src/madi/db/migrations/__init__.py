"""A released migration never changes, so none imports today's tables or column types."""

from typing import Any

import sqlalchemy as sa
from alembic import op

ID = sa.String(36)


def key(name: str, kind: Any = ID, *args: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *args, primary_key=True)


def required(name: str, kind: Any, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *args, nullable=False, **options)


def cascade(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def create_partial_index(name: str, table: str, columns: list[str], where: str, unique: bool = False) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, unique=unique, sqlite_where=condition, postgresql_where=condition)
