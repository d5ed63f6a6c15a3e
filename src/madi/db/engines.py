"""Opening SQLite or PostgreSQL, and the few things that they spell differently."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, cast

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.dialects import postgresql, sqlite

from madi.errors import SetupError

READERS, MOST_READERS = 4, 6
_ROWS_PER_INSERT = 1_000
_USUAL_WAIT = "busy_timeout = 10000"
_SQLITE_PRAGMAS = (
    _USUAL_WAIT,
    "journal_mode = WAL",
    "synchronous = FULL",  # what a client saw must survive a power cut
    "foreign_keys = ON",
    "secure_delete = ON",
    "journal_size_limit = 67108864",
)
_IN_USE = "Another Madi server is using this database. Stop it first."
_RECONNECTING_SECONDS = 2
_SERVER_LOCK = 0x6D61_6469
_WRITE_LOCK = _SERVER_LOCK + 1
CONNECTION_OPTIONS: dict[str, Any] = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 30_000}
# A node that freezes in the middle of a write must not keep its locks. Nor may a server's setting make a
# commit return before it is durable.
_BEGIN_WRITE = (
    "SELECT set_config('idle_in_transaction_session_timeout', %s, true),"
    " set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), true)"
)


def open_engine(url: str | None, data_dir: Path) -> sa.Engine:
    try:
        address = sa.make_url(url) if url else sa.URL.create("sqlite", database=str(data_dir / "madi.db"))
    except (sa.exc.ArgumentError, ValueError) as error:
        raise SetupError("MADI_DATABASE_URL is not a URL like postgresql://user@host/name.") from error
    # Statements carry users' text, which must stay out of logs.
    options: dict[str, Any] = {"pool_size": MOST_READERS + 2, "hide_parameters": True}
    match address.get_backend_name():
        case "sqlite" if address.database:
            engine = sa.create_engine(address, **options)
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        case "postgresql" | "postgres":
            address = address.set(drivername="postgresql+psycopg")
            return sa.create_engine(address, pool_pre_ping=True, connect_args=CONNECTION_OPTIONS, **options)
    raise SetupError("MADI_DATABASE_URL must be postgresql://… or sqlite:///path.")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late; `writing` and `reading` do it
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def is_shared(database: sa.Connection | sa.Engine) -> bool:
    """Whether other nodes may be using it."""
    return database.dialect.name != "sqlite"


def conninfo(engine: sa.Engine) -> str:
    """For those who connect to PostgreSQL without SQLAlchemy."""
    from psycopg.conninfo import make_conninfo

    # Not the URL as SQLAlchemy writes it: libpq reads the spaces in that differently.
    _, parameters = engine.dialect.create_connect_args(engine.url)
    return make_conninfo(**{name: value for name, value in parameters.items() if name != "context"})


@contextmanager
def writing(engine: sa.Engine, *, alone: bool = True, idle_limit: str = "0") -> Iterator[sa.Connection]:
    """Writers take turns on PostgreSQL as they do on SQLite, so no check can be overtaken before its write.

    One that only adds to rows which it locks itself, as the journal does, need not be `alone`.
    """
    with engine.begin() as connection:
        if is_shared(connection):
            lock = f", pg_advisory_xact_lock({_WRITE_LOCK})" if alone else ""
            connection.exec_driver_sql(_BEGIN_WRITE + lock, (idle_limit,))
        else:
            on_driver(connection, "BEGIN IMMEDIATE")
        yield connection


@contextmanager
def reading(engine: sa.Engine) -> Iterator[sa.Connection]:
    """All queries in it see one snapshot."""
    with engine.connect() as connection:
        if not is_shared(connection):
            on_driver(connection, "BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def is_outage(error: Exception) -> bool:
    """The database failed and the whole transaction is lost, through no fault of the statement."""
    return isinstance(error, sa.exc.OperationalError) or getattr(error, "connection_invalidated", False)


def on_driver(connection: sa.Connection, sql: str, parameters: Sequence[Any] = ()) -> tuple[list[Any], int]:
    """For SQLite, past SQLAlchemy's bookkeeping. Gives the rows that it found, and how many it changed."""
    try:
        cursor = cast(sqlite3.Connection, connection.connection.dbapi_connection).execute(sql, parameters)
        return cursor.fetchall(), cursor.rowcount
    except sqlite3.Error as error:
        raise sa.exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from error


def _execute(connection: sa.Connection, sql: str, parameters: tuple[Any, ...] = ()) -> None:
    if is_shared(connection):
        connection.exec_driver_sql(sql, parameters)
    else:
        on_driver(connection, sql, parameters)


@contextmanager
def savepoint(connection: sa.Connection) -> Iterator[None]:
    """Like `begin_nested`, which costs several times as much by compiling a new name each time."""
    _execute(connection, "SAVEPOINT part")
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise
        _execute(connection, "ROLLBACK TO SAVEPOINT part")
        _execute(connection, "RELEASE SAVEPOINT part")
        raise
    _execute(connection, "RELEASE SAVEPOINT part")


def empty_log(engine: sa.Engine) -> None:
    """SQLite overwrites what is deleted, but its write-ahead log keeps the earlier pages."""
    with engine.connect() as connection:
        if not is_shared(connection):
            # Writes wait meanwhile, so a long reader such as a backup is not waited for.
            connection.exec_driver_sql("PRAGMA busy_timeout = 500")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
            finally:
                connection.exec_driver_sql(f"PRAGMA {_USUAL_WAIT}")


def insert_at_once(connection: sa.Connection, insert: str, rows: Sequence[tuple[Any, ...]]) -> None:
    """Many rows in one statement, which SQLAlchemy would compile anew for each count."""
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        some = rows[start : start + _ROWS_PER_INSERT]
        marks = ",".join(["%s" if is_shared(connection) else "?"] * len(some[0]))
        values = ",".join([f"({marks})"] * len(some))
        _execute(connection, f"{insert} VALUES {values}", tuple(chain.from_iterable(some)))


def is_among(dialect: str, column: sa.Column[str], parameter: str) -> sa.ColumnElement[bool]:
    """IN a list, with a statement that is the same for lists of any length."""
    if dialect == "sqlite":
        items = sa.func.json_each(sa.bindparam(parameter, type_=sa.JSON)).table_valued("value")
        return column.in_(sa.select(items.c.value))
    return column == sa.any_(sa.bindparam(parameter, type_=sa.ARRAY(sa.Text)))


def upsert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, for `connection.dialect.name`."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def only_server(engine: sa.Engine) -> AbstractContextManager[object]:
    """Have the database to oneself, or refuse."""
    if is_shared(engine):
        time.sleep(_RECONNECTING_SECONDS)  # for nodes that have just lost their connections
        return _holding(engine, sa.func.pg_advisory_lock(_SERVER_LOCK))
    try:
        return FileLock(f"{engine.url.database}.lock").acquire(blocking=False)
    except Timeout as error:
        raise SetupError(_IN_USE) from error


@contextmanager
def one_of_the_nodes(engine: sa.Engine, condition: sa.Select[Any], otherwise: str) -> Iterator[None]:
    """Keep out whoever needs a shared database to themselves.

    A lock ends with its connection, as when PostgreSQL restarts, so every connection takes it. One may have
    come in between, so a new connection is refused unless `condition` still finds a row.
    """
    import psycopg

    lock = sa.func.pg_advisory_lock_shared(_SERVER_LOCK)
    check = str(condition.compile(engine, compile_kwargs={"literal_binds": True}))

    def join(connection: psycopg.Connection, _: object) -> None:
        connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVER_LOCK])
        connection.commit()
        if connection.execute(check.encode()).fetchone() is None:
            connection.close()
            raise psycopg.OperationalError(otherwise)
        connection.commit()

    with _holding(engine, lock):
        sa.event.listen(engine, "connect", join)
        engine.dispose()
        try:
            yield
        finally:
            sa.event.remove(engine, "connect", join)
            engine.dispose()


@contextmanager
def _holding(engine: sa.Engine, lock: sa.Function[Any]) -> Iterator[None]:
    with engine.connect() as connection:
        try:
            # A killed server's lock goes a moment after the server does.
            connection.exec_driver_sql("SET LOCAL lock_timeout = '2s'")
            connection.execute(sa.select(lock))
        except sa.exc.OperationalError as error:
            raise SetupError(_IN_USE) from error
        connection.commit()
        try:
            yield
        finally:
            connection.invalidate()
