"""Telling other nodes, with NOTIFY, that a turn has new events or was cancelled. It carries ids only."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NoReturn

import sqlalchemy as sa

from madi.db.engines import is_shared

log = logging.getLogger(__name__)

Kind = Literal["events", "cancel"]
CHANNEL = "madi"
_THIS_NODE = secrets.token_hex(8)
_IDS_PER_PAYLOAD = 200  # a payload holds 8,000 bytes


def payloads(kind: Kind, turn_ids: Sequence[str]) -> list[str]:
    starts = range(0, len(turn_ids), _IDS_PER_PAYLOAD)
    return [" ".join([_THIS_NODE, kind, *turn_ids[start : start + _IDS_PER_PAYLOAD]]) for start in starts]


def send(connection: sa.Connection, kind: Kind, turn_id: str) -> None:
    """Notify the other nodes when the transaction commits."""
    if is_shared(connection):
        connection.execute(sa.select(sa.func.pg_notify(CHANNEL, *payloads(kind, [turn_id]))))


async def listen(
    engine: sa.Engine,
    deadline: float,
    receivers: Mapping[str, Callable[..., None]],
    on_gap: Callable[[], None],
) -> NoReturn:
    """Pass the ids that other nodes send to their kind's receiver.

    `on_gap` is called whenever something may have been missed.
    """
    import psycopg

    from madi.db import postgres

    while True:
        try:
            connecting = postgres.AsyncConnection.connect(postgres.conninfo(engine), **postgres.OPTIONS)
            async with await connecting as connection:
                connection.deadline = deadline
                await connection.execute(f"LISTEN {CHANNEL}")
                on_gap()
                while True:
                    async for notification in connection.notifies(timeout=deadline):
                        match notification.payload.split():
                            case [node, kind, *turn_ids] if node != _THIS_NODE and kind in receivers:
                                receivers[kind](*turn_ids)
                    await connection.execute("SELECT")  # fails if the connection has gone silent
        except psycopg.Error as error:
            log.debug("Listening to the database failed: %s", error)
            on_gap()
            await asyncio.sleep(0.5)
