"""Making a backup while a server runs, and restoring one."""

import os
from pathlib import Path

from filelock import FileLock

from madi.errors import SetupError
from madi.installation import private_file, write_private
from madi.operations.archive import Writer, read_archive, write_archive
from madi.operations.file_store import referenced_blobs
from madi.operations.secret_key import fits, generated_key, key_file
from madi.operations.transfer import Import, Moved, Storage, importing, open_storage
from madi.settings import Settings


def back_up(settings: Settings, path: Path) -> Moved:
    if os.path.lexists(path):
        raise SetupError(f"{path} exists. Give a new file's name.")
    try:
        with open_storage(settings) as storage, private_file(path) as file, write_archive(file) as writer:
            return _write(settings, storage, writer)
    except OSError as error:
        raise SetupError(f"Cannot make the backup {path}: {error}") from error


def _write(settings: Settings, storage: Storage, writer: Writer) -> Moved:
    """Archive a snapshot's blobs, then its rows. If a blob was deleted meanwhile, take a new snapshot.

    Each round adds only the blobs that are new, so rounds get shorter. One that two rounds miss is lost.
    """
    archived: set[str] = set()
    missed_before: set[str] = set()
    while True:
        with storage.snapshot() as snapshot:
            key = generated_key(snapshot.connection, settings)
            wanted = referenced_blobs(snapshot.connection, snapshot.tables)
            for blob_id in sorted(wanted - archived):
                if (chunks := snapshot.blob(blob_id)) is not None:
                    writer.add_blob(blob_id, chunks)
                    archived.add(blob_id)
            missed = wanted - archived
            if missed <= missed_before:
                metadata = writer.finish(snapshot, missed, key)
                return Moved(sum(metadata.rows.values()), len(wanted - missed), sorted(missed))
            missed_before = missed


def restore(settings: Settings, path: Path) -> Moved:
    try:
        with read_archive(path) as archive, open_storage(settings) as target:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(settings.data_dir / "setup.lock"), importing(target, archive) as new:
                rows = new.add_rows()
                _restore_key(settings, new, archive.metadata.secret_key)
                return Moved(rows, *new.add_blobs())
    except OSError as error:
        raise SetupError(f"Cannot restore {path}: {error}") from error


def _restore_key(settings: Settings, new: Import, key: str | None) -> None:
    """Write the backup's key to the data folder. An existing one stays, since other data may need it."""
    if key and not settings.secret_key and not key_file(settings).exists() and fits(new.connection, key):
        write_private(key_file(settings), key)
        new.undo.callback(key_file(settings).unlink)
    generated_key(new.connection, settings)
