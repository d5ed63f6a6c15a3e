"""Who may delete a session, and what goes with it."""

from dataclasses import dataclass

import sqlalchemy as sa

from madi.db import notify
from madi.db.engines import allow_slow
from madi.errors import Conflict, Forbidden
from madi.inbox.store import count_notices
from madi.sessions import store
from madi.turns.store import open_turn
from madi.turns.turn import Turn
from madi.vault.secrets import holder_of
from madi.vault.vault import erase_secrets
from madi.workspaces import audit


@dataclass(frozen=True)
class SessionDeletion:
    workspace_id: str
    session_id: str
    actor: str
    only_own: bool
    """The actor is a plain member."""
    force: bool

    def check(self, connection: sa.Connection) -> tuple[int, int]:
        """Raise a refusal, or count the notices that would go, and the urgent ones among them."""
        store.get_session(connection, self.workspace_id, self.session_id)
        notices, urgent = count_notices(connection, self.session_id)
        if self.only_own and not store.is_own(connection, self.session_id, self.actor):
            raise Forbidden("Deleting another person's session needs the role OWNER, or an API key.")
        if self.only_own and notices:
            raise Forbidden("This session has notices. Deleting them needs the role OWNER, or an API key.")
        if urgent and not self.force:
            raise Conflict(
                "This session has an urgent notice that nobody has acknowledged. "
                "Acknowledge it first, or add ?force=true.",
                details={"unacknowledged_urgent_notices": urgent},
            )
        return notices, urgent

    def carry_out(self, connection: sa.Connection) -> Turn | None:
        """Delete it, and the caller's secrets if it was their last. Return the turn that was still open."""
        workspace_id, session_id = self.workspace_id, self.session_id
        if caller_id := store.get_session(connection, workspace_id, session_id).caller_id:
            store.lock_caller(connection, workspace_id, caller_id)
        store.lock_session(connection, session_id)
        notices, urgent = self.check(connection)
        if turn := open_turn(connection, session_id):
            notify.send(connection, "cancel", turn.id)
            notify.send(connection, "events", turn.id)
        allow_slow(connection)
        store.delete_session(connection, session_id)
        erase_secrets(connection, workspace_id, holder_of("session", session_id, caller_id))
        if caller_id and not store.list_sessions(
            connection, workspace_id, caller_id=caller_id, before=None, limit=1
        ):
            erase_secrets(connection, workspace_id, holder_of("caller", session_id, caller_id))
        details = {"session_id": session_id, "notices": notices, "unacknowledged_urgent_notices": urgent}
        audit.record(connection, workspace_id, self.actor, "session.deleted", **details)
        return turn
