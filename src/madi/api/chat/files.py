"""Uploading files for a message, and downloading what a session holds."""

import unicodedata
from datetime import datetime
from typing import Self

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ConfigDict, Field, model_validator

from madi.api.auth import MayReadTools, MayWriteFiles
from madi.api.bodies import Identifier, Prose
from madi.api.chat import workspace_router
from madi.api.chat.envelopes import Data, View
from madi.api.chat.transfers import GIVES_BYTES, TAKES_BYTES, body_of, download
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.unknown_names import NoMistypedFields
from madi.db.columns import now
from madi.errors import Conflict, NotFound, Unauthorized
from madi.files import store
from madi.files.addresses import DOWNLOAD, UPLOAD
from madi.files.files import UploadTicket
from madi.files.folder import OUTPUTS
from madi.files.names import MIME_PATTERN

router = APIRouter()
in_workspace = workspace_router("files")


class NewFile(NoMistypedFields):
    model_config = ConfigDict(use_attribute_docstrings=True)

    filename: Prose = Field(min_length=1)
    mime: str | None = Field(None, pattern=f"^$|{MIME_PATTERN}")
    """By default, what the name implies."""
    size: int | None = Field(None, ge=0, strict=True)
    """If given, the upload must have exactly so many bytes."""


class StoredFile(View):
    file_id: str
    filename: str
    mime: str
    size: int


class WantedFile(NoMistypedFields):
    """Either `file_id`, or `session_id` and a `path` in that session's folder."""

    file_id: Identifier | None = None
    session_id: Identifier | None = None
    path: Identifier | None = None

    @model_validator(mode="after")
    def _names_a_file(self) -> Self:
        if not (self.file_id or (self.session_id and self.path)):
            raise ValueError("give file_id, or session_id and path")
        return self


class Download(StoredFile):
    download_url: str
    expires_at: datetime


@in_workspace.post("/files")
async def create_upload(credential: MayWriteFiles, runtime: RuntimeDep, file: NewFile) -> Data[UploadTicket]:
    """`PUT` the bytes to `upload_url`, then name `file_id` in a message's `attachments`."""
    ticket = await runtime.files.issue_ticket(credential.workspace_id, file.filename, file.mime, file.size)
    return Data(data=ticket)


@in_workspace.post("/files/download", response_model=Data[Download])
async def create_download(credential: MayReadTools, runtime: RuntimeDep, wanted: WantedFile) -> object:
    """A fresh address that holds for 7 days. A `file_id` names one version; a `path`, the latest."""
    if wanted.file_id:
        file = await runtime.database.read(store.get_file, wanted.file_id.lower(), credential.workspace_id)
    else:
        assert wanted.session_id and wanted.path
        path = unicodedata.normalize("NFC", wanted.path).removeprefix("./").lstrip("/")
        file = await runtime.database.read(
            store.file_at, credential.workspace_id, wanted.session_id.lower(), [path, f"{OUTPUTS}/{path}"]
        )
    address = {"download_url": DOWNLOAD.of(file.id, runtime.links), "expires_at": now() + DOWNLOAD.lifetime}
    return {"data": _described(file) | address}


@router.put(
    UPLOAD.route,
    tags=["files"],
    response_model=Data[StoredFile],
    responses=refusals(Unauthorized, Conflict),
    openapi_extra=TAKES_BYTES,
)
async def upload_file(runtime: RuntimeDep, request: Request, token: str) -> object:
    """A ticket's `upload_url`. It takes no credential, and one upload."""
    return {"data": _described(await runtime.files.upload(token, body_of(request)))}


@router.get(
    DOWNLOAD.route,
    tags=["files"],
    response_class=StreamingResponse,
    responses=GIVES_BYTES | refusals(Unauthorized, NotFound),
)
async def download_file(runtime: RuntimeDep, token: str) -> Response:
    """A `download_url`. It takes no credential."""
    file = await runtime.database.read(store.get_file, DOWNLOAD.file_id(token, runtime.links))
    return await download(runtime.files.blobs, file.blob_id, file.filename, file.mime, file.size)


def _described(file: store.File) -> dict[str, object]:
    return {"file_id": file.id, "filename": file.filename, "mime": file.mime, "size": file.size}


router.include_router(in_workspace)
