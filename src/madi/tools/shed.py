"""All the tools that a workspace has, and its policy for each."""

from collections.abc import Mapping, Sequence

from madi.tools.interface import Tool
from madi.tools.remote import RemoteTools
from madi.workspaces.workspace import Policy, WorkspaceSettings


def policy_of(tool: Tool, workspace: WorkspaceSettings) -> Policy:
    return "allow" if tool.make_believe else workspace.tool_policy.get(tool.spec.name, tool.policy)


class Shed:
    def __init__(self, built_in: Sequence[Tool], remote: RemoteTools) -> None:
        self.built_in = built_in
        self.remote = remote

    async def tools(
        self, workspace_id: str, workspace: WorkspaceSettings, secrets: Mapping[str, str]
    ) -> dict[str, Tool]:
        remote = await self.remote.of(workspace_id, workspace, secrets)
        return {tool.spec.name: tool for tool in (*self.built_in, *remote)}
