"""A workspace and what its owner may set."""

from typing import Any, Literal

from msgspec import Struct

from madi.common.model_options import ModelOptions

Policy = Literal["allow", "ask", "deny"]


class HttpTool(Struct, frozen=True):
    name: str
    description: str
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    url: str
    headers: dict[str, str] = {}
    parameters: dict[str, Any] = {}
    read_only: bool = False


class McpServer(Struct, frozen=True):
    name: str
    url: str
    headers: dict[str, str] = {}


class WorkspaceSettings(Struct, frozen=True, omit_defaults=True):
    instructions: str = ""
    model: str | None = None
    model_options: ModelOptions = ModelOptions()
    tool_policy: dict[str, Policy] = {}
    allowlist: tuple[str, ...] = ()
    approvers: Literal["anyone", "members"] = "anyone"
    http_tools: tuple[HttpTool, ...] = ()
    mcp_servers: tuple[McpServer, ...] = ()
    timezone: str | None = None
    webhook_url: str | None = None
    monthly_tokens: int | None = None
    monthly_usd: float | None = None
    daily_tokens_per_caller: int | None = None


class Workspace(Struct, frozen=True):
    id: str
    name: str
    settings: WorkspaceSettings
    version: int
    """Rises with every write of the settings."""
