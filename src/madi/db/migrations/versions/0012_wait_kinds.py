"""Each wait names its kind, which was known only by its tool."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("approvals", sa.Column("kind", sa.Text, nullable=False, server_default="approval"))
    op.execute("UPDATE approvals SET kind = 'secret' WHERE tool = 'request_secret'")
