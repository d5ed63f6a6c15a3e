"""File names that every disk, database and header takes, and the media types that they imply."""

import mimetypes
import re
import unicodedata
from collections.abc import Container
from itertools import count
from pathlib import PurePosixPath

from madi.errors import InvalidRequest

MOST_NAME_BYTES = 255
MOST_PATH_BYTES = 1024
UNKNOWN_MIME = "application/octet-stream"
MIME_PATTERN = r"^[A-Za-z0-9.+_-]{1,100}/[A-Za-z0-9.+_-]{1,100}( ?;[ -~]{0,100})?$"

# Controls, bytes that did not decode, and the marks that make "gpj.exe" look like "exe.jpg".
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\\\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_OFFICE = "application/vnd.openxmlformats-officedocument"
_MIMES = mimetypes.types_map | {
    ".docx": f"{_OFFICE}.wordprocessingml.document",
    ".hwp": "application/x-hwp",
    ".hwpx": "application/hwp+zip",
    ".md": "text/markdown",
    ".pptx": f"{_OFFICE}.presentationml.presentation",
    ".webp": "image/webp",
    ".xlsx": f"{_OFFICE}.spreadsheetml.sheet",
}


def mime_of(filename: str) -> str:
    return _MIMES.get(PurePosixPath(filename).suffix.lower(), UNKNOWN_MIME)


def safe_name(name: str, taken: Container[str] = ()) -> str:
    """The name in NFC, with unsafe characters replaced, short enough, and numbered if it is taken."""
    name = unicodedata.normalize("NFC", _UNSAFE.sub("_", name))
    suffix = PurePosixPath(name).suffix[:16]
    stem = name.removesuffix(suffix).encode()
    endings = (f" ({number}){suffix}" if number > 1 else suffix for number in count(1))
    names = (stem[: MOST_NAME_BYTES - len(end.encode())].decode(errors="ignore") + end for end in endings)
    return next(name for name in names if name not in taken)


def given_name(filename: str) -> str:
    """A safe name for a file from outside. Browsers and servers may send a whole path."""
    name = re.split(r"[/\\]", filename)[-1].strip()
    return safe_name(name) if name.strip(".") else "file"


def exact_path(path: str) -> str:
    """The path in NFC. An unsafe one is refused, since correcting it could make two paths equal."""
    path = unicodedata.normalize("NFC", path)
    names = path.split("/")
    if _UNSAFE.search(path) or "\ufffd" in path:
        raise InvalidRequest("path: must be UTF-8, with no control character or backslash.")
    if {"", ".", ".."} & set(names):
        raise InvalidRequest("path: must be names joined by `/`, none of them empty, `.` or `..`.")
    if len(path.encode()) > MOST_PATH_BYTES or any(len(name.encode()) > MOST_NAME_BYTES for name in names):
        raise InvalidRequest(
            f"path: longer than the limit of {MOST_PATH_BYTES:,} bytes, or {MOST_NAME_BYTES} for one name."
        )
    return path


def parents_of(path: str) -> list[str]:
    return [str(parent) for parent in PurePosixPath(path).parents[:-1]]
