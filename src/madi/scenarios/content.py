"""A scenario as it is stored: compact JSON, within the size limit."""

import json

from madi.dialogue.limits import MAX_BYTES


def to_content(document: object) -> str:
    """Raises ValueError for a number that JSON cannot hold."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def within_limit(content: str) -> str:
    if (size := len(content.encode(errors="surrogatepass"))) > MAX_BYTES:
        raise ValueError(f"is {size:,} bytes in UTF-8, and the limit is {MAX_BYTES:,} (1 MiB)")
    return content
