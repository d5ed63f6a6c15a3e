"""A function's parameters as a JSON Schema, and a call's JSON as the values that the function takes."""

import inspect
from collections.abc import Callable
from typing import Any, cast, get_args, get_type_hints

import msgspec
from pydantic import TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from madi.common.json_schema import Schema, transformed
from madi.tools.interface import Arguments, ToolError
from madi.tools.python.decorator import ToolContext

_EXACT = 10**11  # a float keeps 15 digits, which leaves four decimals


class _Schemas(GenerateJsonSchema):
    def decimal_schema(self, schema: Any) -> Schema:
        """A JSON number is read as a float, so one that is too large to stay exact must come as a string."""
        number, text = super().decimal_schema(schema)["anyOf"]
        return {"anyOf": [{"minimum": -_EXACT, "maximum": _EXACT} | number, text]}


class Signature:
    """Raises, with the reason, if the parameters have no schema."""

    def __init__(self, function: Callable[..., Any]) -> None:
        parameters = inspect.signature(function).parameters.values()
        for each in parameters:
            if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
                raise TypeError(f"The parameter {each.name} is {each.kind.description}, not a named one.")
            if each.annotation is each.empty:
                raise TypeError(f"The parameter {each.name} has no annotation.")

        # pydantic validates a function's arguments and then calls it. It gets this one, which returns them.
        def collect(**values: Any) -> Arguments:
            return values

        collect.__module__ = function.__module__
        collect.__annotations__ = {each.name: each.annotation for each in parameters}
        namespace = getattr(inspect.unwrap(function), "__globals__", {})
        types = collect.__annotations__ = get_type_hints(collect, namespace, include_extras=True)
        self._context_names = [name for name, kind in types.items() if ToolContext in (kind, *get_args(kind))]
        vars(collect)["__signature__"] = inspect.Signature(
            [
                each.replace(kind=each.KEYWORD_ONLY)
                for each in parameters
                if each.name not in self._context_names
            ]
        )
        self._adapter: TypeAdapter[Arguments] = TypeAdapter(cast(Any, collect))
        self.schema = transformed(self._adapter.json_schema(schema_generator=_Schemas), _without_title)
        if ToolContext.__name__ in self.schema.get("$defs", ()):
            raise TypeError("ToolContext is inside another type, where the model could set it.")

    def bind(self, arguments: Arguments, context: ToolContext) -> Arguments:
        """The keywords to call the function with, each of its annotated type. Raises ToolError."""
        try:
            values = self._adapter.validate_json(msgspec.json.encode(arguments))
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ToolError("\n".join(["The arguments do not fit the tool.", *faults])) from None
        return values | dict.fromkeys(self._context_names, context)


def _without_title(part: Schema) -> Schema:
    """pydantic's titles only repeat names, and would cost tokens in every step."""
    part.pop("title", None)
    return part
