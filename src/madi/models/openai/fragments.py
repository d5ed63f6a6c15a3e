"""Puts together the tool calls and the reasoning that a chat completion streams in fragments."""

from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from madi.common.text import storable, storable_json
from madi.models.interface import ToolCall
from madi.models.openai.body import opaque


class FunctionFragment(Struct):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class CallFragment(Struct):
    index: int | None = None
    id: str | None = None
    function: FunctionFragment | None = None
    extra_content: Any = None

    def characters(self) -> int:
        function = self.function or FunctionFragment()
        values = (self.id, function.name, function.arguments, self.extra_content)
        return sum(len(str(value)) for value in values if value) or 1


@dataclass
class _PartialCall:
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    extra_content: Any = None

    def has_whole_arguments(self) -> bool:
        try:
            msgspec.json.decode(storable("".join(self.arguments)), type=msgspec.Raw)
        except (ValueError, RecursionError):
            return False
        return True


class CallAssembler:
    """Groups fragments into calls, by index, id and name: providers omit or reuse any one of these."""

    def __init__(self) -> None:
        self._calls: list[_PartialCall] = []
        self._by_index: dict[int | None, _PartialCall] = {}
        self._by_id: dict[tuple[int | None, str | None], _PartialCall] = {}

    def add(self, fragment: CallFragment) -> None:
        function = fragment.function or FunctionFragment()
        name, arguments = function.name or "", function.arguments
        if isinstance(arguments, dict):
            arguments = msgspec.json.encode(storable_json(arguments)).decode()

        call = self._by_id.get((fragment.index, fragment.id)) or self._by_index.get(fragment.index)
        if call is None or _begins_another(call, fragment.id, name, arguments or ""):
            call = _PartialCall()
            self._calls.append(call)
        self._by_index[fragment.index] = self._by_index[None] = call
        if fragment.id:
            self._by_id[fragment.index, fragment.id] = call

        call.id = call.id or fragment.id or ""
        call.name = call.name or name
        call.extra_content = fragment.extra_content or call.extra_content
        if arguments:
            call.arguments.append(arguments)

    def calls(self, origin: str) -> list[ToolCall]:
        return [
            ToolCall(
                call.id, call.name, "".join(call.arguments), opaque(origin, extra_content=call.extra_content)
            )
            for call in self._calls
            if call.name or call.arguments
        ]


def _begins_another(call: _PartialCall, call_id: str | None, name: str, arguments: str) -> bool:
    if not (name and call.name):
        return False
    if name != call.name or (call_id and call.id and call_id != call.id):
        return True
    # The same name again: a second call of that tool, or a provider that repeats it in each fragment.
    opens = arguments.lstrip().startswith("{") if arguments else not call_id
    return opens and call.has_whole_arguments()


def joined_details(fragments: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Join OpenRouter's reasoning details, since a signature is valid only with all the text it signs."""
    details: list[dict[str, Any]] = []
    for fragment in fragments:
        last = details[-1] if details else {}
        key = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(str(fragment.get("type")))
        same_block = all(last.get(name) == fragment.get(name) for name in ("type", "index"))
        if key and same_block and not last.get("signature"):
            text = f"{last.get(key) or ''}{fragment.get(key) or ''}"
            last |= {name: value for name, value in fragment.items() if value} | {key: text}
        else:
            details.append(dict(fragment))
    return details
