"""Direct access to the database, for an operator's commands. It works while a server runs, too."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from madi.errors import SetupError

if TYPE_CHECKING:
    from sqlalchemy import Connection

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
WorkspaceOption = Annotated[
    str | None, typer.Option(envvar="MADI_WORKSPACE", help="Its id. Needed only if there are several.")
]


@contextmanager
def transaction() -> Iterator["Connection"]:
    from madi.db.engines import writing
    from madi.installation import open_installation
    from madi.settings import load_settings

    with open_installation(load_settings()) as installation, writing(installation.engine) as connection:
        yield connection


def choose_workspace(connection: "Connection", wanted: str | None) -> str:
    from madi.workspaces.store import all_workspaces, get_workspace

    if wanted:
        return get_workspace(connection, wanted).id
    match all_workspaces(connection):
        case []:
            raise SetupError("There is no workspace yet. Run `madi init`.")
        case [only]:
            return only.id
        case several:
            choices = "".join(f"\n  {each.id}  {each.name}" for each in several)
            raise SetupError(f"Choose a workspace with --workspace:{choices}")
