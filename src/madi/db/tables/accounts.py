import sqlalchemy as sa

from madi.db.columns import Id, Instant, Json, Text
from madi.db.tables import metadata, owned_by

sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("id", Id, primary_key=True),
    owned_by("users", "user_id"),
    sa.Column("lineage_digest", Text, nullable=False, unique=True),
    sa.Column("refresh_digest", Text, nullable=False),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Index("sign_ins_by_user", "user_id"),
    sa.Index("sign_ins_by_expiry", "expires_at"),
)

password_failures = sa.Table(
    "password_failures",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("email_digest", Text, nullable=False),
    sa.Column("address", Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("password_failures_by_email", "email_digest"),
    sa.Index("password_failures_by_address", "address"),
    sa.Index("password_failures_by_age", "created_at"),
)

audit_entries = sa.Table(
    "audit_entries",
    metadata,
    sa.Column("id", Id, primary_key=True),
    owned_by("workspaces", "workspace_id"),
    sa.Column("actor", Text, nullable=False),
    sa.Column("actor_name", Text),
    sa.Column("action", Text, nullable=False),
    sa.Column("details", Json, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Index("audit_entries_by_workspace", "workspace_id", "id"),
)
