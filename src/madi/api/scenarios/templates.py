"""Templates and base scenarios, which belong to no workspace and are validated before they are stored."""

from typing import Annotated, Any, Self

from fastapi import Body, Response
from pydantic import AfterValidator, Field, model_validator

from madi.api.auth import Admin, UserOrKey
from madi.api.bodies import Identifier
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.scenarios.fields import Document, Name, NotBlank, verbatim
from madi.api.unknown_names import NoMistypedFields
from madi.api.v1 import CamelModel, Envelope, LanguageDep, Paged, PagingDep, Timestamp, v1_router
from madi.errors import Conflict, NotFound
from madi.scenarios import base, templates
from madi.scenarios.content import MAX_LANGUAGE_LENGTH

router = v1_router("templates")


def _trimmed(text: str) -> str:
    if text != text.strip():
        raise ValueError("must not start or end with white space")
    return text


def _has_sections(document: dict[str, Any]) -> dict[str, Any]:
    for section in ("metadata", "prompts", "graph"):
        if not isinstance(document.get(section), dict):
            raise ValueError(f"{section} must be an object")
    if not isinstance(document.get("slots"), dict | None):
        raise ValueError("slots must be an object or null")
    return document


Trimmed = AfterValidator(_trimmed)


class RegisterTemplate(CamelModel, NoMistypedFields):
    slug: Annotated[Name, Trimmed]
    name: Annotated[Name, Trimmed]
    description: Annotated[Identifier, Field(max_length=255), Trimmed] | None = None
    scenario_content: Annotated[Document, AfterValidator(_has_sections)]

    @model_validator(mode="after")
    def _metadata_matches(self) -> Self:
        for field in ("slug", "name", "description"):
            if self.scenario_content["metadata"].get(field) != getattr(self, field):
                raise ValueError(f"scenarioContent.metadata.{field} must be exactly the same as {field}")
        return self


class TemplateSummary(CamelModel):
    slug: str
    name: str
    description: str | None
    updated_at: Timestamp


class TemplateDetail(TemplateSummary):
    id: str
    scenario_content: dict[str, Any]
    created_at: Timestamp


@router.post(
    "/scenario-templates",
    status_code=201,
    response_model=Envelope[TemplateDetail],
    responses=refusals(Conflict),
)
async def register_template(
    _: Admin, runtime: RuntimeDep, body: RegisterTemplate, language: LanguageDep
) -> Response:
    template_id, created_at = await runtime.scenarios.register_template(body.scenario_content, language)
    view = TemplateDetail(id=template_id, created_at=created_at, updated_at=created_at, **dict(body))
    return verbatim(view, 201)


@router.get("/scenario-templates", response_model=Paged[TemplateSummary])
async def list_templates(_: UserOrKey, runtime: RuntimeDep, paging: PagingDep) -> object:
    """By slug."""
    found = await runtime.database.read(templates.list_templates)
    return paging.page(found[paging.offset : paging.offset + paging.size], len(found))


@router.get(
    "/base-scenarios/{language}", response_model=Envelope[dict[str, Any]], responses=refusals(NotFound)
)
async def get_base_scenario(runtime: RuntimeDep, language: str) -> Response:
    return verbatim(await runtime.database.read(base.get_base, language))


@router.put("/base-scenarios/{language}", response_model=Envelope[dict[str, Any]])
async def put_base_scenario(
    _: Admin,
    runtime: RuntimeDep,
    language: Annotated[Identifier, Field(max_length=MAX_LANGUAGE_LENGTH), NotBlank],
    document: Annotated[Document, Body()],
    message_language: LanguageDep,
) -> Response:
    """The body is the scenario itself. From then on it stands in for the one that comes with Madi."""
    await runtime.scenarios.put_base(language, document, message_language)
    return verbatim(document)
