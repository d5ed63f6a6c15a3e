"""The scenario API, under /v1. Names are camelCase."""

from fastapi import APIRouter

from madi.api.scenarios import dummies, encoder, histories, scenarios, templates, validator

router = APIRouter()
for _area in (scenarios, histories, templates, dummies, validator, encoder):
    router.include_router(_area.router)
