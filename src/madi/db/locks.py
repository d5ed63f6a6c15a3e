"""Locks that last until the transaction ends. Take one before a read on which a write depends.

SQLite has one writer at a time, so there they do nothing. To avoid deadlocks, lock in this order: names, then
a session, then a workspace, then anything else.
"""

from functools import cache

import sqlalchemy as sa

from madi.db.engines import is_shared
from madi.db.prepared import Prepared

_LOCK_NAME = Prepared(
    sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(sa.bindparam("name"), 0)))
)


def lock_row(connection: sa.Connection, table: sa.Table, row_id: str) -> None:
    """Wait for others who lock, change or delete this row. Rows that refer to it can still be added."""
    if is_shared(connection):
        _row_lock(table).run(connection, id=row_id)


def lock_name(connection: sa.Connection, *name: str) -> None:
    """Lock something that may have no row yet, such as `("email", address)`."""
    if is_shared(connection):
        _LOCK_NAME.run(connection, name=ascii(name))


@cache
def _row_lock(table: sa.Table) -> Prepared:
    return Prepared(
        sa.select(table.c.id).where(table.c.id == sa.bindparam("id")).with_for_update(key_share=True)
    )
