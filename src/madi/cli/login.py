"""`madi login`, and the client that it lets other commands use."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from madi.cli.storage import WorkspaceOption

if TYPE_CHECKING:
    import httpx


def login(
    email: Annotated[str, typer.Option(prompt=True)],
    password: Annotated[str, typer.Option(prompt=True, hide_input=True, envvar="MADI_PASSWORD")],
    url: Annotated[str | None, typer.Option(help="Default: MADI_URL, or the server on this machine.")] = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Sign in to a server, for `madi scenario push` and `pull`."""
    from madi.cli.saved_login import log_in

    typer.echo(f"Signed in to {log_in(url, email, password, workspace)} as {email}.")


@contextmanager
def signed_in_client(workspace: str | None = None) -> Iterator["httpx.Client"]:
    """A client of the server that `madi login` signed in to. It refreshes its token and names the workspace.

    Not being signed in, and a server that cannot be reached, raise SetupError.
    """
    from madi.cli.saved_login import open_client

    with open_client(workspace) as client:
        yield client
