"""A turn as a task: as it stands, and as a stream of updates."""

from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any

import msgspec
import sqlalchemy as sa
from a2a import types
from google.protobuf.json_format import ParseDict  # type: ignore[import-untyped]

from madi import events
from madi.api.protocols.a2a.messages import HOW_TO_ANSWER
from madi.api.protocols.a2a.numbers import with_long_integers_quoted
from madi.api.protocols.questions import in_words
from madi.db.columns import new_id, now
from madi.journal.store import Gone, read_events
from madi.runtime import Runtime
from madi.turns import waits
from madi.turns.listing import Phase, TurnRecord

Update = types.TaskStatusUpdateEvent | types.TaskArtifactUpdateEvent
STATES: Mapping[Phase, types.TaskState] = {
    "working": types.TaskState.TASK_STATE_WORKING,
    "approval": types.TaskState.TASK_STATE_INPUT_REQUIRED,
    "secret": types.TaskState.TASK_STATE_AUTH_REQUIRED,
    "completed": types.TaskState.TASK_STATE_COMPLETED,
    "canceled": types.TaskState.TASK_STATE_CANCELED,
    "failed": types.TaskState.TASK_STATE_FAILED,
}
_ANSWER = "answer"


@dataclass
class TaskView:
    """What one client has been told of a turn."""

    record: TurnRecord
    phase: Phase
    cursor: int
    questions: Sequence[events.InputRequired] = ()
    _text: list[str] = field(default_factory=list)
    _artifacts: list[types.Artifact] = field(default_factory=list)
    _metadata: dict[str, Any] = field(default_factory=dict)
    _failure: str | None = None

    @classmethod
    def read(cls, connection: sa.Connection, record: TurnRecord, *, artifacts: bool = True) -> "TaskView":
        turn = record.turn
        view = cls(record, record.phase, turn.open_seq)
        if artifacts:
            past = _kept_after_pruning(record)
            with suppress(Gone):
                past, view.cursor = read_events(connection, turn.id, turn.open_seq)
            view._take(past)
        if turn.done_seq is None:  # after the events, so that no question among them is missed
            view._wait_for(waits.open_questions(connection, turn))
        return view

    def task(self) -> types.Task:
        record = self.record
        answer = [_answer("".join(self._text))] if self._text else []
        asked = types.Message(
            message_id=record.command_id,
            role=types.Role.ROLE_USER,
            parts=[types.Part(text=record.command or "")],
            **self._ids,
        )
        return types.Task(
            id=record.turn.id,
            context_id=record.turn.session_id,
            status=self._status(record.changed_at),
            artifacts=[*answer, *self._artifacts],
            history=[asked] if record.command_id else [],
            metadata=self._metadata or None,
        )

    def status_update(self, note: str | None = None) -> types.TaskStatusUpdateEvent:
        status = self._status(now(), note)
        return types.TaskStatusUpdateEvent(status=status, metadata=self._metadata or None, **self._ids)

    async def updates(self, runtime: Runtime) -> AsyncGenerator[Update]:
        """Until the turn ends or comes to need an approval. Raises `Gone`."""
        turn = self.record.turn
        async with aclosing(runtime.turns.follow(turn, self.cursor)) as pages:
            async for page in pages:
                self.cursor = page.cursor
                emitted = [event for _, event in page.events()]
                for update in self._take(emitted):
                    yield update
                if page.ending:
                    self.phase, self.questions = page.ending.status, ()
                    if self._text:
                        yield self._artifact_update(_answer(""), append=True, last=True)
                    yield self.status_update()
                elif any(isinstance(each, events.InputRequired | events.InputResolved) for each in emitted):
                    self._wait_for(await runtime.database.read(waits.open_questions, turn))
                    yield self.status_update()
                    if self.phase == "approval":
                        return

    @property
    def _ids(self) -> dict[str, Any]:
        return {"task_id": self.record.turn.id, "context_id": self.record.turn.session_id}

    def _wait_for(self, questions: Sequence[events.InputRequired]) -> None:
        self.questions = questions
        self.phase = min((question.kind for question in questions), default="working")

    def _take(self, emitted: Iterable[events.Event]) -> list[Update]:
        updates: list[Update] = []
        for event in _with_text_joined(emitted):
            match event:
                case events.Text():
                    updates.append(self._artifact_update(_answer(event.text), append=bool(self._text)))
                    self._text.append(event.text)
                case events.ToolUse() if self.phase == "working":
                    updates.append(self.status_update(event.summary or event.tool))
                case events.Structured() | events.Attachment():
                    made = _results(event)
                    self._artifacts += made
                    updates += (self._artifact_update(each, last=True) for each in made)
                case events.Scenario() | events.Usage() | events.Error():
                    self._metadata[event.name] = _fields(event)
                    self._failure = event.message if isinstance(event, events.Error) else self._failure
                case events.References() | events.RejectedAttachments():
                    self._metadata |= _fields(event)
        return updates

    def _artifact_update(
        self, artifact: types.Artifact, *, append: bool = False, last: bool = False
    ) -> types.TaskArtifactUpdateEvent:
        return types.TaskArtifactUpdateEvent(artifact=artifact, append=append, last_chunk=last, **self._ids)

    def _status(self, at: datetime, note: str | None = None) -> types.TaskStatus:
        status = types.TaskStatus(state=STATES[self.phase], timestamp=at)
        note = note or self._failure
        parts = [types.Part(text=note)] if note else []
        for question in self.questions:
            how = f"Give it at {question.secret_url}" if question.secret_url else HOW_TO_ANSWER
            parts += types.Part(text=f"{in_words(question)}\n{how}"), _data(_fields(question))
        if parts:
            status.message.CopyFrom(
                types.Message(message_id=new_id(), role=types.Role.ROLE_AGENT, parts=parts, **self._ids)
            )
        return status


def _kept_after_pruning(record: TurnRecord) -> list[events.Event]:
    form = record.progress.form
    kept = (
        events.Text(record.answer) if record.answer else None,
        events.Structured(form.result) if form.filled and record.phase == "completed" else None,
        events.Attachment(record.files) if record.files else None,
    )
    return [event for event in kept if event]


def _with_text_joined(emitted: Iterable[events.Event]) -> Iterator[events.Event]:
    for kind, run in groupby(emitted, type):
        if kind is events.Text:
            yield events.Text("".join(each.text for each in run if isinstance(each, events.Text)))
        else:
            yield from run


def _answer(text: str) -> types.Artifact:
    return types.Artifact(artifact_id=_ANSWER, name=_ANSWER, parts=[types.Part(text=text)])


def _results(event: events.Structured | events.Attachment) -> list[types.Artifact]:
    if isinstance(event, events.Structured):
        name = "structured_result"
        return [types.Artifact(artifact_id=name, name=name, parts=[_data(event.result)])]
    return [
        types.Artifact(
            artifact_id=file.file_id,
            name=file.filename,
            parts=[types.Part(url=file.download_url, filename=file.filename, media_type=file.mime)],
        )
        for file in event.attachments
    ]


def _data(value: object) -> types.Part:
    part = types.Part(media_type="application/json")
    ParseDict(with_long_integers_quoted(value), part.data)
    return part


def _fields(event: events.Event) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(event))
    del fields["v"]
    return fields
