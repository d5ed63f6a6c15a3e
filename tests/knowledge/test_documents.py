import io
import unicodedata
import zipfile
from datetime import date, datetime, time, timedelta

import docx
import openpyxl
import pypdf
import pytest
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from madi.knowledge.documents import MOST_CHARACTERS, MOST_UNPACKED_MIB, Unreadable, extract_text
from madi.worker import run_isolated


@pytest.fixture
def read(tmp_path):
    def read(content, filename):
        (tmp_path / "blob").write_bytes(content)
        return extract_text(tmp_path / "blob", filename)

    return read


def saved(save):
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def package(entries):
    def save(buffer):
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in entries.items():
                archive.writestr(name, content)

    return saved(save)


def pdf(*pages, password=None):
    def entry(**names):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in names.items()})

    writer = pypdf.PdfWriter()
    font = entry(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for text in pages:
        page, content = writer.add_blank_page(200, 200), StreamObject()
        page[NameObject("/Resources")] = entry(Font=entry(F=font))
        content.set_data(f"BT /F 12 Tf 9 99 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    return saved(writer.write)


def section(body):
    return f'<hs:sec xmlns:hs="urn:section" xmlns="urn:paragraph">{body}</hs:sec>'


TEXTS = [
    "네",
    "연차",
    "책상",
    "체크 항목",
    "똠방각하",
    "25°C",
    "이름,일수\n김,15\n",
    "홍길동 010",
    "ㅋㅋ ①②③ ★",
    "{}[]<>|~^",
    "",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("text", TEXTS)
def test_even_short_text_reads_the_same_in_every_encoding(read, text, encoding):
    assert read(text.replace("\n", "\r\n").encode(encoding), "메모.txt") == text


def test_bytes_that_are_valid_in_both_encodings_are_taken_as_utf_8(read):
    assert read("체크".encode("cp949"), "a.txt") == "üũ"


@pytest.mark.parametrize(
    "text", ["Don’t bring food.", "It’s the company’s rule.\n" * 9, "Ärger", "Zoë, Zürich"]
)
def test_western_windows_text_is_refused_and_not_taken_for_korean(read, text):
    with pytest.raises(Unreadable, match="save it as UTF-8"):
        read(text.encode("cp1252"), "rules.txt")


@pytest.mark.parametrize("text", ["こんにちは", "年次休暇は15日です。", "名前,部署\n営業,15"])
def test_japanese_windows_text_is_refused_and_not_taken_for_korean(read, text):
    with pytest.raises(Unreadable, match="save it as UTF-8"):
        read(text.encode("cp932"), "rules.txt")


def test_text_is_made_fit_to_store(read):
    assert read(unicodedata.normalize("NFD", "연차\r규정\0").encode(), "a.md") == "연차\n규정"


def test_html_gives_what_a_reader_sees(read):
    page = "<style>p{}</style><h1>규정</h1><script>x()</script><table><tr><td>a_b<td>15 &amp; 1</table>"
    text = read(page.encode("cp949"), "A.HTML")
    assert text.startswith("# 규정") and "a_b" in text and "15 & 1" in text
    assert "x()" not in text and "p{}" not in text
    assert read(page.encode(), "export.xls") == text


def test_a_pdf_gives_its_pages_even_if_editing_is_locked(read):
    assert read(pdf("one", "two"), "a.pdf") == read(pdf("one", "two", password=""), "a") == "one\n\ntwo\n"


def test_a_word_table_stays_in_its_place(read):
    document = docx.Document()
    document.add_paragraph("앞\t글").paragraph_format.tab_stops.add_tab_stop(100)
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "휴가"
    table.cell(1, 0).text, table.cell(1, 1).text = "연차", "15일\n유급"
    document.add_paragraph("뒤")
    document.sections[0].footer.paragraphs[0].text = "대외비"
    assert read(saved(document.save), "a.docx") == "앞\t글\n휴가\n연차 | 15일 유급\n뒤\n대외비"


def test_tracked_changes_read_as_accepted(read):
    body = (
        "<d><p><r><t>연차 </t></r><del><r><delText>10</delText></r></del><ins><r><t>15</t></r></ins></p></d>"
    )
    assert read(package({"word/document.xml": body}), "a.docx") == "연차 15"


def test_hwpx_gives_its_sections_and_tables_in_order(read):
    cells = "".join(
        f"<tc><subList><p><run><t>{text}</t></run></p></subList></tc>" for text in ["연차", "15일"]
    )
    entries = {
        "Contents/section10.xml": section("<p><run><t>끝</t></run></p>"),
        "Contents/section2.xml": section(
            f"<p><run><t>제1조<tab/>휴가</t><tbl><tr>{cells}</tr></tbl></run></p>"
        ),
    }
    assert read(package(entries), "a.hwpx") == "제1조\t휴가\n연차 | 15일\n끝"


def test_a_workbook_shows_values_as_people_see_them(read):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "근태"
    sheet.append([date(2024, 3, 1), datetime(2024, 3, 1, 9, 30), time(9), timedelta(hours=26)])
    sheet.append([])
    sheet.append([0.1 + 0.2, None, 0.07, 4524, True, "=A3*2", "=A3*10"])
    sheet["C3"].number_format, sheet["D3"].number_format = "0%", "00000"
    workbook.create_sheet("빈 시트")
    with zipfile.ZipFile(io.BytesIO(saved(workbook.save))) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    first = "xl/worksheets/sheet1.xml"
    entries[first] = entries[first].replace(b"A3*10</f>", b"A3*10</f><v>3</v>")  # as if Excel had computed it
    assert read(package(entries), "a.xlsx").splitlines() == [
        "## 근태",
        "2024-03-01 | 2024-03-01 09:30 | 09:00 | 26:00:00",
        "0.3 |  | 7% | 04524 | TRUE | =A3*2 | 3",
        "## 빈 시트",
    ]


OLD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa">]><d><p><t>&a;</t></p></d>'
LOCKED = {"Contents/section0.xml": "?", "META-INF/manifest.xml": "<odf:encryption-data/>"}
UNREADABLE = {
    "scan.pdf": (pdf(""), "scanned"),
    "locked.pdf": (pdf("one", password="pw"), "encrypted"),
    "cut.pdf": (pdf("one")[:200], "damaged"),
    "old.hwp": (OLD, "Save it as HWPX"),
    "old.doc": (OLD, "Save it as DOCX"),
    "old.xls": (OLD, "Save it as XLSX"),
    "locked.xlsx": (OLD, "password"),
    "locked.hwpx": (package(LOCKED), "encrypted"),
    "cut.docx": (package({"word/document.xml": "<d/>"})[:40], "damaged"),
    "entities.docx": (package({"word/document.xml": ENTITIES}), "damaged"),
    "empty.docx": (b"", "damaged"),
    "archive.zip": (package({"a.txt": "a"}), "neither text"),
    "photo.png": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither text"),
    "zeros.txt": (bytes(100), "neither text"),
}


@pytest.mark.parametrize("filename", UNREADABLE)
def test_a_file_that_cannot_be_read_says_why(read, filename):
    content, reason = UNREADABLE[filename]
    with pytest.raises(Unreadable, match=reason):
        read(content, filename)


def test_a_compressed_bomb_is_refused_by_its_declared_size(read):
    def save(buffer):
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr("word/document.xml", "<d/>")
            archive.infolist()[0].file_size = MOST_UNPACKED_MIB * 2**20 + 1

    with pytest.raises(Unreadable, match="unpacks to more"):
        read(saved(save), "a.docx")


async def test_too_much_text_is_refused_and_the_reason_comes_back_from_a_worker(tmp_path):
    (tmp_path / "blob").write_bytes(b"a" * (MOST_CHARACTERS + 1))
    with pytest.raises(Unreadable) as caught:
        await run_isolated(extract_text, tmp_path / "blob", "a.txt")
    assert "20,000,000 characters" in str(caught.value)
