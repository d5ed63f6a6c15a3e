"""A run as an SVG: a panel of bars for each measure, on a linear scale from zero."""

import statistics
from collections.abc import Iterator
from html import escape

from bench.compare.measures import MEASURES, Measure
from bench.compare.subjects import SUBJECTS
from bench.compare.targets import Results
from bench.markdown import figure

_MARGIN, _PANEL, _LABELS, _LONGEST_BAR, _ROW, _HEADING = 24, 430, 146, 210, 21, 44
_COLOURS = {"madi": "#0f766e", "madi-pg": "#4fb3a9", "relay": "#d4d4d8"}
_PEER_COLOUR = "#8b8b96"


def chart(results: Results) -> str:
    panel_height = _HEADING + _ROW * max(map(len, results.values())) + _MARGIN
    width, height = _MARGIN + 2 * _PANEL, _MARGIN + panel_height * ((len(results) + 1) // 2)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img"'
        ' font-family="system-ui, Helvetica, Arial, sans-serif" font-size="12" fill="#27272a">',
        "<title>Madi beside its peers and a bare relay</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
    ]
    # Backwards, which puts the streams and the cost of a token on top.
    for index, (measure, figures) in enumerate(reversed(results.items())):
        row, column = divmod(index, 2)
        lines.append(f'<g transform="translate({_MARGIN + column * _PANEL} {_MARGIN + row * panel_height})">')
        lines += _panel(MEASURES[measure], {name: statistics.median(each) for name, each in figures.items()})
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"])


def _panel(measure: Measure, figures: dict[str, float]) -> Iterator[str]:
    yield f'<text y="14" font-size="13" font-weight="600">{escape(measure.title)}</text>'
    yield f'<text y="31" fill="#71717a">{"More" if measure.best is max else "Less"} is better</text>'
    for index, (name, value) in enumerate(figures.items()):
        top, length = _HEADING + index * _ROW, _LONGEST_BAR * value / (max(figures.values()) or 1)
        style = f'y="{top + 11.5}" font-weight="{600 if name.startswith("madi") else 400}"'
        colour = _COLOURS.get(name, _PEER_COLOUR)
        yield f"<text {style}>{escape(SUBJECTS[name].title)}</text>"
        yield f'<rect x="{_LABELS}" y="{top}" width="{max(length, 1):.1f}" height="15" fill="{colour}"/>'
        yield f'<text x="{_LABELS + length + 6:.1f}" {style}>{figure(value)}</text>'
