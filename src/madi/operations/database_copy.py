"""Copying an installation from SQLite to PostgreSQL."""

from contextlib import ExitStack

from madi.db.engines import only_server
from madi.errors import SetupError
from madi.operations.secret_key import generated_key
from madi.operations.transfer import Moved, importing, open_storage
from madi.settings import Settings


def copy_database(settings: Settings, database_url: str, files_url: str | None) -> Moved:
    """Copy the rows and blobs. With no `files_url`, the copy uses the same file store."""
    if not database_url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        raise SetupError("The target must be a URL like postgresql://user@host/name.")
    if files_url and not files_url.startswith(("s3://", "file:///")):
        raise SetupError("--files-url must be s3://bucket/prefix or file:///path.")
    moved_to = {"database_url": database_url, "files_url": files_url or settings.files_url}
    with open_storage(settings) as source, ExitStack() as stack:
        if source.sqlite_file is None:
            raise SetupError(
                "MADI_DATABASE_URL names the source, which must be SQLite. Unset it for the copy."
            )
        if source.revision():
            stack.enter_context(only_server(source.engine))
        try:
            snapshot = stack.enter_context(source.snapshot())
            generated_key(snapshot.connection, settings)
            with (
                open_storage(settings.model_copy(update=moved_to)) as target,
                importing(target, snapshot) as new,
            ):
                return Moved(new.add_rows(), *new.add_blobs())
        except OSError as error:
            raise SetupError(f"Cannot copy: {error}") from error
