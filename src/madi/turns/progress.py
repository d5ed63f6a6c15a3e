"""How far a turn has come. It is one JSON object on the turn's row, and commits with the transcript."""

from typing import Any, TypeVar, cast

import msgspec

S = TypeVar("S", bound=msgspec.Struct)


class Progress:
    """Each part of an attempt keeps its own fields in it, as a struct.

    A struct may gain fields with defaults. No field is ever renamed, since old rows must load, and no two
    structs share a field's name.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        self._unread = dict(stored)
        self._read: dict[type, msgspec.Struct] = {}

    def of(self, kind: type[S]) -> S:
        """The one instance of this struct. What is changed in it is stored by the next commit."""
        if kind not in self._read:
            fields = {name: self._unread.pop(name) for name in kind.__struct_fields__ if name in self._unread}
            self._read[kind] = msgspec.convert(fields, kind)
        return cast(S, self._read[kind])

    def snapshot(self) -> dict[str, Any]:
        fields = dict(self._unread)
        for each in self._read.values():
            fields |= msgspec.to_builtins(each)
        return fields
