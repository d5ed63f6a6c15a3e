"""The file store as the operator's jobs use it: blobs go in and out under ids that they already have."""

import asyncio
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa
from obstore.exceptions import BaseError

from madi.db.columns import new_id
from madi.errors import SetupError
from madi.files.blobs import CHUNK_BYTES, Blobs, object_key

Chunks = Iterable[bytes]
_OBJECT_KEY = re.compile(r"([0-9a-f]{2})/([0-9a-f-]{34}\1)")


def blob_columns(tables: Iterable[sa.Table]) -> list[sa.Column[str]]:
    """The columns that refer to a blob, known by their names."""
    return [column for table in tables for column in table.columns if column.name.endswith("blob_id")]


def referenced_blobs(connection: sa.Connection, tables: Iterable[sa.Table]) -> set[str]:
    queries = (sa.select(column).where(column.is_not(None)) for column in blob_columns(tables))
    return {blob_id for query in queries for blob_id in connection.scalars(query)}


class FileStore(Blobs):
    def has(self, blob_id: str) -> bool:
        with self._as_setup_error(), suppress(FileNotFoundError):
            self._store.head(object_key(blob_id))
            return True
        return False

    def read(self, blob_id: str) -> Chunks | None:
        """A blob's bytes, or None if it is not there."""
        with self._as_setup_error(), suppress(FileNotFoundError):
            return self._chunks(self._store.get(object_key(blob_id)).stream(CHUNK_BYTES))
        return None

    def write(self, blob_id: str, chunks: Chunks) -> None:
        with self.scratch() as scratch:
            with (scratch / "blob").open("wb") as file:
                file.writelines(chunks)
            self._put(blob_id, scratch / "blob")

    def sizes(self) -> Iterator[dict[str, int]]:
        """The size of every blob, by id, in batches. Other objects are passed over."""
        with self._as_setup_error():
            for batch in self._store.list(chunk_size=1_000):
                yield {key[2]: each["size"] for each in batch if (key := _OBJECT_KEY.fullmatch(each["path"]))}

    async def probe(self, seconds: float) -> None:
        """Write, read and delete a small object."""
        key = object_key(new_id())
        with self._as_setup_error():
            try:
                async with asyncio.timeout(seconds):
                    await self._store.put_async(key, b"madi doctor")
                    await self._store.get_async(key)
                    await self._store.delete_async(key)
            except TimeoutError:
                raise SetupError(f"{self.url} did not answer within {seconds:g} seconds.") from None

    def _chunks(self, stream: Iterable[bytes]) -> Iterator[bytes]:
        with self._as_setup_error():
            yield from map(bytes, stream)

    @contextmanager
    def _as_setup_error(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            reason = str(error).partition("\n")[0]
            raise SetupError(f"Cannot use the file store {self.url}: {reason}") from error
