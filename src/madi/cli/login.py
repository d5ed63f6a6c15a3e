"""`madi login`."""

from typing import Annotated

import typer

from madi.cli.storage import WorkspaceOption


def login(
    email: Annotated[str, typer.Option(prompt=True)],
    password: Annotated[str, typer.Option(prompt=True, hide_input=True, envvar="MADI_PASSWORD")],
    url: Annotated[str | None, typer.Option(help="Default: MADI_URL, or the server on this machine.")] = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Sign in to a server, for `madi scenario push` and `pull`."""
    from madi.cli.saved_login import log_in

    typer.echo(f"Signed in to {log_in(url, email, password, workspace)} as {email}.")
