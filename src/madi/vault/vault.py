"""A workspace's secrets, encrypted at rest.

A sealed value is a version byte, a random nonce, and AES-256-GCM's output. The version, the workspace and the
name are authenticated with it, so a value that is copied to another row does not open.
"""

import logging
import os

import sqlalchemy as sa
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from madi.db.engines import upsert
from madi.db.prepared import Prepared
from madi.db.tables.vault import secrets
from madi.errors import InvalidRequest, NotFound, TooLarge
from madi.signing import Signer
from madi.text import storable
from madi.vault.names import check_name

__all__ = ["Vault", "check_name"]

log = logging.getLogger(__name__)

MOST_SECRETS = 100
MOST_VALUE_BYTES = 16 * 1024

_VERSION = b"\x01"
_NONCE_BYTES = 12
_in_workspace = secrets.c.workspace_id == sa.bindparam("workspace_id")
_SEALED = Prepared(sa.select(secrets.c.name, secrets.c.sealed).where(_in_workspace))
_NAMES = sa.select(secrets.c.name).where(_in_workspace)


class Vault:
    def __init__(self, signer: Signer) -> None:
        self._cipher = AESGCM(signer.derive("vault"))

    def secrets(self, connection: sa.Connection, workspace_id: str) -> dict[str, str]:
        """A damaged one is left out, so that it fails only the calls that need it."""
        rows = _SEALED.all(connection, workspace_id=workspace_id)
        return {name: value for name, sealed in rows if (value := self._open(workspace_id, name, sealed))}

    def names(self, connection: sa.Connection, workspace_id: str) -> list[str]:
        return sorted(connection.scalars(_NAMES, {"workspace_id": workspace_id}))

    def put(self, connection: sa.Connection, workspace_id: str, name: str, value: str) -> None:
        check_name(name)
        _check_value(value)
        if len({name, *self.names(connection, workspace_id)}) > MOST_SECRETS:
            raise InvalidRequest(f"A workspace holds at most {MOST_SECRETS} secrets. Delete one first.")
        self._store(connection, workspace_id, name, value)

    def delete(self, connection: sa.Connection, workspace_id: str, name: str) -> None:
        statement = secrets.delete().where(secrets.c.workspace_id == workspace_id, secrets.c.name == name)
        if not connection.execute(statement).rowcount:
            raise NotFound("This workspace has no such secret.")

    def move_to(self, connection: sa.Connection, successor: "Vault") -> int:
        """Encrypt every workspace's secrets with the successor's key instead, and count them."""
        moved = 0
        for workspace_id in connection.scalars(sa.select(secrets.c.workspace_id).distinct()).all():
            for name, value in self.secrets(connection, workspace_id).items():
                successor._store(connection, workspace_id, name, value)
                moved += 1
        return moved

    def _store(self, connection: sa.Connection, workspace_id: str, name: str, value: str) -> None:
        nonce = os.urandom(_NONCE_BYTES)
        sealed = _VERSION + nonce + self._cipher.encrypt(nonce, value.encode(), _place(workspace_id, name))
        connection.execute(
            upsert(connection.dialect.name, secrets)
            .values(workspace_id=workspace_id, name=name, sealed=sealed)
            .on_conflict_do_update(index_elements=secrets.primary_key, set_={"sealed": sealed})
        )

    def _open(self, workspace_id: str, name: str, sealed: bytes) -> str | None:
        version, nonce, encrypted = sealed[:1], sealed[1 : 1 + _NONCE_BYTES], sealed[1 + _NONCE_BYTES :]
        try:
            return self._cipher.decrypt(nonce, encrypted, _place(workspace_id, name, version)).decode()
        except (InvalidTag, ValueError):
            log.error("The secret %s of workspace %s is damaged. Store it again.", name, workspace_id)
            return None


def _place(workspace_id: str, name: str, version: bytes = _VERSION) -> bytes:
    return version + f"{workspace_id}/{name}".encode()


def _check_value(value: str) -> None:
    if not value.strip():
        raise InvalidRequest("A secret's value cannot be empty.")
    if storable(value) != value:
        raise InvalidRequest("A secret's value cannot hold NUL or half of a surrogate pair.")
    if len(value.encode()) > MOST_VALUE_BYTES:
        raise TooLarge(f"A secret's value has at most {MOST_VALUE_BYTES:,} bytes.")
