"""Reads the body of a streamed chat completion. It does no I/O, and every token passes through `feed`."""

import json
from codecs import BOM_UTF8
from typing import Any

import msgspec
from msgspec import Struct

from madi.models.failures import (
    MAX_ANSWER_CHARACTERS,
    answer_too_long,
    broken_stream,
    decode_error,
    filtered,
    printable,
    provider_error,
)
from madi.models.history import settled_calls
from madi.models.interface import AssistantMessage, ModelError, Request, TextSink
from madi.models.mending import DeltaMender
from madi.models.openai_fragments import CallAssembler, CallFragment, joined_details, opaque

MAX_LINE_BYTES = 16 * 1024 * 1024


class _Delta(Struct, gc=False):
    content: str | None = None
    tool_calls: list[CallFragment] | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    reasoning_details: list[dict[str, Any]] | None = None
    extra_content: Any = None


class _Choice(Struct, gc=False):
    delta: _Delta | None = None
    finish_reason: str | None = None
    message: _Delta | None = None


class _PromptDetails(Struct):
    cached_tokens: int | None = None


class TokenCounts(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _PromptDetails | None = None


class _Chunk(Struct, gc=False):
    choices: list[_Choice] | None = None
    usage: TokenCounts | None = None
    error: Any = None


class _Malformed(ModelError):
    pass


_decode = msgspec.json.Decoder(_Chunk).decode


class StreamReader:
    def __init__(self, on_text: TextSink, api_key: str | None) -> None:
        self.done = False
        """[DONE] has arrived."""
        self.finish_reason: str | None = None
        self.counts = TokenCounts()
        self.characters = 0
        """Of text, reasoning and tool calls so far."""
        self._on_text = on_text
        self._api_key = api_key
        self._unfinished_line = bytearray()
        self._other_lines = bytearray()
        self._mender: DeltaMender | None = None  # Made on need, so that clean streams skip it.
        self._text: list[str] = []
        self._calls = CallAssembler()
        self._reasoning: list[str] = []
        self._reasoning_details: list[dict[str, Any]] = []
        self._extra_content: Any = None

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
                if line[:5] == b"data:":
                    self._take_event(line[5:], deltas)
                    progressed = True
                else:
                    self._take_other_line(line, deltas)
        finally:
            # The text ahead of an error counts, wherever the network happened to cut.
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
            self._take_event(bytes(self._other_lines), deltas)
            if not (self.finish_reason or deltas or self.characters):
                raise self._malformed(self._other_lines)
            self._send(deltas)
            self.done = True

    def message(self, request: Request, origin: str) -> AssistantMessage:
        if self.finish_reason == "error" or not (self.done or self.finish_reason):
            raise broken_stream()
        if self._mender and (rest := self._mender.flush()):
            self._send(rest)
        text, calls = "".join(self._text), settled_calls(self._calls.calls(origin), request)
        if self.finish_reason == "content_filter" and not (text or calls):
            raise filtered()
        fields = opaque(
            origin,
            reasoning_content="".join(self._reasoning),
            reasoning_details=joined_details(self._reasoning_details),
            extra_content=self._extra_content,
        )
        return AssistantMessage(text, calls, fields)

    def _take_event(self, payload: bytes, deltas: list[str]) -> None:
        try:
            chunk = _decode(payload)
        except (ValueError, RecursionError):
            chunk = self._decode_leniently(payload.strip())
        if chunk.error:
            raise provider_error(None, {"error": chunk.error}, api_key=self._api_key)
        if chunk.usage:
            self.counts = chunk.usage
        if not chunk.choices:
            return
        choice = chunk.choices[0]
        if choice.finish_reason:
            self.finish_reason = choice.finish_reason
        if delta := choice.delta or choice.message:
            if text := delta.content or delta.refusal:
                deltas.append(text)
            if delta.tool_calls or delta.reasoning_content or delta.reasoning_details or delta.extra_content:
                self._take_fragments(delta)

    def _decode_leniently(self, payload: bytes) -> _Chunk:
        self.done |= payload == b"[DONE]"
        if self.done or not payload:
            return _Chunk()
        # msgspec refuses lone surrogates and bad UTF-8, and the standard library does not.
        self._mender = self._mender or DeltaMender()
        try:
            return msgspec.convert(
                json.loads(payload.decode(errors="replace"), strict=False), _Chunk, strict=False
            )
        except (ValueError, RecursionError):
            raise self._malformed(payload) from None

    def _take_fragments(self, delta: _Delta) -> None:
        for fragment in delta.tool_calls or ():
            self._calls.add(fragment)
            self.characters += fragment.characters()
        if delta.reasoning_content:
            self._reasoning.append(delta.reasoning_content)
            self.characters += len(delta.reasoning_content)
        if delta.reasoning_details:
            self._reasoning_details += delta.reasoning_details
            self.characters += len(str(delta.reasoning_details))
        self._extra_content = delta.extra_content or self._extra_content

    def _take_other_line(self, line: bytes, deltas: list[str]) -> None:
        line = line.removeprefix(BOM_UTF8).strip()
        name, _, value = line.partition(b":")
        if name == b"data":
            self._take_event(value, deltas)
        elif name == b"error":  # llama.cpp's own kind of line
            raise provider_error(None, decode_error(value), api_key=self._api_key)
        elif name not in (b"", b"event", b"id", b"retry"):
            self._other_lines += line
            if len(self._other_lines) > MAX_LINE_BYTES:
                raise _line_too_long()

    def _send(self, deltas: list[str]) -> None:
        text = "".join(deltas)
        if self._mender or "\0" in text:
            self._mender = self._mender or DeltaMender()
            deltas = self._mender.mend(deltas)
            text = "".join(deltas)
        if text:
            self._text.append(text)
            self.characters += len(text)
            self._on_text(deltas)

    def _malformed(self, payload: bytes | bytearray) -> ModelError:
        excerpt = printable(payload[:65536].decode(errors="replace"), self._api_key)[:200]
        return _Malformed("model_error", f"The model's server sent what is not a chat completion: {excerpt}")


def _line_too_long() -> ModelError:
    return ModelError(
        "model_error", f"The model's server sent an event of more than {MAX_LINE_BYTES >> 20} MiB."
    )
