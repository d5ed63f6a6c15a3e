"""A rate limit that all nodes count together. A source's minute starts with its first request."""

import math
from datetime import timedelta

import sqlalchemy as sa

from madi.common.rate_limit import WINDOW_SECONDS, RateLimiter
from madi.db.columns import now
from madi.db.engines import upsert
from madi.db.postgres_database import PostgresDatabase
from madi.db.prepared import Prepared
from madi.db.tables.cluster import request_counts as counts

_first = upsert("postgresql", counts).values(requests=1)
_is_over = counts.c.until <= sa.bindparam("now")
_COUNT = Prepared(
    _first.on_conflict_do_update(
        index_elements=[counts.c.source],
        set_={
            "requests": sa.case((_is_over, 1), else_=counts.c.requests + 1),
            "until": sa.case((_is_over, _first.excluded.until), else_=counts.c.until),
        },
    ).returning(
        counts.c.requests,
        counts.c.until,
        # A count may be lost in a crash, so the requests of one key do not queue for the disk.
        sa.func.set_config("synchronous_commit", "off", True),
    )
)


class SharedRateLimiter(RateLimiter):
    def __init__(self, per_minute: int, database: PostgresDatabase) -> None:
        super().__init__(per_minute)
        self._database = database

    async def clean_up(self) -> None:
        await self._database.write_statement(
            lambda connection: connection.execute(counts.delete().where(_is_over), {"now": now()})
        )

    async def _wait_for(self, source: str) -> int:
        moment = now()
        row = {"source": source, "now": moment, "until": moment + timedelta(seconds=WINDOW_SECONDS)}
        count = await self._database.write_statement(lambda connection: _COUNT.first(connection, **row))
        return math.ceil((count.until - moment).total_seconds()) if count.requests > self.limit else 0
