"""The Agent2Agent protocol, over JSON-RPC. A task is a turn, and a context a session."""

import hashlib
import json
from uuid import UUID

from fastapi import Request, Response
from starlette.datastructures import Headers

from madi.api.chat import workspace_router
from madi.api.dependencies import RuntimeDep
from madi.api.protocols.json_rpc import ANSWERS, JsonRpcBody, rejection, unreadable
from madi.api.protocols.request import ProtocolRequestDep
from madi.common import imports

router = workspace_router("a2a")


@router.post("/a2a/", include_in_schema=False)
@router.post("/a2a", responses=ANSWERS | {400: rejection("The body is not one JSON-RPC message.")})
async def send_a2a_request(request: ProtocolRequestDep, body: JsonRpcBody = None) -> Response:
    """The A2A endpoint, for the versions 1.0 and 0.3."""
    await imports.load(f"{__name__}.server")
    from madi.api.protocols.a2a import server

    content_type = Headers(scope=request.http.scope).get("Content-Type", "")  # as the client sent it
    return unreadable(body, content_type) or await server.answer(request, body)


@router.get("/a2a/.well-known/agent-card.json", responses={304: {"description": "It has this `ETag` still."}})
async def get_agent_card(request: Request, runtime: RuntimeDep, workspace_id: UUID) -> Response:
    """It needs no credential, and so says nothing about the workspace, not even that it exists."""
    await imports.load(f"{__name__}.server")
    from madi.api.protocols.a2a import card

    content = json.dumps(card.public(runtime.links, str(workspace_id)), sort_keys=True).encode()
    headers = {"Cache-Control": "max-age=3600", "ETag": f'"{hashlib.sha256(content).hexdigest()[:32]}"'}
    known = {tag.strip().removeprefix("W/") for tag in request.headers.get("If-None-Match", "").split(",")}
    if known & {headers["ETag"], "*"}:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type="application/json")
