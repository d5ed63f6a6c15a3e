"""Taking people's answers. An answer only closes a row and wakes the turn, whose owner writes the events."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa
from msgspec.structs import replace

from madi.db.database import Database
from madi.errors import AlreadyDecided, Forbidden, InvalidRequest, NotFound
from madi.events import InputOutcome
from madi.sessions import allowlist as session_allowlist
from madi.sessions.store import belongs_to_another
from madi.tools.allowlist import MOST_PATTERNS, AllowlistScope, check_pattern
from madi.tools.names import may_exist
from madi.tools.remote_calls import secrets_in_headers
from madi.turns import store as turns
from madi.turns.approvals import store
from madi.turns.approvals.store import Approval
from madi.turns.dispatch import Dispatcher
from madi.vault.masking import Masker
from madi.vault.secrets import SecretScope, holder_of
from madi.vault.vault import Vault
from madi.workspaces import audit
from madi.workspaces.members import Role
from madi.workspaces.store import get_workspace, save_settings


@dataclass(frozen=True)
class Answerer:
    workspace_id: str
    actor: str
    role: Role | None
    """None for a key."""
    caller_id: str | None = None
    """The end user for whom the request speaks, if it names one."""


@dataclass(frozen=True)
class Desk:
    database: Database
    dispatcher: Dispatcher
    vault: Vault
    built_in_tools: Collection[str]

    async def decide(
        self,
        who: Answerer,
        approval_id: str,
        decision: Literal["allow", "deny"],
        *,
        reason: str | None = None,
        allowlist_pattern: str | None = None,
        allowlist_scope: AllowlistScope = "session",
    ) -> None:
        def change(connection: sa.Connection) -> Approval:
            approval = _find(connection, who, approval_id, "approval")
            if get_workspace(connection, who.workspace_id).settings.approvers == "members" and not who.role:
                raise Forbidden("In this workspace only signed-in members decide, and keys cannot.")
            if allowlist_scope == "workspace" and who.role != "OWNER":
                raise Forbidden("Saving a pattern for the whole workspace needs an owner's access token.")
            secrets = self.vault.secrets(
                connection, who.workspace_id, approval.session_id, approval.caller_id
            )
            _close(connection, who, approval, decision, reason and Masker(secrets).mask(reason))
            if allowlist_pattern and decision == "allow":  # a refusal undoes the decision
                _save_pattern(
                    connection, who, approval, allowlist_pattern, allowlist_scope, self.built_in_tools
                )
            return approval

        self.dispatcher.dispatch((await self.database.write(change)).turn_id)

    async def give_secret(
        self, who: Answerer, approval_id: str, value: str | None, scope: SecretScope = "caller"
    ) -> None:
        """None skips it."""

        def change(connection: sa.Connection) -> Approval:
            approval = _find(connection, who, approval_id, "secret")
            _close(connection, who, approval, "skip" if value is None else "provide")
            if value is not None and (name := approval.question.key_name):
                if scope == "workspace":
                    self._check_sharing(connection, who, name)
                    audit.record(connection, who.workspace_id, who.actor, "secret.saved", name=name)
                holder = holder_of(scope, approval.session_id, approval.caller_id)
                self.vault.put(connection, who.workspace_id, name, value, holder)
            return approval

        self.dispatcher.dispatch((await self.database.write(change)).turn_id)

    async def expire_due(self) -> None:
        while due := await self.database.read(store.due):
            for turn_id in await self.database.write(_expire, due):
                self.dispatcher.dispatch(turn_id)

    def _check_sharing(self, connection: sa.Connection, who: Answerer, name: str) -> None:
        if who.role == "OWNER":
            return
        if name in self.vault.names(connection, who.workspace_id):
            raise Forbidden(f"The workspace has a secret {name}, which only an owner can replace.")
        if name in secrets_in_headers(get_workspace(connection, who.workspace_id).settings):
            raise Forbidden(f"A tool's header takes {name}, so only an owner can set it for the workspace.")


def _find(connection: sa.Connection, who: Answerer, approval_id: str, kind: str) -> Approval:
    approval = store.find(connection, who.workspace_id, approval_id)
    if approval is None or belongs_to_another(approval.caller_id, who.caller_id):
        raise NotFound("This workspace has no such approval.")
    if approval.question.kind != kind:
        address = "secret_url" if kind == "approval" else "decide_url"
        raise InvalidRequest(
            f"This request is of the kind {approval.question.kind}. Answer it at its {address}."
        )
    return approval


def _close(
    connection: sa.Connection,
    who: Answerer,
    approval: Approval,
    outcome: InputOutcome,
    reason: str | None = None,
) -> None:
    if not store.decide(connection, approval.id, outcome, reason, who.actor):
        earlier = approval.outcome or "timeout"
        raise AlreadyDecided(
            f"This request is closed, with the outcome {earlier}.", details={"outcome": earlier}
        )
    turns.move(connection, approval.turn_id, "wake")
    _record(connection, who.actor, "approval.decided", replace(approval, outcome=outcome))


def _save_pattern(
    connection: sa.Connection,
    who: Answerer,
    approval: Approval,
    written: str,
    scope: AllowlistScope,
    built_in: Collection[str],
) -> None:
    pattern = check_pattern(written, approval.tool)
    settings = get_workspace(connection, who.workspace_id).settings
    if not may_exist(approval.tool, settings, built_in):
        raise InvalidRequest(f"allowlist_pattern: the workspace no longer has the tool {approval.tool}.")
    if scope == "session":
        is_new = session_allowlist.add(connection, approval.session_id, pattern)
    elif is_new := pattern not in settings.allowlist:
        if len(settings.allowlist) >= MOST_PATTERNS:
            raise InvalidRequest(f"allowlist_pattern: a workspace holds at most {MOST_PATTERNS} patterns.")
        save_settings(
            connection, who.workspace_id, replace(settings, allowlist=(*settings.allowlist, pattern))
        )
    if is_new:
        details = {"pattern": pattern, "scope": scope, "session_id": approval.session_id}
        audit.record(connection, who.workspace_id, who.actor, "allowlist.added", **details)


def _expire(connection: sa.Connection, approval_ids: list[str]) -> set[str]:
    """Return the turns that waited for them."""
    expired = store.expire(connection, approval_ids)
    for approval in expired:
        turns.move(connection, approval.turn_id, "wake")
        _record(connection, audit.SYSTEM, "approval.expired", approval)
    return {approval.turn_id for approval in expired}


def _record(connection: sa.Connection, actor: str, action: str, approval: Approval) -> None:
    key_name = approval.question.key_name
    subject = {"key_name": key_name} if key_name else {"tool": approval.tool}
    details = {"approval_id": approval.id, "session_id": approval.session_id, "outcome": approval.outcome}
    audit.record(connection, approval.workspace_id, actor, action, **details, **subject)
