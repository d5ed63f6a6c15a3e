"""`madi users`."""

import json
from typing import Annotated

import typer

from madi.cli.storage import AsJson, transaction
from madi.errors import SetupError

app = typer.Typer(help="List and create users, and reset a lost password.", no_args_is_help=True)
Password = Annotated[str | None, typer.Option(help="Default: a random one, which is printed.")]


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the users, oldest first."""
    from madi.workspaces.store import all_users

    with transaction() as connection:
        users = all_users(connection)
    listed = [{"id": user.id, "email": user.email, "admin": user.is_admin} for user in users]
    lines = (f"{user.id}  {user.email}{'  admin' if user.is_admin else ''}" for user in users)
    typer.echo(json.dumps(listed) if as_json else "\n".join(lines))


@app.command()
def create(
    email: str,
    admin: Annotated[bool, typer.Option("--admin", help="Give the role ROLE_ADMIN.")] = False,
    password: Password = None,
    as_json: AsJson = False,
) -> None:
    """Create a user. An owner can then add them to a workspace."""
    from madi.workspaces import store

    password_hash, generated = _hash_or_generate(password)
    with transaction() as connection:
        if not store.has_users(connection):
            raise SetupError("Madi is not set up yet. Run `madi init`.")
        user_id = store.create_user(connection, email, password_hash, is_admin=admin)
    _report({"id": user_id, "email": store.canonical_email(email), **generated}, as_json)


@app.command()
def reset_password(
    email: Annotated[str | None, typer.Argument(help="Default: the first admin.")] = None,
    password: Password = None,
    as_json: AsJson = False,
) -> None:
    """Replace a password, end the user's sign-ins, and lift any lock from wrong guesses."""
    from madi.workspaces import sign_ins, store, throttle
    from madi.workspaces.bootstrap import ADMIN_EMAIL

    password_hash, generated = _hash_or_generate(password)
    with transaction() as connection:
        user = store.get_user(connection, ADMIN_EMAIL if email is None else email)
        store.set_password(connection, user.id, password_hash)
        sign_ins.end_all(connection, user.id)
        throttle.clear(connection, user.email)
    _report({"id": user.id, "email": user.email, **generated}, as_json)


def _hash_or_generate(password: str | None) -> tuple[str, dict[str, str]]:
    """The hash, and what there is to tell of the password."""
    from madi.workspaces.passwords import generate_password, hash_password

    if password is not None:
        return hash_password(password), {}
    password = generate_password()
    return hash_password(password), {"password": password}


def _report(facts: dict[str, str], as_json: bool) -> None:
    lines = (f"{name:<10}{value}" for name, value in facts.items())
    typer.echo(json.dumps(facts) if as_json else "\n".join(lines))
