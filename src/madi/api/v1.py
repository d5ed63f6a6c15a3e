"""What the scenario and account routes under /v1 share: names, envelopes, pages, times and the language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Generic, Literal, TypeVar

from fastapi import APIRouter, Depends, Header, Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer
from pydantic.alias_generators import to_camel

from madi.api.bodies import JsonRoute
from madi.api.dependencies import RuntimeDep
from madi.api.unknown_names import NoUnknownFields
from madi.common.bad_input import invalid

T = TypeVar("T")
_DEFAULT_PAGE_SIZE = 20
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_LANGUAGE_RANGE = re.compile(r"(?:^|,) *(ko|en)(?:-[\w-]*)? *(?:; *q=([01](?:\.\d*)?) *)?(?=,|$)")


def v1_router(tag: str, prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/v1{prefix}", tags=[tag], route_class=JsonRoute)


def canonical_uuid(text: str) -> str:
    if not _UUID.fullmatch(text := text.lower()):
        raise ValueError("must be a UUID")
    return text


def _to_the_second(instant: datetime) -> str:
    return instant.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S")


Uuid = Annotated[str, AfterValidator(canonical_uuid), Field(json_schema_extra={"format": "uuid"})]
Timestamp = Annotated[datetime, PlainSerializer(_to_the_second, return_type=str, when_used="json")]
"""UTC, with no zone written."""


class CamelModel(BaseModel):
    """A body or a view. A view can be filled from any object that has its fields."""

    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, from_attributes=True)


class CamelBody(CamelModel, NoUnknownFields):
    pass


class Success(CamelModel):
    """`status` is 200 on a 201 too."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    status: Literal[200] = 200
    message: Literal["success"] = "success"


class Envelope(Success, Generic[T]):
    data: T


class Counted(Success, Generic[T]):
    count: int
    items: list[T] = Field(alias="list")


class Page(CamelModel):
    page: int
    size: int
    total_items: int
    total_pages: int
    has_next: bool
    has_previous: bool
    first: bool
    last: bool


class Paged(Success, Generic[T]):
    page: Page
    count: int
    items: list[T] = Field(alias="list")


def counted(items: Sequence[object]) -> dict[str, object]:
    """For a route whose response model is `Counted`."""
    return {"count": len(items), "list": items}


@dataclass(frozen=True)
class Paging:
    number: int
    size: int

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size

    def page(self, items: Sequence[object], total: int) -> dict[str, object]:
        """For a route whose response model is `Paged`."""
        pages = -(-total // self.size)
        page = Page(
            page=self.number,
            size=self.size,
            total_items=total,
            total_pages=pages,
            has_next=self.number < pages,
            has_previous=self.number > 1,
            first=self.number == 1,
            last=self.number >= pages,
        )
        return {"page": page, **counted(items)}


async def _paging(
    runtime: RuntimeDep,
    page: Annotated[int, Query(ge=1, lt=2**31)] = 1,
    size: Annotated[int | None, Query(ge=1, description=f"Default: {_DEFAULT_PAGE_SIZE}.")] = None,
) -> Paging:
    limit = runtime.settings.max_page_size
    if size and size > limit:
        raise invalid("size", f"must be at most {limit}")
    return Paging(page, size or min(_DEFAULT_PAGE_SIZE, limit))


async def _language(accept_language: Annotated[str, Header()] = "") -> Literal["ko", "en"]:
    ranges = [(tag, float(weight or 1)) for tag, weight in _LANGUAGE_RANGE.findall(accept_language.lower())]
    tag, weight = max(ranges, key=lambda each: each[1], default=("ko", 1))
    return "en" if tag == "en" and weight else "ko"


PagingDep = Annotated[Paging, Depends(_paging)]
"""List it after the credential, so that a 401 comes before its 400."""
LanguageDep = Annotated[Literal["ko", "en"], Depends(_language)]
"""Korean, unless Accept-Language prefers English."""
