"""Text that every database, encoder and provider accepts."""

from typing import Any


def storable(text: str) -> str:
    """Replace NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot hold. Join pairs."""
    if not text.isascii():
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\0", "\ufffd")


def storable_json(value: Any) -> Any:
    match value:
        case str():
            return storable(value)
        case list() | tuple():
            return [storable_json(item) for item in value]
        case dict():
            return {storable(key): storable_json(item) for key, item in value.items()}
    return value


def abridged(text: str, limit: int) -> str:
    """Keep the start and the end, where a long text says most, and mark the gap."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[… {len(text) - 2 * half} characters left out …]\n{text[len(text) - half :]}"
