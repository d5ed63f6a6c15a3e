import sqlalchemy as sa

from madi.db.columns import Id, Instant, Text
from madi.db.tables import metadata, owned_by

# Entered before its bytes are stored, so that a crash leaves none unaccounted for, and so that
# cleaning up never has to list the store, or guess whose an object is.
blobs = sa.Table(
    "blobs",
    metadata,
    sa.Column("id", Id, primary_key=True),
    # No reference: it finds the blobs of a session whose rows are gone.
    sa.Column("session_id", Id),
    # Until something refers to it.
    sa.Column("held_until", Instant),
    sa.Index("blobs_by_session", "session_id"),
)

# One version of a file. Its bytes never change.
files = sa.Table(
    "files",
    metadata,
    sa.Column("id", Id, primary_key=True),
    owned_by("workspaces", "workspace_id"),
    sa.Column("session_id", Id, sa.ForeignKey("sessions.id", ondelete="CASCADE")),
    sa.Column("turn_id", Id),
    sa.Column("kind", Text, nullable=False),
    sa.Column("filename", Text, nullable=False),
    sa.Column("mime", Text, nullable=False),
    sa.Column("executable", sa.Boolean, nullable=False),
    # A ticket has no blob yet, and a size only if one was announced.
    sa.Column("size", sa.BigInteger),
    sa.Column("blob_id", Id),
    # Only an upload that no message has used expires.
    sa.Column("expires_at", Instant),
    sa.Index("files_by_session", "session_id"),
    sa.Index("files_by_blob", "blob_id"),
    sa.Index("files_by_expiry", "expires_at"),
)

# What each session's folder holds. An entry with no file is a directory.
manifests = sa.Table(
    "manifests",
    metadata,
    owned_by("sessions", "session_id", primary_key=True),
    sa.Column("path", Text, primary_key=True),
    sa.Column("file_id", Id),
)
