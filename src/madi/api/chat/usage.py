"""Tokens and cost."""

import base64
from datetime import date
from typing import Annotated

import msgspec
from fastapi import Query
from pydantic import Field

from madi.api.auth import MayReadSessions
from madi.api.bodies import Identifier
from madi.api.chat import workspace_router
from madi.api.chat.envelopes import Listing, PagingDep, View
from madi.api.dependencies import RuntimeDep
from madi.errors import InvalidRequest
from madi.sessions import usage

router = workspace_router("usage")


class DailyUsage(View):
    day: date
    model: str
    caller_id: str | None
    turns: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None = Field(description="Null when the price is unknown.")


@router.get("/usage", response_model=Listing[DailyUsage])
async def list_usage(
    credential: MayReadSessions,
    runtime: RuntimeDep,
    paging: PagingDep,
    cursor: str | None = None,
    first_day: Annotated[date | None, Query(alias="from")] = None,
    last_day: Annotated[date | None, Query(alias="to")] = None,
    caller_id: Identifier | None = None,
) -> object:
    """One row for each day (UTC), model and caller, newest first. Both `from` and `to` are included."""
    if first_day and last_day and first_day > last_day:
        raise InvalidRequest("from: it must not be later than `to`.")
    rows = await runtime.database.read(
        usage.list_usage,
        credential.workspace_id,
        first_day=first_day or date.min,
        last_day=last_day or date.max,
        caller_id=caller_id,
        before=_position_at(cursor) if cursor else None,
        limit=paging.rows,
    )
    return paging.page(rows, lambda row: base64.urlsafe_b64encode(msgspec.json.encode(row.position)).decode())


def _position_at(cursor: str) -> usage.Position:
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(cursor), type=usage.Position)
    except (ValueError, msgspec.DecodeError) as error:
        raise InvalidRequest("cursor: give the `next_cursor` of the page before.") from error
