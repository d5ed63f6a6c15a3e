"""API keys and the legacy webhook token. Each is shown once; only its digest is stored."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal, get_args

import msgspec
import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.locks import lock_row
from madi.db.prepared import Prepared
from madi.db.tables.workspaces import api_keys, workspaces
from madi.errors import NotFound
from madi.workspaces import audit
from madi.workspaces.tokens import digest, new_token

Scope = Literal["chat", "sessions:read", "files:write", "tools:read", "secret"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
KEY_PREFIX = "dai_live_"
LEGACY_PREFIX = "dai_hook_"


class Key(msgspec.Struct, frozen=True):
    id: str
    workspace_id: str
    name: str
    hint: str
    """Enough of the key to recognise it by."""
    scopes: tuple[Scope, ...]
    legacy: bool
    created_at: datetime


_KEYS = sa.select(*(api_keys.c[field] for field in Key.__struct_fields__))
_BY_DIGEST = Prepared(_KEYS.where(api_keys.c.digest == sa.bindparam("digest")))


def create_key(
    connection: sa.Connection, workspace_id: str, name: str, scopes: Collection[Scope], actor: str
) -> tuple[Key, str]:
    """Issue a key, and record that in the audit log."""
    key, token = issue_key(connection, workspace_id, name, scopes)
    _audit(connection, actor, "key.issued", key)
    return key, token


def replace_legacy_token(connection: sa.Connection, workspace_id: str, actor: str) -> str:
    lock_row(connection, workspaces, workspace_id)
    connection.execute(api_keys.delete().where(api_keys.c.workspace_id == workspace_id, api_keys.c.legacy))
    audit.record(connection, workspace_id, actor, "webhook_token.issued")
    return issue_key(connection, workspace_id, "webhook token", set(SCOPES) - {"secret"}, legacy=True)[1]


def find_key(connection: sa.Connection, token: str) -> Key | None:
    return _BY_DIGEST.first_as(Key, connection, digest=digest(token))


def list_keys(connection: sa.Connection, workspace_id: str) -> list[Key]:
    rows = connection.execute(_KEYS.where(api_keys.c.workspace_id == workspace_id).order_by(api_keys.c.id))
    return [msgspec.convert(row, Key, from_attributes=True) for row in rows]


def revoke_key(connection: sa.Connection, workspace_id: str, key_id: str, actor: str) -> None:
    that_key = sa.and_(api_keys.c.workspace_id == workspace_id, api_keys.c.id == key_id)
    row = connection.execute(api_keys.delete().where(that_key).returning(api_keys)).first()
    if row is None:
        raise NotFound("This workspace has no such key.")
    _audit(connection, actor, "key.revoked", msgspec.convert(row, Key, from_attributes=True))


def issue_key(
    connection: sa.Connection,
    workspace_id: str,
    name: str,
    scopes: Collection[Scope],
    *,
    legacy: bool = False,
) -> tuple[Key, str]:
    prefix = LEGACY_PREFIX if legacy else KEY_PREFIX
    token = new_token(prefix)
    ordered = tuple(scope for scope in SCOPES if scope in scopes)
    key = Key(new_id(), workspace_id, name, f"{prefix}…{token[-4:]}", ordered, legacy, now())
    connection.execute(api_keys.insert().values(**msgspec.structs.asdict(key), digest=digest(token)))
    return key, token


def _audit(connection: sa.Connection, actor: str, action: str, key: Key) -> None:
    audit.record(connection, key.workspace_id, actor, action, keyId=key.id, name=key.name, scopes=key.scopes)
