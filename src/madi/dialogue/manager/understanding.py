"""The one model call of a turn: what it is asked, and how much of its reply is believed."""

import json
import re
from dataclasses import replace
from typing import Any

import msgspec

from madi.common.text import storable
from madi.dialogue.language.grammar import Question
from madi.dialogue.language.utterance import MAX_ANSWER_LENGTH, Utterance
from madi.dialogue.manager.hearing import Heard, Listener
from madi.dialogue.manager.inputs import expected
from madi.dialogue.manager.state import Understand
from madi.dialogue.scenario import Ask, Interrupt
from madi.dialogue.slots import Scalar, Slot

# It comes first and never changes, so that a local model reads it only once.
_TASK = "For each field, quote the user's exact words and give the value. If the user did not say it, null."
_MAX_MESSAGE_LENGTH = 2000
_JSON_TYPES = {"bool": "boolean", "int": "integer", "number": "number"}


def quoted(value: dict[str, Any]) -> dict[str, Any]:
    return _object({"quote": {"type": "string"}, "value": value})


def value_schema(slot: Slot) -> dict[str, Any]:
    return (
        {"enum": list(slot.options)}
        if slot.type == "choice"
        else {"type": _JSON_TYPES.get(slot.type, "string")}
    )


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _sought(listener: Listener, heard: Heard) -> dict[str, tuple[str, Question]]:
    """For each field of the reply, a slot that the rules could not read, and its question."""
    if isinstance(listener.node, Ask):
        is_settled = heard.answer.value is not None or heard.answer.unsure or heard.confirmed is not None
        if is_settled or heard.correction or heard.command or listener.node.slot in heard.values:
            return {}
        # A model can only point at a date or a time, and the rules have found none.
        return (
            {}
            if listener.asked.kind in ("date", "time")
            else {"answer": (listener.node.slot, listener.asked)}
        )
    names = [name for name in listener.node.fills if name not in heard.values]
    return {f"answer{n}": (name, listener.question(name)) for n, name in enumerate(names, 1)}


def _by_meaning(listener: Listener) -> dict[str, Interrupt]:
    return {interrupt.id: interrupt for interrupt in listener.interrupts if interrupt.means}


def request(listener: Listener, heard: Heard) -> Understand | None:
    """None if the model has nothing to add."""
    if heard.bare or not listener.utterance.text:
        return None
    lines, fields = [_TASK], {}
    if interrupts := _by_meaning(listener):
        lines.append("interrupt: " + "; ".join(f"{each.id} = {each.means}" for each in interrupts.values()))
        fields["interrupt"] = {"enum": list(interrupts)}
    for key, (name, question) in _sought(listener, heard).items():
        slot = listener.scenario.slots[name]
        if question.kind == "item":
            meaning = "; ".join(f"{n} = {label}" for n, (_, label) in enumerate(question.items, 1))
            schema: dict[str, Any] = {"type": "integer"}
        elif question.kind == "bool":
            meaning, schema = "true or false", {"type": "boolean"}
        else:
            options = [f"{option} = {phrases[0]}" for option, phrases in slot.options.items()]
            meaning = "; ".join(options if slot.type == "choice" else [expected(slot), *options])
            schema = value_schema(slot)
        lines.append(f"{key}: {json.dumps(question.wording or name, ensure_ascii=False)} ({meaning})")
        fields[key] = schema
    if not fields:
        return None
    schema = _object({key: {"anyOf": [{"type": "null"}, quoted(value)]} for key, value in fields.items()})
    return Understand("\n".join(lines), listener.message.text[:_MAX_MESSAGE_LENGTH], schema)


def add_reading(listener: Listener, heard: Heard, reply: str | None) -> None:
    """Add to what the rules heard whatever in the model's reply passes its checks."""
    try:
        reading = msgspec.json.decode(storable(reply or "{}"), type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError):
        return
    match reading.get("interrupt"):
        case {"quote": str(quote), "value": str(name)} if _quotation(listener, quote):
            heard.interrupt = _by_meaning(listener).get(name)
    for key, (name, question) in _sought(listener, heard).items():
        value = _supported(listener, question, reading.get(key))
        if isinstance(listener.node, Ask) and listener.wait.heard:
            heard.confirmed = value if isinstance(value, bool) else None
        elif (value := listener.fit(name, value)) is not None:
            heard.values[name] = value


def checked_fills(listener: Listener, fills: dict[str, Any], allowed: tuple[str, ...]) -> dict[str, Scalar]:
    values = {
        name: listener.fit(name, _supported(listener, listener.question(name), fills.get(name)))
        for name in allowed
    }
    return {name: value for name, value in values.items() if value is not None}


def _quotation(listener: Listener, quote: str) -> Utterance | None:
    """The whole words of the message that the quote is found in."""
    said = listener.utterance
    letters = re.sub(r"\W", "", said.language.normalise(quote[:_MAX_MESSAGE_LENGTH]))
    offsets = [letter.start() for letter in re.finditer(r"\w", said.text[:_MAX_MESSAGE_LENGTH])]
    found = "".join(said.text[offset] for offset in offsets).find(letters)
    if not letters or found < 0:
        return None
    start, end = offsets[found], offsets[found + len(letters) - 1]
    return said.only([(said.text.rfind(" ", 0, start) + 1, f"{said.text} ".find(" ", end))])


def _supported(listener: Listener, question: Question, field: object) -> object:
    """The field's value if the user's words bear it out.

    A model may judge what words mean. But for numbers, dates, times and text it only points at the words.
    """
    match field:
        case {"quote": str(quote), "value": bool() | int() | float() | str() as value} if words := _quotation(
            listener, quote
        ):
            pass
        case _:
            return None
    if question.kind == "text":
        return storable(value) if isinstance(value, str) and _quotation(listener, value) else None
    if question.kind == "item":
        positions = {n: item for n, (item, _) in enumerate(question.items, 1)}
        if type(value) is not int or value not in positions:
            return None
        value = positions[value]
    if len(words.text) > MAX_ANSWER_LENGTH:
        return None  # too long for the rules to check
    by_rules = words.answer(replace(question, asked=True), listener.message.now)
    if question.kind in ("date", "time"):
        return by_rules.value
    if by_rules.value is not None or by_rules.unsure:
        return value if value == by_rules.value else None
    is_judgement = question.kind in ("bool", "choice", "item") or value in question.options
    return value if is_judgement and not words.says_only() else None
