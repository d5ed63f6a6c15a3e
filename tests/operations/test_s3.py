"""A server whose files are in a real S3-compatible store."""

import json
import random
import shutil

import psutil
import pytest

from testkit.api import refusal
from testkit.scenarios import data
from testkit.scripted_model import Call
from testkit.server import Server


@pytest.fixture(scope="module")
def server(s3, shared_model, tmp_path_factory):
    settings = {"model": "openai:scripted", "model_base_url": shared_model.url, "files_url": s3.new_url()}
    server = Server(tmp_path_factory.mktemp("s3"), **settings)
    try:
        yield server.start()
        assert not (server.data_dir / "files").exists()
    finally:
        server.close()


@pytest.fixture
def stored(s3, server):
    return lambda: s3.contents(server.settings["files_url"])


def upload(api, filename, content):
    ticket = data(api.post("files", {"filename": filename}))
    return data(api.request("PUT", ticket["upload_url"], content=content))["file_id"]


def told(api, model, call, **fields):
    """What the model hears of a call."""
    model.script(call)
    assert api.chat(**fields).status == "completed"
    return model.requests[-1]["messages"][-1]["content"]


def test_the_test_store_listens_on_loopback_only(s3):
    assert {each.laddr.ip for each in psutil.Process(s3.process.pid).net_connections()} == {"127.0.0.1"}


@pytest.mark.parametrize("size", [0, 12 * 2**20 + 1], ids=["empty", "in several parts"])
def test_an_upload_comes_back_whole(api, stored, size):
    content = random.Random(0).randbytes(size)
    file_id = upload(api, "자료.bin", content)

    assert api.get(data(api.post("files/download", {"file_id": file_id}))["download_url"]).content == content
    assert content in stored()


def test_a_sessions_folder_outlives_the_cache_but_not_the_session(api, model, server, stored):
    api.configure(tool_policy={"bash": "allow"})
    model.script(Call("bash", {"command": "tr a-z A-Z < inputs/a.txt > outputs/b.txt"}))
    frames = api.chat(attachments=[{"file_id": upload(api, "a.txt", b"attached")}])
    session = {"session_id": frames.session_id}
    assert "b.txt" in json.dumps(frames.one("attachment").data)
    assert {b"attached", b"ATTACHED"} <= set(stored())

    shutil.rmtree(server.data_dir / "cache")
    both = Call("bash", {"command": "cat inputs/a.txt outputs/b.txt"})
    assert told(api, model, both, **session).strip() == "attachedATTACHED"
    url = data(api.post("files/download", session | {"path": "outputs/b.txt"}))["download_url"]
    assert api.get(url).content == b"ATTACHED"

    data(api.request("DELETE", f"sessions/{frames.session_id}"))
    assert not {b"attached", b"ATTACHED"} & set(stored())
    assert refusal(api.get(url)) == (404, "not_found")


def test_knowledge_is_found_and_read_with_no_cache_and_is_gone_once_deleted(api, model, server, stored):
    api.configure(tool_policy={"bash": "allow"})
    text = "연차 휴가는 해마다 열닷새입니다."
    data(api.request("PUT", "knowledge/휴가.txt", content=text))
    shutil.rmtree(server.data_dir / "cache")

    assert "휴가.txt" in told(api, model, Call("search", {"query": "연차"}))
    assert text in told(api, model, Call("read", {"path": "knowledge/휴가.txt"}))
    assert text in told(api, model, Call("bash", {"command": "cat knowledge/*"}))
    assert api.get("knowledge/휴가.txt").text == text

    data(api.request("DELETE", "knowledge/휴가.txt"))
    assert not [content for content in stored() if text.encode() in content]


def test_the_doctor_tries_the_store_and_leaves_nothing_in_it(prepare, s3):
    server = prepare(files_url=(url := s3.new_url()))

    assert f"{url} can be written and read" in server.run("doctor").stdout
    assert s3.contents(url) == []
    refused = server.run("doctor", env={"AWS_SECRET_ACCESS_KEY": "wrong"})
    assert (refused.returncode, f"Cannot use the file store {url}" in refused.stdout) == (1, True)
