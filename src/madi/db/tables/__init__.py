"""The tables as they are today, one module an area. A test holds them equal to what the migrations build."""

from typing import Any

import sqlalchemy as sa

from madi.db.columns import Id

metadata = sa.MetaData()


def owned_by(table: str, name: str, **options: Any) -> sa.Column[str]:
    """A reference to the row whose deletion takes this row along."""
    return sa.Column(name, Id, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options)


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> sa.Index:
    condition = sa.text(where)
    return sa.Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)
