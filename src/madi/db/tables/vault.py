import sqlalchemy as sa

from madi.db.columns import Text
from madi.db.tables import metadata, owned_by

secrets = sa.Table(
    "secrets",
    metadata,
    owned_by("workspaces", "workspace_id", primary_key=True),
    # Empty for the workspace's own, else `caller:<id>` or `session:<id>`.
    sa.Column("holder", Text, primary_key=True),
    sa.Column("name", Text, primary_key=True),
    sa.Column("sealed", sa.LargeBinary, nullable=False),
)
