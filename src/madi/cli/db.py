"""`madi db`."""

from typing import Annotated

import typer

from madi.cli.backup import report

app = typer.Typer(help="Look after the database.", no_args_is_help=True)


@app.command()
def copy(
    postgresql_url: Annotated[str, typer.Argument(help="An empty database.")],
    files_url: Annotated[
        str | None, typer.Option(help="Copy the files too, to s3://bucket/prefix or file:///path.")
    ] = None,
) -> None:
    """Copy everything from SQLite to PostgreSQL. Stop the server first. The original stays as it is."""
    from madi.operations.database_copy import copy_database
    from madi.operations.secret_key import key_file
    from madi.settings import load_settings

    settings = load_settings()
    moved = copy_database(settings, postgresql_url, files_url)
    steps = ["The copy has {}. To use it, set:", "  MADI_DATABASE_URL to the new database"]
    if files_url:
        steps.append(f"  MADI_FILES_URL to {files_url}")
    if not settings.secret_key:
        steps.append(f"  MADI_SECRET_KEY to the content of {key_file(settings)}, on any other node")
    report(moved, "\n".join(steps))
