"""Tells the shared pools which workspace a request works for."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from madi.worker import fair_queue

_IN_PATH = re.compile(r"(?:/api)?/v1/workspaces/([^/]+)")


class WorkspaceContext:
    """Takes the id only from where the route will check it. Requests with none count as one workspace."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        fair_queue.workspace.set(_workspace_of(scope).lower())
        await self._app(scope, receive, send)


def _workspace_of(scope: Scope) -> str:
    if found := _IN_PATH.match(scope["path"]):
        return found[1]
    if scope["path"].startswith("/v1/scenarios"):
        return Headers(scope=scope).get("X-Workspace-Id", "")
    return ""
