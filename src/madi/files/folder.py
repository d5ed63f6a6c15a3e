"""A session's folder: a manifest of immutable blobs, of which the folder on disk is a cache.

Only tools that change the folder use the disk. Readers use the manifest, so they see nothing uncommitted,
and never follow a link that a command made.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypeVar

import sqlalchemy as sa
from msgspec import Struct

from madi.common.links import Links
from madi.common.outbound import Outbound
from madi.common.text import storable
from madi.db.columns import new_id
from madi.db.database import Change, Database
from madi.db.locks import lock_row
from madi.db.tables.chat import sessions
from madi.errors import InvalidRequest, NotFound, TooLarge
from madi.events import OutputFile, RejectedFile
from madi.files import cache, images, origins, store
from madi.files.addresses import DOWNLOAD
from madi.files.blobs import Blobs
from madi.files.mirror import Content, FileState, Mirror, Scan
from madi.files.names import UNKNOWN_MIME, given_name, mime_of, safe_name
from madi.files.store import File, Manifest
from madi.models.interface import Image
from madi.settings import MIB

log = logging.getLogger(__name__)
T = TypeVar("T")

INPUTS, OUTPUTS, KNOWLEDGE = "inputs", "outputs", "knowledge"
_FIXED_FOLDERS = dict.fromkeys((INPUTS, OUTPUTS, KNOWLEDGE))
_LARGE_WRITE_BYTES = 16 * MIB


class Incoming(Struct, frozen=True, omit_defaults=True):
    """An attachment of a message, as the caller named it."""

    file_id: str | None = None
    origin_url: str | None = None
    filename: str | None = None


class InputFile(Struct, frozen=True):
    file_id: str
    filename: str
    mime: str
    size: int
    path: str
    """In the folder, as `inputs/report.xlsx`."""


@dataclass(frozen=True)
class Received:
    accepted: list[InputFile]
    rejected: list[RejectedFile]
    images: dict[str, Image | None]
    """By path. None stands for one that cannot be decoded."""
    change: Change


@dataclass
class Folder:
    """A session's folder, as one attempt uses it. Making one does no I/O."""

    database: Database
    blobs: Blobs
    links: Links
    outbound: Outbound
    disk_mib: int
    workspace_id: str
    session_id: str
    turn_id: str
    _opened: tuple[Manifest, Scan] | None = None
    _attaching: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def manifest(self) -> Manifest:
        return await self.database.read(store.get_manifest, self.session_id)

    async def open(self) -> Path:
        """The folder on disk, made equal to the stored manifest: whatever was not committed is gone."""
        self._opened = None
        manifest = await self.manifest()
        wanted = {path: Content(f.blob_id, f.executable) if f else None for path, f in manifest.items()}
        self._opened = manifest, await asyncio.to_thread(self._mirror.match, wanted | _FIXED_FOLDERS)
        return self._mirror.root

    async def capture(self) -> Change:
        """Store what changed on disk as blobs, and give the change that enters them in the manifest."""
        opened, self._opened = self._opened, None
        if opened is None:
            return _no_change
        manifest, before = opened
        if (found := await asyncio.to_thread(self._mirror.scan)) is None:
            log.warning("The cache was deleted while a tool worked in it. What the tool wrote is lost.")
            return _no_change
        found = {
            path: state
            for path, state in found.items()
            if path not in _FIXED_FOLDERS and not is_knowledge(path)
        }
        changed = {
            path: state for path, state in found.items() if path not in before or before[path] != state
        }
        written = {path: state for path, state in changed.items() if state}
        removed = manifest.keys() - found.keys()
        superseded = filter(None, map(manifest.get, [*removed, *changed]))
        obsolete = [file for file in superseded if not self._was_handed_out(file)]
        await self._check_space(
            sum(each.size for each in written.values()), sum(each.size for each in obsolete)
        )
        blob_ids = await self.blobs.add([self._mirror.root / path for path in written], self.session_id)
        new = {path: self._file(path, written[path], id) for path, id in zip(written, blob_ids, strict=True)}
        entered = {path: new.get(path) for path in changed}
        kept = {path: file for path, file in {**manifest, **entered}.items() if file and path in found}
        await asyncio.to_thread(
            self._mirror.remember, {path: file.blob_id for path, file in kept.items()}, found
        )

        def change(connection: sa.Connection) -> None:
            store.add_files(connection, self.session_id, new.values())
            store.amend_manifest(connection, self.session_id, entered, removed)
            store.remove_files(connection, [file.id for file in obsolete])

        return change

    async def receive(self, attachments: Sequence[Incoming]) -> Received:
        """Put a message's attachments into `inputs/`."""
        outcomes = await asyncio.gather(*map(self._take, attachments))
        inside = (await self.manifest()).items()
        inputs = {path.removeprefix(f"{INPUTS}/"): f for path, f in inside if path.startswith(f"{INPUTS}/")}
        entered: dict[str, File] = {}
        for incoming, file in zip(attachments, outcomes, strict=True):
            if isinstance(file, File):
                taken = {name for name, other in inputs.items() if other != file}
                name = safe_name(given_name(incoming.filename or file.filename), taken)
                entered[f"{INPUTS}/{name}"] = inputs[name] = file
        return Received(
            [InputFile(f.id, PurePosixPath(path).name, f.mime, f.size, path) for path, f in entered.items()],
            [outcome for outcome in outcomes if isinstance(outcome, RejectedFile)],
            await self._images(entered),
            lambda connection: store.amend_manifest(connection, self.session_id, entered),
        )

    async def outputs(self) -> list[OutputFile]:
        """What this turn created or changed in `outputs/`, by the stored manifest."""
        files = await self.database.read(store.outputs_of, self.session_id, self.turn_id)
        return [OutputFile(f.filename, f.mime, f.size, DOWNLOAD.of(f.id, self.links), f.id) for f in files]

    @property
    def _mirror(self) -> Mirror:
        return cache.session_mirror(self.blobs, self.session_id)

    def _file(self, path: str, state: FileState, blob_id: str) -> File:
        kind: store.Kind = "output" if path.startswith(f"{OUTPUTS}/") else "scratch"
        name = PurePosixPath(path).name
        return File(
            new_id(),
            self.workspace_id,
            kind,
            name,
            mime_of(name),
            state.size,
            blob_id,
            state.executable,
            self.turn_id,
        )

    def _was_handed_out(self, file: File) -> bool:
        return file.kind == "upload" or (file.kind == "output" and file.turn_id != self.turn_id)

    async def _check_space(self, added: int, freed: int) -> None:
        if added > freed:
            self._check_limit(await self.database.read(store.bytes_kept, self.session_id) + added - freed)
        if added > _LARGE_WRITE_BYTES:  # or what such writes replace would pile up until the next clean-up
            await self.blobs.remove_unused(self.session_id)

    def _check_limit(self, size: int) -> None:
        if size > self.disk_mib * MIB:
            raise TooLarge(
                f"Nothing was kept, since the session would pass its disk limit of {self.disk_mib:,} MiB. "
                "Attachments and earlier turns' outputs count even if replaced. Use a new session."
            )

    async def _attach(self, change: Callable[[sa.Connection], T]) -> T:
        """Commit a change that gives the session a file, unless it passes the disk limit."""

        def within_limit(connection: sa.Connection) -> T:
            lock_row(connection, sessions, self.session_id)
            if store.missing_sessions(connection, [self.session_id]):
                raise NotFound("The session has been deleted.")
            before, result = store.bytes_kept(connection, self.session_id), change(connection)
            if (after := store.bytes_kept(connection, self.session_id)) > before:
                self._check_limit(after)
            return result

        async with self._attaching:  # in order, so that it is the later attachments that do not fit
            return await self.database.write(within_limit)

    async def _take(self, incoming: Incoming) -> File | RejectedFile:
        try:
            if incoming.file_id:
                ids = self.workspace_id, self.session_id, incoming.file_id.lower()
                return await self._attach(lambda connection: store.adopt(connection, *ids))
            if incoming.origin_url:
                return await self._fetch(incoming.origin_url, incoming.filename)
            raise InvalidRequest("It has neither file_id nor origin_url.")
        except (InvalidRequest, NotFound, TooLarge) as refusal:
            name = incoming.filename or incoming.file_id or origins.name_in(incoming.origin_url or "")
            return RejectedFile(storable(name), storable(refusal.message))

    async def _fetch(self, url: str, filename: str | None) -> File:
        with self.blobs.scratch() as scratch:
            fetched = await origins.fetch(url, scratch / "body", self.outbound, self.blobs)
            (blob_id,) = await self.blobs.add([scratch / "body"], self.session_id)
        name = given_name(filename or fetched.filename)
        mime = fetched.mime if fetched.mime and mime_of(name) == UNKNOWN_MIME else mime_of(name)
        file = File(new_id(), self.workspace_id, "upload", name, mime, fetched.size, blob_id)
        try:
            await self._attach(lambda connection: store.add_files(connection, self.session_id, [file]))
        except (NotFound, TooLarge):
            await self.blobs.remove([blob_id])
            raise
        return file

    async def _images(self, files: dict[str, File]) -> dict[str, Image | None]:
        """Scale the images for the model, one at a time, so that many take no more memory than one."""
        on_disk = zip(files, await self.blobs.on_disk([file.blob_id for file in files.values()]), strict=True)
        return {name: await images.for_model(path) for name, path in on_disk if await images.is_image(path)}


def is_knowledge(path: str) -> bool:
    return path.partition("/")[0] == KNOWLEDGE


def _no_change(connection: sa.Connection) -> None:
    pass
