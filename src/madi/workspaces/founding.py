"""The first admin, workspace and key of a new installation."""

import secrets
from dataclasses import dataclass

import sqlalchemy as sa

from madi.workspaces import keys, store

ADMIN_EMAIL = "admin@madi.local"


@dataclass(frozen=True)
class FirstCredentials:
    workspace_id: str
    api_key: str
    admin_email: str
    admin_password: str


def found(connection: sa.Connection) -> FirstCredentials | None:
    """None if it has been done before."""
    if store.has_users(connection):
        return None
    from argon2 import PasswordHasher

    password = secrets.token_hex(12)
    admin_id = store.create_user(connection, ADMIN_EMAIL, PasswordHasher().hash(password), is_admin=True)
    workspace_id = store.create_workspace(connection, "Default", admin_id)
    _, api_key = keys.issue_key(connection, workspace_id, "first key", keys.SCOPES)
    return FirstCredentials(workspace_id, api_key, ADMIN_EMAIL, password)
