"""One owner's hold on a turn: its position, and the commits that move it on.

Memory changes first, and its commit is queued with no `await` between, so work may be cancelled anywhere.
If a commit fails, the pen fails and this object is dropped. The next attempt starts from what was stored.
"""

import time

import msgspec
import sqlalchemy as sa

from madi import events
from madi.db.database import Change
from madi.models.interface import AssistantMessage, Usage
from madi.monitoring.work import TurnAttempt
from madi.sessions import transcript
from madi.tools.interface import Tool
from madi.turns import store
from madi.turns.engine import Engine
from madi.turns.halt import Halt
from madi.turns.position import Position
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
        self.workspace = position.workspace
        self.model = engine.models.choose(position.workspace.model)
        self.masker = Masker(position.secrets)
        self.folder = engine.files.folder(turn.workspace_id, turn.session_id, turn.id)
        self.pen = engine.journal.pen(turn.id, turn.session_id, turn.attempt, position.last_seq)
        self.watched = TurnAttempt(
            turn.id, turn.session_id, turn.workspace_id, turn.attempt, self.model.name, bool(position.run)
        )
        self._saved_summary_until = self.history.start
        self._clock_started: float | None = None

    @property
    def steps(self) -> int:
        return self.progress.steps

    @property
    def unrecorded_text(self) -> str:
        return self.position.reply.text[self.progress.recorded_characters :]

    def start_clock(self) -> float:
        """Count time against `max_response_seconds` from now on. Return what is left."""
        if self._clock_started is None:
            self._clock_started = time.monotonic() - self.progress.seconds
        return self.request.max_response_seconds - (time.monotonic() - self._clock_started)

    async def tools(self) -> dict[str, Tool]:
        return await self.engine.shed.tools(self.turn.workspace_id, self.workspace, self.position.secrets)

    def emit(self, *emitted: events.Event) -> None:
        """Save right after anything but text, or a crash could leave the event without its cause."""
        self.pen.emit(*emitted)
        self.position.reply.add(*emitted)

    def say(self, deltas: list[str]) -> None:
        self.emit(*map(events.Text, deltas))

    def record(self, message: AssistantMessage) -> None:
        """Add a message that holds all the unrecorded text to the history."""
        if message.text or message.tool_calls:  # providers refuse an empty one
            self.history.add(message)
        self.progress.recorded_characters = len(self.position.reply.text)

    def record_step(self, message: AssistantMessage) -> None:
        self.record(message)
        self.progress.steps += 1

    def charge(self, usage: Usage) -> None:
        before = self.progress.usage or Usage(cost_usd=0)
        self.progress.usage = Usage(
            before.input_tokens + usage.input_tokens,
            before.output_tokens + usage.output_tokens,
            None if before.cost_usd is None or usage.cost_usd is None else before.cost_usd + usage.cost_usd,
        )

    async def save(self, *changes: Change | None) -> None:
        """Commit the position, the events emitted so far and these changes: all or none."""
        steps = [self.checkpoint(), *filter(None, changes)]
        await self.pen.commit(lambda connection: [step(connection) for step in steps])

    def checkpoint(self) -> Change:
        """Stores the position as it is now, for it may move on before the commit runs."""
        if self._clock_started is not None:
            self.progress.seconds = time.monotonic() - self._clock_started
        turn, progress = self.turn, msgspec.to_builtins(self.progress)
        start, unsaved = self.history.take_unsaved()
        summary, until = self.history.summary, self.history.start
        compacted, self._saved_summary_until = until != self._saved_summary_until, until

        def write(connection: sa.Connection) -> None:
            transcript.append(connection, turn.session_id, start, unsaved)
            if compacted:
                transcript.set_summary(connection, turn.session_id, summary, until)
            store.save_progress(connection, turn.id, progress)

        return write
