"""Checking and saving a change of a workspace's settings."""

from collections.abc import Collection
from typing import Any

import msgspec
import sqlalchemy as sa
from pydantic.alias_generators import to_camel

from madi.accounts.changes import changes
from madi.accounts.tool_rules import Listed, ToolRules, written_allowlist
from madi.common.bad_input import invalid, suggestion
from madi.common.json_schema import schema_fault
from madi.errors import Conflict
from madi.sessions import allowlist as session_allowlist
from madi.settings import Settings
from madi.tools.names import MCP_PREFIX
from madi.workspaces import audit, store
from madi.workspaces.workspace import McpServer, Workspace, WorkspaceSettings

Sent = dict[str, Any]
"""The settings to replace, by stored name. It may also have a `name`, and the `version` that was read."""


def offered_models(server: Settings) -> list[str]:
    return list(dict.fromkeys((server.model, *server.models)))


def as_written(workspace: Workspace, built_in: Collection[str]) -> dict[str, Any]:
    """Its name and settings, as an owner would send them."""
    settings = msgspec.structs.asdict(workspace.settings)
    return {"name": workspace.name, **settings, "allowlist": written_allowlist(workspace.settings, built_in)}


async def check(sent: Sent, server: Settings, built_in: Collection[str]) -> None:
    """Make the checks that depend on the server, or are too slow for a write."""
    if sent.get("model") not in (None, *(offered := offered_models(server))):
        raise invalid("model", f"must be one of {', '.join(offered)}")
    for index, tool in enumerate(sent.get("http_tools", ())):
        if tool["name"] in built_in or tool["name"].startswith(MCP_PREFIX):
            raise invalid(
                f"httpTools.{index}.name", f"cannot be a built-in tool's name, or start with {MCP_PREFIX}"
            )
        field = f"httpTools.{index}.parameters"
        if len(msgspec.json.encode(tool["parameters"])) > server.max_schema_bytes:
            raise invalid(field, f"is larger than the limit of {server.max_schema_bytes:,} bytes")
        if fault := await schema_fault(tool["parameters"]):
            raise invalid(field, fault)


def servers_to_ask(sent: Sent, old: WorkspaceSettings, built_in: Collection[str]) -> list[McpServer]:
    _, rules = _merge(sent, old, {}, built_in)
    return rules.servers_to_ask([*sent.get("tool_policy", ()), *sent.get("allowlist", ())])


def save(
    connection: sa.Connection,
    workspace_id: str,
    sent: Sent,
    listed: Listed,
    built_in: Collection[str],
    actor: str,
) -> Workspace:
    old = store.get_workspace(connection, workspace_id, lock=True)
    if sent.get("version") not in (None, old.version):
        raise Conflict(
            f"These settings are at version {old.version}, not {sent['version']}. Read them again.",
            details={"version": old.version},
        )
    merged, rules = _merge(sent, old.settings, listed, built_in)
    policies, patterns = rules.policies(sent.get("tool_policy")), rules.patterns(sent.get("allowlist"))
    store.save_settings(
        connection, workspace_id, msgspec.structs.replace(merged, tool_policy=policies, allowlist=patterns)
    )
    session_allowlist.rewrite(
        connection, workspace_id, lambda each: rules.follow_session_pattern(each, policies)
    )
    if "name" in sent:
        store.rename_workspace(connection, workspace_id, sent["name"])
    new = store.get_workspace(connection, workspace_id)
    if fields := sorted(map(to_camel, sent.keys() - {"version"})):
        found = list(changes(as_written(old, built_in), as_written(new, built_in)))
        audit.record(connection, workspace_id, actor, "workspace.changed", fields=fields, changes=found)
    return new


def _merge(
    sent: Sent, old: WorkspaceSettings, listed: Listed, built_in: Collection[str]
) -> tuple[WorkspaceSettings, ToolRules]:
    new = msgspec.convert(msgspec.structs.asdict(old) | sent, WorkspaceSettings)
    tools, servers = (_previous_names(field, sent, old) for field in ("http_tools", "mcp_servers"))
    return new, ToolRules(old, new, tools, servers, listed, built_in)


def _previous_names(field: str, sent: Sent, old: WorkspaceSettings) -> dict[str, str]:
    known = [each.name for each in getattr(old, field)]
    previous = {each["name"]: each["previous_name"] for each in sent.get(field, ()) if each["previous_name"]}
    for name, was in previous.items():
        if was not in known and name not in known:  # else it is a rename that was made before
            raise invalid(
                to_camel(field), f"the previousName {was!r} is not in use. {suggestion(was, known)}"
            )
    return previous
