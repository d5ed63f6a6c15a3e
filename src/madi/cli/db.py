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


@app.command()
def orphans(delete: Annotated[bool, typer.Option("--delete", help="Delete them, for good.")] = False) -> None:
    """Count the stored files that this database does not know. The server may be running."""
    from madi.operations.orphans import find_orphans
    from madi.settings import load_settings

    found = find_orphans(load_settings(), delete=delete)
    typer.echo(f"Files that the database knows: {found.known:,}.")
    typer.echo(f"Orphans{' deleted' if delete else ''}: {found.count:,}, of {found.size:,} bytes.")
    if found.count and not delete:
        typer.echo("If no other database uses this file store, delete them with --delete.")
