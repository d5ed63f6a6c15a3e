"""Letting go of a turn: for good, for a person's answer, or for the next server."""

import msgspec
import sqlalchemy as sa

from madi import events
from madi.db.columns import now
from madi.journal.frames import Ending
from madi.models.interface import AssistantMessage
from madi.outbox import store as outbox
from madi.scenarios.runs.run import Run
from madi.scenarios.runs.store import save_run
from madi.sessions.store import add_message
from madi.tools.interface import Result
from madi.turns import store
from madi.turns.approvals import store as approvals
from madi.turns.attempt import Attempt
from madi.turns.calls import UNKNOWN_OUTCOME, record_answer, record_result
from madi.turns.opening import begin
from madi.workspaces.workspace import WorkspaceSettings


async def release(attempt: Attempt) -> None:
    await attempt.save(lambda connection: store.move(connection, attempt.turn.id, "release"))


async def park(attempt: Attempt) -> bool:
    """False if it need not wait after all."""
    turn, known, checkpoint = attempt.turn, attempt.position.closed_approvals.keys(), attempt.checkpoint()

    def wait_unless_answered(connection: sa.Connection) -> bool:
        checkpoint(connection)
        # News that came while the turn ran could not wake it, so look again, under its row's lock.
        answered = approvals.closed_of_turn(connection, turn.session_id, turn.id).keys() - known
        waits = not answered and not store.cancel_requested(connection, turn.id)
        store.move(connection, turn.id, "park" if waits else "release")
        return waits

    return await attempt.pen.commit(wait_unless_answered)


async def end(attempt: Attempt, outcome: events.Outcome, error: events.Error | None = None) -> None:
    turn, progress, reply = attempt.turn, attempt.progress, attempt.position.reply
    files = await attempt.folder.outputs() if progress.used_folder else []
    run = attempt.position.run
    if run:
        _conclude(run, outcome)
    tie_up_history(attempt)
    last_events = (
        events.Structured(progress.form.result) if progress.form.filled and outcome == "completed" else None,
        events.References(progress.references) if progress.references else None,
        run.as_event() if run else None,
        msgspec.convert(attempt.usage, events.Usage, from_attributes=True),
        events.Attachment(files) if files else None,
        error,
    )
    attempt.emit(*filter(None, last_events))
    checkpoint, seq = attempt.checkpoint(ends_turn=True), attempt.pen.last_seq + 1

    def close(connection: sa.Connection) -> Ending:
        checkpoint(connection)
        add_message(connection, turn.session_id, seq, "assistant", reply.text, files)
        if progress.asked_a_person:
            approvals.cancel_all(connection, turn.session_id, turn.id)
        if run and run.ended_at:
            _report_end(connection, run, attempt.workspace)
        ending = store.end(connection, turn.id, outcome, seq)
        if url := turn.request.callback_url:
            outbox.enqueue(connection, turn.workspace_id, turn.session_id, url, reply.finish(ending.status))
        return ending

    attempt.watched.outcome = await attempt.pen.end(close)
    attempt.watched.error = error.code if error else None


def _conclude(run: Run, outcome: events.Outcome) -> None:
    if outcome == "failed":  # it may have stopped between two nodes, where no message could reach it
        run.outcome = run.outcome or "failed"
    if run.outcome:
        run.ended_at = now()


def _report_end(connection: sa.Connection, run: Run, workspace: WorkspaceSettings) -> None:
    save_run(connection, run)
    if run.scenario_id:  # a draft is only a trial
        whose = {"run_id": run.id, "session_id": run.session_id, "caller_id": run.caller_id}
        news = msgspec.to_builtins(run.as_event()) | whose
        outbox.announce(connection, run.workspace_id, workspace, run.session_id, "scenario.ended", news)


def tie_up_history(attempt: Attempt) -> None:
    """However the turn stopped, the next one needs its text, and a result for every call."""
    begin(attempt)
    for call in attempt.history.unanswered():
        state = attempt.progress.calls.get(call.id)
        if state and state.approval_id and not state.answered:
            record_answer(attempt, state)
        output = UNKNOWN_OUTCOME if state and state.started else "The turn ended before this call ran."
        record_result(attempt, call, Result(output, ok=False))
    attempt.record(AssistantMessage(attempt.unrecorded_text))
