"""Running a step's tool calls, so that none runs without leave and none runs twice.

A call is announced, perhaps asked about and answered, started, and finished. Each stage commits with its
event, so a later attempt picks each call up where it was.
"""

import asyncio
import hashlib
import logging
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import timedelta

import msgspec
import sqlalchemy as sa

from madi import events
from madi.common.json_schema import value_fault
from madi.common.text import abridged, storable
from madi.db.columns import new_id, now
from madi.errors import Refusal, Unavailable
from madi.models.interface import ToolCall, ToolMessage, ToolSpec
from madi.monitoring.work import ToolRun
from madi.outbox import store as outbox
from madi.tools.interface import Arguments, Context, Result, Tool, ToolError
from madi.tools.policy import question_before, summary_of
from madi.tools.registry import policy_of
from madi.turns.approvals import store as approvals
from madi.turns.approvals.store import Approval
from madi.turns.attempt import Attempt
from madi.turns.turn import CallState

log = logging.getLogger(__name__)

STREAM_CHARACTERS = 4_000
_KEPT_CHARACTERS = 100_000
_MAX_PARALLEL = 8
_MAX_SAME_FAILURES = 3
UNKNOWN_OUTCOME = "The call was interrupted, and its outcome is unknown. It was not run again."
_REFUSALS: dict[str | None, str] = {
    "deny": "The user denied this call.",
    "skip": "The user did not provide the secret.",
    "timeout": "Nobody answered in time, so this was denied.",
    "canceled": "The turn was cancelled before anybody answered.",
}


class Parked(Exception):
    """All that is left to do waits for a person."""


@dataclass(frozen=True)
class Calls:
    attempt: Attempt
    tools: Mapping[str, Tool]
    specs: tuple[ToolSpec, ...] = ()
    """What the model is offered."""
    may_ask: bool = True
    """If not, a call that needs a person fails."""
    _slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_MAX_PARALLEL))
    _folder_lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def answer(self, calls: Sequence[ToolCall]) -> None:
        states = self.attempt.progress.calls
        if new := [call for call in calls if call.id not in states]:
            for call in new:
                states[call.id] = CallState(new_id())
                self.attempt.emit(events.ToolUse(call.name, _summary(call), call.id))
            await self.attempt.save()
        try:
            async with asyncio.TaskGroup() as group:
                for call in calls:
                    group.create_task(self._advance(call, states[call.id]))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        if states:
            raise Parked

    async def _advance(self, call: ToolCall, state: CallState) -> None:
        try:
            if not await self._take_answer(call, state):
                return
            tool, arguments = await self._admit(call, state)
            context = self._context(state)
            if not (state.approval_id or state.started) and (
                question := question_before(tool, arguments, context)
            ):
                await self._ask(call, state, question)
                return
        except Unavailable:
            raise
        except (ToolError, Refusal) as refusal:
            await self._finish(call, Result(str(refusal), ok=False))
            return
        async with self._folder_lock if tool.changes_folder else nullcontext(), self._slots:
            state.started = True
            self.attempt.progress.used_folder |= tool.changes_folder
            await self.attempt.save()
            with self._watch(call) as watched:
                result = await self._run(tool, arguments, context)
                watched.error = None if result.ok else "tool_error"
            await self._finish(call, result)

    async def _take_answer(self, call: ToolCall, state: CallState) -> bool:
        """False while the call waits for a person. Raises if they refused."""
        if state.approval_id is None:
            return True
        attempt = self.attempt
        approval = attempt.position.closed_approvals.get(state.approval_id)
        if approval is None and "cancel" not in attempt.halt.requested:
            return False
        if not state.answered:
            record_answer(attempt, state)
            await attempt.save()
            if approval and approval.outcome == "timeout":
                with self._watch(call) as watched:
                    watched.error = "approval_expired"
        if refusal := _REFUSALS.get(approval.outcome if approval else "canceled"):
            raise ToolError(
                f"{refusal} Their reason: {approval.reason}" if approval and approval.reason else refusal
            )
        return True

    async def _admit(self, call: ToolCall, state: CallState) -> tuple[Tool, Arguments]:
        tool = self.tools.get(call.name)
        if state.started and not (tool and tool.repeatable):
            raise ToolError(UNKNOWN_OUTCOME)
        if tool is None:
            raise ToolError(f"There is no tool named {call.name}.")
        if policy_of(tool, self.attempt.workspace) == "deny":
            raise ToolError(f"This workspace does not allow {call.name}.")
        if self.attempt.progress.failures.get(_fingerprint(call), 0) >= _MAX_SAME_FAILURES:
            raise ToolError(
                "This very call has failed again and again, so it was not run. Try something else."
            )
        arguments = _arguments(call)
        if fault := await value_fault(tool.spec.parameters, arguments):
            raise ToolError(f"The arguments do not fit the tool.\n{fault}")
        approval = self.attempt.position.closed_approvals.get(state.approval_id or "")
        if approval and approval.question.operations not in (None, tool.operations(arguments)):
            raise ToolError(f"{call.name} was changed while it waited for approval, so it was not run.")
        return tool, arguments

    async def _ask(self, call: ToolCall, state: CallState, question: events.InputRequired) -> None:
        if not self.may_ask or "cancel" in self.attempt.halt.requested:
            raise ToolError("This call needs a person's answer, and cannot wait for one.")
        attempt, turn, approval_id, asked_at = self.attempt, self.attempt.turn, new_id(), now()
        expires_at = asked_at + timedelta(seconds=attempt.engine.settings.approval_timeout_seconds)
        question.approval_id, question.tool_use_id, question.expires_at = approval_id, call.id, expires_at
        if question.kind == "secret":
            question.secret_url = attempt.engine.links.secret_url(turn.workspace_id, approval_id)
        else:
            question.decide_url = attempt.engine.links.decide_url(turn.workspace_id, approval_id)
        approval = Approval(
            approval_id,
            turn.session_id,
            turn.id,
            turn.workspace_id,
            turn.caller_id,
            call.name,
            question,
            asked_at,
            expires_at,
        )

        def create(connection: sa.Connection) -> None:
            approvals.create(connection, approval)
            news = approval.described()
            outbox.announce(
                connection, turn.workspace_id, attempt.workspace, turn.session_id, "approval.requested", news
            )

        state.approval_id, attempt.progress.asked_a_person = approval_id, True
        attempt.emit(question)
        await attempt.save(create)

    async def _run(self, tool: Tool, arguments: Arguments, context: Context) -> Result:
        try:
            result = await tool.run(arguments, context)
            return replace(result, change=await context.folder.capture()) if tool.changes_folder else result
        except Unavailable:
            raise
        except (ToolError, Refusal) as error:
            return Result(str(error), ok=False)
        except Exception:
            log.exception("The tool %s failed", tool.spec.name)
            return Result("The tool failed. The server's log has the cause.", ok=False)

    async def _finish(self, call: ToolCall, result: Result) -> None:
        attempt, output = self.attempt, storable(result.output)
        if attempt.position.secrets:
            output = await asyncio.to_thread(attempt.masker.mask, output, truncated=result.truncated)
        record_result(attempt, call, replace(result, output=output))
        await attempt.save(result.change)

    def _watch(self, call: ToolCall) -> AbstractContextManager[ToolRun]:
        engine = self.attempt.engine
        return engine.monitor.watch(
            ToolRun(call.name, call.id, self.tools.get(call.name) in engine.tools.built_in)
        )

    def _context(self, state: CallState) -> Context:
        attempt, turn = self.attempt, self.attempt.turn
        return Context(
            workspace_id=turn.workspace_id,
            workspace=attempt.workspace,
            session_id=turn.session_id,
            caller_id=turn.caller_id,
            idempotency_key=state.key,
            folder=attempt.folder,
            secrets=attempt.position.secrets,
        )


def record_answer(attempt: Attempt, state: CallState) -> None:
    """An approval that is still open is cancelled when the turn ends."""
    closed = attempt.position.closed_approvals.get(state.approval_id or "")
    state.answered = True
    attempt.emit(events.InputResolved(state.approval_id, closed.outcome if closed else "canceled"))


def record_result(attempt: Attempt, call: ToolCall, result: Result) -> None:
    progress, output = attempt.progress, result.output
    attempt.history.add(ToolMessage(call.id, call.name, result.ok, abridged(output, _KEPT_CHARACTERS)))
    progress.references = list(dict.fromkeys([*progress.references, *result.references]))
    if result.ok:
        progress.failures.clear()  # something has changed, so a call that failed may work now
    else:
        progress.failures[_fingerprint(call)] = progress.failures.get(_fingerprint(call), 0) + 1
    if progress.calls.pop(call.id, None):  # else it was never announced
        truncated = result.truncated or len(output) > STREAM_CHARACTERS
        attempt.emit(events.ToolResult(call.name, result.ok, output[:STREAM_CHARACTERS], truncated, call.id))


def _arguments(call: ToolCall) -> Arguments:
    try:
        arguments = msgspec.json.decode(call.arguments.strip() or "{}", type=Arguments)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ToolError(f"The arguments are not a JSON object: {error}") from None
    return arguments


def _summary(call: ToolCall) -> str:
    try:
        return summary_of(call.name, _arguments(call))
    except ToolError:
        return call.name


def _fingerprint(call: ToolCall) -> str:
    return hashlib.sha256(f"{call.name} {call.arguments}".encode()).hexdigest()[:16]
