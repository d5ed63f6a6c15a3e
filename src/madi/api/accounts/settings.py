"""A workspace's settings as an owner writes them."""

import re
from collections import Counter
from typing import Annotated, Literal, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator
from yarl import URL

from madi.api.accounts.fields import Name
from madi.api.bodies import Identifier, Items, JsonObject, Prose
from madi.api.v1 import CamelBody
from madi.common.model_options import Reasoning
from madi.tools.allowlist import MOST_PATTERNS
from madi.tools.names import NAME_PATTERN
from madi.workspaces.workspace import Policy

_PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")


def _web_address(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or " " in text or not text.isprintable():
        raise ValueError("must be an http:// or https:// address, with no spaces")
    if "{" in url.authority:
        raise ValueError("cannot have a placeholder in its host")
    return text


def _time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError("must be a name such as Asia/Seoul") from None


TimeZone = Annotated[str, StringConstraints(max_length=64), AfterValidator(_time_zone)]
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
Version = Annotated[int, Field(strict=True, description="The one you read. Any other is 409.")]
TokenBudget = Annotated[int, Field(strict=True, ge=0, lt=2**53)]


class HttpTool(CamelBody):
    name: Annotated[str, StringConstraints(pattern=NAME_PATTERN)]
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


class WorkspaceChange(CamelBody):
    """A field that is sent replaces the old value whole. The others stay."""

    # So that what was read can be sent back.
    ignored_fields = ("id", "webhookSecret", "models", "builtInTools")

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
    timezone: TimeZone | None = None
    webhook_url: WebAddress | None = None
    monthly_tokens: TokenBudget | None = None
    monthly_usd: Annotated[float, Field(strict=True, ge=0, le=1e9)] | None = None
    daily_tokens_per_caller: TokenBudget | None = None
    name: Name = ""
    version: Version | None = None
