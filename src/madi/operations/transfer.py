"""Moving all that an installation keeps. It is read from a `Source`, which is a database or an archive."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import sqlalchemy as sa

from madi.db import copying
from madi.db.copying import Row
from madi.db.database import open_database
from madi.db.engines import open_engine, reading, writing
from madi.db.locks import lock_name
from madi.db.migrate import revisions
from madi.errors import SetupError, Unavailable
from madi.operations.file_store import Chunks, FileStore, referenced_blobs
from madi.settings import Settings


@dataclass(frozen=True)
class Moved:
    rows: int
    blobs: int
    lost: list[str]
    """Blobs that rows refer to, but that the source did not have."""


class Source(Protocol):
    revision: str
    tables: Sequence[sa.Table]

    def rows(self, table: sa.Table) -> Iterable[Row]: ...

    def count(self, table: sa.Table) -> int: ...

    def blob(self, blob_id: str) -> Chunks | None: ...


@dataclass(frozen=True)
class Storage:
    """A database and a file store, as they are: opening them migrates nothing."""

    engine: sa.Engine
    files: FileStore

    @property
    def sqlite_file(self) -> Path | None:
        return Path(str(self.engine.url.database)) if self.engine.dialect.name == "sqlite" else None

    @property
    def name(self) -> str:
        """The database's path, or its URL with no password."""
        url = self.engine.url.difference_update_query(["password", "sslpassword"])
        return str(self.sqlite_file or url.set(drivername="postgresql"))

    def revision(self) -> str | None:
        if self.sqlite_file and not self.sqlite_file.exists():  # connecting would create it
            return None
        with reading(self.engine) as connection:
            return copying.revision_of(connection)

    @contextmanager
    def snapshot(self) -> Iterator["Snapshot"]:
        if self.revision() is None:
            raise SetupError(f"Madi is not set up in {self.name}. Check MADI_DATA_DIR and MADI_DATABASE_URL.")
        with reading(self.engine) as connection:
            yield Snapshot(connection, self.files)


@contextmanager
def open_storage(settings: Settings) -> Iterator[Storage]:
    engine = open_engine(settings.database_url, settings.data_dir)
    storage = Storage(engine, FileStore(open_database(engine), settings))
    try:
        yield storage
    except sa.exc.DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise SetupError(f"Cannot use the database {storage.name}: {reason}") from error
    finally:
        engine.dispose()


class Snapshot:
    """The database at one moment. Blobs never change, but a running server may have deleted some since."""

    def __init__(self, connection: sa.Connection, files: FileStore) -> None:
        self.connection, self._files = connection, files
        self.revision = str(copying.revision_of(connection))
        self.tables = copying.tables_at(self.revision)

    def rows(self, table: sa.Table) -> Iterable[Row]:
        return copying.read_rows(self.connection, table)

    def count(self, table: sa.Table) -> int:
        return copying.count_rows(self.connection, table)

    def blob(self, blob_id: str) -> Chunks | None:
        return self._files.read(blob_id)


class Import:
    """Adds a source's rows and blobs to an empty installation, in one transaction."""

    def __init__(self, source: Source, connection: sa.Connection, files: FileStore, undo: ExitStack) -> None:
        self.connection, self.undo = connection, undo
        self._source, self._files = source, files

    def add_rows(self) -> int:
        """Copy the rows into the schema version that they came from, and count them."""
        copying.upgrade(self.connection, self._source.revision)
        total = 0
        for table in self._source.tables:
            copying.insert_rows(self.connection, table, self._source.rows(table))
            expected, arrived = self._source.count(table), copying.count_rows(self.connection, table)
            if arrived != expected:
                raise SetupError(f"{table.name} should have {expected:,} rows, but {arrived:,} arrived.")
            total += arrived
        return total

    def add_blobs(self) -> tuple[int, list[str]]:
        """Copy the blobs that the store lacks. Give how many it has now, and the ids of the lost ones."""
        wanted, lost = sorted(referenced_blobs(self.connection, self._source.tables)), []
        for blob_id in wanted:
            if self._files.has(blob_id):
                continue
            if (chunks := self._source.blob(blob_id)) is None:
                lost.append(blob_id)
            else:
                self.undo.callback(self._discard, blob_id)
                self._files.write(blob_id, chunks)
        return len(wanted) - len(lost), lost

    def _discard(self, blob_id: str) -> None:
        with suppress(Unavailable):
            self._files.discard(blob_id)


@contextmanager
def importing(target: Storage, source: Source) -> Iterator[Import]:
    """Begin an import, which is migrated and committed on leaving. A failure leaves the target empty."""
    with writing(target.engine) as connection, ExitStack() as undo:
        lock_name(connection, "setup")
        ours = {"alembic_version", *(table.name for table in source.tables)}
        if ours.intersection(sa.inspect(connection).get_table_names()):
            raise SetupError(f"{target.name} is not empty. Use a new data folder or database.")
        yield Import(source, connection, target.files, undo)
        copying.upgrade(connection, revisions()[-1])
        # Before the commit: one that seems to fail may have happened, and then needs its blobs and key.
        undo.pop_all()
