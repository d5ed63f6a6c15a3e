"""The `madi` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import sys
from io import TextIOWrapper

import typer

from madi.cli import (
    backup,
    chat,
    db,
    doctor,
    keys,
    knowledge,
    login,
    scenario,
    scenario_sync,
    scenario_test,
    serve,
    users,
    vault,
)
from madi.errors import Refusal, SetupError

app = typer.Typer(
    help="A self-hosted server for conversational AI agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(serve.init)
app.command()(chat.chat)
app.command()(login.login)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)
for command in (scenario_test.test, scenario_sync.push, scenario_sync.pull):
    scenario.app.command()(command)
app.add_typer(scenario.app, name="scenario")
app.add_typer(db.app, name="db")
app.add_typer(keys.app, name="keys")
app.add_typer(users.app, name="users")
app.add_typer(vault.app, name="vault")
app.add_typer(knowledge.app, name="knowledge")


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # the locale's encoding may lack a character of an answer
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="madi")
    except (SetupError, Refusal) as error:
        sys.exit(f"madi: {error}")
