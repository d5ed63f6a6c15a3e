"""Lines as `read`, `grep` and `search` number them. A very long one counts as several, so it can be paged."""

import re
from collections.abc import Iterator

_LINE = re.compile(r"[^\n]{0,500}\n|[^\n]{1,500}\Z|[^\n]{250,499} |[^\n]{500}")


def lines_of(text: str) -> Iterator[str]:
    """The lines with their ends, so that joining them gives the text."""
    return (line.group() for line in _LINE.finditer(text))
