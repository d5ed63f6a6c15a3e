"""Reads the event stream of either API. It does no I/O, and every token passes through `feed`."""

import json
from abc import ABC, abstractmethod
from codecs import BOM_UTF8
from typing import Any, Generic, TypeVar, cast

import msgspec
from msgspec import Struct

from madi.models.deltas import DeltaSanitizer
from madi.models.failures import (
    MAX_ANSWER_CHARACTERS,
    answer_too_long,
    broken_stream,
    json_or_text,
    printable,
    provider_error,
)
from madi.models.interface import AssistantMessage, ModelError, TextSink

MAX_LINE_BYTES = 16 * 1024 * 1024
Event = TypeVar("Event")


class InputDetails(Struct):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None


class TokenCounts(Struct):
    """The usage, as the Responses API reports it. Output includes reasoning, and input cached tokens."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    input_tokens_details: InputDetails | None = None


class _Malformed(ModelError):
    pass


class StreamReader(ABC, Generic[Event]):
    _decoder: msgspec.json.Decoder[Event]

    def __init__(self, on_text: TextSink, api_key: str | None) -> None:
        self.done = False
        """The last event has arrived."""
        self.finish_reason: str | None = None
        self.counts = TokenCounts()
        self.characters = 0
        """How much text, reasoning and tool calls have come so far."""
        self._on_text = on_text
        self._api_key = api_key
        self._unfinished_line = bytearray()
        self._other_lines = bytearray()
        self._sanitizer: DeltaSanitizer | None = None  # Only a stream that needs one pays for it.
        self._text: list[str] = []
        self._refused = False

    @abstractmethod
    def _take(self, event: Event, deltas: list[str]) -> None:
        """Add the event's text to `deltas`, and keep whatever else it holds."""

    @abstractmethod
    def _message(self, text: str, origin: str) -> AssistantMessage: ...

    def feed(self, data: bytes) -> bool:
        """Take one network read, and tell whether it held an event. A comment is not one."""
        # Bytes split only at LF. Text would also split at U+2028, U+2029 and U+0085.
        lines = data.split(b"\n")
        rest = lines.pop()
        if lines and self._unfinished_line:
            lines[0] = bytes(self._unfinished_line + lines[0])
            self._unfinished_line.clear()

        deltas: list[str] = []
        progressed = False
        try:
            for line in lines:
                if not line:
                    continue
                if (start := line[:5]) == b"data:":
                    self._take_data(line[5:], deltas)
                    progressed = True
                elif start != b"event":
                    self._take_other_line(line, deltas)
        finally:
            # Text that came before an error is sent, whether or not both were in one read.
            if deltas:
                self._send(deltas)

        if rest:
            self._unfinished_line += rest
            if len(self._unfinished_line) > MAX_LINE_BYTES:
                raise _line_too_long()
        if self.characters > MAX_ANSWER_CHARACTERS:
            raise answer_too_long()
        return progressed

    def end(self) -> None:
        """Take the end of the body."""
        try:
            self.feed(b"\n")
        except _Malformed:
            return  # The last event was cut short.
        if self._other_lines and not (self.characters or self.done or self.finish_reason):
            # A server that ignores `stream` sends the whole completion as one JSON document.
            deltas: list[str] = []
            self._take_data(bytes(self._other_lines), deltas)
            if not (self.finish_reason or deltas or self.characters):
                raise self._malformed(self._other_lines)
            self._send(deltas)
            self.done = True

    def message(self, origin: str) -> AssistantMessage:
        """The whole answer. Its opaque fields are stored under the key `origin`."""
        if self.finish_reason == "error" or not (self.done or self.finish_reason):
            raise broken_stream()
        if self._sanitizer and (rest := self._sanitizer.flush()):
            self._send(rest)
        return self._message("".join(self._text), origin)

    def _take_data(self, payload: bytes, deltas: list[str]) -> None:
        try:
            event = self._decoder.decode(payload)
        except (ValueError, RecursionError):
            self.done |= (payload := payload.strip()) == b"[DONE]"
            if self.done or not payload:
                return
            event = self._decode_leniently(payload)
        self._take(event, deltas)

    def _decode_leniently(self, payload: bytes) -> Event:
        """Decode with `json`, which takes the lone surrogates and bad UTF-8 that msgspec won't."""
        self._sanitizer = self._sanitizer or DeltaSanitizer()
        try:
            value = json.loads(payload.decode(errors="replace"), strict=False)
            return cast(Event, msgspec.convert(value, self._decoder.type, strict=False))
        except (ValueError, RecursionError):
            raise self._malformed(payload) from None

    def _take_other_line(self, line: bytes, deltas: list[str]) -> None:
        line = line.removeprefix(BOM_UTF8).strip()
        name, _, value = line.partition(b":")
        if name == b"data":
            self._take_data(value, deltas)
        elif name == b"error":  # llama.cpp's own kind of line
            raise self._error(json_or_text(value))
        elif name not in (b"", b"event", b"id", b"retry"):
            self._other_lines += line
            if len(self._other_lines) > MAX_LINE_BYTES:
                raise _line_too_long()

    def _send(self, deltas: list[str]) -> None:
        text = "".join(deltas)
        if self._sanitizer or "\0" in text:
            self._sanitizer = self._sanitizer or DeltaSanitizer()
            deltas = self._sanitizer.clean(deltas)
            text = "".join(deltas)
        if text:
            self._text.append(text)
            self.characters += len(text)
            self._on_text(deltas)

    def _error(self, body: Any) -> ModelError:
        return provider_error(None, body, api_key=self._api_key)

    def _malformed(self, payload: bytes | bytearray) -> ModelError:
        excerpt = printable(payload[:65536].decode(errors="replace"), self._api_key)[:200]
        return _Malformed(f"The model's server sent what is not a completion: {excerpt}")


def _line_too_long() -> ModelError:
    return ModelError(f"The model's server sent an event of more than {MAX_LINE_BYTES >> 20} MiB.")
