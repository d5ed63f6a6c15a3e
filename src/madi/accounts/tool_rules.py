"""Keeping `toolPolicy` and `allowlist` to tools that exist, while tools are renamed and removed."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from madi.common.bad_input import invalid, suggestion
from madi.errors import InvalidRequest
from madi.tools import allowlist
from madi.tools.mcp import safe_names
from madi.tools.names import MCP_PREFIX, defined_tools, may_exist, new_names, server_of
from madi.workspaces.workspace import McpServer, Policy, WorkspaceSettings

Listed = Mapping[str, Sequence[str] | None]
"""What MCP servers call their tools, by server. None for one that did not answer."""
_HASHED = re.compile(r"_[0-9a-f]{8}$")


class ToolRules:
    """Carries the rules of `old` over to the tools of `new`.

    `previous_tools` and `previous_servers` have the `previousName` of each that was sent with one.
    """

    def __init__(
        self,
        old: WorkspaceSettings,
        new: WorkspaceSettings,
        previous_tools: Mapping[str, str],
        previous_servers: Mapping[str, str],
        listed: Listed,
        built_in: Collection[str],
    ) -> None:
        self._old, self._new = old, new
        self._tools = new_names(old.http_tools, new.http_tools, previous_tools)
        self._servers = new_names(old.mcp_servers, new.mcp_servers, previous_servers)
        self._listed, self._built_in = listed, built_in

    def servers_to_ask(self, sent: Iterable[str]) -> list[McpServer]:
        """The MCP servers that a new policy or pattern names, and the renamed ones that have any."""
        known = {*self._old.tool_policy, *filter(None, map(allowlist.tool_in, self._old.allowlist))}
        names = {allowlist.tool_in(each.strip()) or each.strip() for each in sent} - known
        ruled = set(map(server_of, known))
        renamed = {now for was, now in self._servers.items() if was != now and was in ruled}
        wanted = renamed.union(map(server_of, names))
        return [server for server in self._new.mcp_servers if server.name in wanted]

    def policies(self, sent: Mapping[str, Policy] | None) -> dict[str, Policy]:
        """The new `toolPolicy`.

        An entry that was read and sent back follows its tool's rename, unless the new name has one too.
        """
        old = self._old.tool_policy
        kept = {name: policy for name, policy in old.items() if sent is None or sent.get(name) == policy}
        policies = {now: policy for name, policy in kept.items() if (now := self._follow_rule(name))}
        policies = self._denied_by_address(kept) | policies
        for name, policy in (sent or {}).items():
            if name in old and may_exist(name, self._new, self._built_in):
                policies[name] = policy
            elif name not in kept:
                policies[self._offered_name(name, "toolPolicy")] = policy
        return policies

    def patterns(self, sent: Sequence[str] | None) -> tuple[str, ...]:
        written = dict(zip(written_allowlist(self._old, self._built_in), self._old.allowlist, strict=True))
        patterns = [
            self.follow_pattern(written[each]) if each in written else self._new_pattern(each)
            for each in (written if sent is None else sent)
        ]
        return tuple(dict.fromkeys(filter(None, patterns)))

    def follow_pattern(self, pattern: str) -> str | None:
        """The pattern with its tool's new name. None if the tool is gone."""
        if (tool := allowlist.tool_in(pattern)) is None:
            return pattern
        return (now := self._follow(tool)) and allowlist.for_tool(now)

    def follow_session_pattern(self, pattern: str, policies: Mapping[str, Policy]) -> str | None:
        """The pattern under the new settings. None if its tool's policy, address or approvers changed."""
        was = allowlist.tool_in(pattern) or "bash"
        if (now := self._follow(was)) is None:
            return None
        before = self._old.approvers, self._old.tool_policy.get(was), _address(was, self._old)
        after = self._new.approvers, policies.get(now), _address(now, self._new)
        return self.follow_pattern(pattern) if before == after else None

    def _follow(self, tool: str) -> str | None:
        if (server := server_of(tool)) is None:
            return tool if tool in self._built_in and not _address(tool, self._old) else self._tools.get(tool)
        if (now := self._servers.get(server)) in (server, None):
            return now and tool
        assert now
        if (listed := self._listed.get(now)) is None:
            listed = [] if _HASHED.search(tool) else [_own_name(tool)]  # a hash is of a name that is lost
        was = safe_names(server, listed)
        return {was[each]: name for each, name in safe_names(now, listed).items()}.get(tool)

    def _follow_rule(self, tool: str) -> str | None:
        now, server = self._follow(tool), self._servers.get(server_of(tool) or "")
        if now is None and server and self._listed.get(server) is None:
            raise invalid(
                "mcpServers", f"{server} must answer to be renamed, or the policy of {tool} is lost."
            )
        return now

    def _denied_by_address(self, policies: Mapping[str, Policy]) -> dict[str, Policy]:
        """Deny each new tool at a denied tool's address. It may be another tool, so no more is kept."""
        gone = (tool for tool in self._old.http_tools if tool.name not in self._tools)
        denied = {(tool.method, tool.url) for tool in gone if policies.get(tool.name) == "deny"}
        added = (tool for tool in self._new.http_tools if tool.name not in self._tools.values())
        successors = [tool.name for tool in added if (tool.method, tool.url) in denied]
        for server in self._new.mcp_servers:
            if server.name not in self._servers.values():
                at_its_address = (name for name in policies if _address(name, self._old) == server.url)
                own_names = [_own_name(name) for name in at_its_address if policies[name] == "deny"]
                successors += safe_names(server.name, own_names).values()
        return dict.fromkeys(successors, "deny")

    def _new_pattern(self, written: str) -> str:
        try:
            pattern = allowlist.from_written(written, defined_tools(self._new, self._built_in))
        except InvalidRequest as error:
            raise invalid("allowlist", error.message) from None
        tool = allowlist.tool_in(pattern)
        return allowlist.for_tool(self._offered_name(tool, "allowlist")) if tool else pattern

    def _offered_name(self, name: str, field: str) -> str:
        """The name under which this tool is offered. An MCP server's own name for it will do too."""
        known = {each: each for each in defined_tools(self._new, self._built_in)}
        if (server := server_of(name)) and may_exist(name, self._new, self._built_in):
            if (listed := self._listed.get(server)) is None:
                listed = [_own_name(name)] if _own_name(name) else []  # it cannot be checked now
            offered = safe_names(server, listed)
            known = {f"{MCP_PREFIX}{server}__{own}": offered[own] for own in listed}
            known |= {each: each for each in offered.values()}
        elif server is not None:
            servers = [each.name for each in self._new.mcp_servers]
            raise invalid(
                field, f"{name!r} names no MCP server of this workspace. {suggestion(server, servers)}"
            )
        if name not in known:
            raise invalid(field, f"{name!r} is not a tool. {suggestion(name, set(known.values()))}")
        return known[name]


def written_allowlist(settings: WorkspaceSettings, built_in: Collection[str]) -> list[str]:
    tools = defined_tools(settings, built_in)
    return [allowlist.as_written(pattern, tools) for pattern in settings.allowlist]


def _address(tool: str, settings: WorkspaceSettings) -> str | None:
    """Where the tool's calls go. None for a built-in tool."""
    if server := server_of(tool):
        return next((each.url for each in settings.mcp_servers if each.name == server), None)
    return next((f"{each.method} {each.url}" for each in settings.http_tools if each.name == tool), None)


def _own_name(tool: str) -> str:
    return tool.removeprefix(MCP_PREFIX).partition("__")[2]
