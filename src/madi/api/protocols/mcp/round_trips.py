"""`chat` in revision 2026-07-28. A question ends the call, and the client calls again with the answer.

What the second call needs travels with the client, signed, so any node can take it.
"""

import hashlib
from contextlib import aclosing

import anyio
import msgspec
from mcp import types
from mcp.server.session import ServerSession

from madi.api.protocols.mcp import chat, elicitation
from madi.api.protocols.request import ProtocolRequest, parse
from madi.errors import InvalidRequest, NotFound, Unavailable
from madi.events import InputRequired
from madi.turns.store import find_turn
from madi.turns.turn import Turn

_STATE = "request state"


async def call(
    request: ProtocolRequest, session: ServerSession, params: types.CallToolRequestParams
) -> types.CallToolResult | types.InputRequiredResult:
    if params.request_state:
        turn, cursor = await _take_up(request, params, params.request_state)
    else:
        with anyio.CancelScope(shield=True):  # else a client that leaves now would leave its turn running
            turn = await chat.start(request, parse(chat.Chat, params.arguments or {}))
        cursor = turn.open_seq
    modes = elicitation.modes_of(session.client_capabilities)
    try:
        async with request.cancelling_if_left(turn), aclosing(chat.follow(request, turn, cursor)) as numbered:
            async for seq, event in numbered:
                if message := chat.progress_message(event):
                    await session.report_progress(seq, message=message)
                if isinstance(event, InputRequired) and (
                    asking := await elicitation.request_for(request, event, modes)
                ):
                    return _ask(request, params, turn, seq, str(event.approval_id), asking)
        return await chat.result(request, turn)
    except Unavailable as outage:
        outage.details = {"session_id": turn.session_id}
        raise


def _ask(
    request: ProtocolRequest,
    params: types.CallToolRequestParams,
    turn: Turn,
    seq: int,
    approval_id: str,
    asking: types.ElicitRequest,
) -> types.InputRequiredResult:
    settings = request.runtime.settings
    claims = {"call": _digest(request, params), "turn": turn.id, "seq": seq, "approval": approval_id}
    # An answer that is too late to count still gets the turn's result.
    seconds = settings.approval_timeout_seconds + settings.event_retention_seconds
    state = request.runtime.signer.sign(_STATE, claims, seconds)
    return types.InputRequiredResult(input_requests={approval_id: asking}, request_state=state)


async def _take_up(
    request: ProtocolRequest, params: types.CallToolRequestParams, state: str
) -> tuple[Turn, int]:
    claims = request.runtime.signer.verify(_STATE, state)
    if claims["call"] != _digest(request, params):
        raise InvalidRequest("This request state belongs to another call, or to another key.")
    if (turn := await request.runtime.database.read(find_turn, claims["turn"])) is None:
        raise NotFound("The session has been deleted.")
    answer = (params.input_responses or {}).get(claims["approval"])
    if not isinstance(answer, types.ElicitResult):
        return turn, claims["seq"] - 1  # so it is asked again
    await elicitation.take_answer(request, claims["approval"], answer)
    return turn, claims["seq"]


def _digest(request: ProtocolRequest, params: types.CallToolRequestParams) -> str:
    whose = request.workspace_id, request.credential.actor, params.arguments
    return hashlib.sha256(msgspec.json.encode(whose, order="sorted")).hexdigest()
