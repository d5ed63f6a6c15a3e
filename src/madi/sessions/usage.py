"""Tokens and cost, summed by day (UTC), model and caller."""

from functools import cache

import sqlalchemy as sa

from madi.db.columns import now
from madi.db.engines import upsert
from madi.db.tables.chat import usage
from madi.events import Usage

_NO_CALLER = ""  # part of the key, so it cannot be null


@cache
def _add_statement(dialect: str) -> sa.Insert:
    insert = upsert(dialect, usage)
    sums = {
        name: usage.c[name] + insert.excluded[name] for name in ("turns", "input_tokens", "output_tokens")
    }
    cost, more = usage.c.cost_usd, insert.excluded.cost_usd
    return insert.on_conflict_do_update(
        index_elements=usage.primary_key, set_=sums | {"cost_usd": sa.func.coalesce(cost + more, cost, more)}
    )


def add_usage(connection: sa.Connection, workspace_id: str, caller_id: str | None, turn: Usage) -> None:
    row = {
        "workspace_id": workspace_id,
        "day": now().date(),
        "caller_id": caller_id or _NO_CALLER,
        "model": turn.model,
        "turns": 1,
        "input_tokens": turn.input_tokens,
        "output_tokens": turn.output_tokens,
        "cost_usd": turn.cost_usd,
    }
    connection.execute(_add_statement(connection.dialect.name), row)
