"""Scenarios, their histories, templates, and base and dummy scenarios."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, create_partial_index, key, required

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "scenarios",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        required("slug", sa.Text),
        sa.Column("title", sa.Text),
        sa.Column("language", sa.Text),
        required("status", sa.Text),
        required("is_template", sa.Boolean),
        required("scenario_version", sa.Integer),
        required("created_at", sa.DateTime),
        required("updated_at", sa.DateTime),
        sa.Column("deleted_at", sa.DateTime),
        required("content", sa.LargeBinary),
    )
    create_partial_index(
        "scenarios_active_slug", "scenarios", ["workspace_id", "slug"], "deleted_at IS NULL", unique=True
    )
    op.create_table(
        "scenario_histories",
        key("id"),
        required("scenario_id", ID, cascade("scenarios")),
        required("history_type", sa.Text),
        required("scenario_status", sa.Text),
        sa.Column("title", sa.Text),
        sa.Column("language", sa.Text),
        required("is_template", sa.Boolean),
        required("scenario_version", sa.Integer),
        required("created_at", sa.DateTime),
        required("content", sa.LargeBinary),
        sa.Index("scenario_histories_by_age", "scenario_id", "created_at", "id"),
        sa.Index("scenario_histories_by_status", "scenario_id", "scenario_status", "created_at", "id"),
    )
    create_partial_index(
        "scenario_histories_published",
        "scenario_histories",
        ["scenario_id", "scenario_version"],
        "scenario_status = 'PUBLISHED'",
        unique=True,
    )
    op.create_table(
        "scenario_templates",
        key("id"),
        required("slug", sa.Text, unique=True),
        required("name", sa.Text),
        sa.Column("description", sa.Text),
        required("created_at", sa.DateTime),
        required("content", sa.LargeBinary),
    )
    op.create_table("base_scenarios", key("language", sa.Text), required("content", sa.LargeBinary))
    op.create_table(
        "dummy_scenarios",
        key("id"),
        required("title", sa.Text),
        required("created_at", sa.DateTime),
        required("content", sa.LargeBinary),
    )
