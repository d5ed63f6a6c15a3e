"""`madi vault`."""

import os

import typer

from madi.cli.storage import WorkspaceOption, choose_workspace
from madi.errors import SetupError

app = typer.Typer(help="Look after the secret key and what derives from it.", no_args_is_help=True)

_SHORTEST_KEY = 16
_CONSEQUENCES = """\
These derive from the key, so they changed too:
  - Access tokens no longer work. Clients refresh theirs, or sign in again.
  - Signed addresses (events, uploads, downloads) that were handed out no longer work.
  - Each workspace has a new webhook secret. `madi vault webhook-secret` prints it, for the receivers.
API keys and passwords are as they were. Older backups need the old key."""


@app.command()
def rotate() -> None:
    """Replace the secret key, and encrypt every secret again. Stop the server first.

    The new key is MADI_NEW_SECRET_KEY. Unless MADI_SECRET_KEY is in use, leave it out to have one generated.
    """
    from madi.installation import open_installation, random_key
    from madi.settings import load_settings

    settings = load_settings()
    new_key = os.environ.get("MADI_NEW_SECRET_KEY", "").strip()
    if settings.secret_key and new_key in ("", settings.secret_key.get_secret_value()):
        raise SetupError("MADI_SECRET_KEY is in use, so set MADI_NEW_SECRET_KEY to a different key.")
    if 0 < len(new_key) < _SHORTEST_KEY:
        raise SetupError(f"MADI_NEW_SECRET_KEY needs at least {_SHORTEST_KEY} characters.")
    with open_installation(settings) as installation:
        try:
            count = installation.replace_secret_key(new_key or random_key())
        except OSError as error:
            raise SetupError(f"Cannot write the key to the data folder: {error}") from error
    next_step = (
        "Set MADI_SECRET_KEY to the new key before you start the server."
        if settings.secret_key
        else f"The new key is in {settings.data_dir}. Make a new backup."
    )
    typer.echo(f"The key is replaced. Secrets encrypted again: {count}.\n{next_step}\n\n{_CONSEQUENCES}")


@app.command()
def webhook_secret(workspace: WorkspaceOption = None) -> None:
    """Print the secret that a workspace's callbacks and webhooks are signed with."""
    from madi.db.engines import reading
    from madi.installation import open_installation
    from madi.settings import load_settings

    with open_installation(load_settings()) as installation, reading(installation.engine) as connection:
        typer.echo(installation.signer.webhook_secret(choose_workspace(connection, workspace)))
