"""A client for a command: of the server that the environment names, else of the local data folder."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout

import typer
from filelock import FileLock, Timeout

from madi.cli.chat_screen import Screen, escape_controls
from madi.cli.serve import init
from madi.cli.storage import choose_workspace, transaction
from madi.client import Client, ClientError
from madi.errors import SetupError
from madi.settings import Settings, load_env_file, load_settings


@contextmanager
def connect(workspace: str | None, screen: Screen) -> Iterator[Client]:
    load_env_file()
    url, key = os.environ.get("MADI_URL"), os.environ.get("MADI_API_KEY")
    workspace = workspace or os.environ.get("MADI_WORKSPACE")
    if (url or key) and not (url and workspace and key):
        raise SetupError(
            "Set all of MADI_URL, MADI_WORKSPACE and MADI_API_KEY, or none to use the local data folder."
        )
    try:
        with ExitStack() as stack:
            if not url:
                settings = load_settings()
                workspace, key = _own_key(settings, workspace)
                url = _running_server(settings) or stack.enter_context(_own_server(screen))
            yield stack.enter_context(Client(url, workspace, key))
    except ClientError as error:
        raise SetupError(escape_controls(str(error))) from error


def _own_key(settings: Settings, wanted: str | None) -> tuple[str, str]:
    """A workspace, and the key that commands keep for it."""
    from madi.installation import write_private
    from madi.workspaces.keys import SCOPES, find_key, issue_key
    from madi.workspaces.store import has_users

    with transaction() as connection:
        is_set_up = has_users(connection)
    if not is_set_up:
        with redirect_stdout(sys.stderr):  # standard output is for the answer
            init()
    with transaction() as connection:
        workspace = choose_workspace(connection, wanted)
        file = settings.data_dir / f"chat-{workspace}.key"
        if not (file.exists() and find_key(connection, file.read_text())):
            write_private(file, issue_key(connection, workspace, "madi chat", SCOPES)[1])
    return workspace, file.read_text()


def _running_server(settings: Settings) -> str | None:
    """The local server's address, if its lock is held. A killed server leaves a stale address file."""
    from madi.installation import address_file

    address = address_file(settings)
    try:
        with FileLock(settings.data_dir / "server.lock", blocking=False):
            return None
    except Timeout:
        return address.read_text() if address.exists() else None


@contextmanager
def _own_server(screen: Screen) -> Iterator[str]:
    """Start a server, and give its address. Its log, such as the model's download, appears as notes."""

    def relay(lines: Iterable[str]) -> None:
        for line in lines:
            screen.note(line.rstrip())

    with subprocess.Popen(
        [sys.executable, "-P", "-m", "madi.cli.chat_server"],
        env=os.environ | {"MADI_PUBLIC_URL": ""},  # that would lead to the usual port, not to this one
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        errors="replace",
        start_new_session=True,  # Ctrl-C is for the turn
    ) as server:
        assert server.stdin and server.stdout
        relaying = threading.Thread(target=relay, args=[server.stderr], daemon=True)
        relaying.start()
        try:
            if not (url := server.stdout.readline().strip()):
                raise typer.Exit(1)  # it has said why
            yield url
        finally:
            server.stdin.close()
            relaying.join()
