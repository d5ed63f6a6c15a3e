"""Raw bytes in and out."""

import re
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote

from fastapi import Request
from fastapi.responses import StreamingResponse

from madi.api.bodies import chunks_of
from madi.api.dependencies import runtime_of
from madi.files.blobs import Blobs
from madi.files.names import UNKNOWN_MIME

_BYTES = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
TAKES_BYTES: dict[str, Any] = {"requestBody": {"required": True, "content": _BYTES}}
GIVES_BYTES: dict[int | str, dict[str, Any]] = {200: {"description": "The file.", "content": _BYTES}}

_RUNS_IN_A_BROWSER = re.compile(r"html|[/+]xml|xsl|script|/css|multipart/|,", re.IGNORECASE)
_INERT = {
    "Cache-Control": "private, no-store",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


async def body_of(request: Request) -> AsyncIterator[bytes]:
    runtime_of(request).files.blobs.check_size(int(request.headers.get("content-length", 0)))
    async for chunk in chunks_of(request):
        yield chunk


async def download(blobs: Blobs, blob_id: str, filename: str, mime: str, size: int) -> StreamingResponse:
    """Send a file, with headers that make a browser save it and never run it on this origin."""
    ascii_name = re.sub(r"[^\w .()-]", "_", filename, flags=re.ASCII)
    name = quote(filename, safe="")
    headers = _INERT | {
        "Content-Disposition": f"attachment; filename=\"{ascii_name}\"; filename*=UTF-8''{name}",
        "Content-Length": str(size),
        "Content-Type": UNKNOWN_MIME if _RUNS_IN_A_BROWSER.search(mime) else mime.strip(),
    }
    return StreamingResponse(await blobs.stream(blob_id), headers=headers)
