"""Sending a message."""

from typing import Annotated, Self
from uuid import UUID

import msgspec
from fastapi import Header, Request, Response
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, StrictBool, model_validator

from madi.api.auth import MayChat
from madi.api.backend import BackendDep
from madi.api.bodies import Identifier, JsonObject, Prose
from madi.api.chat import workspace_router
from madi.api.chat.envelopes import Data
from madi.api.chat.streams import first_stream
from madi.api.connection import while_connected
from madi.api.openapi import STREAM_CONTENT, ref, refusals
from madi.api.refusals import json_response
from madi.errors import BudgetExceeded, IdempotencyConflict, InvalidRequest, SessionBusy
from madi.files.folder import Incoming
from madi.json_schema import schema_fault
from madi.settings import Settings
from madi.turns.intake import OnBusy
from madi.turns.readings import Reading
from madi.turns.reply import await_reply
from madi.turns.turn import Submission, TurnRequest

router = workspace_router("messages")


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


class Accepted(BaseModel):
    session_id: str


class NewMessage(BaseModel):
    """Unknown fields are ignored, and null stands for a field's default."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    command: Prose
    """What the user says."""
    caller_id: Identifier | None = None
    """Your name for the end user. Messages with the same one continue one session."""
    session_id: UUID | None = None
    """Continue this session. It wins over `caller_id`."""
    new_session: StrictBool = False
    """Start a fresh session for this `caller_id`."""
    context: Prose | None = None
    """Your trusted note to the agent, for this turn."""
    attachments: list[NewAttachment] = []
    response_schema: JsonObject | None = None
    """A JSON Schema that the turn's result must fit. The result comes as the `structured` event."""
    stream: StrictBool = True
    """False waits, and answers with one JSON object."""
    callback_url: HttpUrl | None = None
    """Where that object is posted when the turn ends. With `stream: false`, the answer is 202 at once."""
    on_busy: OnBusy = "reject"
    """If a turn is in progress: refuse, hold this request until it ends, or cancel it."""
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


@router.post(
    "/messages",
    responses={
        200: {
            "description": "The stream or, with `stream: false`, the whole reply.",
            "content": STREAM_CONTENT | {"application/json": {"schema": ref("Reply")}},
        },
        202: {"description": "The reply will go to `callback_url`.", "model": Data[Accepted]},
        **refusals(SessionBusy, IdempotencyConflict, BudgetExceeded),
    },
)
async def send_message(
    caller: MayChat,
    backend: BackendDep,
    request: Request,
    message: NewMessage,
    idempotency_key: Annotated[
        Identifier | None,
        Header(
            alias="Idempotency-Key",
            max_length=255,
            description="A repeat gets the same turn, from its start.",
        ),
    ] = None,
) -> Response:
    """Start a turn. It goes on to its end even if the connection closes; to stop it, cancel it."""
    await _check(message, backend.settings)
    submission = Submission(
        caller.workspace_id,
        _turn_request(message),
        session_id=str(message.session_id) if message.session_id else None,
        caller_id=message.caller_id or None,
        new_session=message.new_session,
        idempotency_key=idempotency_key or None,
    )
    starting = backend.intake.start(submission, message.on_busy)
    turn = await (while_connected(request, starting) if message.on_busy == "wait" else starting)
    if message.stream:
        return first_stream(backend, turn)
    if message.callback_url:
        return json_response({"data": {"session_id": turn.session_id}}, 202)
    pages = backend.readings.follow(Reading.from_start(turn))
    return json_response(await while_connected(request, await_reply(turn.session_id, pages)))


def _turn_request(message: NewMessage) -> TurnRequest:
    return TurnRequest(
        command=message.command,
        context=message.context,
        max_turns=message.max_turns,
        max_response_seconds=message.max_response_seconds,
        response_schema=message.response_schema,
        attachments=tuple(Incoming(**each.model_dump()) for each in message.attachments),
        callback_url=str(message.callback_url) if message.callback_url else None,
    )


async def _check(message: NewMessage, settings: Settings) -> None:
    if not (message.command.strip() or message.attachments):
        raise InvalidRequest("command: must not be blank.")
    limits = {
        "command": settings.max_command_characters,
        "context": settings.max_command_characters,
        "caller_id": settings.max_caller_id_characters,
    }
    for field, limit in limits.items():
        if len(getattr(message, field) or "") > limit:
            raise InvalidRequest(f"{field}: longer than the limit of {limit:,} characters.")
    if len(message.attachments) > settings.max_attachments:
        raise InvalidRequest(f"attachments: more than the limit of {settings.max_attachments}.")
    if (schema := message.response_schema) is not None:
        if len(msgspec.json.encode(schema)) > settings.max_schema_bytes:
            raise InvalidRequest(
                f"response_schema: larger than the limit of {settings.max_schema_bytes:,} bytes."
            )
        if fault := await schema_fault(schema):
            raise InvalidRequest(f"response_schema: {fault}")
