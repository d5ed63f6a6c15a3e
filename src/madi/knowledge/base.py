"""A workspace's knowledge and wiki."""

import asyncio
from collections.abc import AsyncIterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal

import msgspec

from madi.db.columns import new_id, now
from madi.db.database import Database
from madi.files.cache import knowledge_mirror
from madi.files.files import Files
from madi.files.mirror import Content
from madi.knowledge import store
from madi.knowledge.documents import Unreadable
from madi.knowledge.lines import lines_of
from madi.knowledge.passages import Passage, prepare
from madi.knowledge.search import Hit, has_topic, search
from madi.knowledge.store import Document, Shelf, nonempty_shelves
from madi.worker import Overrun, run_isolated
from madi.worker.slots import Slots

__all__ = ["KnowledgeBase", "Shelf", "SuggestedRead", "nonempty_shelves"]

_PREPARING_SECONDS = 120
_PASSAGES_PER_WRITE = 8  # on SQLite, every stream waits for the same writer
_HITS_CONSIDERED = 3


@dataclass(frozen=True)
class SuggestedRead:
    """A tool call that reads one passage."""

    tool: Literal["read", "wiki_read"]
    arguments: dict[str, str | int]


class KnowledgeBase:
    def __init__(self, database: Database, files: Files) -> None:
        self._database = database
        self.blobs = files.blobs
        self._preparing = Slots(2, 6)  # leaves workers for the tools of running turns

    async def put(
        self, workspace_id: str, shelf: Shelf, path: str, chunks: AsyncIterable[bytes], actor: str
    ) -> Document:
        """Add or replace a document. The old one stays in use until this one is wholly indexed."""
        with self.blobs.scratch() as scratch:
            original, text, passages = scratch / "original", scratch / "text", scratch / "passages"
            size = await self.blobs.spool(chunks, original)
            try:
                async with self._preparing.slot():
                    await run_isolated(
                        prepare, original, workspace_id, path, text, passages, seconds=_PREPARING_SECONDS
                    )
            except (Unreadable, Overrun) as error:
                (blob_id,) = await self.blobs.add([original])
                document = Document(new_id(), path, size, blob_id, None, str(error), now())
            else:
                blob_id, text_blob_id = await self.blobs.add([original, text])
                document = Document(new_id(), path, size, blob_id, text_blob_id, None, now())
            await self._database.write(store.add_draft, workspace_id, shelf, document)
            try:
                if not document.unreadable:
                    await self._index(document, passages)
                await self._database.write(store.publish, workspace_id, shelf, document, actor)
            except Exception:
                await self._database.write(store.retire, document.id)
                raise
            finally:
                await self.discard_retired(workspace_id)
        return document

    async def get(self, workspace_id: str, shelf: Shelf, path: str) -> Document:
        return await self._database.read(store.get_document, workspace_id, shelf, path)

    async def documents(
        self, workspace_id: str, shelf: Shelf, after: str = "", limit: int | None = None
    ) -> list[Document]:
        """In order of path."""
        return await self._database.read(store.list_documents, workspace_id, shelf, after, limit)

    async def delete(self, workspace_id: str, shelf: Shelf, path: str, actor: str) -> None:
        await self._database.write(store.delete, workspace_id, shelf, path, actor)
        await self.discard_retired(workspace_id)

    async def search(self, workspace_id: str, question: str, limit: int) -> list[Hit]:
        return await self._database.read(search, workspace_id, question, limit)

    async def suggest_read(self, workspace_id: str, question: str) -> SuggestedRead | None:
        """Find the passage that best answers a question. None unless one is clearly about it."""
        hits = await self.search(workspace_id, question, _HITS_CONSIDERED) if has_topic(question) else []
        if (passage := next((hit.passage for hit in hits if hit.on_topic), None)) is None:
            return None
        window = {"offset": passage.first_line, "limit": len(list(lines_of(passage.text)))}
        if passage.shelf == "wiki":
            return SuggestedRead("wiki_read", {"path": passage.path, **window})
        return SuggestedRead("read", {"path": f"knowledge/{passage.path}", **window})

    async def knowledge_on_disk(self, workspace_id: str) -> Path:
        """A folder with the original files of the knowledge, for commands to read."""
        wanted = {
            each.path: Content(each.blob_id) for each in await self.documents(workspace_id, "knowledge")
        }
        mirror = knowledge_mirror(self.blobs, workspace_id)
        await asyncio.to_thread(mirror.match, wanted)
        return mirror.root

    async def discard_retired(self, workspace_id: str | None = None) -> None:
        """Remove the documents that were replaced or deleted. With no workspace, those that a crash left."""
        for document in await self._database.read(store.retired, workspace_id):
            while not await self._database.write(store.discard_some, document.id, _PASSAGES_PER_WRITE):
                pass
            await self.blobs.remove(document.blob_ids)
            if workspace_id:
                await asyncio.to_thread(knowledge_mirror(self.blobs, workspace_id).drop, document.blob_ids)

    async def _index(self, document: Document, passages: Path) -> None:
        with await asyncio.to_thread(passages.open, "rb") as file:
            while some := [
                msgspec.json.decode(line, type=Passage) for line in islice(file, _PASSAGES_PER_WRITE)
            ]:
                await self._database.write(store.add_passages, document.id, some)
