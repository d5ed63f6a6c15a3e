"""What several nodes share: turns' owners, request counts and, on PostgreSQL, Procrastinate's queue."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import key, required

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("turns", sa.Column("owner", sa.Text))
    op.create_table(
        "request_counts",
        key("source", sa.Text),
        required("requests", sa.Integer),
        required("until", sa.DateTime),
    )
    if op.get_bind().dialect.name == "postgresql":
        # The queue holds nothing that the sweep cannot find again in `turns`. So when Procrastinate's schema
        # changes with the pinned version, a migration may drop the queue and make it anew.
        from procrastinate.schema import SchemaManager

        op.get_bind().exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
