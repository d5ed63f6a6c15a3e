"""Queries on documents and their passages."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, get_args

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.locks import lock_name, lock_row
from madi.db.prepared import Prepared
from madi.db.tables.knowledge import documents, passages
from madi.errors import Conflict, NotFound
from madi.files.names import parents_of
from madi.files.store import release_blobs
from madi.knowledge.passages import Passage
from madi.workspaces import audit

Shelf = Literal["knowledge", "wiki"]
"""Which of a workspace's two sets of documents. The table and the audit log use this word."""
_SHELVES: tuple[Shelf, ...] = get_args(Shelf)
_LONGEST_INDEXING = timedelta(hours=1)


class Document(msgspec.Struct, frozen=True):
    id: str
    path: str
    size: int
    blob_id: str
    text_blob_id: str | None
    unreadable: str | None
    updated_at: datetime

    @property
    def blob_ids(self) -> list[str]:
        return [self.blob_id, *filter(None, [self.text_blob_id])]


class FoundPassage(msgspec.Struct, frozen=True):
    shelf: Shelf
    path: str
    first_line: int
    text: str
    terms: str


_in_workspace = documents.c.workspace_id == sa.bindparam("workspace_id")
_published = _in_workspace & documents.c.path.is_not(None)
_HAS_DOCUMENTS = Prepared(
    sa.select(*(sa.exists().where(_published, documents.c.shelf == shelf) for shelf in _SHELVES))
)
_DOCUMENTS = sa.select(*(documents.c[field] for field in Document.__struct_fields__))
_PASSAGE_COUNT = sa.select(sa.func.sum(documents.c.passages)).where(_in_workspace)
_FOUND = (
    sa.select(documents.c.workspace_id, documents.c.shelf, documents.c.path)
    .add_columns(passages.c.first_line, passages.c.text, passages.c.terms)
    .join_from(passages, documents)
    .where(passages.c.id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(passages.c.id)
)


def _on(workspace_id: str, shelf: Shelf) -> sa.ColumnElement[bool]:
    return (documents.c.workspace_id == workspace_id) & (documents.c.shelf == shelf)


def nonempty_shelves(connection: sa.Connection, workspace_id: str) -> set[Shelf]:
    found = _HAS_DOCUMENTS.first(connection, workspace_id=workspace_id)
    return {shelf for shelf, has_any in zip(_SHELVES, found, strict=True) if has_any}


def get_document(connection: sa.Connection, workspace_id: str, shelf: Shelf, path: str) -> Document:
    row = connection.execute(_DOCUMENTS.where(_on(workspace_id, shelf), documents.c.path == path)).first()
    if row is None:
        raise NotFound(f"This workspace's {shelf} has no such document.")
    return Document(*row)


def list_documents(
    connection: sa.Connection, workspace_id: str, shelf: Shelf, after: str = "", limit: int | None = None
) -> list[Document]:
    query = _DOCUMENTS.where(_on(workspace_id, shelf), documents.c.path > after).order_by(documents.c.path)
    return [Document(*row) for row in connection.execute(query.limit(limit))]


def add_draft(connection: sa.Connection, workspace_id: str, shelf: Shelf, document: Document) -> None:
    row = msgspec.structs.asdict(document) | {"workspace_id": workspace_id, "shelf": shelf, "passages": 0}
    connection.execute(documents.insert(), row | {"path": None, "discard_at": now() + _LONGEST_INDEXING})
    release_blobs(connection, document.blob_ids)


def add_passages(connection: sa.Connection, document_id: str, new: Sequence[Passage]) -> None:
    rows = [msgspec.structs.asdict(passage) | {"document_id": document_id} for passage in new]
    connection.execute(passages.insert(), rows)
    count = documents.update().where(documents.c.id == document_id)
    connection.execute(count.values(passages=documents.c.passages + len(new)))


def publish(
    connection: sa.Connection, workspace_id: str, shelf: Shelf, document: Document, actor: str
) -> None:
    """Give a draft its path, and retire the document that had it."""
    lock_name(connection, "documents", workspace_id)
    path, on_shelf = documents.c.path, _on(workspace_id, shelf)
    if shelf == "knowledge":  # commands see it as a folder
        inside = f"{document.path}/"
        clashes = path.in_(parents_of(document.path)) | (sa.func.substr(path, 1, len(inside)) == inside)
        if other := connection.scalar(sa.select(path).where(on_shelf, clashes).limit(1)):
            raise Conflict(f"One name cannot be both a document and a folder, and there is {other}.")
    if _retire(connection, on_shelf & (path == document.path)):
        audit.record(connection, workspace_id, actor, "document.replaced", shelf=shelf, path=document.path)
    draft = documents.update().where(documents.c.id == document.id)
    connection.execute(draft.values(path=document.path, discard_at=None))


def delete(connection: sa.Connection, workspace_id: str, shelf: Shelf, path: str, actor: str) -> None:
    lock_name(connection, "documents", workspace_id)
    retire(connection, get_document(connection, workspace_id, shelf, path).id)
    audit.record(connection, workspace_id, actor, "document.deleted", shelf=shelf, path=path)


def retire(connection: sa.Connection, document_id: str) -> None:
    """Hide a document at once. `discard_some` removes its rows later."""
    _retire(connection, documents.c.id == document_id)


def _retire(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    return connection.execute(documents.update().where(which).values(path=None, discard_at=now())).rowcount


def retired(connection: sa.Connection, workspace_id: str | None) -> list[Document]:
    """The documents to discard, of one workspace or of all, with any drafts that a crash left."""
    whose = documents.c.workspace_id == workspace_id if workspace_id else sa.true()
    query = _DOCUMENTS.where(whose, documents.c.discard_at <= now())
    return [Document(*row) for row in connection.execute(query)]


def discard_some(connection: sa.Connection, document_id: str, most: int) -> bool:
    """Remove up to `most` passages and, after the last, the document. Say whether it is gone."""
    lock_row(connection, documents, document_id)
    some = sa.select(passages.c.id).where(passages.c.document_id == document_id).limit(most)
    if connection.execute(passages.delete().where(passages.c.id.in_(some))).rowcount == most:
        return False
    connection.execute(documents.delete().where(documents.c.id == document_id))
    return True


def count_passages(connection: sa.Connection, workspace_id: str) -> int:
    return int(connection.scalar(_PASSAGE_COUNT, {"workspace_id": workspace_id}) or 0)


def get_passages(connection: sa.Connection, workspace_id: str, ids: Sequence[int]) -> list[FoundPassage]:
    # Filtered here: given the workspace, a planner may start from all its documents instead of the few ids.
    rows = connection.execute(_FOUND, {"ids": ids})
    return [
        FoundPassage(*row[1:]) for row in rows if row.workspace_id == workspace_id and row.path is not None
    ]
