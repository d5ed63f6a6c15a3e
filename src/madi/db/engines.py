"""Opening SQLite or PostgreSQL, and the few things that they spell differently.

`madi.db.postgres` is imported where it is used, so that a server on SQLite never loads its driver.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects import sqlite as sqlite_dialect

from madi.db import sqlite
from madi.errors import SetupError

_CONNECTIONS = 14
_SLOW_SECONDS = 300


def open_engine(url: str | None, data_dir: Path) -> sa.Engine:
    try:
        address = sa.make_url(url) if url else sa.URL.create("sqlite", database=str(data_dir / "madi.db"))
    except (sa.exc.ArgumentError, ValueError) as error:
        raise SetupError("MADI_DATABASE_URL is not a URL like postgresql://user@host/name.") from error
    # Statements carry users' text, which must stay out of logs.
    options: dict[str, Any] = {"pool_size": _CONNECTIONS, "hide_parameters": True}
    match address.get_backend_name():
        case "sqlite" if address.database:
            return sqlite.open_engine(address, **options)
        case "postgresql" | "postgres":
            from madi.db import postgres

            return postgres.open_engine(address, **options)
    raise SetupError("MADI_DATABASE_URL must be postgresql://… or sqlite:///path.")


def is_shared(database: sa.Connection | sa.Engine) -> bool:
    """Whether other nodes may be using it."""
    return database.dialect.name != "sqlite"


@contextmanager
def writing(engine: sa.Engine, deadline: float | None = None) -> Iterator[sa.Connection]:
    """A transaction. On PostgreSQL others run beside it, so see `madi.db.locks`."""
    with engine.begin() as connection:
        _begin(connection, "BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED", deadline)
        yield connection


@contextmanager
def reading(engine: sa.Engine, deadline: float | None = None) -> Iterator[sa.Connection]:
    """A transaction in which all queries see one snapshot."""
    with (
        engine.begin() as connection
    ):  # it commits, since psycopg forgets its prepared statements on a rollback
        _begin(connection, "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ", deadline)
        yield connection


def execute(connection: sa.Connection, sql: str, parameters: Sequence[Any] = ()) -> tuple[list[Any], int]:
    """Run SQL without SQLAlchemy's bookkeeping. Give the rows that it found, and how many it changed."""
    if is_shared(connection):
        from madi.db import postgres

        return postgres.execute(connection, sql, parameters)
    return sqlite.execute(connection, sql, parameters)


def allow_slow(connection: sa.Connection) -> None:
    """Lift the deadline for the rest of a transaction whose size the user decides."""
    if is_shared(connection):
        from madi.db import postgres

        postgres.begin(connection, "SELECT", _SLOW_SECONDS)


def _begin(connection: sa.Connection, on_sqlite: str, on_postgres: str, deadline: float | None) -> None:
    if is_shared(connection):
        from madi.db import postgres

        postgres.begin(connection, on_postgres, deadline)
    else:
        sqlite.execute(connection, on_sqlite)


def is_among(dialect: str, column: sa.Column[str], parameter: str) -> sa.ColumnElement[bool]:
    """IN a list, with a statement that is the same for lists of any length."""
    if dialect == "sqlite":
        items = sa.func.json_each(sa.bindparam(parameter, type_=sa.JSON)).table_valued("value")
        return column.in_(sa.select(items.c.value))
    return column == sa.any_(sa.bindparam(parameter, type_=sa.ARRAY(sa.Text)))


def upsert(dialect: str, table: sa.Table) -> sqlite_dialect.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, for `connection.dialect.name`."""
    return sqlite_dialect.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def only_server(engine: sa.Engine) -> AbstractContextManager[object]:
    """Have the database to oneself, or raise SetupError."""
    if is_shared(engine):
        from madi.db import postgres

        return postgres.only_server(engine)
    return sqlite.only_server(engine)
