"""Starting turns: by a message, or by hanging up on a scenario."""

from typing import Annotated, Literal

from fastapi import Header, Request, Response
from pydantic import BaseModel

from madi.api.auth import MayChat
from madi.api.bodies import Identifier
from madi.api.chat import workspace_router
from madi.api.chat.envelopes import Data
from madi.api.chat.new_message import NewMessage, start_turn
from madi.api.chat.sessions import SessionId
from madi.api.chat.streams import first_stream
from madi.api.connection import while_connected
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import STREAM_CONTENT, ref, refusals
from madi.api.refusals import json_response
from madi.errors import BudgetExceeded, IdempotencyConflict, SessionBusy

router = workspace_router("messages")
IdempotencyKey = Annotated[
    Identifier | None,
    Header(
        alias="Idempotency-Key", max_length=255, description="A repeat gets the same turn, from its start."
    ),
]


class Accepted(BaseModel):
    session_id: str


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
    credential: MayChat,
    runtime: RuntimeDep,
    request: Request,
    message: NewMessage,
    idempotency_key: IdempotencyKey = None,
) -> Response:
    """Start a turn. It goes on to its end even if the connection closes; to stop it, cancel it."""
    starting = start_turn(runtime, credential, message, idempotency_key)
    turn = await (while_connected(request, starting) if message.on_busy == "wait" else starting)
    if message.stream:
        return first_stream(runtime, turn)
    if message.callback_url:
        return json_response({"data": {"session_id": turn.session_id}}, 202)
    return json_response(await while_connected(request, runtime.turns.reply(turn)))


class Ended(BaseModel):
    ended: bool
    outcome: str | None = None
    reason: Literal["no_scenario"] | None = None


@router.post("/sessions/{session_id}/end", response_model_exclude_none=True)
async def end_scenario(
    credential: MayChat, runtime: RuntimeDep, request: Request, session_id: SessionId
) -> Data[Ended]:
    """The caller hung up: the session's scenario takes its `abandoned` exit, in a turn of its own."""
    if (turn := await runtime.turns.abandon(credential.workspace_id, session_id)) is None:
        return Data(data=Ended(ended=False, reason="no_scenario"))
    scenario = (await while_connected(request, runtime.turns.reply(turn))).scenario
    return Data(data=Ended(ended=True, outcome=scenario.outcome if scenario else None))
