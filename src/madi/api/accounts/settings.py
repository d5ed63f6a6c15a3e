"""A workspace's settings as an owner writes them, and the checks that they must pass."""

import re
from collections import Counter
from typing import Annotated, Any, Literal, Self, TypeVar

import msgspec
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator
from yarl import URL

from madi.api.bodies import Identifier, Items, JsonObject, Prose
from madi.api.v1 import CamelModel
from madi.errors import InvalidRequest
from madi.json_schema import schema_fault
from madi.model_options import Reasoning
from madi.settings import Settings
from madi.tools import allowlist
from madi.tools.built_in import DEFAULT_POLICIES
from madi.workspaces.workspace import Policy, WorkspaceSettings

_MCP_PREFIX = "mcp__"
_PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")


def _web_address(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or " " in text or not text.isprintable():
        raise ValueError("must be an http:// or https:// address, with no spaces")
    if "{" in url.authority:
        raise ValueError("cannot have a placeholder in its host")
    return text


def _own_name(name: str) -> str:
    if name in DEFAULT_POLICIES or name.startswith(_MCP_PREFIX):
        raise ValueError(f"cannot be a built-in tool's name, or start with {_MCP_PREFIX}")
    return name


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
TokenBudget = Annotated[int, Field(strict=True, ge=0, lt=2**53)]


class HttpTool(CamelModel):
    name: Annotated[
        str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$"), AfterValidator(_own_name)
    ]
    description: Annotated[Prose, Field(max_length=4000)] = ""
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"],
        BeforeValidator(lambda method: method.upper() if isinstance(method, str) else method),
    ]
    url: WebAddress
    headers: Headers = Field(default_factory=dict)
    parameters: JsonObject = Field(default_factory=dict)
    read_only: bool = False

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


class McpServer(CamelModel):
    # No double underscore, which separates the server from the tool in `mcp__<server>__<tool>`.
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$", max_length=32)]
    url: WebAddress
    headers: Headers = Field(default_factory=dict)


Named = TypeVar("Named", HttpTool, McpServer)


def _distinct(items: list[Named]) -> list[Named]:
    for name, count in Counter(item.name for item in items).items():
        if count > 1:
            raise ValueError(f"has the name {name!r} more than once")
    return items


class ModelOptions(CamelModel):
    """An option that is null is the server's."""

    model_config = ConfigDict(extra="forbid")

    temperature: Annotated[float, Field(strict=True, ge=0, le=2)] | None = None
    max_output_tokens: Annotated[int, Field(strict=True, gt=0, le=1_000_000)] | None = None
    reasoning: Reasoning | None = None


class SettingsChange(CamelModel):
    """A field that is sent replaces the old value whole. The others stay."""

    instructions: Annotated[Prose, Field(max_length=100_000)] = ""
    model: Identifier | None = None
    model_options: ModelOptions = ModelOptions()
    tool_policy: Annotated[
        dict[Identifier, Policy], Field(max_length=1000, fail_fast=True, default_factory=dict)
    ]
    allowlist: Annotated[Items[str], Field(max_length=1000, default_factory=list)]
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


async def check(change: SettingsChange, settings: Settings) -> None:
    """What depends on the server, or is too slow to do within a write."""
    if change.model is not None and change.model not in (offered := offered_models(settings)):
        raise _invalid("model", f"must be one of {', '.join(offered)}")
    for index, tool in enumerate(change.http_tools):
        field = f"httpTools.{index}.parameters"
        if len(msgspec.json.encode(tool.parameters)) > settings.max_schema_bytes:
            raise _invalid(field, f"is larger than the limit of {settings.max_schema_bytes:,} bytes")
        if fault := await schema_fault(tool.parameters):
            raise _invalid(field, fault)


def apply(change: SettingsChange, old: WorkspaceSettings) -> WorkspaceSettings:
    sent = change.model_dump(include=change.model_fields_set)
    new = msgspec.convert(msgspec.structs.asdict(old) | sent, WorkspaceSettings)
    tools = _tool_names(new)
    # A misspelt `deny` would deny nothing, and say nothing.
    for name in new.tool_policy.keys() - old.tool_policy.keys() - tools:
        if not name.startswith(_MCP_PREFIX):
            raise _invalid("toolPolicy", f"{name!r} is not one of {', '.join(sorted(tools))}")
    if "allowlist" not in sent:
        return new
    # What the owner read and sent back keeps its meaning, even if the tools change along with it.
    kept = dict(zip(_written_allowlist(old), old.allowlist, strict=True))
    try:
        patterns = [kept.get(each) or allowlist.from_written(each, tools) for each in change.allowlist]
    except InvalidRequest as error:
        raise _invalid("allowlist", error.message) from None
    return msgspec.structs.replace(new, allowlist=tuple(dict.fromkeys(patterns)))


def as_written(settings: WorkspaceSettings) -> dict[str, Any]:
    return msgspec.structs.asdict(settings) | {"allowlist": _written_allowlist(settings)}


def _written_allowlist(settings: WorkspaceSettings) -> list[str]:
    tools = _tool_names(settings)
    return [allowlist.as_written(pattern, tools) for pattern in settings.allowlist]


def _tool_names(settings: WorkspaceSettings) -> set[str]:
    return DEFAULT_POLICIES.keys() | {tool.name for tool in settings.http_tools}


def _invalid(field: str, fault: str) -> InvalidRequest:
    return InvalidRequest(f"{field}: {fault}", details=[{"field": field, "message": fault}])
