import sqlalchemy as sa

from madi.db.columns import Id, Instant, Json, Text
from madi.db.tables import metadata, owned_by, partial_index

# Waits of every kind. A secret's value is not here: it goes to the vault.
approvals = sa.Table(
    "approvals",
    metadata,
    sa.Column("id", Id, primary_key=True),
    owned_by("sessions", "session_id"),
    sa.Column("turn_id", Id, nullable=False),
    sa.Column("workspace_id", Id, nullable=False),
    sa.Column("tool", Text, nullable=False),
    sa.Column("question", Json, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Column("outcome", Text),
    sa.Column("reason", Text),
    sa.Column("kind", Text, nullable=False, server_default="approval"),
    sa.Index("approvals_by_turn", "session_id", "turn_id"),
    partial_index("open_approvals_by_deadline", "expires_at", where="outcome IS NULL"),
    partial_index("open_approvals_by_workspace", "workspace_id", "id", where="outcome IS NULL"),
)

session_allowlist = sa.Table(
    "session_allowlist",
    metadata,
    owned_by("sessions", "session_id", primary_key=True),
    sa.Column("pattern", Text, primary_key=True),
)
