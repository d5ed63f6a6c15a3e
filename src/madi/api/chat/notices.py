"""The inbox: what `notify` left for the workspace's people."""

from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import Field

from madi.api.auth import MayChat, MayReadSessions
from madi.api.chat import workspace_router
from madi.api.chat.envelopes import Data, Listing, PagingDep, View
from madi.api.dependencies import RuntimeDep
from madi.inbox import store

router = workspace_router("notices")


class Notice(View):
    id: str
    message: str
    urgent: bool
    fields: dict[str, Any] = Field(description="The further arguments of the `notify` call.")
    caller_id: str | None
    session_id: str
    created_at: datetime
    acknowledged_by: str | None = Field(description="`user:<id>` or `key:<id>`.")
    acknowledged_at: datetime | None
    run_id: str | None = Field(description="The run of the scenario that left it.")
    node: str | None = Field(description="Where in that run the caller last spoke or left.")
    interrupt: str | None = Field(description="The interrupt that was being handled.")
    said: str | None = Field(description="The caller's last words in that run.")


@router.get("/notices", response_model=Listing[Notice])
async def list_notices(
    credential: MayReadSessions,
    runtime: RuntimeDep,
    paging: PagingDep,
    cursor: UUID | None = None,
    urgent: bool | None = None,
    acknowledged: bool | None = None,
) -> object:
    """Newest first."""
    notices = await runtime.database.read(
        store.list_notices,
        credential.workspace_id,
        urgent=urgent,
        acknowledged=acknowledged,
        before=str(cursor) if cursor else None,
        limit=paging.rows,
    )
    return paging.page(notices, lambda notice: notice.id)


@router.post("/notices/{notice_id}/ack", response_model=Data[Notice])
async def acknowledge_notice(credential: MayChat, runtime: RuntimeDep, notice_id: str) -> object:
    """Record who saw a notice. The first acknowledgement stands, and a later one gets it back."""
    return {
        "data": await runtime.inbox.acknowledge(credential.workspace_id, notice_id.lower(), credential.actor)
    }
