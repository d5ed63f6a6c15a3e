"""Files on their way in and out."""

import base64
import gzip
import threading
import unicodedata
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest

from testkit.api import refusal
from testkit.files import attachments, fetch, files_holding, outputs, play, tool, upload, workbook

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


@pytest.fixture(scope="module")
def origin():
    pages = {
        "/notes.txt": ({}, b"from the origin"),
        "/get": ({"Content-Disposition": f"attachment; filename*=UTF-8''{quote('견적.txt')}"}, b"quote"),
        "/packed": ({"Content-Encoding": "gzip"}, gzip.compress(bytes(100_000))),
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            headers, body = pages.get(self.path, ({}, b""))
            self.send_response(200 if self.path in pages else 404)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def address_of(api, **wanted):
    return api.post("files/download", wanted)


def test_an_upload_comes_back_with_its_bytes_and_its_korean_name(api):
    content = bytes(range(256)) * 25_000  # several parts
    file = upload(api, unicodedata.normalize("NFD", "C:\\문서\\분기 보고서.xlsx"), content)

    found = address_of(api, **file).json()["data"]
    response = api.server.http.get(found["download_url"])

    assert (found["filename"], found["size"]) == ("분기 보고서.xlsx", len(content))
    assert response.content == content
    assert response.headers["content-disposition"].endswith(f"filename*=UTF-8''{quote('분기 보고서.xlsx')}")
    assert response.headers["content-type"].endswith("spreadsheetml.sheet")


def test_a_ticket_takes_one_upload_and_only_of_the_announced_size(api):
    ticket = api.post("files", {"filename": "a.txt", "size": 5}).json()["data"]
    http, url = api.server.http, ticket["upload_url"]

    assert refusal(address_of(api, file_id=ticket["file_id"])) == (404, "not_found")
    assert refusal(http.put(url, content=b"cut")) == (400, "invalid_request")
    assert http.put(url, content=b"first").status_code == 200
    assert refusal(http.put(url, content=b"again")) == (409, "conflict")
    assert fetch(api, address_of(api, file_id=ticket["file_id"]).json()["data"]) == b"first"
    assert refusal(http.get(url.replace("/uploads/", "/downloads/"))) == (401, "unauthorized")


@pytest.mark.parametrize(
    ("name", "mime"),
    [("a.html", None), ("a.svg", None), ("a.js", None), ("a.txt", "Text/HTML; charset=utf-8")],
)
def test_a_download_cannot_run_as_a_page(api, name, mime):
    found = address_of(api, **upload(api, name, b"<script>alert(1)</script>", mime=mime)).json()["data"]
    headers = api.server.http.get(found["download_url"]).headers

    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"].startswith("attachment;")
    assert headers["x-content-type-options"] == "nosniff"
    assert "sandbox" in headers["content-security-policy"]


@pytest.mark.parametrize("name", ["a\0b\r\nX-Y: z.txt", "\ud800.txt", "..", "../../x", "가" * 300 + ".txt"])
def test_no_name_leads_elsewhere_or_fails_a_turn(api, model, name):
    frames = play(api, model, tool("glob", pattern="*"), attachments=[upload(api, name, b"text")])

    (path,) = outputs(frames)
    assert path.startswith("inputs/") and path.count("/") == 1
    assert fetch(api, address_of(api, session_id=frames.session_id, path=path).json()["data"]) == b"text"


def test_files_need_their_scopes_and_stay_in_their_workspace(api, server, model):
    file = upload(api, "a.txt", b"ours")
    session_id = play(api, model, attachments=[file]).session_id
    other = server.new_workspace()

    assert refusal(api.with_scopes("tools:read").post("files", {"filename": "a"})) == (403, "forbidden")
    assert refusal(address_of(api.with_scopes("files:write"), **file)) == (403, "forbidden")
    assert refusal(address_of(api, session_id=session_id)) == (400, "invalid_request")
    assert refusal(address_of(other, **file)) == (404, "not_found")
    assert refusal(address_of(other, session_id=session_id, path="inputs/a.txt")) == (404, "not_found")
    assert len(other.ask(attachments=[file])["rejected_attachments"]) == 1


def test_attachments_are_read_as_text_and_namesakes_are_both_kept(api, model):
    sent = [
        upload(api, "매출.xlsx", workbook(["서울", 120])),
        upload(api, "매출.xlsx", workbook(["부산", 80])),
    ]

    frames = play(api, model, tool("read", path="매출.xlsx"), tool("grep", pattern="부산"), attachments=sent)

    first, second = outputs(frames)
    assert "서울" in first and "120" in first
    assert second.startswith("inputs/매출 (2).xlsx:")
    assert not frames.all("references") and not frames.all("attachment")


def test_what_cannot_be_attached_is_listed_and_the_turn_goes_on(api, model, origin):
    unsent = api.post("files", {"filename": "unsent.txt"}).json()["data"]["file_id"]
    sent = [
        {"origin_url": f"{origin.url}/notes.txt"},
        {"origin_url": f"{origin.url}/get"},
        {"origin_url": f"{origin.url}/gone.pdf?token=hush"},
        {"origin_url": "not an address", "filename": "typo.txt"},
        {"file_id": unsent},
    ]

    frames = play(api, model, tool("grep", pattern="o"), attachments=sent)

    rejected = frames.one("rejected_attachments")["rejected_attachments"]
    assert [(each["filename"], each["reason"]) for each in rejected] == [
        ("gone.pdf", "origin_url answered with status 404."),
        ("typo.txt", "origin_url is not an http or https address."),
        (unsent, "The bytes of unsent.txt have not been uploaded."),
    ]
    assert outputs(frames) == ["inputs/notes.txt:1: from the origin\ninputs/견적.txt:1: quote"]


def test_an_origin_on_a_private_address_is_not_asked(launch, origin):
    origin.asked.clear()
    reply = (
        launch(outbound_allow=None)
        .new_workspace()
        .ask(attachments=[{"origin_url": f"{origin.url}/notes.txt"}])
    )

    assert "not a public address" in reply["rejected_attachments"][0]["reason"]
    assert reply["success"] and not origin.asked


def test_the_size_limit_holds_however_the_bytes_arrive(launch, origin, tmp_path):
    server = launch(max_file_bytes=1000, files_url=(tmp_path / "저장 소").as_uri())
    api = server.new_workspace()
    url = api.post("files", {"filename": "a"}).json()["data"]["upload_url"]

    assert refusal(api.post("files", {"filename": "a", "size": 1001})) == (413, "too_large")
    assert refusal(server.http.put(url, content=bytes(1001))) == (413, "too_large")
    assert refusal(server.http.put(url, content=iter([bytes(600)] * 2))) == (413, "too_large")
    assert refusal(api.request("PUT", "wiki/a.md", content=iter([bytes(600)] * 2))) == (413, "too_large")
    (rejected,) = api.ask(attachments=[{"origin_url": f"{origin.url}/packed"}])["rejected_attachments"]
    assert "limit of 1,000 bytes" in rejected["reason"]
    assert server.http.put(url, content=b"x" * 1000).status_code == 200
    assert [path.stat().st_size for path in files_holding(tmp_path / "저장 소", b"")] == [1000]


def test_an_image_reaches_the_model_and_a_file_named_like_one_does_not(api, model):
    play(api, model, attachments=[upload(api, "photo", PNG), upload(api, "fake.png", b"just text")])

    parts = model.requests[0]["messages"][-1]["content"]
    images = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    assert images == [f"data:image/png;base64,{base64.b64encode(PNG).decode()}"]


def test_an_address_keeps_giving_its_turns_bytes(api, model):
    first = play(api, model, tool("write", path="outputs/보고.md", content="one"))
    untouched = play(api, model, tool("write", path="notes.txt", content="not for the user"))
    second = play(api, model, tool("edit", path="보고.md", old="one", new="two"))

    old, new = attachments(first)["보고.md"], attachments(second)["보고.md"]
    assert (fetch(api, old), fetch(api, new)) == (b"one", b"two")
    assert (old["mime"], old["size"]) == ("text/markdown", 3)
    assert first.names[-2:] == ["attachment", "done"] and not attachments(untouched)
    assert fetch(api, address_of(api, file_id=old["file_id"]).json()["data"]) == b"one"
    assert fetch(api, address_of(api, session_id=first.session_id, path="보고.md").json()["data"]) == b"two"


def test_deleting_a_session_erases_its_files_but_not_those_it_shares(api, server, model):
    mark = api.workspace_id.encode()
    own, shared = upload(api, "own.txt", b"own " + mark), upload(api, "shared.txt", b"shared " + mark)
    calls = [tool("write", path="outputs/a", content=f"own {n} {api.workspace_id}") for n in range(2)]
    frames = play(api, model, tool("read", path="own.txt"), *calls, attachments=[own, shared])
    play(api, model, attachments=[shared], caller_id="other")
    kept = [server.data_dir / "files", server.data_dir / "cache"]
    assert all(files_holding(folder, b"own " + mark) for folder in kept)

    assert api.request("DELETE", f"sessions/{frames.session_id}").status_code == 200

    left = {path.read_bytes() for folder in kept for path in files_holding(folder, mark)}
    assert left == {b"shared " + mark}
    assert refusal(server.http.get(attachments(frames)["a"]["download_url"])) == (404, "not_found")
    assert outputs(play(api, model, tool("read", path="shared.txt"), caller_id="other")) == [
        f"shared {mark.decode()}"
    ]
