"""The account API, under /v1. Names are camelCase."""

from fastapi import APIRouter

from madi.api.accounts import credentials, members, sign_in, workspaces

router = APIRouter()
for _area in (sign_in, workspaces, members, credentials):
    router.include_router(_area.router)
