"""Structured output: ends a turn with a result that fits the request's `response_schema`.

The model submits it through a tool that the user never sees. JSON written as text counts as such a call.
"""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from madi.agent.history import History
from madi.common.json_schema import Schema, value_fault
from madi.common.text import storable_json
from madi.events import TurnFailed
from madi.models.interface import AssistantMessage, ToolCall, ToolMessage, ToolSpec, UserMessage
from madi.models.normalize import new_call_id

SUBMIT = "submit_structured_response"
MAX_TRIES = 3
_JSON_START = re.compile(r"[{\[]")


class OutputState(msgspec.Struct, omit_defaults=True):
    failures: int = 0
    filled: bool = False
    result: Any = None


@dataclass(frozen=True)
class StructuredOutput:
    schema: Schema
    state: OutputState
    history: History

    @cached_property
    def _wrapped(self) -> bool:
        """Whether the result is wrapped in an object, which is all that providers take as arguments."""
        return self.schema.get("type") != "object"

    @property
    def tool(self) -> ToolSpec:
        parameters = self.schema
        if self._wrapped:
            shared: Schema = {
                name: self.schema[name] for name in ("$defs", "definitions") if name in self.schema
            }
            parameters = {
                "type": "object",
                "properties": {"result": self.schema},
                "required": ["result"],
                **shared,
            }
        return ToolSpec(SUBMIT, "Required: end by calling this with your final answer.", parameters)

    @property
    def enforced_schema(self) -> Schema | None:
        """The schema for the provider to enforce. Only after a failure, since it rules out any other text."""
        return self.schema if self.state.failures else None

    def as_submission(self, message: AssistantMessage, held: str) -> AssistantMessage:
        """Turn a step that wrote its result as text into a call of the tool. Any other is left as it is."""
        held = held.rpartition("</think>")[2]  # some servers send reasoning with only its closing tag
        start = _JSON_START.search(held)
        text = held[start.start() :] if start else message.text.strip()
        try:
            value, end = json.JSONDecoder().raw_decode(text)
        except (ValueError, RecursionError):
            return message
        if not start and text[end:]:
            return message  # prose that begins with a number or a quotation
        arguments = json.dumps({"result": storable_json(value)} if self._wrapped else storable_json(value))
        return replace(message, tool_calls=(ToolCall(new_call_id(), SUBMIT, arguments),), opaque=None)

    async def check(self, call: ToolCall) -> None:
        try:
            value = msgspec.json.decode(call.arguments)
        except (msgspec.DecodeError, RecursionError) as error:
            fault: str | None = f"This is not valid JSON: {error}"
        else:
            if self._wrapped and isinstance(value, dict) and value.keys() == {"result"}:
                value = value["result"]
            fault = await value_fault(self.schema, value)
        self.history.add(ToolMessage(call.id, SUBMIT, not fault, fault or "Accepted."))
        if fault:
            self._count_failure(fault)
        else:
            self.state.filled, self.state.result = True, value

    def remind(self) -> None:
        self._count_failure("The model gave no result.")
        schema = msgspec.json.encode(self.schema).decode()
        self.history.add(UserMessage(f"Now give your answer as JSON that fits this schema:\n{schema}"))

    def _count_failure(self, fault: str) -> None:
        self.state.failures += 1
        if self.state.failures >= MAX_TRIES:
            message = f"No result fitted response_schema in {MAX_TRIES} attempts. The last fault: {fault}"
            raise TurnFailed("structured_output_failed", message)


def last_json_object(text: str) -> str | None:
    """The last JSON object in a text, where it may stand among prose, a code fence or a draft."""
    found, position = None, 0
    while (start := text.find("{", position)) >= 0:
        try:
            _, position = json.JSONDecoder().raw_decode(text, start)
            found = text[start:position]
        except json.JSONDecodeError as error:
            position = max(error.pos, start + 1)
        except (ValueError, RecursionError):
            return None
    return found
