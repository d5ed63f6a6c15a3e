"""Putting a turn's questions to the person at the client, past the calling model."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from mcp import types

from madi.api.protocols.questions import in_words
from madi.api.protocols.request import ProtocolRequest
from madi.common.text import storable
from madi.errors import AlreadyDecided
from madi.events import InputRequired
from madi.turns import waits
from madi.turns.answers import ApprovalAnswer, SecretAnswer
from madi.workspaces.store import get_workspace

Mode = Literal["form", "url"]
_MAX_REASON = 4_000
# A required field, since some clients accept an empty form without showing it.
_DECISION = {
    "type": "object",
    "properties": {
        "decision": {"type": "string", "title": "Decision", "enum": ["deny", "allow"]},
        "reason": {"type": "string", "title": "If you deny, tell the agent why", "maxLength": _MAX_REASON},
    },
    "required": ["decision"],
}


def modes_of(capabilities: types.ClientCapabilities | None) -> list[Mode]:
    if capabilities is None or (declared := capabilities.elicitation) is None:
        return []
    if declared.url is None:
        return ["form"]  # also what an empty object means
    return ["url"] if declared.form is None else ["form", "url"]


async def request_for(
    request: ProtocolRequest, question: InputRequired, modes: Collection[str]
) -> types.ElicitRequest | None:
    """None if the question is closed, or is not for this client to answer."""
    if ("url" if question.kind == "secret" else "form") not in modes:
        return None
    if not await _open(request, question.approval_id or ""):
        return None
    if question.secret_url:
        page = types.ElicitRequestURLParams(
            message=in_words(question), url=question.secret_url, elicitation_id=question.approval_id
        )
        return types.ElicitRequest(params=page)
    workspace = await request.runtime.database.read(get_workspace, request.workspace_id)
    if workspace.settings.approvers == "members" and not request.credential.role:
        return None
    form = types.ElicitRequestFormParams(message=in_words(question), requested_schema=_DECISION)
    return types.ElicitRequest(params=form)


async def take_answer(request: ProtocolRequest, approval_id: str, answer: types.ElicitResult) -> None:
    """Anything but an explicit `allow` denies. An answer that comes too late changes nothing."""
    if (approval := await _open(request, approval_id)) is None:
        return
    form = answer.content or {}
    given: waits.Answer
    if approval.kind == "secret":
        if answer.action == "accept" or "secret" not in request.credential.scopes:
            return
        given = SecretAnswer(None)
    elif answer.action == "accept" and form.get("decision") == "allow":
        given = ApprovalAnswer("allow")
    else:
        given = ApprovalAnswer("deny", storable(str(form.get("reason") or "")[:_MAX_REASON]) or None)
    with suppress(AlreadyDecided):
        await request.runtime.turns.resolve(request.answerer, approval_id, given)


async def _open(request: ProtocolRequest, approval_id: str) -> waits.Wait | None:
    approval = await request.runtime.database.read(waits.find, request.workspace_id, approval_id)
    return approval if approval and approval.outcome is None else None
