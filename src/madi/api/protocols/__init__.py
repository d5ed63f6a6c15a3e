"""Standard protocols over the same turns and journal as the chat API. They keep nothing in memory."""

from fastapi import APIRouter

from madi.api.protocols import a2a, mcp, openai, secret_form

router = APIRouter()
for _part in (mcp, a2a, openai, secret_form):
    router.include_router(_part.router)
