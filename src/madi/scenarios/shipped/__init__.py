"""The scenarios that come with Madi: `templates/<slug>.yaml` and `base/<language>.yaml`.

They are read on first use and never copied into the database, so a newer Madi brings its own.
"""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple


class Shipped(NamedTuple):
    document: dict[str, Any]
    updated_at: datetime


@cache
def read(folder: Literal["templates", "base"]) -> dict[str, Shipped]:
    """By file name, less its suffix."""
    from madi.dialogue.source import parse

    found = {}
    for path in Path(__file__).with_name(folder).glob("*.yaml"):
        document = parse(path.read_text("utf-8")).document
        assert isinstance(document, dict), path
        found[path.stem] = Shipped(document, datetime.fromtimestamp(path.stat().st_mtime, UTC))
    return found
