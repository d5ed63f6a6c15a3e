"""The allowlist patterns that hold in one session only."""

from collections.abc import Callable

import sqlalchemy as sa

from madi.db.prepared import Prepared
from madi.db.tables.approvals import session_allowlist as saved
from madi.db.tables.chat import sessions
from madi.errors import InvalidRequest

MOST_PATTERNS = 100
_OF_SESSION = Prepared(sa.select(saved.c.pattern).where(saved.c.session_id == sa.bindparam("session_id")))


def patterns(connection: sa.Connection, session_id: str) -> tuple[str, ...]:
    return tuple(row.pattern for row in _OF_SESSION.all(connection, session_id=session_id))


def add(connection: sa.Connection, session_id: str, pattern: str) -> bool:
    """False if the session has it already."""
    if pattern in (present := patterns(connection, session_id)):
        return False
    if len(present) >= MOST_PATTERNS:
        raise InvalidRequest(f"allowlist_pattern: a session holds at most {MOST_PATTERNS} patterns.")
    connection.execute(saved.insert().values(session_id=session_id, pattern=pattern))
    return True


def rewrite(connection: sa.Connection, workspace_id: str, change: Callable[[str], str | None]) -> None:
    """Change the patterns of all of a workspace's sessions. One that becomes None is removed."""
    theirs = sa.exists().where(sessions.c.id == saved.c.session_id, sessions.c.workspace_id == workspace_id)
    in_use = connection.scalars(sa.select(saved.c.pattern).distinct().where(theirs))
    is_stale = saved.c.pattern.in_([each for each in in_use if change(each) != each])
    # Deleting one of these sessions meanwhile would deadlock with adding its new pattern.
    affected = sa.select(sessions.c.id).join(saved).where(sessions.c.workspace_id == workspace_id, is_stale)
    connection.execute(affected.with_for_update(read=True, key_share=True, of=sessions)).close()
    for session_id, old in connection.execute(saved.delete().where(theirs, is_stale).returning(saved)).all():
        if new := change(old):
            add(connection, session_id, new)
