"""The vault, the outbox and the inbox."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, key, required

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "secrets",
        key("workspace_id", ID, cascade("workspaces")),
        key("name", sa.Text),
        required("sealed", sa.LargeBinary),
    )
    op.create_table(
        "outbox",
        key("id"),
        required("workspace_id", ID),
        required("session_id", ID, cascade("sessions")),
        required("url", sa.Text),
        required("host", sa.Text),
        required("body", sa.LargeBinary),
        required("failures", sa.Integer),
        required("due_at", sa.DateTime),
        sa.Index("outbox_by_due_time", "due_at"),
        sa.Index("outbox_by_session", "session_id"),
    )
    op.create_table(
        "notices",
        key("id"),
        required("workspace_id", ID),
        required("session_id", ID, cascade("sessions")),
        sa.Column("caller_id", sa.Text),
        required("message", sa.Text),
        required("urgent", sa.Boolean),
        required("fields", sa.Text),
        required("created_at", sa.DateTime),
        sa.Column("acknowledged_by", sa.Text),
        sa.Column("acknowledged_at", sa.DateTime),
        sa.Index("notices_by_age", "workspace_id", "id"),
        sa.Index("notices_by_session", "session_id"),
    )
