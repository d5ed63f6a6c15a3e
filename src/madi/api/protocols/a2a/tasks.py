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
from madi.api.backend import Backend
from madi.api.protocols.a2a.messages import HOW_TO_ANSWER
from madi.api.protocols.a2a.numbers import with_long_integers_quoted
from madi.api.protocols.questions import in_words
from madi.db.columns import new_id, now
from madi.journal.store import Gone
from madi.turns import listing
from madi.turns.listing import Exchange, Stage
from madi.turns.streams import Reading

Update = types.TaskStatusUpdateEvent | types.TaskArtifactUpdateEvent
STATES: Mapping[Stage, types.TaskState] = {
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

    exchange: Exchange
    stage: Stage
    cursor: int
    questions: Sequence[events.InputRequired] = ()
    _text: list[str] = field(default_factory=list)
    _artifacts: list[types.Artifact] = field(default_factory=list)
    _metadata: dict[str, Any] = field(default_factory=dict)
    _failure: str | None = None

    @classmethod
    def read(cls, connection: sa.Connection, exchange: Exchange, *, artifacts: bool = True) -> "TaskView":
        turn = exchange.turn
        view = cls(exchange, exchange.stage, turn.open_seq)
        if artifacts:
            past = _kept_after_pruning(exchange)
            with suppress(Gone):
                past, view.cursor = listing.events_so_far(connection, turn)
            view._take(past)
        if turn.done_seq is None:  # after the events, so that no question among them is missed
            view._wait_for(listing.open_questions(connection, turn.id))
        return view

    def task(self) -> types.Task:
        exchange = self.exchange
        answer = [_answer("".join(self._text))] if self._text else []
        asked = types.Message(
            message_id=exchange.command_id,
            role=types.Role.ROLE_USER,
            parts=[types.Part(text=exchange.command or "")],
            **self._ids,
        )
        return types.Task(
            id=exchange.turn.id,
            context_id=exchange.turn.session_id,
            status=self._status(exchange.changed_at),
            artifacts=[*answer, *self._artifacts],
            history=[asked] if exchange.command_id else [],
            metadata=self._metadata or None,
        )

    def status_update(self, note: str | None = None) -> types.TaskStatusUpdateEvent:
        status = self._status(now(), note)
        return types.TaskStatusUpdateEvent(status=status, metadata=self._metadata or None, **self._ids)

    async def updates(self, backend: Backend) -> AsyncGenerator[Update]:
        """Until the turn ends or comes to need an approval. Raises `Gone`."""
        turn = self.exchange.turn
        async with aclosing(backend.readings.follow(Reading(turn, self.cursor))) as pages:
            async for page in pages:
                self.cursor = page.cursor
                news = [event for _, event in page.events()]
                for update in self._take(news):
                    yield update
                if page.ending:
                    self.stage, self.questions = page.ending.status, ()
                    if self._text:
                        yield self._artifact_update(_answer(""), append=True, last=True)
                    yield self.status_update()
                elif any(isinstance(each, events.InputRequired | events.InputResolved) for each in news):
                    self._wait_for(await backend.database.read(listing.open_questions, turn.id))
                    yield self.status_update()
                    if self.stage == "approval":
                        return

    @property
    def _ids(self) -> dict[str, Any]:
        return {"task_id": self.exchange.turn.id, "context_id": self.exchange.turn.session_id}

    def _wait_for(self, questions: Sequence[events.InputRequired]) -> None:
        self.questions = questions
        self.stage = min((question.kind for question in questions), default="working")

    def _take(self, news: Iterable[events.Event]) -> list[Update]:
        updates: list[Update] = []
        for event in _with_text_joined(news):
            match event:
                case events.Text():
                    updates.append(self._artifact_update(_answer(event.text), append=bool(self._text)))
                    self._text.append(event.text)
                case events.ToolUse() if self.stage == "working":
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
        status = types.TaskStatus(state=STATES[self.stage], timestamp=at)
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


def _kept_after_pruning(exchange: Exchange) -> list[events.Event]:
    form = exchange.progress.form
    kept = (
        events.Text(exchange.answer) if exchange.answer else None,
        events.Structured(form.result) if form.filled and exchange.stage == "completed" else None,
        events.Attachment(exchange.files) if exchange.files else None,
    )
    return [event for event in kept if event]


def _with_text_joined(news: Iterable[events.Event]) -> Iterator[events.Event]:
    for kind, run in groupby(news, type):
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
