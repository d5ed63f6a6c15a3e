"""Figures as Markdown tables."""

from collections.abc import Iterable, Sequence


def figure(value: float) -> str:
    """Format to about three significant digits, which is finer than two runs agree."""
    if abs(value) >= 100 or value == int(value):
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}" if abs(value) >= 0.2 else f"{value:.3f}"


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def head(titles: Sequence[str], *, text_columns: int = 1) -> str:
    """A table's header. The columns after those of text are aligned right."""
    return f"{row(titles)}\n|{'---|' * text_columns}{'--:|' * (len(titles) - text_columns)}"


def table(titles: Sequence[str], rows: Iterable[Iterable[str]], *, text_columns: int = 1) -> str:
    return "\n".join([head(titles, text_columns=text_columns), *map(row, rows)])
