"""Reading and writing whole tables, at any schema that this version knows, on either database."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any

import sqlalchemy as sa

from madi.db.migrate import revision_of, upgrade

__all__ = ["Row", "count_rows", "insert_rows", "read_rows", "revision_of", "tables_at", "upgrade"]

Row = Mapping[str, Any]
_ROWS_AT_ONCE = 100  # a row can hold megabytes
# Leaves out the search index, which is made of virtual and shadow tables and fills itself.
_ORDINARY_TABLES = """SELECT name FROM pragma_table_list
    WHERE type = 'table' AND name != 'alembic_version' AND name NOT LIKE 'sqlite%'"""


@cache
def tables_at(revision: str) -> Sequence[sa.Table]:
    """Each comes after those that it refers to. Their columns give and take values as they are stored.

    They are what the migrations build in an empty SQLite database. So a new table is among them with no
    change here, and one that only PostgreSQL has, such as the job queue's, is not.
    """
    metadata, engine = sa.MetaData(), sa.create_engine("sqlite://")
    sa.event.listen(metadata, "column_reflect", _make_portable)
    with engine.begin() as connection:
        upgrade(connection, revision)
        metadata.reflect(connection, only=connection.exec_driver_sql(_ORDINARY_TABLES).scalars().all())
    engine.dispose()
    return metadata.sorted_tables


def _make_portable(_inspector: object, _table: object, column: dict[str, Any]) -> None:
    kind = column["type"].as_generic()
    column["type"] = sa.BigInteger() if isinstance(kind, sa.Integer) else kind  # as all of SQLite's are


def read_rows(connection: sa.Connection, table: sa.Table) -> Iterator[Row]:
    with connection.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE)) as rows:
        names = [str(column.name) for column in table.columns]
        for row in rows:
            yield dict(zip(names, row, strict=True))


def count_rows(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def insert_rows(connection: sa.Connection, table: sa.Table, rows: Iterable[Row]) -> None:
    """They keep their ids, and later rows are numbered after them."""
    remaining = iter(rows)
    while some := list(islice(remaining, _ROWS_AT_ONCE)):
        connection.execute(table.insert(), some)
    if connection.dialect.name == "postgresql" and (numbered := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, numbered.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(numbered))))
