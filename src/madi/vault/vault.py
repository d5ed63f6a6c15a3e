"""The secrets of workspaces, callers and sessions, encrypted at rest.

A sealed value is a version byte, a random nonce, and AES-256-GCM's output. The version, the workspace, the
name and the holder are authenticated with it, so a value copied to another row does not open.
"""

import logging
import os
from typing import NamedTuple, get_args

import sqlalchemy as sa
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from madi.common.signing import Signer
from madi.common.text import storable
from madi.db.engines import upsert
from madi.db.locks import lock_row
from madi.db.prepared import Prepared
from madi.db.tables.vault import secrets
from madi.db.tables.workspaces import workspaces
from madi.errors import InvalidRequest, NotFound, TooLarge
from madi.vault.names import check_name
from madi.vault.secrets import WORKSPACE, Secrets, SecretScope, holder_of

log = logging.getLogger(__name__)

MOST_SECRETS = 100
MOST_VALUE_BYTES = 16 * 1024

_VERSION = b"\x01"
_NONCE_BYTES = 12
_in_workspace = secrets.c.workspace_id == sa.bindparam("workspace_id")
_SCOPES: tuple[SecretScope, ...] = get_args(SecretScope)
_SEALED = Prepared(
    sa.select(secrets.c.holder, secrets.c.name, secrets.c.sealed).where(
        _in_workspace, secrets.c.holder.in_([sa.bindparam(each) for each in _SCOPES])
    )
)


class _SecretId(NamedTuple):
    workspace_id: str
    holder: str
    name: str

    @property
    def label(self) -> bytes:
        return "/".join(filter(None, (self.workspace_id, self.name, self.holder))).encode()


class Vault:
    def __init__(self, signer: Signer) -> None:
        self._cipher = AESGCM(signer.derive("vault"))

    def secrets(
        self,
        connection: sa.Connection,
        workspace_id: str,
        session_id: str | None = None,
        caller_id: str | None = None,
    ) -> Secrets:
        """The workspace's secrets, and those of this session and caller.

        A damaged one is left out, so that it fails only the calls that need it.
        """
        holders = {scope: holder_of(scope, session_id, caller_id) for scope in _SCOPES}
        held: dict[str, dict[str, str]] = {holder: {} for holder in holders.values()}
        for holder, name, sealed in _SEALED.all(connection, workspace_id=workspace_id, **holders):
            if value := self._open(_SecretId(workspace_id, holder, name), sealed):
                held[holder][name] = value
        return Secrets(**{scope: held[holder] for scope, holder in holders.items()})

    def names(self, connection: sa.Connection, workspace_id: str, holder: str = WORKSPACE) -> list[str]:
        query = sa.select(secrets.c.name).filter_by(workspace_id=workspace_id, holder=holder)
        return sorted(connection.scalars(query))

    def put(
        self, connection: sa.Connection, workspace_id: str, name: str, value: str, holder: str = WORKSPACE
    ) -> None:
        check_name(name)
        _check_value(value)
        lock_row(connection, workspaces, workspace_id)
        if len({name, *self.names(connection, workspace_id, holder)}) > MOST_SECRETS:
            raise InvalidRequest(
                f"A workspace, a caller and a session each hold at most {MOST_SECRETS} secrets."
            )
        self._store(connection, _SecretId(workspace_id, holder, name), value)

    def delete(self, connection: sa.Connection, workspace_id: str, name: str) -> None:
        statement = secrets.delete().filter_by(workspace_id=workspace_id, holder=WORKSPACE, name=name)
        if not connection.execute(statement).rowcount:
            raise NotFound("This workspace has no such secret.")

    def move_to(self, connection: sa.Connection, successor: "Vault") -> int:
        """Encrypt all secrets with the successor's key instead, and count them."""
        moved = 0
        for row in connection.execute(secrets.select()).all():
            if value := self._open(secret := _SecretId(row.workspace_id, row.holder, row.name), row.sealed):
                successor._store(connection, secret, value)
                moved += 1
        return moved

    def _store(self, connection: sa.Connection, secret: _SecretId, value: str) -> None:
        nonce = os.urandom(_NONCE_BYTES)
        sealed = _VERSION + nonce + self._cipher.encrypt(nonce, value.encode(), _VERSION + secret.label)
        connection.execute(
            upsert(connection.dialect.name, secrets)
            .values(**secret._asdict(), sealed=sealed)
            .on_conflict_do_update(index_elements=secrets.primary_key, set_={"sealed": sealed})
        )

    def _open(self, secret: _SecretId, sealed: bytes) -> str | None:
        version, nonce, encrypted = sealed[:1], sealed[1 : 1 + _NONCE_BYTES], sealed[1 + _NONCE_BYTES :]
        try:
            return self._cipher.decrypt(nonce, encrypted, version + secret.label).decode()
        except (InvalidTag, ValueError):
            log.error(
                "The secret %s of workspace %s is damaged. Store it again.", secret.name, secret.workspace_id
            )
            return None


def erase_secrets(connection: sa.Connection, workspace_id: str, holder: str) -> None:
    connection.execute(secrets.delete().filter_by(workspace_id=workspace_id, holder=holder))


def _check_value(value: str) -> None:
    if not value.strip():
        raise InvalidRequest("A secret's value cannot be empty.")
    if storable(value) != value:
        raise InvalidRequest("A secret's value cannot hold NUL or half of a surrogate pair.")
    if len(value.encode()) > MOST_VALUE_BYTES:
        raise TooLarge(f"A secret's value has at most {MOST_VALUE_BYTES:,} bytes.")
