"""Files, sessions' folders, documents and the search index."""

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, key, required

revision = "0004"
down_revision = "0003"

_TERM_INDEX = {
    "sqlite": [
        """CREATE VIRTUAL TABLE term_index USING fts5(
            terms, content=passages, content_rowid=id, tokenize=ascii, detail=none, columnsize=0
        )""",
        """CREATE TRIGGER term_index_add AFTER INSERT ON passages BEGIN
            INSERT INTO term_index (rowid, terms) VALUES (new.id, new.terms);
        END""",
        """CREATE TRIGGER term_index_remove AFTER DELETE ON passages BEGIN
            INSERT INTO term_index (term_index, rowid, terms) VALUES ('delete', old.id, old.terms);
        END""",
    ],
    # Every look-up reads the whole pending list, so it is kept short.
    "postgresql": [
        """CREATE INDEX term_index ON passages USING gin ((string_to_array(terms, ' ') COLLATE "C"))
            WITH (gin_pending_list_limit = 256)"""
    ],
}


def upgrade() -> None:
    op.create_table(
        "blobs",
        key("id"),
        sa.Column("session_id", ID),
        sa.Column("held_until", sa.DateTime),
        sa.Index("blobs_by_session", "session_id"),
    )
    op.create_table(
        "files",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        sa.Column("session_id", ID, cascade("sessions")),
        sa.Column("turn_id", ID),
        required("kind", sa.Text),
        required("filename", sa.Text),
        required("mime", sa.Text),
        required("executable", sa.Boolean),
        sa.Column("size", sa.BigInteger),
        sa.Column("blob_id", ID),
        sa.Column("expires_at", sa.DateTime),
        sa.Index("files_by_session", "session_id"),
        sa.Index("files_by_blob", "blob_id"),
        sa.Index("files_by_expiry", "expires_at"),
    )
    op.create_table(
        "manifests",
        key("session_id", ID, cascade("sessions")),
        key("path", sa.Text),
        sa.Column("file_id", ID),
    )
    op.create_table(
        "documents",
        key("id"),
        required("workspace_id", ID, cascade("workspaces")),
        required("shelf", sa.Text),
        sa.Column("path", sa.Text),
        sa.Column("discard_at", sa.DateTime),
        required("size", sa.BigInteger),
        required("blob_id", ID),
        sa.Column("text_blob_id", ID),
        sa.Column("unreadable", sa.Text),
        required("passages", sa.Integer),
        required("updated_at", sa.DateTime),
        sa.Index("one_document_per_path", "workspace_id", "shelf", "path", unique=True),
        sa.Index("documents_by_blob", "blob_id"),
        sa.Index("documents_by_text", "text_blob_id"),
        sa.Index("documents_to_discard", "discard_at"),
    )
    op.create_table(
        "passages",
        key("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        required("document_id", ID, cascade("documents")),
        required("first_line", sa.Integer),
        required("text", sa.Text),
        required("terms", sa.Text),
        sa.Index("passages_by_document", "document_id"),
    )
    for statement in _TERM_INDEX[op.get_bind().dialect.name]:
        op.execute(statement)
