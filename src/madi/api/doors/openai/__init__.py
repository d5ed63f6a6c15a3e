"""OpenAI's Chat Completions API, for front ends and voice pipelines that speak nothing else."""

from typing import Any

from fastapi import Response

from madi.api.chat import workspace_router
from madi.api.chat.messages import IdempotencyKey
from madi.api.connection import EventStream, while_connected
from madi.api.doors.openai.answers import Completion
from madi.api.doors.openai.conversations import Conversation
from madi.api.doors.openai.request import AGENT, SCENARIO_PREFIX, CompletionRequest
from madi.api.doors.visit import Visit, VisitDep
from madi.api.openapi import ANY_STREAM, refusals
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
    visit: VisitDep, request: CompletionRequest, idempotency_key: IdempotencyKey = None
) -> Response:
    """Closing the connection cancels the turn, unless an Idempotency-Key lets the client come back for it."""
    turn = await Conversation(visit, request, idempotency_key or None).next_turn()
    completion = Completion(visit, request, turn, cancel_if_left=not idempotency_key)
    if request.stream:
        return EventStream(completion.chunks())
    return await while_connected(visit.request, completion.whole())


@router.get("/openai/models")
async def list_openai_models(visit: VisitDep) -> dict[str, Any]:
    """The agent, and each published scenario."""
    return {"object": "list", "data": await _models(visit)}


@router.get("/openai/models/{model}")
async def get_openai_model(visit: VisitDep, model: str) -> dict[str, Any]:
    for each in await _models(visit):
        if each["id"] == model:
            return each
    raise NotFound("This workspace has no such model.")


async def _models(visit: Visit) -> list[dict[str, Any]]:
    scenarios = await visit.published_scenarios()
    created = {AGENT: 0} | {
        SCENARIO_PREFIX + each.slug: int(each.created_at.timestamp()) for each in scenarios
    }
    return [
        {"id": name, "object": "model", "created": at, "owned_by": "madi"} for name, at in created.items()
    ]
