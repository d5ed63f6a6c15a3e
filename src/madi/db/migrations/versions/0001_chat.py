"""Workspaces, keys, sessions, turns and the journal."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, create_partial_index, key, required

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("installation", key("name", sa.Text), required("value", sa.Text))
    op.create_table(
        "users",
        key("id"),
        required("email", sa.Text, unique=True),
        required("password_hash", sa.Text),
        required("is_admin", sa.Boolean),
        required("created_at", sa.DateTime),
    )
    op.create_table(
        "workspaces",
        key("id"),
        required("name", sa.Text),
        required("settings", sa.Text),
        required("created_at", sa.DateTime),
    )
    op.create_table(
        "members",
        key("workspace_id", ID, cascade("workspaces")),
        key("user_id", ID, cascade("users")),
        required("role", sa.Text),
        required("status", sa.Text),
        required("created_at", sa.DateTime),
        sa.Index("members_by_user", "user_id"),
    )
    op.create_table(
        "api_keys",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        required("name", sa.Text),
        required("digest", sa.Text, unique=True),
        required("hint", sa.Text),
        required("scopes", sa.Text),
        required("legacy", sa.Boolean),
        required("created_at", sa.DateTime),
        sa.Index("api_keys_by_workspace", "workspace_id"),
    )
    op.create_table(
        "sessions",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        sa.Column("caller_id", sa.Text),
        sa.Column("session_key", sa.Text),
        sa.Column("summary", sa.Text),
        required("summary_until", sa.Integer),
        required("created_at", sa.DateTime),
        required("updated_at", sa.DateTime),
        sa.Index("one_session_per_key", "workspace_id", "session_key", unique=True),
        sa.Index("sessions_by_age", "workspace_id", "id"),
        sa.Index("sessions_by_caller", "workspace_id", "caller_id", "id"),
    )
    op.create_table(
        "turns",
        key("id"),
        required("session_id", ID, cascade("sessions")),
        required("workspace_id", ID),
        required("status", sa.Text),
        required("attempt", sa.Integer),
        required("crashes", sa.Integer),
        required("cancel_requested", sa.Boolean),
        required("open_seq", sa.BigInteger),
        sa.Column("done_seq", sa.BigInteger),
        required("request", sa.Text),
        required("progress", sa.Text),
        sa.Column("idempotency_key", sa.Text),
        sa.Column("request_digest", sa.Text),
        required("created_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("pruned_at", sa.DateTime),
        sa.Index("turns_in_order", "session_id", "open_seq", unique=True),
    )
    create_partial_index(
        "one_open_turn_per_session", "turns", ["session_id"], "done_seq IS NULL", unique=True
    )
    create_partial_index("open_turns_by_status", "turns", ["status"], "done_seq IS NULL")
    create_partial_index("turns_to_prune", "turns", ["ended_at"], "pruned_at IS NULL")
    create_partial_index(
        "one_turn_per_idempotency_key",
        "turns",
        ["workspace_id", "idempotency_key"],
        "idempotency_key IS NOT NULL",
        unique=True,
    )
    op.create_table(
        "events",
        key("session_id", ID, cascade("sessions")),
        key("first_seq", sa.BigInteger),
        required("last_seq", sa.BigInteger),
        required("frames", sa.LargeBinary),
    )
    op.create_table(
        "messages",
        key("session_id", ID, cascade("sessions")),
        key("seq", sa.BigInteger),
        required("id", ID),
        required("role", sa.Text),
        required("content", sa.Text),
        sa.Column("attachments", sa.Text),
        required("created_at", sa.DateTime),
    )
    op.create_table(
        "transcript",
        key("session_id", ID, cascade("sessions")),
        key("position", sa.Integer),
        required("message", sa.Text),
    )
    op.create_table(
        "usage",
        key("workspace_id", ID, cascade("workspaces")),
        key("day", sa.Date),
        key("caller_id", sa.Text),
        key("model", sa.Text),
        required("turns", sa.BigInteger),
        required("input_tokens", sa.BigInteger),
        required("output_tokens", sa.BigInteger),
        sa.Column("cost_usd", sa.Double),
    )
