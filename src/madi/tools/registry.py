"""All the tools that a workspace has, and its policy for each.

To add a built-in tool, subclass `BuiltInTool` in a file of its own, and add it to `BUILT_IN`.
"""

import asyncio
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from madi.common.outbound import Outbound
from madi.knowledge.base import KnowledgeBase, Shelf
from madi.models.interface import ToolSpec
from madi.settings import Settings
from madi.tools.bash import Bash
from madi.tools.edit import Edit
from madi.tools.glob import Glob
from madi.tools.grep import Grep
from madi.tools.http import Endpoint
from madi.tools.interface import BuiltInTool, Tool
from madi.tools.mcp import McpTools
from madi.tools.notify import Notify
from madi.tools.python.loading import load_tools
from madi.tools.read import Read
from madi.tools.request_secret import RequestSecret
from madi.tools.search import Search
from madi.tools.web_fetch import WebFetch
from madi.tools.wiki_read import WikiRead
from madi.tools.write import Write
from madi.vault.secrets import of_workspace
from madi.workspaces.workspace import Policy, WorkspaceSettings

# The model gets them in this order. Try any change of it on the local model, which is sensitive to it.
BUILT_IN: tuple[type[BuiltInTool], ...] = (
    Bash,
    Read,
    Grep,
    Glob,
    Search,
    WikiRead,
    Write,
    Edit,
    RequestSecret,
    Notify,
    WebFetch,
)


class ToolRegistry:
    def __init__(self, settings: Settings, knowledge: KnowledgeBase, outbound: Outbound) -> None:
        shipped = [kind(settings, knowledge, outbound) for kind in BUILT_IN]
        self.built_in: list[Tool] = [*shipped, *python_tools(settings)]
        """The tools that every workspace has: Madi's, then the operator's."""
        self.default_policies = {tool.spec.name: tool.policy for tool in self.built_in}
        self.mcp = McpTools(outbound)
        self._outbound = outbound

    async def of(
        self, workspace_id: str, workspace: WorkspaceSettings, secrets: Mapping[str, str]
    ) -> dict[str, Tool]:
        """The built-in tools, the workspace's HTTP tools, and the tools of its MCP servers that answer.

        An HTTP tool that had its name before a Python tool took it stays the one that this workspace calls.
        """
        endpoints = [Endpoint(definition, self._outbound) for definition in workspace.http_tools]
        listed = await asyncio.gather(
            *(self.mcp.of(workspace_id, server, of_workspace(secrets)) for server in workspace.mcp_servers)
        )
        return {tool.spec.name: tool for tool in chain(self.built_in, endpoints, *listed)}

    async def close(self) -> None:
        await self.mcp.close()


def python_tools(settings: Settings) -> Sequence[Tool]:
    """Import the operator's tools. Raises SetupError."""
    return load_tools(settings, (kind.spec.name for kind in BUILT_IN))


def policy_of(tool: Tool, workspace: WorkspaceSettings) -> Policy:
    return "allow" if tool.simulated else workspace.tool_policy.get(tool.spec.name, tool.policy)


def offered(
    tools: Iterable[Tool], workspace: WorkspaceSettings, shelves: Collection[Shelf]
) -> tuple[ToolSpec, ...]:
    """What the model is told of: only the tools that can be of use, since each costs tokens in every step.

    Those that need documents come last, so that a first document leaves the cached prompt prefix valid.
    """
    usable = [tool for tool in tools if policy_of(tool, workspace) != "deny" and tool.is_useful(shelves)]
    return tuple(tool.spec for tool in sorted(usable, key=lambda tool: not tool.is_useful(())))
