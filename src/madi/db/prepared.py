"""The statements that every turn runs, compiled once and handed to the driver.

Through SQLAlchemy, one costs seven times the CPU on SQLite, and twice on PostgreSQL.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa

from madi.db.engines import execute

T = TypeVar("T")
Statement = sa.Select[*tuple[Any, ...]] | sa.Insert | sa.Update
Converter = Callable[[Any], Any] | None
_FEW = 4


class Prepared:
    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def run(self, connection: sa.Connection, /, **values: Any) -> int:
        """Give the number of rows that it changed."""
        compiled = self._for(connection, values)
        _, changed = execute(connection, compiled.sql, compiled.parameters_of(values))
        return changed

    def run_for_each(self, connection: sa.Connection, rows: Sequence[dict[str, Any]]) -> None:
        if len(rows) > _FEW:
            connection.execute(self._statement, rows)
        else:
            for row in rows:
                self.run(connection, **row)

    def all(self, connection: sa.Connection, /, **values: Any) -> Sequence[Any]:
        """Rows are named tuples."""
        compiled = self._for(connection, values)
        found, _ = execute(connection, compiled.sql, compiled.parameters_of(values))
        return [*map(compiled.row_of, found)]

    def first(self, connection: sa.Connection, /, **values: Any) -> Any:
        return next(iter(self.all(connection, **values)), None)

    def first_as(self, kind: type[T], connection: sa.Connection, /, **values: Any) -> T | None:
        if (row := self.first(connection, **values)) is None:
            return None
        return msgspec.convert(dict(zip(map(str, row._fields), row, strict=True)), kind)

    def _for(self, connection: sa.Connection, names: Iterable[str]) -> "_Compiled":
        """The names decide which columns an INSERT or UPDATE sets."""
        if (key := (connection.dialect.name, *names)) not in self._compiled:
            self._compiled[key] = _Compiled(self._statement, connection.dialect, key[1:])
        return self._compiled[key]


class _Compiled:
    def __init__(self, statement: Statement, dialect: sa.Dialect, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        expanded = compiled.construct_expanded_state(dict.fromkeys(names))
        self.sql = expanded.statement
        self._constants = {name: value for name, value in compiled.params.items() if value is not None}
        self._parameters: list[tuple[str, Converter]] = [
            (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in expanded.positiontup or ()
        ]
        columns = statement.exported_columns
        self._row = namedtuple("Row", [str(each.key) for each in columns], rename=True)  # type: ignore[misc]
        self._results: list[Converter] = [
            each.type.dialect_impl(dialect).result_processor(dialect, None) for each in columns
        ]

    def parameters_of(self, values: dict[str, Any]) -> list[Any]:
        values = self._constants | values
        return [convert(values[name]) if convert else values[name] for name, convert in self._parameters]

    def row_of(self, stored: Sequence[Any]) -> Any:
        pairs = zip(self._results, stored, strict=True)
        return self._row(*[convert(value) if convert else value for convert, value in pairs])
