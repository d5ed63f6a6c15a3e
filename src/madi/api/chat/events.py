"""Following a turn again."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response

from madi.api.auth import MayReadSessions
from madi.api.chat.sessions import SessionId
from madi.api.chat.streams import later_stream
from madi.api.connection import EventStream
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import STREAM_CONTENT, refusals
from madi.api.unknown_names import mistyped, unknown_parameter
from madi.errors import InvalidRequest, NotFound, Unauthorized
from madi.turns import cursors

router = APIRouter(prefix="/api/v1", tags=["events"])
_MAX_DIGITS = 18  # any longer number is beyond every journal, and beyond the database's integers


async def _cursor(
    request: Request,
    header: Annotated[str | None, Header(alias="Last-Event-ID", description="The last id received.")] = None,
    last_event_id: Annotated[str | None, Query(description="For proxies that drop the header.")] = None,
) -> int | None:
    if not header and (names := mistyped(request.query_params, ["last_event_id"])):
        raise unknown_parameter(names[0], ["last_event_id"])
    if not (text := header or last_event_id):
        return None
    if not (text.isascii() and text.isdigit()):
        raise InvalidRequest("Last-Event-ID must be a whole number, 0 or more.")
    digits = text.lstrip("0") or "0"
    return int(digits) if len(digits) <= _MAX_DIGITS else 10**_MAX_DIGITS


Cursor = Annotated[int | None, Depends(_cursor)]


@router.get(
    "/workspaces/{workspace_id}/sessions/{session_id}/events",
    response_class=EventStream,
    responses={200: {"description": "The stream.", "content": STREAM_CONTENT}},
)
async def resume_events(
    credential: MayReadSessions, runtime: RuntimeDep, session_id: SessionId, cursor: Cursor
) -> Response:
    """Replay what came after the cursor, then follow the turn to its `done`.

    With no cursor: the turn in progress from its start, or `done` at once if there is none.
    """
    position = await runtime.database.read(cursors.in_session, credential.workspace_id, session_id, cursor)
    return later_stream(runtime, position)


@router.get(
    "/events/{token}",
    response_class=EventStream,
    responses={
        200: {"description": "The stream, without what end users should not see.", "content": STREAM_CONTENT},
        204: {"description": "The cursor is at `done`, so a browser stops reconnecting."},
        **refusals(Unauthorized, NotFound),
    },
)
async def follow_events_url(runtime: RuntimeDep, token: str, cursor: Cursor) -> Response:
    """The `events_url` of an `open` event: one turn, read-only, with no credential."""
    if (
        position := await runtime.database.read(cursors.in_turn, runtime.links.turn_of(token), cursor)
    ) is None:
        raise NotFound("This turn's session was deleted.")
    if position.turn.done_seq and position.cursor >= position.turn.done_seq:
        return Response(status_code=204)
    return later_stream(runtime, position, public_url=runtime.links.events_url_of(token))
