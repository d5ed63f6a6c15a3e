"""Dummy scenarios, for development. MADI_DUMMY_SCENARIOS says who may use them."""

import re
from typing import Annotated, Literal

from fastapi import Depends, Request, Response
from pydantic import Field

from madi.api.auth import require_admin
from madi.api.bodies import Prose
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.scenarios.fields import Content, NotBlank, verbatim
from madi.api.scenarios.verdicts import FindingView, ValidationRequest, views_of
from madi.api.v1 import (
    CamelModel,
    Counted,
    Envelope,
    LanguageDep,
    Success,
    Timestamp,
    Uuid,
    counted,
    v1_router,
)
from madi.errors import Conflict, Forbidden, NotFound, RateLimited, Unauthorized
from madi.runtime import Runtime
from madi.scenarios import dummies
from madi.scenarios.graph_builder import check_graph

_LOCAL_HOST = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-envoy-.*|.*-(real|client|connecting)-ip")


def dummy_access(runtime: Runtime, request: Request) -> Literal["public", "admin", "off"]:
    unpublished = request.app.state.on_loopback and runtime.settings.public_url is None
    private = unpublished and _is_from_this_machine(request, runtime)
    return runtime.settings.dummy_scenarios or ("public" if private else "admin")


def _is_from_this_machine(request: Request, runtime: Runtime) -> bool:
    """Whether the request is local: not passed on by a proxy, nor sent for a page of another site."""
    origin = request.headers.get("Origin")
    hosts = [request.headers.get("Host", "")]
    if origin and origin not in runtime.settings.cors_origins:
        hosts.append(origin.partition("://")[2])
    return (
        all(map(_LOCAL_HOST.fullmatch, hosts))
        and not any(map(_PROXY_HEADER.fullmatch, request.headers))
        and request.scope["http_version"] != "1.0"  # the only sign of an nginx with its default settings
    )


async def _admit(request: Request, runtime: RuntimeDep) -> None:
    match dummy_access(runtime, request):
        case "off":
            raise NotFound("There is no such route.")
        case "admin":
            await require_admin(request)


router = v1_router("dummy scenarios", "/dummy-scenarios")
router.dependencies.append(Depends(_admit))
router.responses |= refusals(Unauthorized, Forbidden, NotFound, RateLimited)


class SaveDummy(CamelModel):
    title: Annotated[Prose, Field(max_length=1_000), NotBlank]
    content: Content


class DummySummary(CamelModel):
    id: str
    title: str
    created_at: Timestamp


class DummyScenario(DummySummary):
    content: str


class DummyVerdict(CamelModel):
    valid: bool
    message: str
    findings: list[FindingView]


@router.get("", response_model=Counted[DummySummary])
async def list_dummy_scenarios(runtime: RuntimeDep) -> object:
    """Newest first."""
    return counted(await runtime.database.read(dummies.list_dummies))


@router.post("", response_model=Envelope[DummyScenario], responses=refusals(Conflict))
async def create_dummy_scenario(runtime: RuntimeDep, body: SaveDummy) -> Response:
    return _answer(await runtime.scenarios.create_dummy(body.title, body.content))


@router.post("/validate")
async def validate_dummy_scenario(
    runtime: RuntimeDep, body: ValidationRequest, language: LanguageDep
) -> Envelope[DummyVerdict]:
    """Stores nothing. A graph that is not valid is still a 200."""
    valid, message, findings = await check_graph(runtime.settings, body.scenario_graph, language)
    return Envelope(data=DummyVerdict(valid=valid, message=message, findings=views_of(findings)))


@router.get("/{dummy_id}", response_model=Envelope[DummyScenario])
async def get_dummy_scenario(runtime: RuntimeDep, dummy_id: Uuid) -> Response:
    return _answer(await runtime.database.read(dummies.get_dummy, dummy_id))


@router.put("/{dummy_id}", response_model=Envelope[DummyScenario])
async def update_dummy_scenario(runtime: RuntimeDep, dummy_id: Uuid, body: SaveDummy) -> Response:
    return _answer(await runtime.scenarios.update_dummy(dummy_id, body.title, body.content))


@router.delete("/{dummy_id}")
async def delete_dummy_scenario(runtime: RuntimeDep, dummy_id: Uuid) -> Success:
    """Succeeds also if there is none."""
    await runtime.scenarios.delete_dummy(dummy_id)
    return Success()


def _answer(dummy: dummies.Dummy) -> Response:
    return verbatim(DummyScenario.model_validate(dummy))
