"""A message as callers write it, and starting its turn. Every protocol comes through here."""

from typing import Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, StrictBool, model_validator

from madi.api.auth import Credential
from madi.api.bodies import Identifier, Items, JsonObject, Prose
from madi.files.folder import Incoming
from madi.runtime import Runtime
from madi.turns.acceptance import ClientHistory
from madi.turns.service import OnBusy
from madi.turns.turn import Past, ScenarioChoice, Submission, Turn, TurnRequest


class NewAttachment(BaseModel):
    """An upload's `file_id`, or an `origin_url` for the server to fetch."""

    file_id: Identifier | None = None
    origin_url: Identifier | None = None
    filename: Prose | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.file_id) == bool(self.origin_url):
            raise ValueError("needs either `file_id` or `origin_url`")
        return self


class NewMessage(BaseModel):
    """Unknown fields are ignored, and null stands for a field's default."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    command: Prose = ""
    """What the user says. Only a scenario takes an empty one: to speak first, or as silence."""
    caller_id: Identifier | None = None
    """Your name for the end user. Messages with the same one continue one session."""
    session_id: UUID | None = None
    """Continue this session. If it is another caller's than `caller_id`, the answer is 404."""
    new_session: StrictBool = False
    """Start a fresh session for this `caller_id`."""
    context: Prose | None = None
    """Your trusted note to the agent, for this turn."""
    attachments: Items[NewAttachment] = []
    response_schema: JsonObject | None = None
    """A JSON Schema that the turn's result must fit. The result comes as the `structured` event."""
    scenario: Identifier | None = None
    """The slug of a published scenario to start. Later messages in the session go to it."""
    scenario_graph: JsonObject | None = None
    """A draft to validate and start, in place of `scenario`."""
    slots: JsonObject = {}
    """The scenario's inputs."""
    simulate_calls: JsonObject | None = None
    """For a draft: each tool's result. No real tool runs, and one that is not named gives `{}`."""
    stream: StrictBool = True
    """False waits, and answers with one JSON object."""
    callback_url: HttpUrl | None = None
    """Where that object is posted when the turn ends. With `stream: false`, the answer is 202 at once."""
    on_busy: OnBusy = "reject"
    """If a turn is in progress: refuse, hold this request until it ends, or cancel it."""
    answers: int | None = Field(None, ge=0, lt=2**62, strict=True)
    """The id of the `done` event of the turn whose question this answers. It answers no later question."""
    max_turns: int = Field(50, ge=1, le=1_000, strict=True)
    """The most model calls in this turn."""
    max_response_seconds: float = Field(600, gt=0, le=86_400, strict=True)
    """Waits for a person do not count."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, body: object) -> object:
        if isinstance(body, dict):
            return {name: value for name, value in body.items() if value is not None}
        return body


async def start_turn(
    runtime: Runtime,
    credential: Credential,
    message: NewMessage,
    idempotency_key: str | None = None,
    past: Past = (),
    history: ClientHistory | None = None,
) -> Turn:
    names_scenario = message.scenario is not None or message.scenario_graph is not None
    choice = ScenarioChoice(message.scenario, message.scenario_graph, message.slots, message.simulate_calls)
    submission = Submission(
        credential.workspace_id,
        _turn_request(message),
        session_id=str(message.session_id) if message.session_id else None,
        # Beside a session, an empty one is checked like any other.
        caller_id=message.caller_id if message.session_id else message.caller_id or None,
        new_session=message.new_session,
        idempotency_key=idempotency_key or None,
        scenario=choice if names_scenario else None,
        past=past,
    )
    return await runtime.turns.start(submission, credential.actor, message.on_busy, history)


def _turn_request(message: NewMessage) -> TurnRequest:
    return TurnRequest(
        command=message.command,
        context=message.context,
        answers=message.answers,
        max_turns=message.max_turns,
        max_response_seconds=message.max_response_seconds,
        response_schema=message.response_schema,
        attachments=tuple(Incoming(**each.model_dump()) for each in message.attachments),
        callback_url=str(message.callback_url) if message.callback_url else None,
    )
