"""The answer to each kind of wait: who may give it, and what else it stores."""

from dataclasses import dataclass, field
from typing import Literal

import sqlalchemy as sa
from msgspec.structs import replace

from madi.errors import Forbidden, InvalidRequest
from madi.sessions import allowlist as session_allowlist
from madi.tools.allowlist import MOST_PATTERNS, AllowlistScope, check_pattern
from madi.tools.names import may_exist
from madi.tools.remote_calls import secrets_in_headers
from madi.turns.parts import Parts
from madi.turns.waits import Answer, Answerer, Wait
from madi.vault.secrets import SecretScope, holder_of
from madi.workspaces import audit
from madi.workspaces.store import get_workspace, save_settings


@dataclass
class ApprovalAnswer(Answer):
    kind = "approval"
    outcome: Literal["allow", "deny"]
    reason: str | None = None
    allowlist_pattern: str | None = None
    allowlist_scope: AllowlistScope = "session"

    def authorize(self, connection: sa.Connection, who: Answerer) -> None:
        if get_workspace(connection, who.workspace_id).settings.approvers == "members" and not who.role:
            raise Forbidden("In this workspace only signed-in members decide, and keys cannot.")
        if self.allowlist_scope == "workspace" and who.role != "OWNER":
            raise Forbidden("Saving a pattern for the whole workspace needs an owner's access token.")

    def apply(self, connection: sa.Connection, who: Answerer, wait: Wait, parts: Parts) -> None:
        if not self.allowlist_pattern or self.outcome != "allow":
            return
        pattern, scope = check_pattern(self.allowlist_pattern, wait.tool), self.allowlist_scope
        settings = get_workspace(connection, who.workspace_id, lock=True).settings
        if not may_exist(wait.tool, settings, parts.tools.default_policies):
            raise InvalidRequest(f"allowlist_pattern: the workspace no longer has the tool {wait.tool}.")
        if scope == "session":
            is_new = session_allowlist.add(connection, wait.session_id, pattern)
        elif is_new := pattern not in settings.allowlist:
            if len(settings.allowlist) >= MOST_PATTERNS:
                raise InvalidRequest(
                    f"allowlist_pattern: a workspace holds at most {MOST_PATTERNS} patterns."
                )
            save_settings(
                connection, who.workspace_id, replace(settings, allowlist=(*settings.allowlist, pattern))
            )
        if is_new:
            details = {"pattern": pattern, "scope": scope, "session_id": wait.session_id}
            audit.record(connection, who.workspace_id, who.actor, "allowlist.added", **details)


@dataclass
class SecretAnswer(Answer):
    kind = "secret"
    value: str | None = field(repr=False)
    """None skips it."""
    scope: SecretScope = "caller"

    def __post_init__(self) -> None:
        self.outcome = "skip" if self.value is None else "provide"

    def apply(self, connection: sa.Connection, who: Answerer, wait: Wait, parts: Parts) -> None:
        if self.value is None or not (name := wait.question.key_name):
            return
        if self.scope == "workspace":
            settings = get_workspace(connection, who.workspace_id, lock=True).settings
            if who.role != "OWNER" and name in parts.vault.names(connection, who.workspace_id):
                raise Forbidden(f"The workspace has a secret {name}, which only an owner can replace.")
            if who.role != "OWNER" and name in secrets_in_headers(settings):
                raise Forbidden(
                    f"A tool's header takes {name}, so only an owner can set it for the workspace."
                )
            audit.record(connection, who.workspace_id, who.actor, "secret.saved", name=name)
        parts.vault.put(
            connection,
            who.workspace_id,
            name,
            self.value,
            holder_of(self.scope, wait.session_id, wait.caller_id),
        )
