"""The first admin, workspace and key of a new installation."""

from dataclasses import dataclass

import sqlalchemy as sa

from madi.db.locks import lock_name
from madi.workspaces import audit, keys, passwords, store

ADMIN_EMAIL = "admin@madi.local"


@dataclass(frozen=True)
class FirstCredentials:
    workspace_id: str
    api_key: str
    admin_email: str
    admin_password: str


def bootstrap(connection: sa.Connection) -> FirstCredentials | None:
    """Create them. None if the installation has a user already."""
    lock_name(connection, "setup")
    if store.has_users(connection):
        return None
    password = passwords.generate_password()
    admin_id = store.create_user(connection, ADMIN_EMAIL, passwords.hash_password(password), is_admin=True)
    workspace_id = store.create_workspace(connection, "Default", admin_id)
    _, api_key = keys.create_key(connection, workspace_id, "first key", keys.SCOPES, audit.OPERATOR)
    return FirstCredentials(workspace_id, api_key, ADMIN_EMAIL, password)
