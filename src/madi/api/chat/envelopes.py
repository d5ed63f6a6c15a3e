"""How the chat API wraps a result, and how it pages a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Depends, Query
from pydantic import BaseModel, ConfigDict

from madi.api.dependencies import RuntimeDep
from madi.errors import InvalidRequest

T = TypeVar("T")
_DEFAULT_LIMIT = 50


class View(BaseModel):
    """A response model that is filled from a stored object's attributes."""

    model_config = ConfigDict(from_attributes=True)


class Data(BaseModel, Generic[T]):
    data: T


class Listing(BaseModel, Generic[T]):
    data: list[T]
    next_cursor: str | None


@dataclass(frozen=True)
class Paging:
    limit: int

    @property
    def rows(self) -> int:
        """How many rows to read. One more than the page holds shows whether another page follows."""
        return self.limit + 1

    def page(self, rows: Sequence[T], cursor_of: Callable[[T], object]) -> dict[str, Any]:
        shown = rows[: self.limit]
        return {"data": shown, "next_cursor": str(cursor_of(shown[-1])) if len(rows) > self.limit else None}


async def paging_of(runtime: RuntimeDep, limit: Annotated[int | None, Query(ge=1)] = None) -> Paging:
    most = runtime.settings.max_page_size
    if limit is not None and limit > most:
        raise InvalidRequest(f"limit: a page holds at most {most} items.")
    return Paging(limit or min(_DEFAULT_LIMIT, most))


PagingDep = Annotated[Paging, Depends(paging_of)]
