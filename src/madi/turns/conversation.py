"""What is said in a turn: the events that readers get, kept in step with the history that the model sees."""

import msgspec
import sqlalchemy as sa

from madi import events
from madi.agent.history import History
from madi.db.database import Change
from madi.journal.store import read_events
from madi.journal.writing import Superseded, TurnWriter
from madi.models.interface import AssistantMessage, ModelMessage, UserMessage
from madi.sessions import transcript
from madi.turns.claim import Claim
from madi.turns.progress import Progress
from madi.turns.reply import STEP_SEPARATOR, ReplyBuilder


class _State(msgspec.Struct, omit_defaults=True):
    begun: bool = False
    """The user's message is in the transcript."""
    request_position: int | None = None
    """Where in the transcript it is."""
    steps: int = 0
    recorded_characters: int = 0
    """How much of the text that was sent the transcript holds."""


class Conversation:
    def __init__(self, claim: Claim, progress: Progress, writer: TurnWriter) -> None:
        self.history = History(messages=list(claim.past or ()))
        self.reply = ReplyBuilder(claim.turn.session_id)
        """All the turn's events so far."""
        self._claim = claim
        self._state = progress.of(_State)
        self._writer = writer
        self._saved_summary: tuple[str | None, int] = None, 0
        self._step_has_text = False

    def load(self, connection: sa.Connection) -> None:
        """Read the session's transcript, and the events of earlier attempts."""
        turn, state = self._claim.turn, self._state
        if (saved := transcript.get_summary(connection, turn.session_id)) is None:
            raise Superseded
        summary, start = self._saved_summary = saved
        messages = msgspec.convert(
            transcript.read_from(connection, turn.session_id, start), list[ModelMessage]
        )
        position = start if state.request_position is None else state.request_position
        self.history = History(summary, start, messages, position)
        if position < start:
            stored = transcript.read_at(connection, turn.session_id, position)
            self.history.summarized_request = msgspec.convert(stored, UserMessage)
        if self._claim.last_seq > turn.open_seq:
            self.reply.add(*read_events(connection, turn.id, turn.open_seq)[0])
        self._step_has_text = bool(self.unrecorded_text)

    @property
    def begun(self) -> bool:
        return self._state.begun

    @property
    def steps(self) -> int:
        return self._state.steps

    @property
    def unrecorded_text(self) -> str:
        recorded = self._state.recorded_characters
        text = self.reply.text[recorded:]
        return text.removeprefix(STEP_SEPARATOR) if recorded else text

    def begin(self, message: UserMessage | None = None) -> None:
        """Add the user's message to the history, unless an earlier attempt has."""
        if not self.begun:
            self._state.begun = True
            self._state.request_position = self.history.request_position = self.history.end
            command = self._claim.request.command
            self.history.add(
                message or UserMessage(command if command.strip() else "[The user says nothing.]")
            )

    def emit(self, *emitted: events.Event) -> None:
        """Send events. Save right after any but text, or a crash could leave the event without its cause."""
        self._writer.emit(*emitted)
        self.reply.add(*emitted)

    def say(self, deltas: list[str]) -> None:
        """Send the agent's text. A step's text does not run on from the one before."""
        if not self._step_has_text:
            self._step_has_text = True
            if self.reply.text[-1:].strip():
                deltas = [STEP_SEPARATOR, *deltas]
        self.emit(*map(events.Text, deltas))

    def record(self, message: AssistantMessage) -> None:
        """Add a message that holds all the unrecorded text to the history."""
        if message.text or message.tool_calls:  # providers refuse an empty one
            self.history.add(message)
        self._state.recorded_characters = len(self.reply.text)
        self._step_has_text = False

    def record_step(self, message: AssistantMessage) -> None:
        self.record(message)
        self._state.steps += 1

    def take_unsaved(self) -> Change:
        """The change that stores what the history has gained since the last call."""
        session_id, unsaved = self._claim.turn.session_id, self.history.take_unsaved()
        summary = self.history.summary, self.history.start
        compacted, self._saved_summary = summary != self._saved_summary, summary

        def write(connection: sa.Connection) -> None:
            transcript.append(connection, session_id, unsaved.start, unsaved.added)
            transcript.replace(connection, session_id, unsaved.replaced)
            if compacted:
                transcript.set_summary(connection, session_id, *summary)

        return write
