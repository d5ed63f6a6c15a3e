"""Connections to SQLite, and statements that go straight to its driver."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, cast

import sqlalchemy as sa
from filelock import FileLock, Timeout

from madi.errors import SetupError

_USUAL_WAIT = "busy_timeout = 10000"
_PRAGMAS = (
    _USUAL_WAIT,
    "journal_mode = WAL",
    "synchronous = FULL",  # what a client saw must survive a power cut
    "foreign_keys = ON",
    "secure_delete = ON",
    "journal_size_limit = 67108864",
)


def open_engine(address: sa.URL, **options: Any) -> sa.Engine:
    engine = sa.create_engine(address, **options)
    sa.event.listen(engine, "connect", _prepare)
    return engine


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `writing` and `reading` do it
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def execute(connection: sa.Connection, sql: str, parameters: Sequence[Any] = ()) -> tuple[list[Any], int]:
    try:
        cursor = cast(sqlite3.Connection, connection.connection.dbapi_connection).execute(sql, parameters)
        return cursor.fetchall(), cursor.rowcount
    except sqlite3.Error as error:
        raise sa.exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from error


@contextmanager
def savepoint(connection: sa.Connection) -> Iterator[None]:
    """Like `begin_nested`, which costs several times as much by compiling a new name each time."""
    execute(connection, "SAVEPOINT part")
    try:
        yield
    except sa.exc.OperationalError:  # the whole transaction is lost
        raise
    except Exception:
        execute(connection, "ROLLBACK TO SAVEPOINT part")
        execute(connection, "RELEASE SAVEPOINT part")
        raise
    execute(connection, "RELEASE SAVEPOINT part")


def empty_log(engine: sa.Engine) -> None:
    """Empty the write-ahead log, which keeps the earlier pages of what was deleted."""
    with engine.connect() as connection:
        # Writes wait meanwhile, so a long reader such as a backup is not waited for.
        execute(connection, "PRAGMA busy_timeout = 500")
        try:
            execute(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            execute(connection, f"PRAGMA {_USUAL_WAIT}")


def only_server(engine: sa.Engine) -> AbstractContextManager[object]:
    """Have the database to oneself, or raise SetupError."""
    try:
        return FileLock(f"{engine.url.database}.lock").acquire(blocking=False)
    except Timeout as error:
        raise SetupError("Another Madi server is using this database. Stop it first.") from error
