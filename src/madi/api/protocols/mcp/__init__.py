"""The Model Context Protocol, over Streamable HTTP."""

from fastapi import Response
from yarl import URL

from madi.api.chat import workspace_router
from madi.api.connection import EventStream
from madi.api.openapi import ANY_STREAM
from madi.api.protocols.json_rpc import ANSWERS, JsonRpcBody, rejection, unreadable
from madi.api.protocols.request import ProtocolRequest, ProtocolRequestDep
from madi.common import imports
from madi.errors import Forbidden

router = workspace_router("mcp")


@router.post("/mcp/", include_in_schema=False)
@router.post(
    "/mcp",
    responses=ANSWERS
    | {
        202: {"description": "A notification or an answer was taken."},
        400: rejection("The message or its headers break the protocol."),
        404: rejection("There is no such workspace or method."),
        406: rejection("`Accept` must name both `application/json` and `text/event-stream`."),
    },
)
async def send_mcp_message(request: ProtocolRequestDep, body: JsonRpcBody = None) -> Response:
    """The MCP endpoint, for the revisions 2026-07-28 and 2025-11-25."""
    await _admit(request)
    from madi.api.protocols.mcp import server

    return unreadable(body) or await server.answer(request, body)


@router.get("/mcp/", include_in_schema=False)
@router.get(
    "/mcp",
    response_class=EventStream,
    responses={
        200: {"description": "The stream.", "content": ANY_STREAM},
        405: {
            "description": "`Last-Event-ID` is missing: Madi says nothing unasked.",
            "content": {},
        },
    },
)
async def resume_mcp_stream(request: ProtocolRequestDep) -> Response:
    """With `Last-Event-ID`, the rest of a `chat` call whose stream broke (revision 2025-11-25)."""
    await _admit(request)
    from madi.api.protocols.mcp import handshake

    return await handshake.resume(request)


async def _admit(request: ProtocolRequest) -> None:
    runtime, origin = request.runtime, request.http.headers.get("Origin")
    allowed = {str(URL(runtime.links.base_url).origin()), *runtime.settings.cors_origins}
    if origin and allowed.isdisjoint({origin, "*"}):
        raise Forbidden("This Origin is not in MADI_CORS_ORIGINS.")
    await imports.load(f"{__name__}.server")
