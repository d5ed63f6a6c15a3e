"""Telling other nodes that a turn has news, with NOTIFY. It carries ids only, and may be lost."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from typing import Literal, NoReturn

import sqlalchemy as sa

from madi.db.engines import CONNECTION_OPTIONS, conninfo, is_shared

log = logging.getLogger(__name__)

Kind = Literal["events", "halt"]
_CHANNEL = "madi"
_THIS_NODE = secrets.token_hex(8)
_IDS_PER_NOTE = 200  # a payload holds 8,000 bytes
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("payload")))


def send(connection: sa.Connection, kind: Kind, turn_ids: Sequence[str]) -> None:
    """The other nodes hear it when the transaction commits."""
    if is_shared(connection):
        for start in range(0, len(turn_ids), _IDS_PER_NOTE):
            payload = " ".join([_THIS_NODE, kind, *turn_ids[start : start + _IDS_PER_NOTE]])
            connection.execute(_NOTIFY, {"payload": payload})


async def listen(
    engine: sa.Engine, hear: Callable[[str, list[str]], None], on_gap: Callable[[], None]
) -> NoReturn:
    """`on_gap` is called whenever listening begins, for news may have been missed before."""
    import psycopg

    while True:
        try:
            connecting = psycopg.AsyncConnection.connect(
                conninfo(engine), autocommit=True, **CONNECTION_OPTIONS
            )
            async with await connecting as connection:
                await connection.execute(f"LISTEN {_CHANNEL}")
                on_gap()
                async for note in connection.notifies():
                    match note.payload.split():
                        case [node, kind, *turn_ids] if node != _THIS_NODE:
                            hear(kind, turn_ids)
        except psycopg.Error as error:
            log.debug("Listening to the database failed: %s", error)
            await asyncio.sleep(0.5)
