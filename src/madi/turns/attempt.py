"""One owner's hold on a turn: its position, and the commits that move it on.

Memory changes first, and its commit is queued with no `await` between, so work may be cancelled anywhere.
If a commit fails, the pen fails and this object is dropped. The next attempt starts from what was stored.
"""

import time

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from madi import events
from madi.db.database import Change
from madi.errors import BudgetExceeded
from madi.models.interface import AssistantMessage, Usage
from madi.monitoring.work import TurnAttempt
from madi.sessions import transcript
from madi.sessions.usage import add_usage, check_budget, has_budget
from madi.tools.interface import Tool
from madi.turns import store
from madi.turns.engine import Engine
from madi.turns.halt import Halt
from madi.turns.position import Position
from madi.turns.reply import STEP_SEPARATOR
from madi.vault.masking import Masker


class Attempt:
    def __init__(self, engine: Engine, position: Position, halt: Halt) -> None:
        turn = position.turn
        self.engine = engine
        self.position = position
        self.halt = halt
        self.turn = turn
        self.request = turn.request
        self.progress = turn.progress
        self.history = position.history
        self.history.request_position = (
            self.history.start if self.progress.request_position is None else self.progress.request_position
        )
        self.workspace = position.workspace
        self.model = engine.models.choose(position.workspace.model)
        self.masker = Masker(position.secrets)
        self.folder = engine.files.folder(turn.workspace_id, turn.session_id, turn.id)
        self.pen = engine.journal.pen(turn.id, turn.session_id, turn.attempt, position.last_seq)
        self.watched = TurnAttempt(
            turn.id, turn.session_id, turn.workspace_id, turn.attempt, self.model.name, bool(position.run)
        )
        self._saved_summary = self.history.summary, self.history.start
        self._clock_started: float | None = None
        self._step_has_text = bool(self.unrecorded_text)
        self._unsaved_usage: dict[str | None, Usage] = {}
        # A turn from schema 0008 has usage that names no model, and is not in the usage table yet.
        if (earlier := self.progress.usage) and earlier.model is None:
            self.progress.usage = None
            self.charge(replace(earlier, model=self.model.name))

    @property
    def steps(self) -> int:
        return self.progress.steps

    @property
    def unrecorded_text(self) -> str:
        recorded = self.progress.recorded_characters
        text = self.position.reply.text[recorded:]
        return text.removeprefix(STEP_SEPARATOR) if recorded else text

    @property
    def usage(self) -> Usage:
        return self.progress.usage or Usage(model=self.model.name)

    def start_clock(self) -> float:
        """Count time against `max_response_seconds` from now on. Return what is left."""
        if self._clock_started is None:
            self._clock_started = time.monotonic() - self.progress.seconds
        return self.request.max_response_seconds - (time.monotonic() - self._clock_started)

    async def tools(self) -> dict[str, Tool]:
        return await self.engine.tools.of(self.turn.workspace_id, self.workspace, self.position.secrets)

    def emit(self, *emitted: events.Event) -> None:
        """Save right after anything but text, or a crash could leave the event without its cause."""
        self.pen.emit(*emitted)
        self.position.reply.add(*emitted)

    def say(self, deltas: list[str]) -> None:
        """Send the agent's text. A step's text does not run on from the one before."""
        if not self._step_has_text:
            self._step_has_text = True
            if self.position.reply.text[-1:].strip():
                deltas = [STEP_SEPARATOR, *deltas]
        self.emit(*map(events.Text, deltas))

    def record(self, message: AssistantMessage) -> None:
        """Add a message that holds all the unrecorded text to the history."""
        if message.text or message.tool_calls:  # providers refuse an empty one
            self.history.add(message)
        self.progress.recorded_characters = len(self.position.reply.text)
        self._step_has_text = False

    def record_step(self, message: AssistantMessage) -> None:
        self.record(message)
        self.progress.steps += 1

    def charge(self, usage: Usage) -> None:
        """Add to the turn's usage. It counts against the budgets from the next commit on."""
        total, unsaved = self.progress.usage, self._unsaved_usage.get(usage.model)
        self.progress.usage = total + usage if total else usage
        self._unsaved_usage[usage.model] = unsaved + usage if unsaved else usage

    async def check_budget(self) -> None:
        """Raise TurnFailed if a budget is used up."""
        if not has_budget(self.workspace):
            return
        if self._unsaved_usage:
            await self.save()
        try:
            await self.engine.database.read(
                check_budget, self.turn.workspace_id, self.workspace, self.turn.caller_id
            )
        except BudgetExceeded as refusal:
            raise events.TurnFailed("budget_exceeded", refusal.message) from None

    async def save(self, *changes: Change | None) -> None:
        """Commit the position, the events emitted so far and these changes: all or none."""
        steps = [self.checkpoint(), *filter(None, changes)]
        await self.pen.commit(lambda connection: [step(connection) for step in steps])

    def checkpoint(self, *, ends_turn: bool = False) -> Change:
        """Stores the position as it is now, for it may move on before the commit runs."""
        if self._clock_started is not None:
            self.progress.seconds = time.monotonic() - self._clock_started
        turn, progress = self.turn, msgspec.to_builtins(self.progress)
        unsaved, summary = self.history.take_unsaved(), (self.history.summary, self.history.start)
        compacted, self._saved_summary = summary != self._saved_summary, summary
        spent, self._unsaved_usage = self._unsaved_usage, {}
        counts_for = self.usage.model if ends_turn else None
        if counts_for:
            spent.setdefault(counts_for, Usage(model=counts_for))

        def write(connection: sa.Connection) -> None:
            transcript.append(connection, turn.session_id, unsaved.start, unsaved.added)
            transcript.replace(connection, turn.session_id, unsaved.replaced)
            if compacted:
                transcript.set_summary(connection, turn.session_id, *summary)
            for model, usage in spent.items():
                add_usage(
                    connection, turn.workspace_id, turn.caller_id, usage, turns=int(model == counts_for)
                )
            store.save_progress(connection, turn.id, progress)

        return write
