"""Providers send NUL, and surrogate pairs split over two deltas."""

from madi.common.text import storable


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
