"""Keeps raw JSON out of the text that people read."""

import re

from madi.models.interface import TextSink

_JSON_AT_START = re.compile(r'\s*(\{|\[\s*([\d\]\["{-]|true|false|null))')
_JSON_ANYWHERE = re.compile(r'```\s*(json|[{\[])|(\[\s*)?\{\s*"|\[\s*"', re.IGNORECASE)
# An ending that the next delta could turn into one of the above.
_UNDECIDED_AT_START = re.compile(r"\s*(\[\s*[a-z]{0,4})?\Z")
_UNDECIDED_ANYWHERE = re.compile(r"(`{1,3}\s*[a-z]{0,3}|(\[\s*)?\{\s*|\[\s*)\Z", re.IGNORECASE)


class JsonFilter:
    """Passes prose on, delta by delta, and holds everything from where JSON begins."""

    def __init__(self, send: TextSink) -> None:
        self.held = ""
        self._send = send
        self._at_start = True
        self._in_json = False

    def take(self, deltas: list[str]) -> None:
        for delta in deltas:
            self.held += delta
            if not self._in_json:
                self._release(self._prose_length())

    def finish(self) -> None:
        if not self._in_json and self.held.strip():
            self._release(len(self.held))

    def _prose_length(self) -> int:
        at_start = self._at_start
        if found := (at_start and _JSON_AT_START.match(self.held)) or _JSON_ANYWHERE.search(self.held):
            self._in_json = True
            return found.start()
        found = (at_start and _UNDECIDED_AT_START.match(self.held)) or _UNDECIDED_ANYWHERE.search(self.held)
        return found.start() if found else len(self.held)

    def _release(self, length: int) -> None:
        prose, self.held = self.held[:length], self.held[length:]
        if prose:
            self._at_start = False
            self._send([prose])
