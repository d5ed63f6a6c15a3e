"""A workspace's API keys, its legacy webhook token and its secrets."""

from typing import Annotated

from pydantic import Field

from madi.api.accounts.fields import Name
from madi.api.auth import PathOwner
from madi.api.bodies import Identifier, Items
from madi.api.dependencies import RuntimeDep
from madi.api.v1 import CamelModel, Counted, Envelope, Success, Timestamp, Uuid, counted, v1_router
from madi.workspaces import keys
from madi.workspaces.keys import Scope

router = v1_router("credentials", "/workspaces/{workspace_id}")


class NewKey(CamelModel):
    name: Name
    scopes: Annotated[Items[Scope], Field(min_length=1)]


class ApiKey(CamelModel):
    id: str
    name: str
    hint: str
    scopes: list[Scope]
    created_at: Timestamp


class IssuedKey(ApiKey):
    key: str


class WebhookToken(CamelModel):
    token: str


class SecretName(CamelModel):
    name: str


class SecretValue(CamelModel):
    value: Annotated[Identifier, Field(min_length=1)]


@router.get("/api-keys", response_model=Counted[ApiKey])
async def list_api_keys(owner: PathOwner, runtime: RuntimeDep) -> object:
    """The webhook token is listed too, so that it can be revoked."""
    return counted(await runtime.database.read(keys.list_keys, owner.workspace_id))


@router.post("/api-keys", status_code=201)
async def issue_api_key(owner: PathOwner, runtime: RuntimeDep, body: NewKey) -> Envelope[IssuedKey]:
    """`key` is shown only this once."""
    key, token = await runtime.accounts.create_key(owner.workspace_id, body.name, body.scopes, owner.actor)
    return Envelope(data=IssuedKey(key=token, **dict(ApiKey.model_validate(key))))


@router.delete("/api-keys/{key_id}")
async def revoke_api_key(owner: PathOwner, runtime: RuntimeDep, key_id: Uuid) -> Success:
    await runtime.accounts.revoke_key(owner.workspace_id, key_id, owner.actor)
    return Success()


@router.post("/webhook-token")
async def replace_webhook_token(owner: PathOwner, runtime: RuntimeDep) -> Envelope[WebhookToken]:
    """It replaces the last, and has every scope but `secret`."""
    token = await runtime.accounts.replace_legacy_token(owner.workspace_id, owner.actor)
    return Envelope(data=WebhookToken(token=token))


@router.get("/secrets", response_model=Counted[SecretName])
async def list_secrets(owner: PathOwner, runtime: RuntimeDep) -> object:
    """Names only: a value can never be read back."""
    names = await runtime.database.read(runtime.vault.names, owner.workspace_id)
    return counted([SecretName(name=name) for name in names])


@router.put("/secrets/{name}")
async def put_secret(owner: PathOwner, runtime: RuntimeDep, name: str, body: SecretValue) -> Success:
    await runtime.accounts.put_secret(owner.workspace_id, name, body.value, owner.actor)
    return Success()


@router.delete("/secrets/{name}")
async def delete_secret(owner: PathOwner, runtime: RuntimeDep, name: str) -> Success:
    await runtime.accounts.delete_secret(owner.workspace_id, name, owner.actor)
    return Success()
