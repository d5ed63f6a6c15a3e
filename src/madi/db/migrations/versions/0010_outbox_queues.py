"""Indexes that find a workspace's next deliveries without reading its backlog."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.execute("UPDATE outbox SET host = substr(host, 1, 300) WHERE length(host) > 300")
    op.drop_index("outbox_by_due_time", "outbox")
    op.create_index("outbox_by_workspace", "outbox", ["workspace_id", "due_at"])
    op.create_index("outbox_by_host", "outbox", ["workspace_id", "host", "due_at"])
