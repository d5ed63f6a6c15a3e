"""Queries on blobs, files and manifests."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Literal

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.engines import is_among
from madi.db.locks import lock_row
from madi.db.tables.chat import sessions
from madi.db.tables.files import blobs, files, manifests
from madi.db.tables.knowledge import documents
from madi.errors import Conflict, NotFound

Kind = Literal["upload", "output", "scratch"]
_BATCH = 1_000
_HOLD = timedelta(days=1)
_UNUSED_UPLOAD = timedelta(days=1)
_TICKET_USED = "This upload address has been used. Ask for a new one."


class File(msgspec.Struct, frozen=True):
    id: str
    workspace_id: str
    kind: Kind
    filename: str
    mime: str
    size: int
    blob_id: str
    executable: bool = False
    turn_id: str | None = None


Manifest = Mapping[str, File | None]
"""By path. None stands for a directory."""

_FILE = [files.c[field] for field in File.__struct_fields__]


def reserve_blobs(connection: sa.Connection, count: int, session_id: str | None) -> list[str]:
    ids, until = [new_id() for _ in range(count)], now() + _HOLD
    connection.execute(
        blobs.insert(), [{"id": id, "session_id": session_id, "held_until": until} for id in ids]
    )
    return ids


def release_blobs(connection: sa.Connection, ids: Collection[str]) -> None:
    """End their reservation. From now on they are kept only while something refers to them."""
    if ids:
        release = blobs.update().where(blobs.c.id == sa.bindparam("blob")).values(held_until=None)
        connection.execute(release, [{"blob": id} for id in ids])


def unused_blobs(
    connection: sa.Connection, session_id: str | None, after: str, limit: int
) -> dict[str, bool]:
    """The blobs that nothing refers to or will, of one session or of all, and whether each is reserved."""
    references = (files.c.blob_id, documents.c.blob_id, documents.c.text_blob_id)
    is_held = blobs.c.held_until.is_not(None) & (blobs.c.held_until >= now())
    session_is_gone = blobs.c.session_id.is_not(None) & ~sa.exists().where(
        sessions.c.id == blobs.c.session_id
    )
    query = sa.select(blobs.c.id, is_held).where(
        blobs.c.session_id == session_id if session_id else sa.true(),
        blobs.c.id > after,
        ~is_held | session_is_gone,
        *(~sa.exists().where(column == blobs.c.id) for column in references),
    )
    return dict(connection.execute(query.order_by(blobs.c.id).limit(limit)).all())


def missing_blobs(connection: sa.Connection, ids: Collection[str]) -> set[str]:
    return _missing(connection, blobs.c.id, ids)


def missing_sessions(connection: sa.Connection, ids: Collection[str]) -> set[str]:
    return _missing(connection, sessions.c.id, ids)


def _missing(connection: sa.Connection, column: sa.Column[str], ids: Collection[str]) -> set[str]:
    query = sa.select(column).where(is_among(connection.dialect.name, column, "ids"))
    return set(ids).difference(connection.scalars(query, {"ids": list(ids)}))


def delete_blob_rows(connection: sa.Connection, ids: Sequence[str]) -> None:
    connection.execute(blobs.delete().where(blobs.c.id.in_(ids)))


def add_ticket(
    connection: sa.Connection, workspace_id: str, filename: str, mime: str, size: int | None, until: datetime
) -> str:
    row = {"workspace_id": workspace_id, "kind": "upload", "filename": filename, "mime": mime, "size": size}
    file_id = new_id()
    # A day longer, so that an upload which began in time may end.
    connection.execute(
        files.insert(), row | {"id": file_id, "executable": False, "expires_at": until + _UNUSED_UPLOAD}
    )
    return file_id


def open_ticket(connection: sa.Connection, file_id: str) -> tuple[str, int | None]:
    """The ticket's workspace, and the size that was announced. Refuses a ticket that has been used."""
    unused = (files.c.id == file_id) & files.c.blob_id.is_(None)
    row = connection.execute(sa.select(files.c.workspace_id, files.c.size).where(unused)).first()
    if row is None:
        raise Conflict(_TICKET_USED)
    return row.workspace_id, row.size


def fill_ticket(connection: sa.Connection, file_id: str, blob_id: str, size: int) -> File:
    fill = files.update().where(files.c.id == file_id, files.c.blob_id.is_(None))
    values = {"blob_id": blob_id, "size": size, "expires_at": now() + _UNUSED_UPLOAD}
    if (row := connection.execute(fill.values(values).returning(*_FILE)).first()) is None:
        raise Conflict(_TICKET_USED)
    release_blobs(connection, [blob_id])
    return File(*row)


def remove_expired(connection: sa.Connection) -> bool:
    """Remove a batch of the uploads that no message used. Say whether there may be more."""
    is_expired = files.c.expires_at < now()
    some = sa.select(files.c.id).where(is_expired).limit(_BATCH).correlate(None)
    return connection.execute(files.delete().where(files.c.id.in_(some), is_expired)).rowcount == _BATCH


def get_file(connection: sa.Connection, file_id: str, workspace_id: str | None = None) -> File:
    row = connection.execute(sa.select(*_FILE).where(files.c.id == file_id)).first()
    if row is None or workspace_id not in (None, row.workspace_id):
        raise NotFound("There is no such file. It may have expired, or been deleted with its session.")
    if row.blob_id is None:
        raise NotFound(f"The bytes of {row.filename} have not been uploaded.")
    return File(*row)


def file_at(connection: sa.Connection, workspace_id: str, session_id: str, paths: Sequence[str]) -> File:
    """The file at the first of these paths that has one."""
    query = (
        sa.select(*_FILE)
        .join_from(manifests, files, manifests.c.file_id == files.c.id)
        .join(sessions, sessions.c.id == manifests.c.session_id)
        .where(sessions.c.id == session_id, sessions.c.workspace_id == workspace_id)
    )
    for path in paths:
        if row := connection.execute(query.where(manifests.c.path == path)).first():
            return File(*row)
    raise NotFound("This workspace has no such session, or the session has no such file.")


def adopt(connection: sa.Connection, workspace_id: str, session_id: str, file_id: str) -> File:
    """Make a file the session's. One that is another's already is shared under a new id."""
    lock_row(connection, files, file_id)  # deleting it meanwhile would delete its blob
    file = get_file(connection, file_id, workspace_id)
    connection.execute(blobs.update().where(blobs.c.id == file.blob_id).values(session_id=session_id))
    free = files.c.session_id.is_(None) | (files.c.session_id == session_id)
    take = files.update().where(files.c.id == file_id, files.c.kind == "upload", free)
    if connection.execute(take.values(session_id=session_id, expires_at=None)).rowcount:
        return file
    copy = msgspec.structs.replace(file, id=new_id(), kind="upload", turn_id=None)
    add_files(connection, session_id, [copy])
    return copy


def bytes_kept(connection: sa.Connection, session_id: str) -> int:
    """The size of the folder's files, and of the earlier versions that can still be downloaded."""
    each = (
        sa.select(files.c.blob_id, files.c.size).where(files.c.session_id == session_id).distinct().subquery()
    )
    return int(connection.scalar(sa.select(sa.func.sum(each.c.size))) or 0)


def add_files(connection: sa.Connection, session_id: str, new: Collection[File]) -> None:
    if new:
        rows = [msgspec.structs.asdict(file) | {"session_id": session_id} for file in new]
        connection.execute(files.insert(), rows)
        release_blobs(connection, [file.blob_id for file in new])


def remove_files(connection: sa.Connection, ids: Collection[str]) -> None:
    if ids:
        remove = files.delete().where(files.c.id == sa.bindparam("file"))
        connection.execute(remove, [{"file": id} for id in ids])


_MANIFEST = (
    sa.select(manifests.c.path, *_FILE)
    .outerjoin_from(manifests, files, manifests.c.file_id == files.c.id)
    .where(manifests.c.session_id == sa.bindparam("session_id"))
)
_OUTPUTS = _MANIFEST.where(files.c.turn_id == sa.bindparam("turn_id"), files.c.kind == "output").order_by(
    manifests.c.path
)


def get_manifest(connection: sa.Connection, session_id: str) -> Manifest:
    rows = connection.execute(_MANIFEST, {"session_id": session_id})
    return {row.path: File(*row[1:]) if row.id else None for row in rows}


def outputs_of(connection: sa.Connection, session_id: str, turn_id: str) -> list[File]:
    rows = connection.execute(_OUTPUTS, {"session_id": session_id, "turn_id": turn_id})
    return [File(*row[1:]) for row in rows]


def amend_manifest(
    connection: sa.Connection, session_id: str, entered: Manifest, removed: Collection[str] = ()
) -> None:
    if paths := [*removed, *entered]:
        at_path = (manifests.c.session_id == session_id) & (manifests.c.path == sa.bindparam("old"))
        connection.execute(manifests.delete().where(at_path), [{"old": path} for path in paths])
    if entered:
        rows = [{"path": path, "file_id": file and file.id} for path, file in entered.items()]
        connection.execute(manifests.insert().values(session_id=session_id), rows)
