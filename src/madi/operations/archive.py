"""The backup's format: a ZIP file of `madi.json`, `tables/NAME.jsonl` and `blobs/ID`.

Nothing is ever unpacked by name. A reader asks for the members that its own schema and the rows call for.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated, Any, TypedDict
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.copying import Row, tables_at
from madi.db.migrate import revisions
from madi.errors import SetupError
from madi.files.blobs import CHUNK_BYTES
from madi.operations.file_store import Chunks
from madi.operations.transfer import Source
from madi.settings import MIB

_FORMAT = 1
_METADATA = "madi.json"
_LONGEST_METADATA, _LONGEST_ROW = 64 * MIB, 256 * MIB
# A server makes file names of ids and of these paths, so none may lead out of its folder.
_Id = Annotated[str, msgspec.Meta(pattern=r"\A[^./]*\Z")]
_InsidePath = Annotated[str, msgspec.Meta(pattern=r"(?s)\A(?!/|(.*/)?\.\.(/|\Z))")]
_PATHS = ("manifests.path", "documents.path")


class _Versions(msgspec.Struct, frozen=True):
    """What every later format must keep, so that this version can refuse it by name."""

    format: int
    madi: str
    schema: str


class Metadata(_Versions, frozen=True):
    created_at: datetime
    rows: dict[str, int]
    lost_blobs: set[str]
    secret_key: str | None


class Writer:
    def __init__(self, members: ZipFile) -> None:
        self._members = members

    def add_blob(self, blob_id: str, chunks: Chunks) -> None:
        self._add(f"blobs/{blob_id}", chunks)

    def finish(self, source: Source, lost_blobs: set[str], secret_key: str | None) -> Metadata:
        for table in source.tables:
            lines = (msgspec.json.encode(row) + b"\n" for row in source.rows(table))
            self._add(f"tables/{table.name}.jsonl", lines)
        rows = {str(table.name): source.count(table) for table in source.tables}
        metadata = Metadata(_FORMAT, version("madi"), source.revision, now(), rows, lost_blobs, secret_key)
        self._add(_METADATA, [msgspec.json.format(msgspec.json.encode(metadata))])
        return metadata

    def _add(self, name: str, chunks: Chunks) -> None:
        with self._members.open(name, "w", force_zip64=True) as member:
            member.writelines(chunks)


@contextmanager
def write_archive(file: IO[bytes]) -> Iterator[Writer]:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as members:
        yield Writer(members)


class Archive:
    """A backup, read as a `Source`."""

    def __init__(self, members: ZipFile) -> None:
        self._members = members
        with self._open(_METADATA) as member:
            text = member.read(_LONGEST_METADATA)
            made = msgspec.json.decode(text, type=_Versions)
            if made.format != _FORMAT or made.schema not in revisions():
                raise SetupError(
                    f"The backup is from a newer Madi ({made.madi}, schema {made.schema}). Upgrade Madi."
                )
            self.metadata = msgspec.json.decode(text, type=Metadata)
        self.revision = self.metadata.schema
        self.tables = tables_at(self.revision)

    def rows(self, table: sa.Table) -> Iterator[Row]:
        decoder = msgspec.json.Decoder(_row_type(table))
        with self._open(f"tables/{table.name}.jsonl") as member:
            while line := member.readline(_LONGEST_ROW):
                yield decoder.decode(line)

    def count(self, table: sa.Table) -> int:
        return self.metadata.rows.get(table.name, 0)

    def blob(self, blob_id: str) -> Chunks | None:
        return None if blob_id in self.metadata.lost_blobs else self._chunks(f"blobs/{blob_id}")

    def _chunks(self, name: str) -> Iterator[bytes]:
        with self._open(name) as member:
            yield from iter(partial(member.read, CHUNK_BYTES), b"")

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        damaged = f"{self._members.filename} is damaged, or is not a Madi backup."
        try:
            with self._members.open(name) as member:
                yield member
        except KeyError as error:
            raise SetupError(f"{damaged} It has no {name}.") from error
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, msgspec.DecodeError) as error:
            raise SetupError(f"{damaged} In {name}: {error}") from error


@contextmanager
def read_archive(path: Path) -> Iterator[Archive]:
    try:
        members = ZipFile(path)
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise SetupError(f"{path} is cut short, or is not a Madi backup.") from error
    with members:
        yield Archive(members)


def _row_type(table: sa.Table) -> Any:
    fields = {
        str(column.name): _value_type(column) | None if column.nullable else _value_type(column)
        for column in table.columns
    }
    return TypedDict("Row", fields)  # type: ignore[operator]


def _value_type(column: sa.Column[Any]) -> Any:
    if str(column) in _PATHS:
        return _InsidePath
    if isinstance(column.type, sa.Integer):
        return Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
    return _Id if isinstance(column.type, sa.String) and column.type.length else column.type.python_type
