"""Narrow access to the database: routes only read, and a service offers only the writes that it names."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

import sqlalchemy as sa

from madi.db.database import Database

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sa.Connection, P], T]


class Reader(Protocol):
    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...

    async def read_inline(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...

    async def scrub(self) -> None: ...


def transaction(database: Database, change: Query[P, T]) -> Callable[P, Awaitable[T]]:
    """`change` without its first argument. Each call is one write."""
    return lambda *args, **kwargs: database.write(change, *args, **kwargs)
