"""What a change of settings changed, for the audit log."""

from collections.abc import Iterator
from typing import Any

import msgspec
from pydantic.alias_generators import to_camel

_LONGEST_VALUE = 200
_NAMED_LISTS = ("httpTools", "mcpServers")
# A credential can be anywhere in these, even in an address's path.
_PRIVATE = ("webhookUrl", "url", "headers", "parameters")

Change = dict[str, Any]


def changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    """Compare two workspaces, naming fields as the API does. Private and long values are left out."""
    for field, before, after in _differing(_camel(old), _camel(new)):
        if field == "modelOptions":
            before, after = _camel(before), _camel(after)
        if field in ("modelOptions", "toolPolicy"):
            for name, *values in _differing(before, after):
                yield _change(f"{field}.{name}", *values)
        elif field in _NAMED_LISTS:
            yield from _of_named_list(field, before, after)
        else:
            yield _change(field, before, after, private=field in _PRIVATE)


def _of_named_list(field: str, *lists: list[Any]) -> Iterator[Change]:
    old, new = ({item.name: _camel(item) for item in each} for each in lists)
    if old.keys() != new.keys():
        yield _change(field, list(old), list(new))
    for name in sorted(old.keys() & new.keys()):
        for part, *values in _differing(old[name], new[name]):
            yield _change(f"{field}.{name}.{part}", *values, private=part in _PRIVATE)


def _camel(fields: dict[str, Any] | msgspec.Struct) -> dict[str, Any]:
    by_name = fields if isinstance(fields, dict) else msgspec.structs.asdict(fields)
    return {to_camel(name): value for name, value in by_name.items()}


def _differing(old: dict[str, Any], new: dict[str, Any]) -> list[tuple[str, Any, Any]]:
    return [(name, old.get(name), new.get(name)) for name in old | new if old.get(name) != new.get(name)]


def _change(field: str, *values: Any, private: bool = False) -> Change:
    if private or any(len(msgspec.json.encode(each).decode()) > _LONGEST_VALUE for each in values):
        return {"field": field}
    return {"field": field, "from": values[0], "to": values[1]}
