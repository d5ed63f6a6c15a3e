"""All the tools that a workspace has, and its policy for each."""

from collections.abc import Collection, Iterable, Mapping

from madi.common.outbound import Outbound
from madi.knowledge.base import KnowledgeBase, Shelf
from madi.models.interface import ToolSpec
from madi.settings import Settings
from madi.tools.interface import Tool
from madi.tools.local import local_tools
from madi.tools.notify import Notify
from madi.tools.remote import RemoteTools
from madi.tools.request_secret import RequestSecret
from madi.workspaces.workspace import Policy, WorkspaceSettings


def policy_of(tool: Tool, workspace: WorkspaceSettings) -> Policy:
    return "allow" if tool.simulated else workspace.tool_policy.get(tool.spec.name, tool.policy)


class ToolRegistry:
    def __init__(self, settings: Settings, knowledge: KnowledgeBase, outbound: Outbound) -> None:
        self.built_in = [*local_tools(settings, knowledge, outbound), RequestSecret(), Notify()]
        self.remote = RemoteTools(outbound)

    async def of(
        self, workspace_id: str, workspace: WorkspaceSettings, secrets: Mapping[str, str]
    ) -> dict[str, Tool]:
        remote = await self.remote.of(workspace_id, workspace, secrets)
        return {tool.spec.name: tool for tool in (*self.built_in, *remote)}

    async def close(self) -> None:
        await self.remote.close()


def offered(
    tools: Iterable[Tool], workspace: WorkspaceSettings, shelves: Collection[Shelf]
) -> tuple[ToolSpec, ...]:
    """Only the tools that can be of use: each costs tokens in every step."""
    applies = {"search": bool(shelves), "wiki_read": "wiki" in shelves}
    usable = [
        tool.spec
        for tool in tools
        if policy_of(tool, workspace) != "deny" and applies.get(tool.spec.name, True)
    ]
    return tuple(sorted(usable, key=lambda spec: spec.name in applies))  # last, so the cached prefix holds
