"""Finding objects in the file store that the database does not know, as after restoring an older backup.

A server never does this by itself: started by mistake on another database, it would delete every file.
"""

from dataclasses import dataclass

from madi.db.engines import reading
from madi.errors import SetupError, Unavailable
from madi.files.store import missing_blobs
from madi.operations.transfer import open_storage
from madi.settings import Settings


@dataclass
class Orphans:
    count: int = 0
    size: int = 0
    known: int = 0


def find_orphans(settings: Settings, *, delete: bool) -> Orphans:
    """Count them, and perhaps delete them. Servers may run, since a blob's row precedes its bytes."""
    found = Orphans()
    with open_storage(settings) as storage:
        if storage.revision() is None:
            raise SetupError(f"Madi is not set up in {storage.name}. Check MADI_DATABASE_URL.")
        for sizes in storage.files.sizes():
            with reading(storage.engine) as connection:
                orphans = missing_blobs(connection, sizes)
            found.count += len(orphans)
            found.size += sum(sizes[blob_id] for blob_id in orphans)
            found.known += len(sizes) - len(orphans)
            try:
                for blob_id in orphans if delete else ():
                    storage.files.discard(blob_id)
            except Unavailable as error:
                raise SetupError(f"Cannot delete from the file store {storage.files.url}.") from error
    return found
