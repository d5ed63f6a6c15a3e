"""A workspace's settings as an owner writes them, and the checks that they must pass."""

import asyncio
import re
from collections import Counter
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self, TypeVar

import msgspec
import sqlalchemy as sa
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator
from yarl import URL

from madi.api.accounts.tool_rules import Listed, ToolRules, written_allowlist
from madi.api.backend import Backend
from madi.api.bodies import Identifier, Items, JsonObject, Prose
from madi.api.unknown_names import invalid, suggestion
from madi.api.v1 import CamelBody
from madi.common.json_schema import schema_fault
from madi.common.model_options import Reasoning
from madi.sessions import allowlist as session_allowlist
from madi.settings import Settings
from madi.tools.allowlist import MOST_PATTERNS
from madi.tools.names import MCP_PREFIX
from madi.workspaces.store import get_workspace, save_settings
from madi.workspaces.workspace import Policy, Workspace, WorkspaceSettings

_PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")


def _web_address(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or " " in text or not text.isprintable():
        raise ValueError("must be an http:// or https:// address, with no spaces")
    if "{" in url.authority:
        raise ValueError("cannot have a placeholder in its host")
    return text


WebAddress = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=2048), AfterValidator(_web_address)
]
Headers = Annotated[
    dict[
        Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$", max_length=128)],
        Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]*$", max_length=8192)],
    ],
    Field(max_length=32, fail_fast=True),
]
PreviousName = Annotated[
    str | None,
    Field(
        pattern=r"^[A-Za-z0-9_-]{0,64}$",
        description="Send it when you rename and edit at once, so that the policies follow.",
    ),
]
TokenBudget = Annotated[int, Field(strict=True, ge=0, lt=2**53)]


class HttpTool(CamelBody):
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$")]
    description: Annotated[Prose, Field(max_length=4000)] = ""
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"],
        BeforeValidator(lambda method: method.upper() if isinstance(method, str) else method),
    ]
    url: WebAddress
    headers: Headers = Field(default_factory=dict)
    parameters: JsonObject = Field(default_factory=dict)
    read_only: bool = False
    previous_name: PreviousName = None

    @model_validator(mode="after")
    def _takes_named_arguments(self) -> Self:
        if self.parameters.get("type", "object") != "object":
            raise ValueError("`parameters` must describe an object")
        declared = self.parameters.get("properties")
        if declared is not None and not isinstance(declared, dict):
            raise ValueError("`parameters.properties` must be an object")
        if missing := set(_PLACEHOLDER.findall(self.url)).difference(declared or ()):
            raise ValueError(f"`url` has {{{min(missing)}}}, which is not in `parameters.properties`")
        return self


class McpServer(CamelBody):
    # No double underscore, which separates the server from the tool in `mcp__<server>__<tool>`.
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$", max_length=32)]
    url: WebAddress
    headers: Headers = Field(default_factory=dict)
    previous_name: PreviousName = None


Named = TypeVar("Named", HttpTool, McpServer)


def _distinct(items: list[Named]) -> list[Named]:
    for name, count in Counter(item.name for item in items).items():
        if count > 1:
            raise ValueError(f"has the name {name!r} more than once")
    return items


class ModelOptions(CamelBody):
    """An option that is null is the server's."""

    temperature: Annotated[float, Field(strict=True, ge=0, le=2)] | None = None
    max_output_tokens: Annotated[int, Field(strict=True, gt=0, le=1_000_000)] | None = None
    reasoning: Reasoning | None = None


class SettingsChange(CamelBody):
    """A field that is sent replaces the old value whole. The others stay."""

    instructions: Annotated[Prose, Field(max_length=100_000)] = ""
    model: Identifier | None = None
    model_options: ModelOptions = ModelOptions()
    tool_policy: Annotated[
        dict[Annotated[Identifier, Field(max_length=256)], Policy],
        Field(max_length=1000, fail_fast=True, default_factory=dict),
    ]
    allowlist: Annotated[Items[str], Field(max_length=MOST_PATTERNS, default_factory=list)]
    approvers: Literal["anyone", "members"] = "anyone"
    http_tools: Annotated[
        Items[HttpTool], Field(max_length=100, default_factory=list), AfterValidator(_distinct)
    ]
    mcp_servers: Annotated[
        Items[McpServer], Field(max_length=20, default_factory=list), AfterValidator(_distinct)
    ]
    webhook_url: WebAddress | None = None
    monthly_tokens: TokenBudget | None = None
    monthly_usd: Annotated[float, Field(strict=True, ge=0, le=1e9)] | None = None
    daily_tokens_per_caller: TokenBudget | None = None


def offered_models(settings: Settings) -> list[str]:
    return list(dict.fromkeys((settings.model, *settings.models)))


async def check(change: SettingsChange, settings: Settings, built_in: Collection[str]) -> None:
    """What depends on the server, or is too slow to do within a write."""
    if change.model is not None and change.model not in (offered := offered_models(settings)):
        raise invalid("model", f"must be one of {', '.join(offered)}")
    for index, tool in enumerate(change.http_tools):
        if tool.name in built_in or tool.name.startswith(MCP_PREFIX):
            raise invalid(
                f"httpTools.{index}.name", f"cannot be a built-in tool's name, or start with {MCP_PREFIX}"
            )
        field = f"httpTools.{index}.parameters"
        if len(msgspec.json.encode(tool.parameters)) > settings.max_schema_bytes:
            raise invalid(field, f"is larger than the limit of {settings.max_schema_bytes:,} bytes")
        if fault := await schema_fault(tool.parameters):
            raise invalid(field, fault)


async def ask_servers(change: SettingsChange, backend: Backend, workspace_id: str) -> Listed:
    """Ask the MCP servers whose tools the change names for their lists, which `save` cannot wait for."""
    old = (await backend.database.read(get_workspace, workspace_id)).settings
    _, rules = _merge(change, old, {}, backend.tools.default_policies)
    servers = rules.servers_to_ask([*change.tool_policy, *change.allowlist])
    secrets = await backend.database.read(backend.vault.secrets, workspace_id)
    lists = await asyncio.gather(*(backend.tools.mcp.names_listed_by(each, secrets) for each in servers))
    return {server.name: listed for server, listed in zip(servers, lists, strict=True)}


def save(
    connection: sa.Connection,
    workspace: Workspace,
    change: SettingsChange,
    listed: Listed,
    built_in: Collection[str],
) -> None:
    new, rules = _merge(change, workspace.settings, listed, built_in)
    sent = change.model_fields_set
    policies = rules.policies(change.tool_policy if "tool_policy" in sent else None)
    patterns = rules.patterns(change.allowlist if "allowlist" in sent else None)
    save_settings(
        connection, workspace.id, msgspec.structs.replace(new, tool_policy=policies, allowlist=patterns)
    )
    session_allowlist.rewrite(
        connection, workspace.id, lambda each: rules.follow_session_pattern(each, policies)
    )


def as_written(settings: WorkspaceSettings, built_in: Collection[str]) -> dict[str, Any]:
    return msgspec.structs.asdict(settings) | {"allowlist": written_allowlist(settings, built_in)}


def _merge(
    change: SettingsChange, old: WorkspaceSettings, listed: Listed, built_in: Collection[str]
) -> tuple[WorkspaceSettings, ToolRules]:
    sent = change.model_dump(include=change.model_fields_set)
    new = msgspec.convert(msgspec.structs.asdict(old) | sent, WorkspaceSettings)
    tools = _previous_names("httpTools", change.http_tools, [each.name for each in old.http_tools])
    servers = _previous_names("mcpServers", change.mcp_servers, [each.name for each in old.mcp_servers])
    return new, ToolRules(old, new, tools, servers, listed, built_in)


def _previous_names(field: str, sent: list[Named], known: list[str]) -> dict[str, str]:
    previous = {each.name: each.previous_name for each in sent if each.previous_name}
    for name, was in previous.items():
        if was not in known and name not in known:  # else it is a rename that was made before
            raise invalid(field, f"the previousName {was!r} is not in use. {suggestion(was, known)}")
    return previous
