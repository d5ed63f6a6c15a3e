"""The version of a workspace's settings, and the names of those who act in its audit log."""

import json

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import required

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("workspaces", required("version", sa.Integer, server_default="1"))
    op.add_column("audit_entries", sa.Column("actor_name", sa.Text))
    _name_actors(op.get_bind())


def _name_actors(connection: sa.Connection) -> None:
    """A revoked key has no row, but the entries about it hold its name."""
    about_keys = sa.text("SELECT details FROM audit_entries WHERE action IN ('key.issued', 'key.revoked')")
    names = {f"key:{key['keyId']}": key["name"] for key in map(json.loads, connection.scalars(about_keys))}
    living = (
        "SELECT 'key:' || id AS actor, name FROM api_keys UNION ALL SELECT 'user:' || id, email FROM users"
    )
    names |= {row.actor: row.name for row in connection.execute(sa.text(living))}
    name_one = sa.text("UPDATE audit_entries SET actor_name = :name WHERE actor = :actor")
    op.create_index("audit_entries_by_actor", "audit_entries", ["actor"])
    for actor, name in names.items():
        connection.execute(name_one, {"actor": actor, "name": name})
    op.drop_index("audit_entries_by_actor")
