"""Makes any list of tools acceptable to every provider.

A model may be shown a looser schema than the tool's, since arguments are checked against the original.
A tool that cannot be declared at all is described in the instructions, and reached through `call_tool`.
"""

import re
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from madi.common.json_schema import Schema, modernized, transformed
from madi.models.interface import ToolCall, ToolSpec

MAX_TOOLS = 128
PROXY = ToolSpec(
    "call_tool",
    "Call one of the further tools that your instructions list.",
    {
        "type": "object",
        "properties": {
            "name": {"type": "string"},
            "arguments": {"type": "string", "description": "A JSON object that fits that tool's parameters."},
        },
        "required": ["name", "arguments"],
    },
)
_UNIONS = ("anyOf", "oneOf", "allOf")
_NOT_AT_THE_ROOT = (*_UNIONS, "$ref", "enum", "const", "not")
_UNICODE_PROPERTY = re.compile(r"\\[pP]\{")


def fingerprint(tool: ToolSpec) -> bytes:
    return msgspec.json.encode(tool)


def declare(tools: Sequence[ToolSpec], refused: Container[bytes]) -> tuple[tuple[ToolSpec, ...], str]:
    """The tools to declare, and the instructions that describe the rest."""
    declared: list[ToolSpec] = []
    listed: list[str] = []
    most = MAX_TOOLS - (len(tools) > MAX_TOOLS)
    for encoded in map(fingerprint, tools):
        if len(declared) < most and fingerprint(tool := _portable(encoded)) not in refused:
            declared.append(tool)
        else:
            listed.append(encoded.decode())
    if not listed:
        return tuple(declared), ""
    return (*declared, PROXY), "\n".join([f"Further tools, which you call through {PROXY.name}:", *listed])


def unwrap(call: ToolCall) -> ToolCall:
    """The call that a call of the proxy stands for."""
    try:
        match msgspec.json.decode(call.arguments) if call.name == PROXY.name else None:
            case {"name": str(name), "arguments": str(arguments)}:
                return replace(call, name=name, arguments=arguments)
            case {"name": str(name), "arguments": dict(arguments)}:
                return replace(call, name=name, arguments=msgspec.json.encode(arguments).decode())
    except (ValueError, RecursionError):
        pass
    return call


@lru_cache(maxsize=1024)
def _portable(encoded: bytes) -> ToolSpec:
    tool = msgspec.json.decode(encoded, type=ToolSpec)
    schema = transformed(modernized(tool.parameters), _portable_part)
    if not (rules := {key: schema[key] for key in _NOT_AT_THE_ROOT if key in schema}):
        return replace(tool, parameters={"properties": {}, **schema, "type": "object"})
    flat = {key: value for key, value in schema.items() if key not in rules}
    note = f"The arguments must also fit: {msgspec.json.encode(rules).decode()}"
    properties = {name: _any_of(options) for name, options in _properties(schema, schema, set()).items()}
    return ToolSpec(
        tool.name, f"{tool.description}\n{note}".strip(), flat | {"type": "object", "properties": properties}
    )


def _portable_part(part: Schema) -> Schema:
    kinds = part.get("type")
    if (kinds == "array" or (isinstance(kinds, list) and "array" in kinds)) and not isinstance(
        part.get("items"), dict
    ):
        part["items"] = {}
    if _UNICODE_PROPERTY.search(str(part.get("pattern"))):
        part["description"] = f"{part.get('description', '')} (pattern: {part.pop('pattern')})".strip()
    if _UNICODE_PROPERTY.search("".join(part.get("patternProperties", ()))):
        part["additionalProperties"] = {"anyOf": [*part.pop("patternProperties").values()]}
    return part


def _properties(part: Any, root: Schema, followed: set[str]) -> dict[str, list[Any]]:
    """Each property that an object may have in any branch of the schema, with its schemas there."""
    if not isinstance(part, dict):
        return {}
    branches = [branch for key in _UNIONS for branch in part.get(key, ())]
    if (reference := part.get("$ref")) and reference not in followed:
        followed.add(reference)
        group, _, name = reference.removeprefix("#/").partition("/")
        branches.append(root.get(group, {}).get(name) if group in ("$defs", "definitions") else None)
    found = {name: [schema] for name, schema in part.get("properties", {}).items()}
    for branch in branches:
        for name, options in _properties(branch, root, followed).items():
            known = found.setdefault(name, [])
            known += [option for option in options if option not in known]
    return found


def _any_of(options: list[Any]) -> Any:
    return options[0] if len(options) == 1 else {"anyOf": options}
