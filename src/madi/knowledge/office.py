"""Lines of text from DOCX, HWPX and XLSX. A table's row is one line, with ` | ` between its cells."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

_TEXT_PART = re.compile(r"(word/(?:document|endnotes|footnotes|footer|header)|Contents/section)(\d*)\.xml")
_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "lineBreak": "\n", "nbSpace": " ", "fwSpace": " "}
_SPACING |= {"noBreakHyphen": "-", "hyphen": "-"}
# Formatting, text that was deleted or moved away, and the copy of a text box kept for old programs.
_NOT_SHOWN = {"pPr", "del", "moveFrom", "Fallback"}
_FORMAT_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^]]*]')


def text_parts(names: Iterable[str]) -> list[str]:
    """The entries of a DOCX or HWPX package that hold text, the body first."""
    parts = filter(None, map(_TEXT_PART.fullmatch, names))
    return [part[0] for part in sorted(parts, key=lambda part: (part[1], int(part[2] or 0)))]


def is_encrypted(package: ZipFile) -> bool:
    if "META-INF/manifest.xml" not in package.namelist():
        return False
    with package.open("META-INF/manifest.xml") as manifest:
        return b"encryption-data" in manifest.read(2**20)


def document_lines(xml: IO[bytes]) -> Iterator[str]:
    """The lines of a DOCX or HWPX part. Both name their paragraphs, text, rows and cells alike."""
    from defusedxml.ElementTree import parse  # type: ignore[import-untyped]

    return _lines(parse(xml).getroot())


def _lines(element: Element) -> Iterator[str]:
    name = _name(element)
    if name == "p":
        if text := "".join(_inline(element)).strip():
            yield text
    elif name == "tr":
        cells = (cell for cell in element if _name(cell) in ("tc", "sdt"))
        if row := _row(" ".join(_lines(cell)) for cell in cells):
            yield row
    elif name not in _NOT_SHOWN:
        for child in element:
            yield from _lines(child)


def _inline(element: Element) -> Iterator[str]:
    is_text = _name(element) == "t"
    if is_text:
        yield element.text or ""
    for child in element:
        name = _name(child)
        if name in ("p", "tbl"):  # a table, text box or note that hangs in this paragraph
            yield "\n" + "\n".join(_lines(child)) + "\n"
        elif name not in _NOT_SHOWN:
            yield _SPACING.get(name, "")
            yield from _inline(child)
        if is_text:
            yield child.tail or ""


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _row(cells: Iterable[str]) -> str:
    texts = [" ".join(cell.split()) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return " | ".join(texts)


def workbook_lines(path: Path) -> Iterator[str]:
    from openpyxl import load_workbook

    # Open files, because openpyxl judges a path by its suffix.
    with path.open("rb") as one, path.open("rb") as two:
        written = load_workbook(one, read_only=True, keep_links=False)
        computed = None
        for sheet in written.worksheets:
            yield f"## {sheet.title}"
            results: Iterator[Any] | None = None
            results_read = 0
            for number, cells in enumerate(_rows_of(sheet)):
                # A formula's result takes a second reading, which goes only as far as there are formulas.
                if any(cell.data_type == "f" for cell in cells):
                    computed = computed or load_workbook(
                        two, read_only=True, keep_links=False, data_only=True
                    )
                    results = results or _rows_of(computed[sheet.title])
                    row = next(islice(results, number - results_read, None))
                    results_read = number + 1
                    cells = [_result_or_formula(*pair) for pair in zip(row, cells, strict=True)]
                if line := _row(_shown(cell.value, cell.number_format or "") for cell in cells):
                    yield line


def _rows_of(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # many programs declare them wrongly
    yield from sheet.iter_rows()


def _result_or_formula(result: Any, formula: Any) -> Any:
    """The cell to show: the formula if it has no result, as in a workbook that a script wrote."""
    never_computed = result.value is None and result.data_type == "n" and isinstance(formula.value, str)
    return formula if never_computed else result


def _shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime() | time():
            return f"{value}".partition(".")[0].removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            sign = "-" if value < timedelta() else ""
            return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case int() | float() if "%" in _FORMAT_LITERAL.sub("", number_format):
            return f"{value * 100:.15g}%"
        case int() if re.fullmatch("0+", number_format):  # postal codes and the like
            return str(value).zfill(len(number_format))
        case float():
            return f"{value:.15g}"
    return str(value)
