"""One owner's hold on a turn: its position, rebuilt from what is stored, and the commits that move it on.

Memory changes first and the commit is queued with no `await` between, so work can be cancelled at any point.
If a commit fails, the pen fails, this object is dropped, and the next attempt starts from what was stored.
"""

import time
from copy import deepcopy
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from madi import events
from madi.agent.history import History
from madi.db.database import Change
from madi.journal import store as journal_store
from madi.journal.frames import Ending
from madi.journal.writing import Pen
from madi.models.interface import AssistantMessage, Message, Model, Usage, UserMessage
from madi.sessions import store as sessions
from madi.sessions import transcript
from madi.sessions.usage import add_usage
from madi.turns import store
from madi.turns.halt import Halt
from madi.turns.turn import Claim
from madi.workspaces.store import get_workspace
from madi.workspaces.workspace import WorkspaceSettings


@dataclass(frozen=True)
class Position:
    turn: Claim
    workspace: WorkspaceSettings
    history: History
    said: list[str]
    last_seq: int


def take_over(connection: sa.Connection, turn_id: str) -> Position | None:
    """Become the turn's owner, and read where it stands."""
    if (turn := store.claim(connection, turn_id)) is None:
        return None
    messages = transcript.read_from(connection, turn.session_id, turn.summary_until)
    history = History(turn.summary, turn.summary_until, msgspec.convert(messages, list[Message]))
    said: list[str] = []
    cursor = turn.open_seq
    while turn.attempt > 1 and (page := journal_store.read_page(connection, turn_id, cursor)).frames:
        said += [event.text for _, event in page.events() if isinstance(event, events.Text)]
        cursor = page.cursor
    return Position(turn, get_workspace(connection, turn.workspace_id).settings, history, said, cursor)


class Attempt:
    def __init__(self, position: Position, pen: Pen, model: Model, halt: Halt) -> None:
        self.turn = position.turn
        self.request = position.turn.request
        self.progress = position.turn.progress
        self.workspace = position.workspace
        self.history = position.history
        self.pen = pen
        self.model = model
        self.halt = halt
        self._said = position.said
        self._saved_summary_until = self.history.start
        self._clock_started: float | None = None

    @property
    def unrecorded_text(self) -> str:
        return "".join(self._said)[self.progress.recorded_characters :]

    def start_clock(self) -> float:
        """Count time against `max_response_seconds` from now on. Return what is left."""
        self._clock_started = time.monotonic() - self.progress.seconds
        return self.request.max_response_seconds - self.progress.seconds

    def begin(self) -> None:
        if not self.progress.begun:
            self.progress.begun = True
            self.history.add(UserMessage(self.request.command))

    def say(self, deltas: list[str]) -> None:
        self.pen.emit(*map(events.Text, deltas))
        self._said += deltas

    def record(self, message: AssistantMessage) -> None:
        if message.text or message.tool_calls:  # providers refuse an empty message
            self.history.add(message)
        self.progress.steps += 1
        self.progress.recorded_characters = sum(map(len, self._said))

    def charge(self, usage: Usage) -> None:
        before = self.progress.usage or Usage(cost_usd=0)
        priced = before.cost_usd is not None and usage.cost_usd is not None
        self.progress.usage = Usage(
            before.input_tokens + usage.input_tokens,
            before.output_tokens + usage.output_tokens,
            (before.cost_usd or 0) + (usage.cost_usd or 0) if priced else None,
        )

    async def save(self, *changes: Change) -> None:
        """Commit the position, the events emitted so far and these changes, all or none."""
        await self.pen.commit(_in_order(self._checkpoint(), *changes))

    async def release(self) -> None:
        await self.save(lambda connection: store.move(connection, self.turn.id, "release"))

    async def end(self, outcome: events.Outcome, error: events.Error | None = None) -> None:
        self.begin()
        if cut_off := self.unrecorded_text:
            self.record(AssistantMessage(cut_off))
        spent = self.progress.usage or Usage()
        usage = events.Usage(spent.input_tokens, spent.output_tokens, spent.cost_usd, self.model.name)
        self.pen.emit(usage, *([error] if error else []))
        turn, checkpoint, seq = self.turn, self._checkpoint(), self.pen.last_seq + 1

        def close(connection: sa.Connection) -> Ending:
            checkpoint(connection)
            sessions.add_message(connection, turn.session_id, seq, "assistant", "".join(self._said))
            add_usage(connection, turn.workspace_id, turn.caller_id, usage)
            return store.end(connection, turn.id, outcome, seq)

        await self.pen.end(close)

    def _checkpoint(self) -> Change:
        """A copy of the position as it is now, for it may move on before the commit runs."""
        if self._clock_started is not None:
            self.progress.seconds = time.monotonic() - self._clock_started
        turn, progress = self.turn, deepcopy(self.progress)
        position, unsaved = self.history.take_unsaved()
        summary, until = self.history.summary, self.history.start
        compacted, self._saved_summary_until = until != self._saved_summary_until, until

        def write(connection: sa.Connection) -> None:
            transcript.append(connection, turn.session_id, position, unsaved)
            if compacted:
                transcript.set_summary(connection, turn.session_id, summary, until)
            store.save_progress(connection, turn.id, progress)

        return write


def _in_order(*changes: Change) -> Change:
    return lambda connection: [change(connection) for change in changes]
