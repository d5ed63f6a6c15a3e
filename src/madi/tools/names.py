"""The names of a workspace's tools, and what becomes of them when its settings change."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from madi.workspaces.workspace import HttpTool, McpServer, WorkspaceSettings

NAME_PATTERN = r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$"
"""The tool names that every provider accepts."""
MCP_PREFIX = "mcp__"
Remote = TypeVar("Remote", HttpTool, McpServer)


def defined_tools(settings: WorkspaceSettings, built_in: Collection[str]) -> set[str]:
    """The names of the workspace's tools, but for those of MCP servers, which only those servers know."""
    return {*built_in, *(tool.name for tool in settings.http_tools)}


def server_of(tool: str) -> str | None:
    return tool.removeprefix(MCP_PREFIX).partition("__")[0] if tool.startswith(MCP_PREFIX) else None


def may_exist(tool: str, settings: WorkspaceSettings, built_in: Collection[str]) -> bool:
    """Whether the workspace has the tool, or the MCP server that its name points to."""
    servers = {server.name for server in settings.mcp_servers}
    return tool in defined_tools(settings, built_in) or server_of(tool) in servers


def new_names(old: Sequence[Remote], new: Sequence[Remote], previous: Mapping[str, str]) -> dict[str, str]:
    """The new name of each old tool or server that is still there.

    They are matched by `previous` name, else by definition, else by name.
    """
    rules: list[Callable[[Remote, Remote], bool]] = [
        lambda was, now: previous.get(now.name) == was.name,
        lambda was, now: was.name == now.name and _definition(was) == _definition(now),
        lambda was, now: _definition(was) == _definition(now),
        lambda was, now: was.name == now.name,
    ]
    pairs: dict[str, str] = {}
    for is_same in rules:
        for was in old:
            free = (now.name for now in new if now.name not in pairs.values() and is_same(was, now))
            if was.name not in pairs and (name := next(free, None)):
                pairs[was.name] = name
    return pairs


def _definition(remote: HttpTool | McpServer) -> object:
    return (
        replace(remote, name="", description="") if isinstance(remote, HttpTool) else replace(remote, name="")
    )
