"""Checking values against JSON Schemas that users wrote: draft 2020-12, with local references only."""

import re
from collections.abc import Callable
from itertools import islice
from typing import Any

import msgspec

from madi.text import abridged
from madi.worker import Overrun, run_isolated

Schema = dict[str, Any]

_MAX_FAULTS = 5
_SECONDS = 3
# With these keywords, a short schema can cost any amount of time.
_OPEN_ENDED = re.compile(rb'"(pattern|\$ref|\$\w+Ref)":"|"patternProperties"|"uniqueItems"|"unevaluated')


async def schema_fault(schema: Schema) -> str | None:
    """Why this is no usable schema, if it is none."""
    return await _bounded(_schema_fault, schema)


async def value_fault(schema: Schema, value: Any) -> str | None:
    """Why the value does not fit, if it does not."""
    return await _bounded(_value_fault, schema, value)


async def _bounded(check: Callable[..., str | None], schema: Schema, *args: Any) -> str | None:
    encoded = msgspec.json.encode(schema)
    has_few_parts = repr(args).count(",") < 500
    if len(encoded) < 2_000 and has_few_parts and not _OPEN_ENDED.search(encoded):
        return check(schema, *args)
    try:
        return await run_isolated(check, schema, *args, seconds=_SECONDS)
    except RecursionError:
        return "The schema refers to itself without end."
    except Overrun as overrun:
        return f"The check was stopped. {overrun}"


def _schema_fault(schema: Schema) -> str | None:
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(schema)
        return _reference_fault(schema)
    except SchemaError as error:
        return f"{error.json_path}: {abridged(error.message, 300)}"
    except MemoryError:
        raise
    except Exception as error:  # from a pattern too large to compile, a broken `$id`, another draft's part
        return f"The schema cannot be read: {abridged(str(error), 300)}"


def _reference_fault(schema: Schema) -> str | None:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    root = DRAFT202012.create_resource(schema)
    pending = [(root, Registry[Any]().resolver_with_root(root))]
    while pending:
        resource, resolver = pending.pop()
        for keyword in ("$ref", "$dynamicRef"):
            if isinstance(resource.contents, dict) and keyword in resource.contents:
                try:
                    resolver.lookup(resource.contents[keyword])
                except (Unresolvable, ValueError, TypeError):
                    return f"{keyword} {resource.contents[keyword]!r} points at nothing in this schema."
        pending += [(each, resolver.in_subresource(each)) for each in resource.subresources()]
    return None


def _value_fault(schema: Schema, value: Any) -> str | None:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    validator = Draft202012Validator(schema, registry=Registry())  # an empty one fetches nothing
    try:
        errors = list(islice(validator.iter_errors(value), _MAX_FAULTS))
    except (RecursionError, MemoryError):
        raise
    except Exception as error:  # an outside server's schema was never checked
        return f"The schema cannot be applied: {abridged(str(error), 300)}"
    return "\n".join(f"{error.json_path}: {abridged(error.message, 300)}" for error in errors) or None
