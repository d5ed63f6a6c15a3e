"""Runs keep the caller's remarks and can hear danger after their end. Notices say which run left them."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import required

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("scenario_runs", required("remarks", sa.Text, server_default="[]"))
    op.add_column("scenario_runs", required("hears_danger", sa.Boolean, server_default=sa.false()))
    op.add_column("scenario_runs", required("asked_seq", sa.BigInteger, server_default="0"))
    for name in ("run_id", "node", "interrupt", "said"):
        op.add_column("notices", sa.Column(name, sa.String(36) if name == "run_id" else sa.Text))
