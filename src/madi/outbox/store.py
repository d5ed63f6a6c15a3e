"""The outbox's queries."""

import re
from collections.abc import Collection
from datetime import datetime

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.tables.outbox import outbox
from madi.workspaces.workspace import WorkspaceSettings

_HOST = re.compile(r"(?:[^/]*//)?(?:[^/?#]*@)?([^/?#]*)")  # matches any text, so no address fails a commit


class Delivery(msgspec.Struct, frozen=True):
    id: str
    workspace_id: str
    host: str
    failures: int


_place_in_line = sa.func.row_number().over(
    partition_by=(outbox.c.workspace_id, outbox.c.host), order_by=(outbox.c.due_at, outbox.c.id)
)
_lines = (
    sa.select(*(outbox.c[field] for field in Delivery.__struct_fields__), _place_in_line.label("place"))
    .where(
        outbox.c.due_at <= sa.bindparam("now"), outbox.c.id.not_in(sa.bindparam("besides", expanding=True))
    )
    .subquery()
)
_DUE = (
    sa.select(_lines).where(_lines.c.place <= sa.bindparam("per_host")).order_by(_lines.c.place, _lines.c.id)
)


def enqueue(connection: sa.Connection, workspace_id: str, session_id: str, url: str, body: object) -> None:
    """`body` is anything that msgspec encodes."""
    row = {"id": new_id(), "workspace_id": workspace_id, "session_id": session_id, "url": url}
    host = _HOST.findall(url)[0].lower()
    connection.execute(
        outbox.insert(),
        row | {"host": host, "body": msgspec.json.encode(body), "failures": 0, "due_at": now()},
    )


def announce(
    connection: sa.Connection,
    workspace_id: str,
    workspace: WorkspaceSettings,
    session_id: str,
    kind: str,
    data: object,
) -> None:
    """Tell the workspace's webhook, if it has one."""
    if workspace.webhook_url:
        body = {"type": kind, "timestamp": now(), "data": data}
        enqueue(connection, workspace_id, session_id, workspace.webhook_url, body)


def due(connection: sa.Connection, *, per_host: int, besides: Collection[str]) -> list[Delivery]:
    """The first in line for each workspace and host, then the second, and so on."""
    rows = connection.execute(_DUE, {"now": now(), "besides": list(besides), "per_host": per_host})
    return [msgspec.convert(row, Delivery, from_attributes=True) for row in rows]


def take(connection: sa.Connection, delivery_id: str, until: datetime) -> tuple[str, bytes] | None:
    """Its address and body. No other node takes it before `until`. None if one already has."""
    taking = outbox.update().where(outbox.c.id == delivery_id, outbox.c.due_at <= now()).values(due_at=until)
    row = connection.execute(taking.returning(outbox.c.url, outbox.c.body)).first()
    return None if row is None else (row.url, row.body)


def postpone(connection: sa.Connection, delivery_id: str, until: datetime) -> None:
    connection.execute(
        outbox.update().where(outbox.c.id == delivery_id).values(failures=outbox.c.failures + 1, due_at=until)
    )


def remove(connection: sa.Connection, delivery_id: str) -> None:
    connection.execute(outbox.delete().where(outbox.c.id == delivery_id))
