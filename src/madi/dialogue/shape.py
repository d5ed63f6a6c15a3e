"""Reads a document into a `Scenario` by its type annotations, and collects every fault on the way."""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, structs

from madi.dialogue.conditions import Condition
from madi.dialogue.findings import Fault, Malformed, child
from madi.dialogue.limits import MAX_FINDINGS, MAX_MAGNITUDE, MAX_TOTAL_CONDITION_LENGTH

_JSON_TYPES: Mapping[Any, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    tuple: "array",
    dict: "object",
    Mapping: "object",
}
_BROKEN: Any = object()


class Variant(Struct, frozen=True):
    """One of the ways in which a value may be written."""

    json_type: str
    model: Any  # a class of `scenario.py`, or a built-in type
    member: Any = None  # the annotation of an array's or a mapping's members
    choices: tuple[object, ...] = ()
    bounds: Meta = Meta()


@cache
def variants(annotation: Any) -> tuple[Variant, ...]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return tuple(variant for argument in arguments for variant in variants(argument))
    if origin is Annotated:
        return tuple(structs.replace(variant, bounds=arguments[1]) for variant in variants(arguments[0]))
    if origin is Literal:
        return (Variant(_JSON_TYPES[type(arguments[0])], type(arguments[0]), choices=arguments),)
    if origin in (tuple, Mapping):
        return (Variant(_JSON_TYPES[origin], origin, arguments[0 if origin is tuple else 1]),)
    if hasattr(annotation, "from_written"):
        return tuple(Variant(variant.json_type, annotation) for variant in variants(written_as(annotation)))
    return (Variant(_JSON_TYPES.get(annotation, "object"), annotation),)


@cache
def written_as(model: Any) -> Any:
    return get_type_hints(model.from_written, include_extras=True)["written"]


@cache
def written_fields(model: Any) -> Mapping[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(model) if field.name != "pointer"}


def tag_of(model: Any) -> str | None:
    """The value of the key `type` that selects this class."""
    return str(model.__struct_config__.tag or "") or None if issubclass(model, Struct) else None


class ShapeReader:
    """Leaves a faulty value out of the result, so that the rest can still be checked."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.left_out: set[str] = set()  # pointers
        self._condition_length = 0

    def read(self, annotation: Any, raw: Any, pointer: str = "") -> Any:
        """`raw` as a value of that type, or None if a part that it needs is faulty."""
        value = self._value(annotation, raw, pointer)
        return None if value is _BROKEN else value

    def _value(self, annotation: Any, raw: Any, pointer: str) -> Any:
        if annotation is Any:
            return raw
        if len(self.faults) >= MAX_FINDINGS:  # the report is full
            return _BROKEN
        try:
            variant = self._choose(variants(annotation), raw, pointer)
            value = _BROKEN if variant is None else self._convert(variant, raw, pointer)
        except Malformed as malformed:
            self.faults.append(malformed.at(pointer))
            value = _BROKEN
        if value is _BROKEN:
            self.left_out.add(pointer)
        return value

    def _choose(self, allowed: tuple[Variant, ...], raw: Any, pointer: str) -> Variant | None:
        found = "integer" if isinstance(raw, float) and raw.is_integer() else _JSON_TYPES[type(raw)]
        fitting = [
            v for v in allowed if v.json_type == found or (v.json_type, found) == ("number", "integer")
        ]
        is_unquoted_insert = found == "object" and list(raw.values()) == [None]  # as YAML reads {name}
        if is_unquoted_insert and any(v.json_type == "string" for v in allowed):
            raise Malformed("text-expected")
        if not fitting:
            expected = tuple(
                dict.fromkeys(variant.json_type for variant in allowed if variant.json_type != "null")
            )
            raise Malformed("wrong-type", types=expected, found=(found,))
        if found != "object" or len(fitting) == 1:
            return fitting[0]
        tagged = {str(tag_of(variant.model)): variant for variant in fitting}
        if "type" not in raw:
            raise Malformed("missing-key", name="type")
        if isinstance(raw["type"], str) and raw["type"] in tagged:
            return tagged[raw["type"]]
        details = {"name": raw["type"], "choices": list(tagged)}
        self.faults.append(Fault("not-one-of", child(pointer, "type"), details, tagged))
        return None

    def _convert(self, variant: Variant, raw: Any, pointer: str) -> Any:
        model = variant.model
        if hasattr(model, "from_written"):
            return self._from_written(model, raw, pointer)
        if variant.choices and raw not in variant.choices:
            details = {"name": raw, "choices": list(variant.choices)}
            self.faults.append(Fault("not-one-of", pointer, details, [str(c) for c in variant.choices]))
            return _BROKEN
        if variant.bounds.min_length and not (raw.strip() if model is str else raw):
            raise Malformed("empty")
        if model in (int, float):
            low, high = variant.bounds.ge or -MAX_MAGNITUDE, variant.bounds.le or MAX_MAGNITUDE
            if not low <= raw <= high:
                raise Malformed("out-of-range", low=low, high=high)
            return model(raw)
        if model is tuple:
            items = [self._value(variant.member, item, child(pointer, i)) for i, item in enumerate(raw)]
            sound = tuple(item for item in items if item is not _BROKEN)
            return sound if sound or not raw else _BROKEN
        if model is Mapping:
            entries = {
                key: self._value(variant.member, item, child(pointer, key)) for key, item in raw.items()
            }
            return {key: item for key, item in entries.items() if item is not _BROKEN}
        return self._struct(model, raw, pointer) if variant.json_type == "object" else raw

    def _from_written(self, model: Any, raw: Any, pointer: str) -> Any:
        if model is Condition:
            if self._condition_length > MAX_TOTAL_CONDITION_LENGTH:
                return _BROKEN
            self._condition_length += len(raw)
            if self._condition_length > MAX_TOTAL_CONDITION_LENGTH:
                raise Malformed("conditions-too-long", limit=MAX_TOTAL_CONDITION_LENGTH)
        written = self._value(written_as(model), raw, pointer)
        return _BROKEN if written is _BROKEN else model.from_written(written, pointer)

    def _struct(self, model: Any, raw: dict[str, Any], pointer: str) -> Any:
        fields = written_fields(model)
        if not hasattr(model, "free_keys"):
            for key in raw:
                if key not in fields and not (key == "type" and tag_of(model)):
                    self.faults.append(Fault("unknown-key", child(pointer, key), {"name": key}, fields))
        values: dict[str, Any] = {"pointer": pointer} if "pointer" in model.__struct_fields__ else {}
        complete = True
        for key, field in fields.items():
            value = _BROKEN
            if raw.get(key) is not None:
                value = self._value(field.type, raw[key], child(pointer, key))
            elif field.required:
                self.faults.append(Fault("missing-key", pointer, {"name": key}))
            if value is not _BROKEN:
                values[field.name] = value
            elif field.required:
                complete = False
        return model(**values) if complete else _BROKEN
