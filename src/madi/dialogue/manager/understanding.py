"""Asks a model to read a message, at most once a turn, and checks its reply against the user's words."""

import json
import re
from dataclasses import replace
from typing import Any

import msgspec

from madi.common.text import storable
from madi.dialogue.language.grammar import Question
from madi.dialogue.language.utterance import MAX_ANSWER_LENGTH, Utterance
from madi.dialogue.manager.inputs import expected
from madi.dialogue.manager.reading import MessageReader, Reading
from madi.dialogue.manager.state import Understand
from madi.dialogue.scenario import Ask, Interrupt
from madi.dialogue.slots import Scalar, Slot

# It comes first and never changes, so that a local model reads it only once.
_TASK = "For each field, quote the user's exact words and give the value. If the user did not say it, null."
_MAX_MESSAGE_LENGTH = 2000
_MAX_CORRECTABLE = 3
_JSON_TYPES = {"bool": "boolean", "int": "integer", "number": "number"}
_DANGERS = {
    "self_harm": "wants to die or to hurt themselves",
    "medical": "tells of a medical emergency now",
    "injury": "tells of a fall or an injury now",
    "hazard": "tells of fire, gas or a like danger now",
    "abuse": "is being hurt or threatened by someone",
}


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


def _open_fields(reader: MessageReader, reading: Reading) -> dict[str, tuple[str, Question]]:
    """The slots that the rules could not read, each with its question, by the name of the reply's field."""
    if not reader.message.is_timely:
        return {}
    if isinstance(reader.node, Ask):
        if _may_trim(reader, reading):
            return {"answer": (reader.node.slot, reader.asked)}
        is_settled = (
            reading.answer.value is not None or reading.answer.unsure or reading.confirmed is not None
        )
        if is_settled or reading.correction or reading.command or reader.node.slot in reading.values:
            return {}
        # Only the rules may read a date or a time, and they have found none.
        return {} if reader.asked.kind in ("date", "time") else {"answer": (reader.node.slot, reader.asked)}
    names = [name for name in reader.node.fills if name not in reading.values]
    return {f"answer{n}": (name, reader.question(name)) for n, name in enumerate(names, 1)}


def _may_trim(reader: MessageReader, reading: Reading) -> bool:
    """Whether the rules took a whole sentence as a text, of which a model may pick the part that answers."""
    is_taken = (
        isinstance(reader.node, Ask) and reader.asked.kind == "text" and reader.node.slot in reading.values
    )
    return is_taken and len(reader.message.text.split()) > 1 and len(reader.message.text) <= MAX_ANSWER_LENGTH


def _correctable_texts(reader: MessageReader, reading: Reading) -> dict[str, str]:
    """The text slots that the message may correct, by the name of the reply's field. Rules cannot."""
    state = reader.state
    if state.check or reading.correction or not (reader.message.is_timely and reader.signals_correction):
        return {}
    given = [each.slot for each in state.answers]
    given += reader.wait.heard if isinstance(reader.node, Ask) else ()
    texts = [name for name in dict.fromkeys(reversed(given)) if reader.scenario.slots[name].type == "text"]
    return {f"correction{n}": name for n, name in enumerate(texts[:_MAX_CORRECTABLE], 1)}


def _by_meaning(reader: MessageReader) -> dict[str, Interrupt]:
    """The interrupts that a model may fire. After the run's end, only those for danger can."""
    is_waiting = reader.state.wait is not None
    return {each.id: each for each in reader.interrupts if each.danger or (each.means and is_waiting)}


def _meaning(interrupt: Interrupt) -> str:
    return ", or ".join(filter(None, (interrupt.means, *(_DANGERS[kind] for kind in interrupt.kinds))))


def request(reader: MessageReader, reading: Reading) -> Understand | None:
    """The model call that reads this message. None if the model has nothing to add."""
    if reading.bare or not reader.utterance.text:
        return None
    lines = [_TASK]
    fields: dict[str, dict[str, Any]] = {}
    if interrupts := _by_meaning(reader):
        meanings = (f"{each.id} = {_meaning(each)}" for each in interrupts.values())
        lines.append("interrupt: " + "; ".join(meanings))
        fields["interrupt"] = {"enum": list(interrupts)}
    for key, (name, question) in _open_fields(reader, reading).items():
        slot = reader.scenario.slots[name]
        if question.kind == "item":
            meaning = "; ".join(f"{n} = {label}" for n, (_, label) in enumerate(question.items, 1))
            schema: dict[str, Any] = {"type": "integer"}
        elif question.kind == "text":
            meaning, schema = (
                "the words that answer it; all of them if it asks for a message",
                value_schema(slot),
            )
        elif question.kind == "bool":
            meaning, schema = "true or false", {"type": "boolean"}
        else:
            options = [f"{option} = {phrases[0]}" for option, phrases in slot.options.items()]
            meaning = "; ".join(options if slot.type == "choice" else [expected(slot), *options])
            schema = value_schema(slot)
        lines.append(f"{key}: {json.dumps(question.wording or name, ensure_ascii=False)} ({meaning})")
        fields[key] = schema
    for key, name in _correctable_texts(reader, reading).items():
        wording = json.dumps(reader.question(name).wording or name, ensure_ascii=False)
        lines.append(f"{key}: a new answer to the earlier question {wording}, if the user changes it")
        fields[key] = {"type": "string"}
    if not fields:
        return None
    schema = _object({key: {"anyOf": [{"type": "null"}, quoted(value)]} for key, value in fields.items()})
    return Understand("\n".join(lines), reader.message.text[:_MAX_MESSAGE_LENGTH], schema)


def merge_reply(reader: MessageReader, reading: Reading, reply: str | None) -> None:
    """Add to the rules' reading whatever in the model's reply passes the checks. It vetoes no alarm."""
    try:
        fields = msgspec.json.decode(storable(reply or "{}"), type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError):
        return
    match fields.get("interrupt"):
        case {"quote": str(quote), "value": str(name)} if _quotation(reader, quote):
            heard = _by_meaning(reader).get(name)
            if heard and (heard.danger or not reading.interrupt):
                reading.interrupt = heard
    for key, (name, question) in _open_fields(reader, reading).items():
        value = _verified(reader, question, fields.get(key))
        if isinstance(reader.node, Ask) and reader.wait.heard:
            reading.confirmed = value if isinstance(value, bool) else None
        elif (value := reader.fit(name, value)) is not None and value != reading.values.get(name):
            if name in reading.values:  # the words that were trimmed away must not be lost
                reading.remark = reader.message.text.strip()
            reading.values[name] = value
    for key, name in _correctable_texts(reader, reading).items():
        if value := reader.fit(name, _verified(reader, Question("text"), fields.get(key))):
            _correct_text(reader, reading, name, value)
            break


def _correct_text(reader: MessageReader, reading: Reading, name: str, value: Scalar) -> None:
    if value == {**reader.state.values, **reader.wait.heard}.get(name):
        return
    if isinstance(reader.node, Ask) and reader.asked.kind in ("bool", "text"):
        reading.values.pop(reader.node.slot, None)  # its no, or its words, were the correction
    reading.values[name], reading.remark = value, None
    if name in reader.wait.heard:
        reading.confirmed = False
    else:
        reading.correction, reading.confirmed = name, None


def checked_fills(
    reader: MessageReader, fills: dict[str, Any], allowed: tuple[str, ...]
) -> dict[str, Scalar]:
    values = {
        name: reader.fit(name, _verified(reader, reader.question(name), fills.get(name))) for name in allowed
    }
    return {name: value for name, value in values.items() if value is not None}


def _quotation(reader: MessageReader, quote: str) -> Utterance | None:
    """The whole words of the message that the quote is found in."""
    said = reader.utterance
    letters = re.sub(r"\W", "", said.language.normalise(quote[:_MAX_MESSAGE_LENGTH]))
    offsets = [letter.start() for letter in re.finditer(r"\w", said.text[:_MAX_MESSAGE_LENGTH])]
    found = "".join(said.text[offset] for offset in offsets).find(letters)
    if not letters or found < 0:
        return None
    start, end = offsets[found], offsets[found + len(letters) - 1]
    return said.only([(said.text.rfind(" ", 0, start) + 1, f"{said.text} ".find(" ", end))])


def _verified(reader: MessageReader, question: Question, field: object) -> object:
    """The field's value, if its quote is in the message and supports it.

    The model is trusted on a yes or no, an option or an item. Any other value must be in the quote itself.
    """
    match field:
        case {"quote": str(quote), "value": bool() | int() | float() | str() as value}:
            words = _quotation(reader, quote)
        case _:
            return None
    if words is None:
        return None
    if question.kind == "text":
        return storable(value) if isinstance(value, str) and _quotation(reader, value) else None
    if question.kind == "item":
        positions = {n: item for n, (item, _) in enumerate(question.items, 1)}
        if type(value) is not int or value not in positions:
            return None
        value = positions[value]
    if len(words.text) > MAX_ANSWER_LENGTH:
        return None  # too long for the rules to check
    by_rules = words.answer(replace(question, asked=True), reader.message.now)
    if question.kind in ("date", "time"):
        return by_rules.value
    if by_rules.value is not None or by_rules.unsure:
        return value if value == by_rules.value else None
    is_judgement = question.kind in ("bool", "choice", "item") or value in question.options
    return value if is_judgement and not words.says_only() else None
