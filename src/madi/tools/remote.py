"""The tools that reach other hosts."""

import asyncio
from collections.abc import Mapping
from itertools import chain

from madi.common import imports
from madi.common.outbound import Outbound
from madi.tools.http import Endpoint
from madi.tools.interface import Tool, ToolError
from madi.tools.mcp import McpTools
from madi.tools.remote_calls import owner_headers
from madi.tools.web_fetch import WebFetch
from madi.vault.secrets import of_workspace
from madi.workspaces.workspace import McpServer, WorkspaceSettings

_LISTING_SECONDS = 5


class RemoteTools:
    def __init__(self, outbound: Outbound) -> None:
        self._outbound = outbound
        self._web_fetch = WebFetch(outbound)
        self._mcp = McpTools(outbound)

    async def of(
        self, workspace_id: str, workspace: WorkspaceSettings, secrets: Mapping[str, str]
    ) -> list[Tool]:
        """`web_fetch`, the workspace's HTTP tools, and the tools of its MCP servers that answer."""
        endpoints = [Endpoint(definition, self._outbound) for definition in workspace.http_tools]
        listed = await asyncio.gather(
            *(self._mcp.of(workspace_id, server, of_workspace(secrets)) for server in workspace.mcp_servers)
        )
        return [self._web_fetch, *endpoints, *chain.from_iterable(listed)]

    async def names_listed_by(self, server: McpServer, secrets: Mapping[str, str]) -> list[str] | None:
        """The server's own names for its tools, as of now. None if it does not answer."""
        await imports.load("madi.tools.mcp_client")
        from madi.tools.mcp_client import list_tools

        try:
            async with asyncio.timeout(_LISTING_SECONDS):
                listed = await list_tools(self._outbound, server.url, owner_headers(server.headers, secrets))
        except (ToolError, TimeoutError):
            return None
        return [spec.name for spec in listed]

    async def close(self) -> None:
        await self._mcp.close()
