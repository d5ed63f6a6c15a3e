"""`madi scenario push` and `pull`: moving a scenario between a file and a server."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from madi.cli.scenario import FileArgument, LanguageOption, message_language
from madi.cli.storage import WorkspaceOption
from madi.common.text import storable
from madi.errors import SetupError

if TYPE_CHECKING:
    import httpx2

    from madi.dialogue.findings import Language
    from madi.dialogue.source import Source


def push(
    file: FileArgument,
    publish: Annotated[bool, typer.Option("--publish", help="Publish it too, if it is valid.")] = False,
    slug: Annotated[str | None, typer.Option(help="Default: metadata.slug, else the file's name.")] = None,
    workspace: WorkspaceOption = None,
    language: LanguageOption = None,
) -> None:
    """Save a file as a draft, valid or not, and show its findings."""
    import msgspec

    from madi.cli.saved_login import body_of, signed_in_client
    from madi.cli.scenario_report import print_report
    from madi.dialogue.findings import Finding
    from madi.dialogue.validator import validate

    chosen = message_language(language)
    source, document = _read(file, chosen)
    with signed_in_client(workspace) as client:
        saved = body_of(client.post("/v1/scenarios", json=_draft(document, slug, file)))["data"]
        typer.echo(f"Saved a draft of {saved['slug']}.")
        if not publish:
            print_report(file, source, validate(source, language=chosen).findings, chosen)
            return
        path = f"/v1/scenarios/{saved['id']}/histories/{saved['historyId']}/publish"
        response = client.post(path, headers={"Accept-Language": chosen})
    refused = response.status_code == 400 and "errors" in response.json()
    findings = response.json()["errors"] if refused else body_of(response)["data"]["findings"]
    print_report(file, source, msgspec.convert(findings, list[Finding]), chosen)
    if refused:
        raise SetupError(f"{saved['slug']} was not published.")
    typer.echo(f"Published {saved['slug']} as version {response.json()['data']['scenarioVersion']}.")


def pull(
    slug: str,
    file: Annotated[
        Path | None, typer.Argument(help="JSON if it ends in .json, else YAML. Default: print YAML.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that differs.")] = False,
    workspace: WorkspaceOption = None,
) -> None:
    """Fetch the newest entry in a scenario's history."""
    from madi.cli.saved_login import signed_in_client
    from madi.cli.scenario_file import read_source
    from madi.cli.scenario_text import to_json, to_yaml
    from madi.dialogue.document import compose
    from madi.dialogue.source import parse
    from madi.scenarios.content import metadata_text

    slug = compose(slug)
    with signed_in_client(workspace) as client:
        text = _newest_content(client, slug)
    if (document := _intact(parse(text))) is None:
        typer.echo(f"{slug} is not a well-formed document, so it is given as it was saved.", err=True)
    else:
        text = to_json(document) if file and file.suffix.lower() == ".json" else to_yaml(document)
    if (named := metadata_text(document, "slug")) not in (None, slug):
        typer.echo(f"Its metadata.slug is {named!r}. Change that, or push it back with --slug.", err=True)
    content = text.encode(errors="backslashreplace")
    if file is None:
        typer.echo(content, nl=False)
    elif document is not None and json.dumps(_intact(read_source(file))) == json.dumps(document):
        typer.echo(f"{file} is up to date.")  # and keeps its comments
    else:
        _write(file, content, force=force)
        typer.echo(f"Wrote {file}.")


def _read(file: Path, language: "Language") -> tuple["Source", Any]:
    """The file's source and document. Exit if JSON cannot hold all that the file says."""
    from madi.cli.scenario_file import exit_status, read_source
    from madi.cli.scenario_report import print_report
    from madi.dialogue.validator import validate

    source = read_source(file)
    if (document := _intact(source)) is None:
        print_report(file, source, validate(source, language=language).findings, language)
        typer.echo("Nothing was pushed.", err=True)
        raise typer.Exit(exit_status(source, valid=False))
    return source, document


def _intact(source: "Source") -> dict[str, Any] | None:
    """The document, if it is an object and reading it lost nothing, as a duplicate key does."""
    from madi.dialogue.document import clean
    from madi.dialogue.findings import Malformed

    try:
        document, faults = clean(source.document)
    except Malformed:
        return None
    return document if isinstance(document, dict) and not faults and not source.faults else None


def _draft(document: dict[str, Any], slug: str | None, file: Path) -> dict[str, str | None]:
    import msgspec

    from madi.dialogue.document import compose
    from madi.scenarios.content import Snapshot, metadata_text

    slug = compose(slug or metadata_text(document, "slug") or file.stem)
    return {"slug": storable(slug), **msgspec.structs.asdict(Snapshot.of(document))}


def _newest_content(client: "httpx2.Client", slug: str) -> str:
    from madi.cli.saved_login import body_of

    found = body_of(client.get("/v1/scenarios", params={"slug": slug}))["list"]
    if not found:
        raise SetupError(f"The workspace has no scenario {slug}.")
    histories = f"/v1/scenarios/{found[0]['id']}/histories"
    (newest,) = body_of(client.get(histories, params={"size": 1}))["list"]
    return str(body_of(client.get(f"{histories}/{newest['id']}"))["data"]["content"])


def _write(file: Path, content: bytes, *, force: bool) -> None:
    try:
        with file.open("wb" if force else "xb") as opened:
            opened.write(content)
    except FileExistsError:
        if not file.is_file() or file.read_bytes() != content:
            raise SetupError(
                f"{file} differs from the server's copy. Pull to another file, or replace it with --force."
            ) from None
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}.") from error
