"""`madi backup` and `madi restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from madi.errors import SetupError

if TYPE_CHECKING:
    from madi.operations.transfer import Moved

_LOST_SHOWN = 5


def backup(file: Annotated[Path, typer.Argument(help="A new file, such as madi-backup.zip.")]) -> None:
    """Save the database, its files and the generated secret key in one archive. The server may be running."""
    from madi.operations.backup import back_up
    from madi.settings import load_settings

    settings = load_settings()
    moved = back_up(settings, file)
    key = (
        "It does not hold MADI_SECRET_KEY, which a restore needs."
        if settings.secret_key
        else "It holds the secret key, so keep it private."
    )
    report(moved, f"Saved {{}} in {file}. {key}")


def restore(file: Annotated[Path, typer.Argument(help="An archive that `madi backup` made.")]) -> None:
    """Fill an empty data folder or database from a backup."""
    from madi.operations import backup
    from madi.settings import load_settings

    report(backup.restore(load_settings(), file), "Restored {}. Start the server with `madi serve`.")


def report(moved: "Moved", sentence: str) -> None:
    """The amounts take the place of `{}`. Lost files make the command fail, so that a script notices."""
    typer.echo(sentence.replace("{}", f"{moved.rows:,} rows and {moved.blobs:,} files", 1))
    if moved.lost:
        raise SetupError(
            f"That leaves out {len(moved.lost):,} files that the original file store did not have, such as "
            f"{', '.join(moved.lost[:_LOST_SHOWN])}. Was MADI_FILES_URL the one that the server uses?"
        )
