"""Tokens and cost, summed by day (UTC), model and caller, and the budgets that they count against."""

from datetime import date
from functools import cache
from typing import Any

import msgspec
import sqlalchemy as sa

from madi.db.columns import now
from madi.db.engines import upsert
from madi.db.prepared import Prepared
from madi.db.tables.chat import usage
from madi.errors import BudgetExceeded
from madi.models.interface import Usage
from madi.workspaces.workspace import WorkspaceSettings

_NO_CALLER = ""  # part of the key, so it cannot be null

Position = tuple[date, str, str]


class DailyUsage(msgspec.Struct, frozen=True):
    day: date
    caller_id: str | None
    model: str
    turns: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None

    @property
    def position(self) -> Position:
        return self.day, self.caller_id or _NO_CALLER, self.model


def _spent(amount: sa.ColumnElement[Any]) -> sa.Select[Any]:
    return sa.select(sa.func.coalesce(sa.func.sum(amount), 0)).where(
        usage.c.workspace_id == sa.bindparam("workspace_id"), usage.c.day >= sa.bindparam("since")
    )


_TOKENS = _spent(usage.c.input_tokens + usage.c.output_tokens)
_TOKENS_OF_CALLER = _TOKENS.where(usage.c.caller_id == sa.bindparam("caller_id"))
_DOLLARS = _spent(usage.c.cost_usd)


@cache
def _add_statement(dialect: str) -> Prepared:
    insert = upsert(dialect, usage)
    sums = {
        name: usage.c[name] + insert.excluded[name] for name in ("turns", "input_tokens", "output_tokens")
    }
    cost, more = usage.c.cost_usd, insert.excluded.cost_usd
    sums["cost_usd"] = sa.func.coalesce(cost + more, cost, more)
    return Prepared(insert.on_conflict_do_update(index_elements=usage.primary_key, set_=sums))


def add_usage(
    connection: sa.Connection, workspace_id: str, caller_id: str | None, spent: Usage, *, turns: int
) -> None:
    row = {
        "workspace_id": workspace_id,
        "day": now().date(),
        "caller_id": caller_id or _NO_CALLER,
        "model": spent.model,
        "turns": turns,
        "input_tokens": spent.input_tokens,
        "output_tokens": spent.output_tokens,
        "cost_usd": spent.cost_usd,
    }
    _add_statement(connection.dialect.name).run(connection, **row)


def has_budget(workspace: WorkspaceSettings) -> bool:
    return (workspace.monthly_tokens, workspace.monthly_usd, workspace.daily_tokens_per_caller) != (None,) * 3


def check_budget(
    connection: sa.Connection, workspace_id: str, workspace: WorkspaceSettings, caller_id: str | None
) -> None:
    """Raise BudgetExceeded if a budget is used up. Messages with no `caller_id` count as one caller's."""
    today = now().date()
    starts = {"month": today.replace(day=1), "day": today}
    for name, budget, unit, query, period in (
        ("monthlyTokens", workspace.monthly_tokens, "tokens", _TOKENS, "month"),
        ("monthlyUsd", workspace.monthly_usd, "USD", _DOLLARS, "month"),
        ("dailyTokensPerCaller", workspace.daily_tokens_per_caller, "tokens", _TOKENS_OF_CALLER, "day"),
    ):
        whose = {"workspace_id": workspace_id, "since": starts[period], "caller_id": caller_id or _NO_CALLER}
        if budget is not None and connection.execute(query, whose).scalar_one() >= budget:
            raise BudgetExceeded(
                f"The budget {name} ({budget:,} {unit}) is used up until the next {period} (UTC).",
                details={"budget": name, "limit": budget},
            )


def list_usage(
    connection: sa.Connection,
    workspace_id: str,
    *,
    first_day: date,
    last_day: date,
    caller_id: str | None,
    before: Position | None,
    limit: int,
) -> list[DailyUsage]:
    position = (usage.c.day, usage.c.caller_id, usage.c.model)
    sums = (usage.c.turns, usage.c.input_tokens, usage.c.output_tokens, usage.c.cost_usd)
    query = (
        sa.select(usage.c.day, sa.func.nullif(usage.c.caller_id, _NO_CALLER), usage.c.model, *sums)
        .where(usage.c.workspace_id == workspace_id, usage.c.day.between(first_day, last_day))
        .order_by(*(column.desc() for column in position))
        .limit(limit)
    )
    if caller_id is not None:
        query = query.where(usage.c.caller_id == caller_id)
    if before is not None:
        query = query.where(sa.tuple_(*position) < before)
    return [DailyUsage(*row) for row in connection.execute(query)]
