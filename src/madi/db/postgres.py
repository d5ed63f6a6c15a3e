"""Connections to PostgreSQL, on which nothing waits for ever, and the lock that running nodes hold."""

import select
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any, cast

import psycopg
import sqlalchemy as sa
from psycopg.abc import RV, PQGen
from psycopg.conninfo import make_conninfo

from madi.errors import SetupError

OPTIONS: dict[str, Any] = {
    "autocommit": True,  # `begin` starts transactions, so a lone statement is one round trip
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "tcp_user_timeout": 30_000,
}
_GRACE_SECONDS = 0.25  # for the server's own timeout to come first, which keeps the connection
_RECONNECTING_SECONDS = 2
_SERVER_LOCK = 0x6D61_6469
# No setting of the server may let a commit return before it is durable.
_DURABLE = (
    "SELECT set_config('synchronous_commit',"
    " replace(current_setting('synchronous_commit'), 'off', 'on'), false)"
)


class Connection(psycopg.Connection):
    """Closes itself if an answer takes longer than `deadline` seconds. TCP alone may never notice.

    It also closes when it is found read-only, as after a failover, so that the pool connects anew.
    """

    deadline: float | None = 5

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        with _closing_if_unusable(self):
            return super().wait(gen, interval, self.deadline if timeout is None else timeout)


class AsyncConnection(psycopg.AsyncConnection):
    """The same for the event loop."""

    deadline: float = 5

    async def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        with _closing_if_unusable(self):
            return await super().wait(gen, interval, self.deadline if timeout is None else timeout)

    async def cancel_safe(self, *, timeout: float = 30) -> None:
        """Close when the task is cancelled. Asking a silent server to stop would delay a shutdown by 10 s."""
        self.pgconn.finish()


@contextmanager
def _closing_if_unusable(connection: Connection | AsyncConnection) -> Iterator[None]:
    try:
        yield
    except psycopg.errors.ReadOnlySqlTransaction:
        connection.pgconn.finish()
        raise
    except psycopg.OperationalError as error:
        if connection.closed or connection.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
            raise
        connection.pgconn.finish()
        raise psycopg.OperationalError("the server did not answer in time") from error


def open_engine(address: sa.URL, **options: Any) -> sa.Engine:
    address = address.set(drivername="postgresql+psycopg")
    engine = sa.create_engine(
        address, paramstyle="format", pool_use_lifo=True, connect_args=OPTIONS, **options
    )
    sa.event.listen(engine, "do_connect", _connect)
    sa.event.listen(engine, "first_connect", partial(_refuse_shared_sessions, engine))
    sa.event.listen(engine, "checkout", _refuse_if_closed)
    return engine


def _connect(_dialect: object, _record: object, args: list[Any], options: dict[str, Any]) -> Connection:
    connection = Connection.connect(*args, **options)
    connection.execute(_DURABLE)
    return connection


def _refuse_if_closed(connection: Connection, entry: sa.pool.ConnectionPoolEntry, _: object) -> None:
    """Have the pool replace a connection that the server has closed. An idle one has nothing else to read."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    if entry.info.get("used") and poll.poll(0):  # a new one fails by itself, as an outage
        raise sa.exc.DisconnectionError
    entry.info["used"] = True


def conninfo(engine: sa.Engine) -> str:
    """The engine's address, for connecting without SQLAlchemy."""
    # Not the URL as SQLAlchemy writes it: libpq reads the spaces in that differently.
    _, parameters = engine.dialect.create_connect_args(engine.url)
    return make_conninfo(**{name: value for name, value in parameters.items() if name != "context"})


def execute(connection: sa.Connection, sql: str, parameters: Sequence[Any] = ()) -> tuple[list[Any], int]:
    driver = cast(Connection, connection.connection.dbapi_connection)
    try:
        cursor = driver.execute(sql.encode(), parameters)
        return [] if cursor.rownumber is None else cursor.fetchall(), cursor.rowcount
    except psycopg.Error as error:
        if driver.closed:
            with suppress(sa.exc.DBAPIError):
                connection.exec_driver_sql("")  # when SQLAlchemy sees this fail, it replaces the whole pool
        raise sa.exc.DBAPIError.instance(
            sql, None, error, psycopg.Error, connection_invalidated=driver.closed
        ) from error


def set_deadline(connection: sa.Connection, seconds: float | None) -> None:
    cast(Connection, connection.connection.dbapi_connection).deadline = seconds and seconds + _GRACE_SECONDS


def begin(connection: sa.Connection, command: str, deadline: float | None) -> None:
    """Start a transaction. With a deadline, the server gives up on it too, freeing a frozen node's locks."""
    set_deadline(connection, deadline)
    if deadline:
        for setting in ("statement_timeout", "idle_in_transaction_session_timeout"):
            command += f"; SET LOCAL {setting} = {deadline * 1000:.0f}"
    execute(connection, command)


def _refuse_shared_sessions(engine: sa.Engine, one: Connection, _: object) -> None:
    """Raise SetupError if a pooler moves connections between sessions, which breaks LISTEN and locks."""

    def sessions_of(connection: Connection) -> set[object]:
        return {connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone() for _ in range(3)}

    with Connection.connect(conninfo(engine), **OPTIONS) as other:
        first, second = sessions_of(one), sessions_of(other)
        first |= sessions_of(one)
    if first & second or len(first | second) > 2:
        raise SetupError(
            "MADI_DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer. Madi needs LISTEN "
            "and session locks: set pool_mode = session, or connect to PostgreSQL directly."
        )


def only_server(engine: sa.Engine) -> AbstractContextManager[None]:
    """Have the database to oneself, or raise SetupError."""
    time.sleep(_RECONNECTING_SECONDS)  # for nodes that have just lost their connections
    return _holding(engine, sa.func.pg_advisory_lock(_SERVER_LOCK))


@contextmanager
def one_of_the_nodes(engine: sa.Engine, condition: sa.Select[Any], otherwise: str) -> Iterator[None]:
    """Keep out whoever needs the database to themselves.

    A lock ends with its connection, as when PostgreSQL restarts, so every connection takes it. Someone may
    have come in between, so a new connection is refused unless `condition` still finds a row.
    """
    check = str(condition.compile(engine, compile_kwargs={"literal_binds": True}))

    def join(connection: Connection, _: object) -> None:
        connection.execute("SELECT pg_advisory_lock_shared(%s)", [_SERVER_LOCK])
        if connection.execute(check.encode()).fetchone() is None:
            connection.close()
            raise psycopg.OperationalError(otherwise)

    with _holding(engine, sa.func.pg_advisory_lock_shared(_SERVER_LOCK)):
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
            begin(connection, "BEGIN", deadline=2)  # a killed server's lock goes a moment after the server
            connection.execute(sa.select(lock))
        except sa.exc.OperationalError as error:
            raise SetupError("Another Madi server is using this database. Stop it first.") from error
        connection.commit()
        try:
            yield
        finally:
            connection.invalidate()
