"""`madi doctor`."""

import json
from dataclasses import asdict

import typer

from madi.cli.storage import AsJson


def doctor(as_json: AsJson = False) -> None:
    """Check what a server needs, and say how to fix what is wrong. Exit 1 if a check fails."""
    from madi.operations.doctor import run_checks

    checks = []
    for check in run_checks():
        checks.append(check)
        if not as_json:
            typer.echo(f"{check.status:<8} {check.name:<12} {check.message} {check.fix or ''}".rstrip())
    healthy = all(check.status != "failed" for check in checks)
    if as_json:
        typer.echo(json.dumps({"ok": healthy, "checks": [asdict(check) for check in checks]}))
    raise typer.Exit(0 if healthy else 1)
