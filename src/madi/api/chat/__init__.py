"""The chat API, under /api. Names are snake_case."""

from fastapi import APIRouter

from madi.api.bodies import JsonRoute


def workspace_router(tag: str) -> APIRouter:
    return APIRouter(prefix="/api/v1/workspaces/{workspace_id}", tags=[tag], route_class=JsonRoute)
