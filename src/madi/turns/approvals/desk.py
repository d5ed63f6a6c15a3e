"""Taking people's answers. An answer only closes a row and wakes the turn, whose owner writes the events."""

from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa
from msgspec.structs import replace

from madi.db.database import Database
from madi.errors import AlreadyDecided, Forbidden, InvalidRequest, NotFound
from madi.events import InputOutcome
from madi.tools.allowlist import check_pattern
from madi.turns import store as turns
from madi.turns.approvals import store
from madi.turns.approvals.store import Approval
from madi.turns.dispatch import Dispatcher
from madi.vault.masking import Masker
from madi.vault.vault import Vault
from madi.workspaces import audit
from madi.workspaces.store import get_workspace, save_settings


@dataclass(frozen=True)
class Answerer:
    workspace_id: str
    actor: str
    is_member: bool


@dataclass(frozen=True)
class Desk:
    database: Database
    dispatcher: Dispatcher
    vault: Vault

    async def decide(
        self,
        who: Answerer,
        approval_id: str,
        decision: Literal["allow", "deny"],
        *,
        reason: str | None = None,
        allowlist_pattern: str | None = None,
    ) -> None:
        def change(connection: sa.Connection) -> Approval:
            approval = _find(connection, who, approval_id, "approval")
            settings = get_workspace(connection, who.workspace_id).settings
            if settings.approvers == "members" and not who.is_member:
                raise Forbidden("In this workspace only signed-in members decide, and keys cannot.")
            masked = reason and Masker(self.vault.secrets(connection, who.workspace_id)).mask(reason)
            _close(connection, who, approval, decision, masked)
            if allowlist_pattern and decision == "allow":
                pattern = check_pattern(allowlist_pattern, approval.tool)  # a refusal undoes the decision
                if pattern not in settings.allowlist:
                    allowlist = (*settings.allowlist, pattern)
                    save_settings(connection, who.workspace_id, replace(settings, allowlist=allowlist))
                    audit.record(connection, who.workspace_id, who.actor, "allowlist.added", pattern=pattern)
            return approval

        self.dispatcher.dispatch((await self.database.write(change)).turn_id)

    async def give_secret(self, who: Answerer, approval_id: str, value: str | None) -> None:
        """None skips it."""

        def change(connection: sa.Connection) -> Approval:
            approval = _find(connection, who, approval_id, "secret")
            _close(connection, who, approval, "skip" if value is None else "provide")
            if value is not None and approval.question.key_name:
                self.vault.put(connection, who.workspace_id, approval.question.key_name, value)
            return approval

        self.dispatcher.dispatch((await self.database.write(change)).turn_id)

    async def expire_due(self) -> None:
        while due := await self.database.read(store.due):
            for turn_id in await self.database.write(_expire, due):
                self.dispatcher.dispatch(turn_id)


def _find(connection: sa.Connection, who: Answerer, approval_id: str, kind: str) -> Approval:
    if (approval := store.find(connection, who.workspace_id, approval_id)) is None:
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
    if not store.decide(connection, approval.id, outcome, reason):
        earlier = approval.outcome or "timeout"
        raise AlreadyDecided(
            f"This request is closed, with the outcome {earlier}.", details={"outcome": earlier}
        )
    turns.move(connection, approval.turn_id, "wake")
    subject = (
        {"key_name": approval.question.key_name} if approval.question.key_name else {"tool": approval.tool}
    )
    details = {"approval_id": approval.id, "session_id": approval.session_id, "outcome": outcome, **subject}
    audit.record(connection, who.workspace_id, who.actor, "approval.decided", **details)


def _expire(connection: sa.Connection, approval_ids: list[str]) -> set[str]:
    turn_ids = store.expire(connection, approval_ids)
    for turn_id in turn_ids:
        turns.move(connection, turn_id, "wake")
    return turn_ids
