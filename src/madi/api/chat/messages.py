"""Sending a message."""

from typing import Annotated
from uuid import UUID

from fastapi import Header, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator

from madi.api.auth import MayChat
from madi.api.backend import BackendDep
from madi.api.bodies import Identifier, Prose
from madi.api.chat import workspace_router
from madi.api.chat.streams import first_stream
from madi.api.connection import EventStream, while_connected
from madi.api.openapi import STREAM_CONTENT, ref, refusals
from madi.api.refusals import json_response
from madi.errors import IdempotencyConflict, InvalidRequest, SessionBusy
from madi.settings import Settings
from madi.turns.intake import OnBusy
from madi.turns.readings import Reading
from madi.turns.reply import await_reply
from madi.turns.turn import Submission, TurnRequest

router = workspace_router("messages")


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
    stream: StrictBool = True
    """False waits, and answers with one JSON object."""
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
    response_class=EventStream,
    responses={
        200: {
            "description": "The stream or, with `stream: false`, the whole reply.",
            "content": STREAM_CONTENT | {"application/json": {"schema": ref("Reply")}},
        },
        **refusals(SessionBusy, IdempotencyConflict),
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
    _check(message, backend.settings)
    submission = Submission(
        caller.workspace_id,
        TurnRequest(message.command, message.context, message.max_turns, message.max_response_seconds),
        session_id=str(message.session_id) if message.session_id else None,
        caller_id=message.caller_id or None,
        new_session=message.new_session,
        idempotency_key=idempotency_key or None,
    )
    starting = backend.intake.start(submission, message.on_busy)
    turn = await (while_connected(request, starting) if message.on_busy == "wait" else starting)
    if message.stream:
        return first_stream(backend, turn)
    pages = backend.readings.follow(Reading.from_start(turn))
    return json_response(await while_connected(request, await_reply(turn.session_id, pages)))


def _check(message: NewMessage, settings: Settings) -> None:
    if not message.command.strip():
        raise InvalidRequest("command: must not be blank.")
    limits = {
        "command": settings.max_command_characters,
        "context": settings.max_command_characters,
        "caller_id": settings.max_caller_id_characters,
    }
    for field, limit in limits.items():
        if len(getattr(message, field) or "") > limit:
            raise InvalidRequest(f"{field}: longer than the limit of {limit:,} characters.")
