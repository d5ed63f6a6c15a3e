import sqlalchemy as sa

from madi.db.columns import Instant, Text
from madi.db.tables import metadata

request_counts = sa.Table(
    "request_counts",
    metadata,
    sa.Column("source", Text, primary_key=True),
    sa.Column("requests", sa.Integer, nullable=False),
    sa.Column("until", Instant, nullable=False),
)
