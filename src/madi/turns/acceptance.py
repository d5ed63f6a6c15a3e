"""The transaction that turns a message into a stored turn, or refuses it and stores nothing."""

import hashlib
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from madi.db.columns import now
from madi.errors import BudgetExceeded, InvalidRequest, Refusal, SessionBusy
from madi.scenarios.runs import store as runs
from madi.scenarios.runs.run import Start
from madi.sessions import store as sessions
from madi.sessions import transcript
from madi.sessions.usage import check_budget
from madi.turns import store
from madi.turns.turn import Submission, Turn, TurnRequest
from madi.vault.masking import Masker
from madi.vault.vault import Vault
from madi.workspaces.store import get_workspace

Lookup = Start | Refusal | None
"""What came of looking for the scenario that a message names. A refusal counts only if a run must start."""


class Busy(SessionBusy):
    def __init__(self, turn: Turn) -> None:
        message = "The session has a turn in progress. Wait for it, cancel it, or set on_busy."
        super().__init__(message, details={"session_id": turn.session_id})
        self.turn = turn


class AlreadyContinued(Exception):
    """Another request has continued the turn that `ClientHistory.continues` names."""


@dataclass(frozen=True)
class ClientHistory:
    """Comes with a message from a client that sends its whole conversation each time."""

    key: str
    """What the request that continues this turn will look for."""
    continues: str | None
    """The turn that this one continues. Each is continued once."""
    digest: str
    """Of the request as it was sent. The submission will not do, since a repeat is given another session."""


def accept(
    connection: sa.Connection,
    turn_id: str,
    submission: Submission,
    lookup: Lookup,
    vault: Vault,
    actor: str,
    history: ClientHistory | None,
) -> Turn:
    workspace_id, request, digest = submission.workspace_id, submission.request, None
    if key := submission.idempotency_key:
        digest = history.digest if history else _digest(submission)
        if earlier := store.find_by_key(connection, workspace_id, key, digest):
            return earlier
    if history and history.continues and not store.take_history_key(connection, history.continues):
        raise AlreadyContinued

    session_id, caller_id = _session(connection, submission, actor)
    seq = _next_seq(connection, session_id)
    run_id = _run(connection, submission, lookup, session_id, caller_id) if lookup or seq > 1 else None
    if not (run_id or request.command.strip() or request.attachments):
        raise InvalidRequest("command: must not be blank, unless it goes to a scenario.")
    if run_id and request.response_schema is not None:
        raise InvalidRequest("response_schema: a scenario's result is its slots, so it takes no schema.")
    try:
        check_budget(connection, workspace_id, get_workspace(connection, workspace_id).settings, caller_id)
    except BudgetExceeded:
        if not run_id:
            raise
        request = replace(request, without_model=True)  # a check-in must not break off over tokens

    mask = Masker(vault.secrets(connection, workspace_id, session_id, caller_id)).mask
    request = replace(
        request,
        command=mask(request.command),
        context=request.context and mask(request.context),
        run_id=run_id,
    )
    sessions.add_message(connection, session_id, seq, "user", request.command)
    return store.create_turn(
        connection,
        turn_id,
        workspace_id,
        session_id,
        seq,
        request,
        key,
        digest,
        history.key if history else None,
    )


def accept_abandonment(
    connection: sa.Connection, turn_id: str, workspace_id: str, session_id: str, *, only_if_idle: bool
) -> Turn | None:
    """A turn with no user message, in which the scenario takes `abandoned`. None if there is no need."""
    sessions.get_session(connection, workspace_id, session_id)
    run = runs.open_run(connection, session_id)
    if run is None or (only_if_idle and run.idle_at > now()):
        return None
    request, seq = TurnRequest("", run_id=run.id, abandon=True), _next_seq(connection, session_id)
    return store.create_turn(connection, turn_id, workspace_id, session_id, seq, request)


def _digest(submission: Submission) -> str:
    return hashlib.sha256(msgspec.json.encode(submission, order="sorted")).hexdigest()


def _session(connection: sa.Connection, submission: Submission, actor: str) -> tuple[str, str | None]:
    """Its id, and whose it is."""
    workspace_id, caller_id = submission.workspace_id, submission.caller_id
    if submission.session_id:
        session = sessions.get_session(connection, workspace_id, submission.session_id, caller_id)
        sessions.note_author(connection, session.id, actor)
        return session.id, session.caller_id
    session_id = sessions.session_for(
        connection, workspace_id, caller_id, actor, fresh=submission.new_session
    )
    transcript.append(connection, session_id, 0, submission.past)
    return session_id, caller_id


def _next_seq(connection: sa.Connection, session_id: str) -> int:
    if (last := store.last_turn(connection, session_id)) is None:
        return 1
    if last.done_seq is None:
        raise Busy(last)
    return last.done_seq + 1


def _run(
    connection: sa.Connection, submission: Submission, lookup: Lookup, session_id: str, caller_id: str | None
) -> str | None:
    """The run that the message goes to: the session's open one, else a new one if a scenario is named."""
    if run := runs.open_run(connection, session_id):
        if submission.scenario and submission.scenario.slug != (run.slug if run.scenario_id else None):
            message = "The session is in another scenario. End that one first, or set new_session."
            raise SessionBusy(message, details={"session_id": session_id})
        return str(run.id)
    if isinstance(lookup, Refusal):
        raise lookup
    return (
        runs.create_run(connection, submission.workspace_id, session_id, caller_id, lookup)
        if lookup
        else None
    )
