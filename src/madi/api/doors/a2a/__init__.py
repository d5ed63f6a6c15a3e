"""The Agent2Agent protocol, over JSON-RPC. A task is a turn, and a context a session."""

from uuid import UUID

from fastapi import Response

from madi import imports
from madi.api.backend import BackendDep
from madi.api.chat import workspace_router
from madi.api.doors.json_rpc import ANSWERS, JsonRpcBody, rejection, unreadable
from madi.api.doors.visit import VisitDep
from madi.api.refusals import json_response

router = workspace_router("a2a")


@router.post("/a2a", responses=ANSWERS | {400: rejection("The body is not one JSON-RPC message.")})
async def send_a2a_request(visit: VisitDep, body: JsonRpcBody = None) -> Response:
    """The A2A endpoint, for the versions 1.0 and 0.3."""
    await imports.load(f"{__name__}.server")
    from madi.api.doors.a2a import server

    return unreadable(body) or await server.answer(visit, body)


@router.get("/a2a/.well-known/agent-card.json")
async def get_agent_card(backend: BackendDep, workspace_id: UUID) -> Response:
    """It needs no credential, and so says nothing about the workspace, not even that it exists."""
    await imports.load(f"{__name__}.server")
    from madi.api.doors.a2a import card

    return json_response(
        card.public(backend.links, str(workspace_id)), 200, {"Cache-Control": "max-age=3600"}
    )
