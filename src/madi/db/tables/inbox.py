import sqlalchemy as sa

from madi.db.columns import Id, Instant, Json, Text
from madi.db.tables import metadata, owned_by

notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("workspace_id", Id, nullable=False),
    owned_by("sessions", "session_id"),
    sa.Column("caller_id", Text),
    sa.Column("message", Text, nullable=False),
    sa.Column("urgent", sa.Boolean, nullable=False),
    sa.Column("fields", Json, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("acknowledged_by", Text),
    sa.Column("acknowledged_at", Instant),
    # Of a notice from a scenario.
    sa.Column("run_id", Id),
    sa.Column("node", Text),
    sa.Column("interrupt", Text),
    sa.Column("said", Text),
    sa.Index("notices_by_age", "workspace_id", "id"),
    sa.Index("notices_by_session", "session_id"),
)
