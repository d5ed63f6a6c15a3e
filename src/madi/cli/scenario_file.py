"""Reading a scenario's file."""

from pathlib import Path

import typer

from madi.cli.scenario_report import print_report
from madi.common.encoding import decode_text
from madi.dialogue.findings import Fault, Language
from madi.dialogue.limits import MAX_BYTES
from madi.dialogue.loading import read_draft
from madi.dialogue.reporting import to_findings
from madi.dialogue.scenario import Scenario
from madi.dialogue.source import Source, parse, unreadable

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949", "cp1252"]
_LARGEST_FILE = 4 * MAX_BYTES  # other encodings and decomposed Hangul take more room than UTF-8


def read_source(path: Path) -> Source:
    """A YAML or JSON file, in any usual encoding. Never raises: see `Source.readable`."""
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        return unreadable(Fault("unreadable-file", "", {"problem": error.strerror}))
    if len(content) > _LARGEST_FILE:
        return unreadable(Fault("too-large", "", {"limit": MAX_BYTES}))
    text = decode_text(content, _ENCODINGS)
    return unreadable(Fault("not-text", "")) if text is None else parse(text)


def load_file(path: Path, language: Language) -> tuple[Source, Scenario]:
    """A scenario whose shape, names and types are sound, unproved. Otherwise say why, and exit."""
    source = read_source(path)
    faults = list(source.faults)
    if source.readable:
        draft = read_draft(source.document)
        faults += draft.faults
        if draft.scenario and not faults:
            return source, draft.scenario
    print_report(path, source, to_findings(faults, language), language, stderr=True)
    raise typer.Exit(exit_status(source, valid=False))


def exit_status(source: Source, *, valid: bool) -> int:
    return 0 if valid else 1 if source.readable else 2
