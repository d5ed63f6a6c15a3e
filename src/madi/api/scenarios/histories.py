"""Reading a scenario's history, and adding to it by submitting and publishing."""

from typing import Annotated

from fastapi import Query, Response

from madi.api.auth import Member, Owner
from madi.api.dependencies import RuntimeDep
from madi.api.scenarios.fields import verbatim
from madi.api.scenarios.verdicts import FindingView, views_of
from madi.api.v1 import CamelModel, Envelope, LanguageDep, Paged, PagingDep, Timestamp, Uuid, v1_router
from madi.dialogue.findings import Report
from madi.errors import NotFound
from madi.scenarios import store

router = v1_router("scenarios", "/scenarios/{scenario_id}/histories")


class HistorySummary(CamelModel):
    id: str
    scenario_id: str
    history_type: store.HistoryType
    scenario_status: store.Status
    title: str | None
    language: str | None
    scenario_version: int
    created_at: Timestamp
    updated_at: Timestamp


class HistoryDetail(HistorySummary):
    content: str


class ValidatedHistory(HistoryDetail):
    findings: list[FindingView]


@router.get("", response_model=Paged[HistorySummary])
async def list_histories(
    member: Member,
    runtime: RuntimeDep,
    scenario_id: Uuid,
    paging: PagingDep,
    status: Annotated[store.Status | None, Query(alias="scenarioStatus")] = None,
) -> object:
    """Newest first."""
    found, total = await runtime.database.read(
        store.list_entries,
        member.workspace_id,
        scenario_id,
        status=status,
        offset=paging.offset,
        limit=paging.size,
    )
    return paging.page(found, total)


@router.get("/{history_id}", response_model=Envelope[HistoryDetail])
async def get_history(member: Member, runtime: RuntimeDep, scenario_id: Uuid, history_id: Uuid) -> Response:
    entry = await runtime.database.read(store.get_entry, member.workspace_id, scenario_id, history_id)
    return verbatim(HistoryDetail.model_validate(entry))


@router.api_route("/{history_id}", methods=["PUT", "PATCH", "DELETE"], include_in_schema=False)
async def refuse_history_change() -> None:
    raise NotFound("There is no such route: history entries never change.")


@router.post("/{history_id}/submit", response_model=Envelope[ValidatedHistory])
async def submit_history(
    member: Member, runtime: RuntimeDep, scenario_id: Uuid, history_id: Uuid, language: LanguageDep
) -> Response:
    """Validate an entry and append a copy: NEEDS_REVIEW, or ERROR with a 400 whose `errors` are findings."""
    return _answer(
        *await runtime.scenarios.promote(member, scenario_id, history_id, "NEEDS_REVIEW", language)
    )


@router.post("/{history_id}/publish", response_model=Envelope[ValidatedHistory])
async def publish_history(
    owner: Owner, runtime: RuntimeDep, scenario_id: Uuid, history_id: Uuid, language: LanguageDep
) -> Response:
    """Validate as submitting does, and make the entry the next version. An older entry rolls back."""
    return _answer(*await runtime.scenarios.promote(owner, scenario_id, history_id, "PUBLISHED", language))


def _answer(entry: store.Entry, report: Report) -> Response:
    detail = HistoryDetail.model_validate(entry)
    return verbatim(ValidatedHistory(**dict(detail), findings=views_of(report.findings)))
