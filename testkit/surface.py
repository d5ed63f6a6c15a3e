"""Madi's public surface as a tree of items, each with the promises that it keeps.

A promise is a type, an allowed value, a position, `optional` for what a caller may leave out, or `always` for
what an answer never lacks. So a change is compatible if nothing is lost, and nothing new is demanded.
"""

import inspect
import json
import re
from dataclasses import dataclass, field
from enum import EnumType

import msgspec
import typer

import madi
import madi.api.refusals
import madi.cli
import madi.client
from madi.errors import Refusal
from madi.events import EVENT_TYPES
from madi.settings import Settings

_PROTOCOL_METHODS = {"__init__", "__enter__", "__aenter__", "__iter__", "__aiter__"}


@dataclass
class Surface:
    items: dict[tuple[str, ...], set[str]] = field(default_factory=dict)
    demanded: set[tuple[str, ...]] = field(default_factory=set)
    """What a caller must give."""

    def add(self, path, *promises):
        for length in range(1, len(path)):
            self.items.setdefault(path[:length], set())
        self.items.setdefault(path, set()).update(promises)

    def add_input(self, path, required, *promises):
        self.add(path, *promises, *(() if required else ("optional",)))
        if required:
            self.demanded.add(path)

    def breaks(self, earlier, changelog=""):
        """How this would fail a program that was written against `earlier`, but for what is announced."""
        faults = {}
        for path, promises in earlier.items.items():
            if path not in self.items:
                if path[:-1] in self.items or not path[:-1]:
                    faults[path] = "is gone"
            elif lost := promises - self.items[path]:
                faults[path] = f"is no longer {', '.join(sorted(lost))}"
        new = sorted(self.demanded - earlier.items.keys())
        faults |= {path: "is new and required" for path in new if path[:-1] in earlier.items}
        announced = _announced_breaks(changelog)
        return [
            f"{' > '.join(path)} {fault}"
            for path, fault in faults.items()
            if not any(_words_for(path) <= entry for entry in announced)
        ]

    def write(self):
        lines = (
            "  " * (len(path) - 1) + path[-1] + (f": {' '.join(sorted(promises))}" if promises else "")
            for path, promises in sorted(self.items.items())
        )
        return "".join(f"{line}\n" for line in lines)

    @classmethod
    def read(cls, text):
        surface, path = cls(), ()
        for line in text.splitlines():
            name, _, promises = line.lstrip().partition(": ")
            path = (*path[: (len(line) - len(line.lstrip())) // 2], name)
            surface.add(path, *promises.split())
        return surface


def _announced_breaks(changelog):
    """For each entry under the newest release's "Breaking changes", the words in its code spans."""
    newest = "".join(re.split(r"^## ", changelog, flags=re.MULTILINE)[1:2])
    section = newest.partition("### Breaking changes")[2].partition("\n### ")[0]
    return [set(" ".join(re.findall("`(.+?)`", entry)).split()) for entry in section.split("\n- ")]


def _words_for(path):
    """What an entry must name: the route, command or setting, and the part of it that changed."""
    parts = [part.split()[-1] for part in path[2:] if part not in ("[]", "{}")]
    return {*path[:2][-1].split(), *parts[-1:]}


def current_surface(openapi):
    surface = Surface()
    _add_routes(surface, openapi)
    _add_commands(surface)
    _add_python(surface)
    schema = Settings.model_json_schema()
    for name, setting in schema["properties"].items():
        values = [value for each in setting.get("anyOf", [setting]) for value in each.get("enum", ())]
        surface.add_input(("settings", f"MADI_{name.upper()}"), name in schema.get("required", ()), *values)
    for kind in descendants(Refusal):
        surface.add(("refusals", kind.code), str(kind.status))
    return surface


def descendants(kind):
    children = (child for child in kind.__subclasses__() if child.__module__.startswith("madi."))
    return [each for child in children for each in (child, *descendants(child))]


def commands(command=None, name="madi"):
    """Each command that does something, by its whole name."""
    command = command or typer.main.get_command(madi.cli.app)
    if not hasattr(command, "commands"):
        return {name: command}
    return {
        whole: leaf
        for word, child in command.commands.items()
        for whole, leaf in commands(child, f"{name} {word}").items()
    }


def _add_routes(surface, openapi):
    schemas = openapi["components"]["schemas"]

    def add_schema(path, schema, is_input, within=()):
        variants, within = _variants([schema], schemas, within)
        surface.add(path, *(promise for variant in variants for promise in _promises_of(variant)))
        objects = [variant for variant in variants if "properties" in variant]
        for name in {name for each in objects for name in each["properties"]}:
            required = all(name in each.get("required", ()) for each in objects)
            if is_input:
                surface.add_input((*path, name), required)
            elif required:
                surface.add((*path, name), "always")
            shapes = [each["properties"][name] for each in objects if name in each["properties"]]
            add_schema((*path, name), {"anyOf": shapes}, is_input, within)
        for keyword, name in (("items", "[]"), ("additionalProperties", "{}")):
            if shapes := [each[keyword] for each in variants if isinstance(each.get(keyword), dict)]:
                add_schema((*path, name), {"anyOf": shapes}, is_input, within)

    for template, operations in openapi["paths"].items():
        for method, operation in operations.items():
            route = ("routes", f"{template} {method.upper()}")
            surface.add(route)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] != "path":
                    path = (*route, f"{parameter['in']} {parameter['name']}")
                    surface.add_input(path, parameter.get("required"))
                    add_schema(path, parameter["schema"], True)
                    surface.items[path].discard("null")  # a query or a header cannot say it
            if body := operation.get("requestBody"):
                surface.add_input((*route, "body"), body.get("required"))
                for content in body["content"].values():
                    add_schema((*route, "body"), content.get("schema", {}), True)
            for status, response in operation["responses"].items():
                if int(status) < 400:
                    surface.add((*route, status), *response.get("content", {}).keys() - {"application/json"})
                    if content := response.get("content", {}).get("application/json"):
                        add_schema((*route, status), content.get("schema", {}), False)
    for frame in schemas["StreamFrame"]["oneOf"]:
        add_schema(("events", frame["title"]), frame["properties"]["data"]["contentSchema"], False)
    for envelope in ("ChatApiError", "AccountApiError"):
        add_schema(("refusal envelopes", envelope), schemas[envelope], False)


def _variants(options, schemas, within):
    """The plain schemas among these, and the names that led there. A cycle is followed once."""
    variants, names = [], within
    for schema in options:
        inner = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        if name := schema.get("$ref", "").rpartition("/")[2]:
            inner, names = [] if name in within else [schemas[name]], (*names, name)
        found, deeper = ([schema], ()) if inner is None else _variants(inner, schemas, within)
        variants, names = variants + found, (*names, *deeper)
    return variants, tuple(set(names))


def _promises_of(schema):
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        return [json.dumps(value).replace(" ", "\\u0020") for value in values]
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else kind


def _add_commands(surface):
    for name, command in commands().items():
        surface.add(("commands", name))
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            label = f"argument {arguments.index(each) + 1}" if each in arguments else each.opts[0]
            kind = each.type_descriptor.annotation
            promises = [member.value for member in kind] if isinstance(kind, EnumType) else []
            promises += [*each.opts[1:], *each.secondary_opts, *([f"${each.envvar}"] if each.envvar else [])]
            surface.add_input(("commands", name, label), each.required, *promises)


def _add_python(surface):
    for name in madi.__all__:
        surface.add(("python", f"madi.{getattr(madi, name).__name__}"))
    for event, kind in EVENT_TYPES.items():  # their fields are those of the events
        surface.add(("python", f"madi.events.{kind.__name__}"), event)
    for name in madi.client.__all__:
        kind, path = getattr(madi.client, name), ("python", f"madi.client.{name}")
        surface.add(path, *(base.__name__ for base in kind.__bases__ if issubclass(base, Exception)))
        if issubclass(kind, dict):
            for key in kind.__annotations__:
                surface.add_input((*path, key), key in kind.__required_keys__)
        elif issubclass(kind, msgspec.Struct):
            for attribute in kind.__struct_fields__:
                surface.add((*path, attribute))
        else:
            _add_members(surface, path, kind)


def _add_members(surface, path, kind):
    for name, member in inspect.getmembers(kind):
        if name.startswith("_") and name not in _PROTOCOL_METHODS:
            continue
        if isinstance(member, property):
            surface.add((*path, name))
        elif inspect.isfunction(member) and not (name == "__init__" and kind.__name__.endswith("Stream")):
            surface.add((*path, name), "async" if inspect.iscoroutinefunction(member) else "def")
            for position, each in enumerate(list(inspect.signature(member).parameters.values())[1:], 1):
                required = each.default is each.empty and each.kind is not each.VAR_KEYWORD
                place = [f"#{position}"] if each.kind is each.POSITIONAL_OR_KEYWORD else []
                surface.add_input((*path, name, each.name), required, *place)
