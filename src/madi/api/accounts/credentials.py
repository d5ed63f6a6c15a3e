"""A workspace's API keys, its legacy webhook token and its secrets."""

from typing import Annotated

import sqlalchemy as sa
from pydantic import Field

from madi.api.accounts.fields import Name
from madi.api.auth import PathOwner
from madi.api.backend import BackendDep
from madi.api.bodies import Identifier, Items
from madi.api.v1 import CamelModel, Counted, Envelope, Success, Timestamp, Uuid, counted, v1_router
from madi.workspaces import audit, keys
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
async def list_api_keys(owner: PathOwner, backend: BackendDep) -> object:
    """The webhook token is listed too, so that it can be revoked."""
    return counted(await backend.database.read(keys.list_keys, owner.workspace_id))


@router.post("/api-keys", status_code=201)
async def issue_api_key(owner: PathOwner, backend: BackendDep, body: NewKey) -> Envelope[IssuedKey]:
    """`key` is shown only this once."""

    def issue(connection: sa.Connection) -> IssuedKey:
        key, token = keys.issue_key(connection, owner.workspace_id, body.name, body.scopes)
        audit.record_key(connection, owner.actor, "key.issued", key)
        return IssuedKey(key=token, **dict(ApiKey.model_validate(key)))

    return Envelope(data=await backend.database.write(issue))


@router.delete("/api-keys/{key_id}")
async def revoke_api_key(owner: PathOwner, backend: BackendDep, key_id: Uuid) -> Success:
    def revoke(connection: sa.Connection) -> None:
        key = keys.revoke_key(connection, owner.workspace_id, key_id)
        audit.record_key(connection, owner.actor, "key.revoked", key)

    await backend.database.write(revoke)
    return Success()


@router.post("/webhook-token")
async def replace_webhook_token(owner: PathOwner, backend: BackendDep) -> Envelope[WebhookToken]:
    """It replaces the last, and has every scope but `secret`."""

    def replace(connection: sa.Connection) -> str:
        audit.record(connection, owner.workspace_id, owner.actor, "webhook_token.issued")
        return keys.replace_legacy_token(connection, owner.workspace_id)

    return Envelope(data=WebhookToken(token=await backend.database.write(replace)))


@router.get("/secrets", response_model=Counted[SecretName])
async def list_secrets(owner: PathOwner, backend: BackendDep) -> object:
    """Names only: a value can never be read back."""
    names = await backend.database.read(backend.vault.names, owner.workspace_id)
    return counted([SecretName(name=name) for name in names])


@router.put("/secrets/{name}")
async def put_secret(owner: PathOwner, backend: BackendDep, name: str, body: SecretValue) -> Success:
    def put(connection: sa.Connection) -> None:
        backend.vault.put(connection, owner.workspace_id, name, body.value)
        audit.record(connection, owner.workspace_id, owner.actor, "secret.saved", name=name)

    await backend.database.write(put)
    return Success()


@router.delete("/secrets/{name}")
async def delete_secret(owner: PathOwner, backend: BackendDep, name: str) -> Success:
    def delete(connection: sa.Connection) -> None:
        backend.vault.delete(connection, owner.workspace_id, name)
        audit.record(connection, owner.workspace_id, owner.actor, "secret.deleted", name=name)

    await backend.database.write(delete)
    return Success()
