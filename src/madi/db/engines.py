"""Opening SQLite or PostgreSQL, and the few things that they spell differently."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.dialects import postgresql, sqlite

from madi.errors import SetupError

READERS = 4
_USUAL_WAIT = "busy_timeout = 10000"
_SQLITE_PRAGMAS = (
    _USUAL_WAIT,
    "journal_mode = WAL",
    "synchronous = FULL",  # what a client saw must survive a power cut
    "foreign_keys = ON",
    "secure_delete = ON",
    "journal_size_limit = 67108864",
)
_IN_USE = "Another Madi server is using this database."
_SERVER_LOCK = 0x6D61_6469
_MIGRATION_LOCK = _SERVER_LOCK + 1


def open_engine(url: str | None, data_dir: Path) -> sa.Engine:
    try:
        address = sa.make_url(url) if url else sa.URL.create("sqlite", database=str(data_dir / "madi.db"))
    except (sa.exc.ArgumentError, ValueError) as error:
        raise SetupError("MADI_DATABASE_URL is not a URL like postgresql://user@host/name.") from error
    # Statements carry users' text, which must stay out of logs.
    options: dict[str, Any] = {"pool_size": READERS + 2, "hide_parameters": True}
    match address.get_backend_name():
        case "sqlite" if address.database:
            engine = sa.create_engine(address, **options)
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        case "postgresql" | "postgres":
            address = address.set(drivername="postgresql+psycopg")
            return sa.create_engine(
                address, pool_pre_ping=True, connect_args={"connect_timeout": 5}, **options
            )
    raise SetupError("MADI_DATABASE_URL must be postgresql://… or sqlite:///path.")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `writing` and `reading` do it
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _is_sqlite(connection: sa.Connection) -> bool:
    return connection.dialect.name == "sqlite"


@contextmanager
def writing(engine: sa.Engine) -> Iterator[sa.Connection]:
    with engine.begin() as connection:
        if _is_sqlite(connection):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def reading(engine: sa.Engine) -> Iterator[sa.Connection]:
    """All queries in it see one snapshot."""
    with engine.connect() as connection:
        if _is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


@contextmanager
def savepoint(connection: sa.Connection) -> Iterator[None]:
    """Like `begin_nested`, which costs several times as much by compiling a new name each time."""
    connection.exec_driver_sql("SAVEPOINT part")
    try:
        yield
    except sa.exc.OperationalError:
        raise  # the whole transaction is lost
    except Exception:
        connection.exec_driver_sql("ROLLBACK TO SAVEPOINT part")
        connection.exec_driver_sql("RELEASE SAVEPOINT part")
        raise
    connection.exec_driver_sql("RELEASE SAVEPOINT part")


def empty_log(engine: sa.Engine) -> None:
    """SQLite overwrites what is deleted, but its write-ahead log keeps the earlier pages."""
    with engine.connect() as connection:
        if _is_sqlite(connection):
            # Writes wait meanwhile, so a long reader such as a backup is not waited for.
            connection.exec_driver_sql("PRAGMA busy_timeout = 500")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
            finally:
                connection.exec_driver_sql(f"PRAGMA {_USUAL_WAIT}")


def upsert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, for `connection.dialect.name`."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def lock_schema(connection: sa.Connection) -> None:
    """Keep other migrations out until this transaction ends. SQLite's write lock already does."""
    if not _is_sqlite(connection):
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def only_server(engine: sa.Engine) -> AbstractContextManager[object]:
    """Refuse a second server on one database: it would take over this one's turns."""
    if engine.dialect.name != "sqlite":
        return _only_postgresql_server(engine)
    try:
        return FileLock(f"{engine.url.database}.lock").acquire(blocking=False)
    except Timeout as error:
        raise SetupError(_IN_USE) from error


@contextmanager
def _only_postgresql_server(engine: sa.Engine) -> Iterator[None]:
    with engine.connect() as connection:
        try:
            # A killed server's lock goes a moment after the server does.
            connection.exec_driver_sql("SET LOCAL lock_timeout = '2s'")
            connection.execute(sa.select(sa.func.pg_advisory_lock(_SERVER_LOCK)))
        except sa.exc.OperationalError as error:
            raise SetupError(_IN_USE) from error
        connection.commit()
        try:
            yield
        finally:
            connection.invalidate()
