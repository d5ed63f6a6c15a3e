"""The tools that reach other hosts."""

import asyncio
from collections.abc import Mapping
from itertools import chain

from madi.outbound import Outbound
from madi.tools.http import Endpoint
from madi.tools.interface import Tool
from madi.tools.mcp import McpTools
from madi.tools.web_fetch import WebFetch
from madi.workspaces.workspace import WorkspaceSettings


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
            *(self._mcp.of(workspace_id, server, secrets) for server in workspace.mcp_servers)
        )
        return [self._web_fetch, *endpoints, *chain.from_iterable(listed)]

    async def close(self) -> None:
        await self._mcp.close()
