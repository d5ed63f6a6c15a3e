"""`madi keys`."""

import json
from typing import Annotated

import typer

from madi.cli.storage import AsJson, WorkspaceOption, choose_workspace, transaction

app = typer.Typer(help="Issue, list and revoke API keys.", no_args_is_help=True)


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="What the key is for.")] = "key",
    scope: Annotated[list[str] | None, typer.Option(help="Repeat it for several. Default: all.")] = None,
    workspace: WorkspaceOption = None,
    as_json: AsJson = False,
) -> None:
    """Print a new key. It is shown only this once."""
    from madi.workspaces import audit
    from madi.workspaces.keys import SCOPES, create_key

    if unknown := set(scope or ()) - set(SCOPES):
        raise typer.BadParameter(f"{min(unknown)!r} is not one of {', '.join(SCOPES)}.", param_hint="--scope")
    scopes = [each for each in SCOPES if not scope or each in scope]
    with transaction() as connection:
        workspace_id = choose_workspace(connection, workspace)
        key, token = create_key(connection, workspace_id, name, scopes, audit.OPERATOR)
    issued = {"id": key.id, "key": token, "workspace_id": key.workspace_id, "scopes": key.scopes}
    typer.echo(json.dumps(issued) if as_json else token)


@app.command("list")
def list_(workspace: WorkspaceOption = None, as_json: AsJson = False) -> None:
    """List the keys, each by its last characters."""
    import msgspec

    from madi.workspaces.keys import list_keys

    with transaction() as connection:
        keys = list_keys(connection, choose_workspace(connection, workspace))
    lines = (f"{key.id}  {key.hint}  {','.join(key.scopes)}  {key.name}" for key in keys)
    typer.echo(msgspec.json.encode(keys) if as_json else "\n".join(lines))


@app.command()
def revoke(
    key_id: Annotated[str, typer.Argument(help="As `list` shows it.")], workspace: WorkspaceOption = None
) -> None:
    """Revoke a key, at once."""
    from madi.workspaces import audit
    from madi.workspaces.keys import revoke_key

    with transaction() as connection:
        revoke_key(connection, choose_workspace(connection, workspace), key_id, audit.OPERATOR)
    typer.echo("Revoked.")


@app.command()
def webhook_token(workspace: WorkspaceOption = None) -> None:
    """Print a new legacy webhook token, which replaces the last. It has every scope but `secret`."""
    from madi.workspaces import audit
    from madi.workspaces.keys import replace_legacy_token

    with transaction() as connection:
        token = replace_legacy_token(connection, choose_workspace(connection, workspace), audit.OPERATOR)
    typer.echo(token)
