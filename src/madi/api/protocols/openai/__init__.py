"""OpenAI's Chat Completions API, for front ends and voice pipelines that speak nothing else."""

from typing import Any

from fastapi import Response

from madi.api.chat import workspace_router
from madi.api.chat.messages import IdempotencyKey
from madi.api.connection import EventStream, while_connected
from madi.api.openapi import ANY_STREAM, refusals
from madi.api.protocols.openai.answers import Completion
from madi.api.protocols.openai.conversations import Conversation
from madi.api.protocols.openai.request import AGENT, SCENARIO_PREFIX, CompletionRequest
from madi.api.protocols.request import ProtocolRequest, ProtocolRequestDep
from madi.errors import BudgetExceeded, Conflict, IdempotencyConflict, NotFound

router = workspace_router("openai")


@router.post(
    "/openai/chat/completions",
    responses={
        200: {"content": ANY_STREAM},
        502: {"description": "The turn failed."},
        **refusals(Conflict, IdempotencyConflict, BudgetExceeded),
    },
)
async def create_chat_completion(
    request: ProtocolRequestDep, body: CompletionRequest, idempotency_key: IdempotencyKey = None
) -> Response:
    """Closing the connection cancels the turn, unless an Idempotency-Key lets the client come back for it."""
    turn = await Conversation(request, body, idempotency_key or None).next_turn()
    completion = Completion(request, body, turn, cancel_if_left=not idempotency_key)
    if body.stream:
        return EventStream(completion.chunks())
    return await while_connected(request.http, completion.whole())


@router.get("/openai/models")
async def list_openai_models(request: ProtocolRequestDep) -> dict[str, Any]:
    """The agent, and each published scenario."""
    return {"object": "list", "data": await _models(request)}


@router.get("/openai/models/{model}")
async def get_openai_model(request: ProtocolRequestDep, model: str) -> dict[str, Any]:
    for each in await _models(request):
        if each["id"] == model:
            return each
    raise NotFound("This workspace has no such model.")


async def _models(request: ProtocolRequest) -> list[dict[str, Any]]:
    scenarios = await request.published_scenarios()
    created = {AGENT: 0} | {
        SCENARIO_PREFIX + each.slug: int(each.created_at.timestamp()) for each in scenarios
    }
    return [
        {"id": name, "object": "model", "created": at, "owned_by": "madi"} for name, at in created.items()
    ]
