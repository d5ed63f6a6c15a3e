"""Uploads, sessions' folders, and the clean-up of both."""

import asyncio
from collections.abc import AsyncIterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from madi.common.links import Links
from madi.common.outbound import Outbound
from madi.db.columns import now
from madi.db.database import Database
from madi.errors import InvalidRequest
from madi.files import cache, store
from madi.files.addresses import UPLOAD
from madi.files.blobs import Blobs
from madi.files.folder import Folder
from madi.files.names import given_name, mime_of
from madi.settings import Settings
from madi.worker import fair_queue

_IDLE_SECONDS = 3600


@dataclass(frozen=True)
class UploadTicket:
    file_id: str
    upload_url: str
    expires_at: datetime


class Files:
    def __init__(self, database: Database, settings: Settings, links: Links, outbound: Outbound) -> None:
        self._database, self._links = database, links
        self._idle_seconds = _IDLE_SECONDS + settings.bash_max_seconds
        self.blobs = Blobs(database, settings)
        self.folder = partial(Folder, database, self.blobs, links, outbound, settings.bash_disk_mib)
        """Takes the ids of a workspace, a session and a turn."""

    async def issue_ticket(
        self, workspace_id: str, filename: str, mime: str | None, size: int | None
    ) -> UploadTicket:
        self.blobs.check_size(size or 0)
        name, until = given_name(filename), now() + UPLOAD.lifetime
        file_id = await self._database.write(
            store.add_ticket, workspace_id, name, mime or mime_of(name), size, until
        )
        return UploadTicket(file_id, UPLOAD.of(file_id, self._links), until)

    async def upload(self, token: str, chunks: AsyncIterable[bytes]) -> store.File:
        """Store the bytes for a ticket. Only an upload that succeeds uses the ticket up."""
        file_id = UPLOAD.file_id(token, self._links)
        workspace_id, announced = await self._database.read(store.open_ticket, file_id)
        fair_queue.workspace.set(workspace_id)  # the address names none
        with self.blobs.scratch() as scratch:
            size = await self.blobs.spool(chunks, scratch / "body")
            if announced not in (None, size):
                raise InvalidRequest(f"The ticket is for {announced:,} bytes, but {size:,} arrived.")
            (blob_id,) = await self.blobs.add([scratch / "body"])
        return await self._database.write(store.fill_ticket, file_id, blob_id, size)

    async def erase_session(self, session_id: str) -> None:
        """Remove the files of a session whose rows have just been deleted."""
        await self.blobs.finish_storing(session_id)
        await asyncio.to_thread(cache.session_mirror(self.blobs, session_id).erase)
        await self.blobs.remove_unused(session_id)

    async def clean_up(self) -> None:
        """Remove expired uploads, blobs that nothing refers to, and copies that are not needed."""
        await asyncio.to_thread(cache.remove_idle, self.blobs, self._idle_seconds)
        while await self._database.write(store.remove_expired):
            pass
        await self.blobs.remove_unused()
        await cache.remove_deleted(self.blobs, self._database)
