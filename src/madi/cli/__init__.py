"""The `madi` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import sys

import typer

from madi.cli import keys, serve
from madi.errors import Refusal, SetupError

app = typer.Typer(
    help="A self-hosted server for conversational AI agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(serve.init)
app.add_typer(keys.app, name="keys")


def main() -> None:
    try:
        app(prog_name="madi")
    except (SetupError, Refusal) as error:
        sys.exit(f"madi: {error}")
