"""Runs of scenarios."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, create_partial_index, key, required

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "scenario_runs",
        key("id"),
        required("session_id", ID, cascade("sessions")),
        required("workspace_id", ID),
        sa.Column("caller_id", sa.Text),
        sa.Column("scenario_id", ID),
        sa.Column("slug", sa.Text),
        sa.Column("version", sa.Integer),
        required("setup", sa.Text),
        sa.Column("state", sa.Text),
        sa.Column("node", sa.Text),
        required("slots", sa.Text),
        required("trail", sa.Text),
        sa.Column("outcome", sa.Text),
        required("abandoned", sa.Boolean),
        sa.Column("idle_at", sa.DateTime),
        required("started_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        sa.Index("runs_by_session", "session_id"),
        sa.Index("runs_by_scenario", "scenario_id", "id"),
        sa.Index("runs_by_caller", "scenario_id", "caller_id", "id"),
    )
    create_partial_index(
        "one_open_run_per_session", "scenario_runs", ["session_id"], "ended_at IS NULL", unique=True
    )
    create_partial_index("open_runs_by_deadline", "scenario_runs", ["idle_at"], "ended_at IS NULL")
