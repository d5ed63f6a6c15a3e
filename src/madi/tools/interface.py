"""What a tool is, what it is told about a call, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from madi.db.database import Change
from madi.events import Reference
from madi.files.folder import Folder
from madi.models.interface import ToolSpec
from madi.workspaces.workspace import Policy, WorkspaceSettings

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Context:
    """Set by the server, so that a tool never has to trust the model about who is asking."""

    workspace_id: str
    workspace: WorkspaceSettings
    session_id: str
    caller_id: str | None
    idempotency_key: str
    """The same each time that this one call runs."""
    folder: Folder
    secrets: Mapping[str, str] = field(repr=False)


@dataclass(frozen=True)
class Result:
    output: str
    ok: bool = True
    truncated: bool = False
    """The tool cut its output short, perhaps in the middle of a secret."""
    references: tuple[Reference, ...] = ()
    change: Change | None = None
    """Commits together with the result."""


class ToolError(Exception):
    """The call failed. The message is the result that the model sees."""


class Tool(ABC):
    spec: ToolSpec
    policy: Policy = "allow"
    """Unless the workspace says otherwise."""
    read_only = False
    changes_folder = False
    """Such calls run one at a time, and what they changed commits with their result."""
    simulated = False
    """It touches nothing, so no policy applies."""

    @property
    def repeatable(self) -> bool:
        """Whether a call that a crash cut short may run again."""
        return self.read_only

    def operations(self, arguments: Arguments) -> list[str]:
        """The whole action, never shortened, for the person who approves it."""
        return [f"{self.spec.name} {msgspec.json.encode(arguments).decode()}"]

    @abstractmethod
    async def run(self, arguments: Arguments, context: Context) -> Result:
        """The arguments fit `spec.parameters`. Cancelling must stop all work."""
