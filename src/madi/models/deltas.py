"""Makes streamed text storable. Providers send NUL, and surrogate pairs split over two deltas."""

from codecs import getincrementaldecoder

from madi.common.text import storable


class DeltaSanitizer:
    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-16-le")("replace")

    def clean(self, deltas: list[str]) -> list[str]:
        """The storable deltas. The first half of a surrogate pair is held until the next one comes."""
        texts = (self._decoder.decode(delta.encode("utf-16-le", "surrogatepass")) for delta in deltas)
        return [storable(text) for text in texts if text]

    def flush(self) -> list[str]:
        return [rest] if (rest := self._decoder.decode(b"", final=True)) else []
