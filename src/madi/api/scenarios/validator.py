"""The built-in validator, served as a Graph Builder. It never forwards, so Madis cannot form a loop."""

from typing import Literal

from fastapi import Depends, Request, Response
from pydantic import Field

from madi.api.auth import require_user_or_key
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.scenarios.dummies import dummy_access
from madi.api.scenarios.verdicts import FindingView, ValidationRequest, views_of
from madi.api.v1 import CamelModel, LanguageDep, v1_router
from madi.errors import Forbidden, RateLimited, Unauthorized
from madi.scenarios.validation import summary, validate_document

router = v1_router("scenarios")


class Validation(CamelModel):
    status: Literal["valid", "invalid"]
    message: str | None = Field(None, exclude_if=lambda value: value is None)
    findings: list[FindingView]


async def _admit(request: Request, runtime: RuntimeDep) -> None:
    if dummy_access(runtime, request) != "public":
        await require_user_or_key(request)


@router.post(
    "/session/validate",
    dependencies=[Depends(_admit)],
    responses={422: {"model": Validation, "description": "The scenario is not valid."}}
    | refusals(Unauthorized, Forbidden, RateLimited),
)
async def validate_scenario(
    runtime: RuntimeDep, body: ValidationRequest, language: LanguageDep, response: Response
) -> Validation:
    """Takes any credential, and needs none while dummy scenarios are public."""
    report = await validate_document(body.scenario_graph, language, runtime.settings.max_scenario_nodes)
    findings = views_of(report.findings)
    if report.valid:
        return Validation(status="valid", message=None, findings=findings)
    response.status_code = 422
    return Validation(status="invalid", message=summary(report, language), findings=findings)
