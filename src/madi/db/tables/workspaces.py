import sqlalchemy as sa

from madi.db.columns import Id, Instant, Json, Text
from madi.db.tables import metadata, owned_by

installation = sa.Table(
    "installation",
    metadata,
    sa.Column("name", Text, primary_key=True),
    sa.Column("value", Text, nullable=False),
)

users = sa.Table(
    "users",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("email", Text, nullable=False, unique=True),
    sa.Column("password_hash", Text, nullable=False),
    sa.Column("is_admin", sa.Boolean, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
)

workspaces = sa.Table(
    "workspaces",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("name", Text, nullable=False),
    sa.Column("settings", Json, nullable=False),
    sa.Column("version", sa.Integer, nullable=False, server_default="1"),
    sa.Column("created_at", Instant, nullable=False),
)

members = sa.Table(
    "members",
    metadata,
    owned_by("workspaces", "workspace_id", primary_key=True),
    owned_by("users", "user_id", primary_key=True),
    sa.Column("role", Text, nullable=False),
    sa.Column("status", Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("members_by_user", "user_id"),
)

api_keys = sa.Table(
    "api_keys",
    metadata,
    sa.Column("id", Id, primary_key=True),
    owned_by("workspaces", "workspace_id"),
    sa.Column("name", Text, nullable=False),
    sa.Column("digest", Text, nullable=False, unique=True),
    sa.Column("hint", Text, nullable=False),
    sa.Column("scopes", Json, nullable=False),
    sa.Column("legacy", sa.Boolean, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("api_keys_by_workspace", "workspace_id"),
)
