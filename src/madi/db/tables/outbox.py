import sqlalchemy as sa

from madi.db.columns import Id, Instant, Text
from madi.db.tables import metadata, owned_by

# A row goes when it has been delivered, or given up.
outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("workspace_id", Id, nullable=False),
    owned_by("sessions", "session_id"),
    sa.Column("url", Text, nullable=False),
    sa.Column("host", Text, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("due_at", Instant, nullable=False),
    sa.Index("outbox_by_workspace", "workspace_id", "due_at"),
    sa.Index("outbox_by_host", "workspace_id", "host", "due_at"),
    sa.Index("outbox_by_session", "session_id"),
)
