"""A scenario as it is stored: compact JSON, within the size limit."""

import json
from typing import Any, Self

import msgspec

from madi.dialogue.limits import MAX_BYTES

MAX_NAME_LENGTH = 128
MAX_LANGUAGE_LENGTH = 8


class Snapshot(msgspec.Struct, frozen=True):
    """What an author saves."""

    title: str | None
    language: str | None
    content: str

    @classmethod
    def of(cls, document: dict[str, Any]) -> Self:
        title, language = metadata_text(document, "name"), metadata_text(document, "language")
        return cls(
            title and title[:MAX_NAME_LENGTH],
            language and language[:MAX_LANGUAGE_LENGTH],
            to_content(document),
        )


def metadata_text(document: object, field: str) -> str | None:
    """A text field of the metadata, from a document that may not be valid."""
    match document:
        case {"metadata": dict(metadata)} if isinstance(metadata.get(field), str):
            return str(metadata[field])
    return None


def to_content(document: object) -> str:
    """The document as compact JSON. Raises ValueError for a number that JSON cannot hold."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def within_limit(content: str) -> str:
    if (size := len(content.encode(errors="surrogatepass"))) > MAX_BYTES:
        raise ValueError(f"is {size:,} bytes in UTF-8, and the limit is {MAX_BYTES:,} (1 MiB)")
    return content
