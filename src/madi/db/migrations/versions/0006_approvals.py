"""Approvals and requests for secrets."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, create_partial_index, key, required

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "approvals",
        key("id"),
        required("session_id", ID, cascade("sessions")),
        required("turn_id", ID),
        required("workspace_id", ID),
        required("tool", sa.Text),
        required("question", sa.Text),
        required("created_at", sa.DateTime),
        required("expires_at", sa.DateTime),
        sa.Column("outcome", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Index("approvals_by_turn", "session_id", "turn_id"),
    )
    create_partial_index("open_approvals_by_deadline", "approvals", ["expires_at"], "outcome IS NULL")
    create_partial_index(
        "open_approvals_by_workspace", "approvals", ["workspace_id", "id"], "outcome IS NULL"
    )
