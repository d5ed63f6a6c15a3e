"""Sign-ins, wrong passwords and the audit log."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, key, required

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        key("id"),
        required("user_id", ID, cascade("users")),
        required("lineage_digest", sa.Text, unique=True),
        required("refresh_digest", sa.Text),
        required("expires_at", sa.DateTime),
        sa.Index("sign_ins_by_user", "user_id"),
        sa.Index("sign_ins_by_expiry", "expires_at"),
    )
    op.create_table(
        "password_failures",
        key("id"),
        required("email_digest", sa.Text),
        required("address", sa.Text),
        required("created_at", sa.DateTime),
        sa.Index("password_failures_by_email", "email_digest"),
        sa.Index("password_failures_by_address", "address"),
        sa.Index("password_failures_by_age", "created_at"),
    )
    op.create_table(
        "audit_entries",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        required("actor", sa.Text),
        required("action", sa.Text),
        required("details", sa.Text),
        required("created_at", sa.DateTime),
        sa.Index("audit_entries_by_workspace", "workspace_id", "id"),
    )
