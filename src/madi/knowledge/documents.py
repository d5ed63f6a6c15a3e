"""The text of the files that people upload. Parsing costs what the file dictates: use `run_isolated`."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from madi.common.encoding import decode_text
from madi.knowledge import office

MOST_CHARACTERS = 20_000_000
MOST_UNPACKED_MIB = 256

_ENCODINGS = ["utf_8", "utf_16", "euc_kr", "cp949"]
# Candidates only so that "don’t" and "こんにちは" are not read as CP949's "don뭪" and "궞귪궸궭궼".
_REFUSED_ENCODINGS = ["cp1252", "cp932"]
_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NEVER_PLAIN_TEXT = {".pdf", ".docx", ".xlsx", ".xlsm", ".hwpx"}
_OLD_FORMATS = {".hwp": "HWPX or PDF", ".doc": "DOCX or PDF", ".xls": "XLSX or CSV", ".ppt": "PDF"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TOO_LONG = f"Its text is longer than the limit of {MOST_CHARACTERS:,} characters. Split it."
_UNSUPPORTED = (
    "It is neither text (UTF-8, UTF-16 with a byte order mark, or CP949) nor PDF, DOCX, XLSX or HWPX. "
    "If it is text, save it as UTF-8."
)


class Unreadable(Exception):
    """The file's text cannot be extracted. The message is meant for whoever uploaded it."""


def extract_text(path: Path, filename: str) -> str:
    """The text in NFC, with `\\n` line ends. The content decides the format, since names are often wrong."""
    with path.open("rb") as file:
        head = file.read(1024)
    suffix = PurePath(filename).suffix.lower()
    try:
        text = _join(_read(path, head, suffix))
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # parsers answer a damaged file with any exception at all
        raise Unreadable(f"The file is damaged or incomplete ({type(error).__name__}).") from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    # The round trip joins surrogate pairs and replaces lone halves.
    return unicodedata.normalize("NFC", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _read(path: Path, head: bytes, suffix: str) -> Iterable[str]:
    if head.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head):
        return _pdf_pages(path)
    if head.startswith(_ZIP):
        return _package_lines(path)
    if head.startswith((_COMPOUND_FILE, b"HWP Document File", b"{\\rtf")):
        if suffix in _OLD_FORMATS:
            raise Unreadable(f"The old {suffix} format cannot be read. Save it as {_OLD_FORMATS[suffix]}.")
        raise Unreadable(
            "It has a password or is in an old format. Save it as DOCX, XLSX, HWPX or PDF, with no password."
        )
    if suffix in _NEVER_PLAIN_TEXT:
        raise Unreadable(f"It is not a {suffix} file inside: it is damaged, misnamed or locked by DRM.")
    text = _decode(path)
    # Many business systems export a web page and call it a workbook.
    if suffix in (".html", ".htm", ".xhtml") or (suffix in _OLD_FORMATS and text.lstrip().startswith("<")):
        return [_html_text(text)]
    return [text]


def _join(parts: Iterable[str]) -> str:
    kept, length = [], -1
    for part in parts:
        length += len(part) + 1
        if length > MOST_CHARACTERS:
            raise Unreadable(_TOO_LONG)
        kept.append(part)
    return "\n".join(kept)


def _decode(path: Path) -> str:
    if path.stat().st_size > 3 * MOST_CHARACTERS:  # a Korean character takes three bytes
        raise Unreadable(_TOO_LONG)
    text = decode_text(path.read_bytes(), _ENCODINGS, _REFUSED_ENCODINGS)
    if text is None or len(_CONTROL.findall(text, 0, 8192)) > max(1, min(len(text), 8192) // 100):
        raise Unreadable(_UNSUPPORTED)
    return text


def _html_text(html: str) -> str:
    from markdownify import markdownify

    return markdownify(
        html,
        heading_style="ATX",
        strip=["img"],
        table_infer_header=True,
        escape_asterisks=False,
        escape_underscores=False,
    )


def _pdf_pages(path: Path) -> Iterator[str]:
    from pypdf import PdfReader
    from pypdf.errors import LimitReachedError

    with path.open("rb") as file:
        try:
            reader = PdfReader(file)
            if reader.is_encrypted and not reader.decrypt(""):
                raise Unreadable("The PDF is encrypted. Save a copy with no password.")
            has_text = False
            for page in reader.pages:
                text = page.extract_text().strip()
                has_text |= bool(text)
                yield f"{text}\n"
        except LimitReachedError as error:
            raise Unreadable(f"The PDF unpacks to more than the limit ({error})") from error
    if not has_text:
        raise Unreadable("The PDF holds no text; it is probably scanned. Run it through OCR first.")


def _package_lines(path: Path) -> Iterator[str]:
    with zipfile.ZipFile(path) as package:
        # zipfile gives no more than an entry declares, so the declared sizes can be trusted.
        if sum(entry.file_size for entry in package.infolist()) > MOST_UNPACKED_MIB * 2**20:
            raise Unreadable(f"It unpacks to more than the limit of {MOST_UNPACKED_MIB} MiB.")
        if any(entry.compress_type > zipfile.ZIP_DEFLATED for entry in package.infolist()):
            raise Unreadable(_UNSUPPORTED)  # other methods are unpacked with no bound
        names = package.namelist()
        if "xl/workbook.xml" in names:
            yield from office.workbook_lines(path)
        elif parts := office.text_parts(names):
            if office.is_encrypted(package):
                raise Unreadable("The document is encrypted. Save a copy with no password.")
            for part in parts:
                with package.open(part) as xml:
                    yield from office.document_lines(xml)
        else:
            raise Unreadable(_UNSUPPORTED)
