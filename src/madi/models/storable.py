"""Providers send NUL and halves of surrogate pairs. PostgreSQL stores neither, and UTF-8 has no halves."""

from typing import Any


def storable(text: str) -> str:
    """Join surrogate pairs, and turn lone surrogates and NUL into U+FFFD."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "\ufffd")


def storable_json(value: Any) -> Any:
    match value:
        case str():
            return storable(value)
        case list() | tuple():
            return [storable_json(item) for item in value]
        case dict():
            return {storable(key): storable_json(item) for key, item in value.items()}
    return value


class DeltaMender:
    """Makes deltas storable, holding back the first half of a surrogate pair until the next delta."""

    def __init__(self) -> None:
        self._half = ""

    def mend(self, deltas: list[str]) -> list[str]:
        mended = []
        for delta in deltas:
            text, self._half = self._half + delta, ""
            if "\ud800" <= text[-1:] <= "\udbff":
                text, self._half = text[:-1], text[-1]
            if text:
                mended.append(storable(text))
        return mended

    def flush(self) -> list[str]:
        half, self._half = self._half, ""
        return [storable(half)] if half else []
