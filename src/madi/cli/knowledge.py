"""`madi knowledge`."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from madi.cli.chat_screen import Screen, escape_controls
from madi.cli.storage import WorkspaceOption
from madi.errors import SetupError

app = typer.Typer(help="Give the agent documents to answer from.", no_args_is_help=True)

_NOT_DOCUMENTS = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")  # what systems and editors leave
_ABOUT_THE_FILE = (400, 409, 413)  # any other refusal would meet every file


@app.command()
def add(
    folder: Annotated[Path, typer.Argument(exists=True, help="A folder with all below it, or one file.")],
    wiki: Annotated[bool, typer.Option("--wiki", help="Add them as wiki pages.")] = False,
    workspace: WorkspaceOption = None,
) -> None:
    """Upload documents under their paths in the folder, replacing any of the same path."""
    from rich.console import Console
    from rich.progress import track

    from madi.cli.chat_connection import connect
    from madi.client import ApiError

    refused: dict[str, str] = {}
    if folder.is_dir():
        files = {file.relative_to(folder).as_posix(): file for file in _files_in(folder, refused)}
    else:
        files = {folder.name: folder}
    if not files and not refused:
        raise SetupError(f"{folder} holds no files.")
    added = []
    with connect(workspace, Screen()) as client:
        console = Console(stderr=True)
        for path in track(
            files, "Uploading", console=console, transient=True, disable=not console.is_terminal
        ):
            try:
                added.append(client.put_document(path, files[path], wiki=wiki))
            except OSError as error:
                refused[path] = str(error.strerror)
            except ApiError as refusal:
                if refusal.status not in _ABOUT_THE_FILE:
                    raise
                refused[path] = refusal.message
    for path, reason in refused.items():
        typer.echo(escape_controls(f"Refused {path}: {reason}"), err=True)
    for each in added:
        if each.unreadable:
            typer.echo(escape_controls(f"The agent cannot read {each.path}: {each.unreadable}"), err=True)
    typer.echo(f"Added {len(added)} of {len(added) + len(refused)} to the {'wiki' if wiki else 'knowledge'}.")
    raise typer.Exit(1 if refused else 0)


def _files_in(folder: Path, refused: dict[str, str]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        refused[os.path.relpath(error.filename, folder)] = str(error.strerror)

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith(_NOT_DOCUMENTS))
        for name in sorted([*folders, *names]):
            path = Path(parent, name)
            if name.startswith(_NOT_DOCUMENTS):
                continue
            if path.is_file():
                yield path
            elif path.is_symlink() or not path.is_dir():
                refused[path.relative_to(folder).as_posix()] = (
                    "Only files are read; this is a link or a device."
                )
