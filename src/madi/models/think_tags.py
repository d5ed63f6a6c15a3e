"""Hides the reasoning that some servers put at the start of an answer, as `<think>…</think>`."""

from madi.models.interface import TextSink

_TAGS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
}


class ThinkFilter:
    """Passes on the deltas of the answer. A tag that comes after its first word is part of the answer."""

    def __init__(self, send: TextSink) -> None:
        self.sent: list[str] = []
        self._send = send
        self._held: list[str] = []
        self._closing_tag: str | None = None
        self._thought = False

    def take(self, deltas: list[str]) -> None:
        if not self.sent:
            deltas = self._after_reasoning(deltas)
        if deltas:
            self.sent += deltas
            self._send(deltas)

    def finish(self) -> None:
        """Pass on an answer so short that it could have become a tag."""
        if "".join(self._held).strip() and not self._closing_tag:
            self.sent += self._held
            self._send(self._held)

    def _after_reasoning(self, deltas: list[str]) -> list[str]:
        self._held += deltas
        while True:
            text = "".join(self._held)
            if self._closing_tag:
                _, closed, rest = text.partition(self._closing_tag)
                if not closed:
                    self._held = [text[-len(self._closing_tag) :]]
                    return []
                self._held, self._closing_tag, self._thought = [rest], None, True
            elif opening := next(filter(text.lstrip().startswith, _TAGS), None):
                self._closing_tag = _TAGS[opening]
            elif any(tag.startswith(text.lstrip()) for tag in _TAGS):
                self._held = [each for each in self._held if each]
                return []
            else:
                held, self._held = self._held, []
                return [text.lstrip()] if self._thought else held
