"""The transaction that turns a message into a stored turn, or refuses it and stores nothing."""

import hashlib

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from madi.errors import IdempotencyConflict, SessionBusy
from madi.sessions import store as sessions
from madi.sessions.usage import check_budget
from madi.turns import store
from madi.turns.turn import Submission, Turn
from madi.vault.masking import Masker
from madi.vault.vault import Vault
from madi.workspaces.store import get_workspace


class Busy(SessionBusy):
    def __init__(self, turn: Turn) -> None:
        message = "The session has a turn in progress. Wait for it, cancel it, or set on_busy."
        super().__init__(message, details={"session_id": turn.session_id})
        self.turn = turn


def accept(connection: sa.Connection, submission: Submission, vault: Vault) -> Turn:
    workspace_id, digest = submission.workspace_id, None
    if submission.idempotency_key:
        digest = hashlib.sha256(msgspec.json.encode(submission, order="sorted")).hexdigest()
        if earlier := store.find_by_key(connection, workspace_id, submission.idempotency_key):
            turn, its_digest = earlier
            if its_digest != digest:
                raise IdempotencyConflict("This Idempotency-Key was used before, with another request.")
            return turn
    session_id, caller_id = _session(connection, submission)
    check_budget(connection, workspace_id, get_workspace(connection, workspace_id).settings, caller_id)
    seq = _next_seq(connection, session_id)
    submission = _masked(submission, Masker(vault.secrets(connection, workspace_id)))
    sessions.add_message(connection, session_id, seq, "user", submission.request.command)
    return store.create_turn(connection, submission, session_id, seq, digest)


def _session(connection: sa.Connection, submission: Submission) -> tuple[str, str | None]:
    """Its id, and whose it is."""
    workspace_id, caller_id = submission.workspace_id, submission.caller_id
    if submission.session_id:
        session = sessions.get_session(connection, workspace_id, submission.session_id)
        return session.id, session.caller_id
    return sessions.session_for(connection, workspace_id, caller_id, fresh=submission.new_session), caller_id


def _next_seq(connection: sa.Connection, session_id: str) -> int:
    if (last := store.last_turn(connection, session_id)) is None:
        return 1
    if last.done_seq is None:
        raise Busy(last)
    return last.done_seq + 1


def _masked(submission: Submission, masker: Masker) -> Submission:
    request = submission.request
    command, context = masker.mask(request.command), request.context and masker.mask(request.context)
    return replace(submission, request=replace(request, command=command, context=context))
