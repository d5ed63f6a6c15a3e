"""The outbox's queries."""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.prepared import Prepared
from madi.db.tables.outbox import outbox
from madi.workspaces.workspace import WorkspaceSettings

# It matches any text, and gives no more than an index takes, so no address fails a commit.
_HOST = re.compile(r"(?:[^/]*//)?(?:[^/?#]*@)?([^/?#]{0,300})")
PER_HOST, PER_WORKSPACE = 8, 32
"""How many deliveries may be under way at once."""


class Delivery(msgspec.Struct, frozen=True):
    id: str
    workspace_id: str
    host: str
    failures: int
    due_at: datetime


def _workspaces_due() -> sa.Select[str]:
    """Query the workspaces with a due delivery. It skips through the index; DISTINCT reads every row."""
    workspace_id = outbox.c.workspace_id
    each = sa.select(sa.func.min(workspace_id).label("id")).cte("each_workspace", recursive=True)
    following = sa.select(sa.func.min(workspace_id)).where(workspace_id > each.c.id).scalar_subquery()
    each = each.union_all(sa.select(following).where(each.c.id.is_not(None)))
    first_due = sa.select(sa.func.min(outbox.c.due_at)).where(workspace_id == each.c.id).scalar_subquery()
    return sa.select(each.c.id).where(first_due <= sa.bindparam("now"))


_WORKSPACES_DUE = _workspaces_due()
_DELIVERIES = sa.select(*(outbox.c[field] for field in Delivery.__struct_fields__)).where(
    outbox.c.workspace_id == sa.bindparam("workspace_id")
)
_OLDEST = Prepared(_DELIVERIES.order_by(outbox.c.due_at).limit(PER_WORKSPACE))
_OF_NEXT_HOST = Prepared(
    _DELIVERIES.where(outbox.c.host > sa.bindparam("after"))
    .order_by(outbox.c.host, outbox.c.due_at)
    .limit(PER_HOST)
)
_is_chosen = outbox.c.id.in_(sa.bindparam("ids", expanding=True))
_TAKE = (
    outbox.update()
    .where(_is_chosen, outbox.c.due_at <= sa.bindparam("now"))
    .returning(outbox.c.id, outbox.c.url, outbox.c.body)
)
_POSTPONE = Prepared(outbox.update().where(outbox.c.id == sa.bindparam("delivery")))
_REMOVE = outbox.delete().where(_is_chosen)


def enqueue(connection: sa.Connection, workspace_id: str, session_id: str, url: str, body: object) -> None:
    """Add a delivery. `body` is anything that msgspec encodes."""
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
    """Add a delivery for the workspace's webhook, if it has one."""
    if workspace.webhook_url:
        body = {"type": kind, "timestamp": now(), "data": data}
        enqueue(connection, workspace_id, session_id, workspace.webhook_url, body)


def workspaces_due(connection: sa.Connection) -> Sequence[str]:
    return connection.scalars(_WORKSPACES_DUE, {"now": now()}).all()


def due(connection: sa.Connection, workspace_id: str) -> list[Delivery]:
    """Some due deliveries, oldest first. They span hosts, so that one's backlog holds up no other."""
    rows, host = list(_OLDEST.all(connection, workspace_id=workspace_id)), ""
    for _ in range(PER_WORKSPACE if len(rows) == PER_WORKSPACE else 0):
        if not (found := _OF_NEXT_HOST.all(connection, workspace_id=workspace_id, after=host)):
            break
        rows, host = [*rows, *found], found[0].host
    until = now()
    return sorted({Delivery(*row) for row in rows if row.due_at <= until}, key=lambda each: each.due_at)


def take(connection: sa.Connection, ids: Collection[str], until: datetime) -> dict[str, tuple[str, bytes]]:
    """Reserve deliveries until `until`, and give their addresses and bodies. Another node's are left out."""
    rows = connection.execute(_TAKE, {"ids": list(ids), "now": now(), "due_at": until}) if ids else ()
    return {row.id: (row.url, row.body) for row in rows}


def reschedule(connection: sa.Connection, retries: Mapping[Delivery, datetime | None]) -> None:
    """Postpone each delivery to its next attempt, or remove it if there is none."""
    for delivery, due_at in retries.items():
        if due_at:
            _POSTPONE.run(connection, delivery=delivery.id, failures=delivery.failures + 1, due_at=due_at)
    if finished := [delivery.id for delivery, due_at in retries.items() if due_at is None]:
        connection.execute(_REMOVE, {"ids": finished})
