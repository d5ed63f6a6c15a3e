"""`madi serve` and `madi init`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from madi.cli.storage import AsJson, transaction

if TYPE_CHECKING:
    from madi.workspaces.bootstrap import FirstCredentials


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8700,
) -> None:
    """Migrate the database and serve. The first start prints the first credentials."""
    from madi import server
    from madi.monitoring.logs import start_logging
    from madi.settings import load_settings

    settings = load_settings()
    start_logging(settings)

    def announce(url: str, credentials: "FirstCredentials | None") -> None:
        typer.echo(f"Madi is serving {url}/\n  model  {settings.model}\n  data   {settings.data_dir}\n")
        if credentials:
            typer.echo(f"{_describe(credentials)}\nSend a first message:\n\n{_curl_line(url, credentials)}\n")

    server.serve(settings, host, port, announce)


def init(as_json: AsJson = False) -> None:
    """Create the admin, a workspace that they own, and a key with every scope."""
    from madi.workspaces.bootstrap import bootstrap

    with transaction() as connection:
        credentials = bootstrap(connection)
    if credentials:
        typer.echo(json.dumps(asdict(credentials)) if as_json else _describe(credentials))
        return
    message = "Madi is already set up, so nothing was changed. `madi keys create` makes another key."
    typer.echo(json.dumps({"created": False, "message": message}) if as_json else message)


def _describe(credentials: "FirstCredentials") -> str:
    return (
        "Keep these. They are shown only once.\n\n"
        f"  workspace  {credentials.workspace_id}\n"
        f"  API key    {credentials.api_key}\n"
        f"  admin      {credentials.admin_email}\n"
        f"  password   {credentials.admin_password}\n"
    )


def _curl_line(url: str, credentials: "FirstCredentials") -> str:
    return (
        f"curl -N {url}/api/v1/workspaces/{credentials.workspace_id}/messages"
        f" -H 'Authorization: Bearer {credentials.api_key}' -H 'Content-Type: application/json'"
        """ -d '{"command": "Hello! What can you do?", "caller_id": "me"}'"""
    )
