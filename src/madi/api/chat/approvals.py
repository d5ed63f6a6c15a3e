"""Answering a turn that waits for a person."""

from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, model_validator

from madi.api.auth import Credential, MayChat, MayGiveSecrets, MayReadSessions
from madi.api.bodies import Identifier, JsonRoute, Prose
from madi.api.chat.envelopes import Data, Listing, PagingDep
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.unknown_names import NoUnknownFields
from madi.errors import AlreadyDecided
from madi.tools.allowlist import AllowlistScope
from madi.turns import answers, waits
from madi.turns.waits import Answerer
from madi.vault.secrets import SecretScope

router = APIRouter(prefix="/api", tags=["approvals"], route_class=JsonRoute)
ApprovalId = Annotated[str, AfterValidator(str.lower)]


class PendingApproval(BaseModel):
    """The fields of its `input_required` event, and whose it is."""

    approval_id: str
    kind: Literal["approval", "secret"]
    session_id: str
    caller_id: str | None
    tool: str
    tool_use_id: str
    created_at: datetime
    expires_at: datetime
    reason: str | None = None
    plan: str | None = None
    operations: list[str] | None = None
    decide_url: str | None = None
    key_name: str | None = None
    secret_url: str | None = None


class Decision(NoUnknownFields):
    model_config = ConfigDict(use_attribute_docstrings=True)

    decision: Literal["allow", "deny"]
    allowlist_pattern: Annotated[Identifier, Field(max_length=500)] | None = None
    """With `allow`: from now on, let this program or this tool run without asking."""
    allowlist_scope: AllowlistScope = "session"
    """Where the pattern holds. `workspace` needs an owner's access token."""
    reason: Annotated[Prose, Field(max_length=4_000)] | None = None
    """With `deny`: what the model is told."""

    def as_answer(self) -> answers.ApprovalAnswer:
        return answers.ApprovalAnswer(
            self.decision, self.reason, self.allowlist_pattern, self.allowlist_scope
        )


class Decided(BaseModel):
    approval_id: str
    decision: Literal["allow", "deny"]


class SecretAnswer(NoUnknownFields):
    model_config = ConfigDict(use_attribute_docstrings=True)

    action: Literal["provide", "skip"]
    value: SecretStr | None = None
    scope: SecretScope = "caller"
    """Whose it becomes. If the session has no caller, `caller` means the session."""

    @model_validator(mode="after")
    def _has_value(self) -> Self:
        if self.action == "provide" and not self.value:
            raise ValueError("`provide` needs a `value`")
        return self


class SecretAnswered(BaseModel):
    approval_id: str
    action: Literal["provide", "skip"]


@router.get(
    "/v1/workspaces/{workspace_id}/approvals",
    response_model=Listing[PendingApproval],
    response_model_exclude_unset=True,
)
async def list_approvals(
    credential: MayReadSessions, runtime: RuntimeDep, paging: PagingDep, cursor: UUID | None = None
) -> object:
    """Approvals and requests for secrets that are still open, oldest first."""
    after = str(cursor) if cursor else None
    pending = await runtime.database.read(
        waits.pending, credential.workspace_id, after=after, limit=paging.rows
    )
    return paging.page([approval.described() for approval in pending], lambda each: each["approval_id"])


@router.post("/workspaces/{workspace_id}/approvals/{approval_id}/decide", responses=refusals(AlreadyDecided))
async def decide(
    credential: MayChat, runtime: RuntimeDep, approval_id: ApprovalId, body: Decision
) -> Data[Decided]:
    """The `decide_url` of an `input_required` event. The first decision stands."""
    await runtime.turns.resolve(_answerer(credential), approval_id, body.as_answer())
    return Data(data=Decided(approval_id=approval_id, decision=body.decision))


@router.post(
    "/v1/workspaces/{workspace_id}/approvals/{approval_id}/secret", responses=refusals(AlreadyDecided)
)
async def give_secret(
    credential: MayGiveSecrets, runtime: RuntimeDep, approval_id: ApprovalId, body: SecretAnswer
) -> Data[SecretAnswered]:
    """The `secret_url` of an `input_required` event. The value is stored encrypted, and never shown."""
    value = body.value.get_secret_value() if body.value and body.action == "provide" else None
    await runtime.turns.resolve(_answerer(credential), approval_id, answers.SecretAnswer(value, body.scope))
    return Data(data=SecretAnswered(approval_id=approval_id, action=body.action))


def _answerer(credential: Credential) -> Answerer:
    return Answerer(credential.workspace_id, credential.actor, credential.role)
