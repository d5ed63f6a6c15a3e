"""`chat` in the revisions that begin with `initialize`, up to 2025-11-25.

There a question, its answer, a cancel and a reconnect are separate HTTP requests, which the SDK connects
through a session in memory. Here each carries what it needs, so a restart or another node loses nothing:

- the MCP session's id names the kinds of elicitation that the client declared;
- that id and the call's id make the turn's Idempotency-Key, by which a cancel or a reconnect finds it;
- an event's id holds the call's id, its progress token and the journal's cursor;
- an elicitation's id is the approval's.
"""

import base64
import hashlib
import json
import secrets
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from fastapi import Response
from mcp import types
from pydantic import BaseModel, ValidationError

from madi import events
from madi.api.connection import EventStream, data_frame
from madi.api.protocols.mcp import chat, elicitation, results
from madi.api.protocols.request import ProtocolRequest, parse
from madi.api.refusals import json_response
from madi.errors import InvalidRequest, NotFound, Refusal, Unavailable
from madi.turns.store import find_by_key
from madi.turns.turn import Turn

SESSION_HEADER = "Mcp-Session-Id"
_RETRY_MILLISECONDS = 3_000


class _Place(msgspec.Struct, frozen=True, array_like=True):
    """In the stream of one call."""

    request_id: int | str
    progress_token: int | str | None
    cursor: int

    def event_id(self, cursor: int) -> bytes:
        return base64.urlsafe_b64encode(msgspec.json.encode(msgspec.structs.replace(self, cursor=cursor)))


def new_session_id(initialize: dict[str, Any]) -> str | None:
    """None if this is no valid `initialize`."""
    try:
        capabilities = types.InitializeRequest.model_validate(initialize).params.capabilities
    except ValidationError:
        return None
    return ".".join([secrets.token_urlsafe(), *elicitation.modes_of(capabilities)])


async def answer(request: ProtocolRequest, message: dict[str, Any]) -> Response | None:
    """None for a message that has nothing to do with `chat`."""
    match message:
        case {
            "id": int() | str() as request_id,
            "method": "tools/call",
            "params": {"name": "chat"} as params,
        }:
            return await _call(request, request_id, params)
        case {"method": "notifications/cancelled", "params": {"requestId": int() | str() as request_id}}:
            await request.runtime.turns.cancel_turn(await _turn_of(request, request_id))
        case {"id": str() as approval_id, "result": result}:
            await elicitation.take_answer(request, approval_id, parse(types.ElicitResult, result))
        case _:
            return None
    return Response(status_code=202)


async def resume(request: ProtocolRequest) -> Response:
    if not (event_id := request.http.headers.get("Last-Event-ID")):
        return Response(status_code=405, headers={"Allow": "POST"})  # Madi has nothing to say unasked
    try:
        place = msgspec.json.decode(base64.urlsafe_b64decode(event_id), type=_Place)
    except (ValueError, msgspec.DecodeError):
        raise InvalidRequest("Last-Event-ID is not the id of an event of this server.") from None
    turn = await _turn_of(request, place.request_id)
    if turn is None or not turn.open_seq <= place.cursor < (turn.done_seq or 2**53):
        raise NotFound("This MCP session has no such stream.")
    return EventStream(_frames(request, turn, place))


async def _call(request: ProtocolRequest, request_id: int | str, params: dict[str, Any]) -> Response:
    try:
        call = parse(types.CallToolRequestParams, params)
        turn = await chat.start(request, parse(chat.Chat, call.arguments or {}), _key(request, request_id))
    except Refusal as refusal:
        return json_response({"jsonrpc": "2.0", **_response(request_id, results.of_refusal(refusal))})
    place = _Place(request_id, (call.meta or {}).get("progress_token"), turn.open_seq)
    return EventStream(_frames(request, turn, place))


async def _frames(request: ProtocolRequest, turn: Turn, place: _Place) -> AsyncGenerator[bytes]:
    modes = request.http.headers[SESSION_HEADER].split(".")[1:]
    # Earlier clients fail on an event without data.
    if request.http.headers.get("MCP-Protocol-Version") == "2025-11-25":
        yield b"id: %b\nretry: %d\ndata:\n\n" % (place.event_id(place.cursor), _RETRY_MILLISECONDS)
    with suppress(Unavailable):  # a stream that ends without the result tells the client to reconnect
        async with aclosing(chat.follow(request, turn, place.cursor)) as numbered:
            async for seq, event in numbered:
                if message := await _message(request, event, modes) or _progress(place, seq, event):
                    yield b"id: %b\n%b" % (place.event_id(seq), _data(message))
        yield _data(_response(place.request_id, await chat.result(request, turn)))


async def _message(request: ProtocolRequest, event: events.Event, modes: list[str]) -> dict[str, Any] | None:
    match event:
        case events.InputRequired() if asking := await elicitation.request_for(request, event, modes):
            return {"id": event.approval_id, **_plain(asking)}
        case events.InputResolved(outcome="provide") if "url" in modes:
            params = {"elicitationId": event.approval_id}
            return {"method": "notifications/elicitation/complete", "params": params}
        case events.InputResolved() if modes:  # takes the form away, if someone else has answered
            return {"method": "notifications/cancelled", "params": {"requestId": event.approval_id}}
    return None


def _progress(place: _Place, seq: int, event: events.Event) -> dict[str, Any] | None:
    if place.progress_token is None or not (message := chat.progress_message(event)):
        return None
    params = {"progressToken": place.progress_token, "progress": seq, "message": message}
    return {"method": "notifications/progress", "params": params}


def _response(request_id: int | str, result: types.CallToolResult) -> dict[str, Any]:
    return {"id": request_id, "result": _plain(result)}


def _plain(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"result_type"})


def _data(message: dict[str, Any]) -> bytes:
    return data_frame({"jsonrpc": "2.0", **message})


def _key(request: ProtocolRequest, request_id: int | str) -> str:
    call = request.credential.actor, request.http.headers.get(SESSION_HEADER), request_id
    return f"mcp:{hashlib.sha256(json.dumps(call).encode()).hexdigest()}"


async def _turn_of(request: ProtocolRequest, request_id: int | str) -> Turn | None:
    return await request.runtime.database.read(find_by_key, request.workspace_id, _key(request, request_id))
