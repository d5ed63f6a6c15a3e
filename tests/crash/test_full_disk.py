"""A server on SQLite whose files may not grow, until they may again."""

import resource
from contextlib import contextmanager

import pytest

from testkit.api import refusal
from testkit.machine import eventually
from testkit.scripted_model import Gate

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@contextmanager
def no_file_past(size, server):
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


def log_size(server):
    return (server.data_dir / "madi.db-wal").stat().st_size


def test_a_full_disk_refuses_messages_and_then_every_acknowledged_turn_ends(launch, model):
    gate = Gate()
    model.script(["One ", gate, "two."], ["two."])
    server = launch()
    api = server.new_workspace()
    cut_off = api.open("first")
    cut_off.until("text")

    with no_file_past(log_size(server), server):
        refused = api.post("messages", {"command": "refused"}, headers={"Idempotency-Key": "k"})
        assert refusal(refused) == (503, "unavailable")
        assert int(refused.headers["Retry-After"]) > 0
        gate.open()
        eventually(lambda: server.log.count("The database failed") >= 3)
        assert api.contents(cut_off.seen.session_id) == ["first"]

    frames = cut_off.finish()
    assert (frames.text, frames.status) == ("One two.", "completed")
    again = api.ask("refused", headers={"Idempotency-Key": "k"})
    server.restart()
    assert api.contents(frames.session_id) == ["first", "One two."]
    assert api.contents(again["session_id"]) == ["refused", again["output"]]
    assert len(api.data("sessions")) == 2
    assert "Traceback" not in server.log


@pytest.mark.parametrize("size", [10, 8_000_000], ids=["its row does not fit", "its bytes do not fit"])
def test_an_upload_that_a_full_disk_refused_can_be_repeated(launch, size):
    server = launch()
    api, content = server.new_workspace(), b"x" * size
    ticket = api.post("files", {"filename": "a.txt"}).json()["data"]

    with no_file_past(log_size(server), server):
        assert refusal(api.request("PUT", ticket["upload_url"], content=content)) == (503, "unavailable")

    assert api.request("PUT", ticket["upload_url"], content=content).is_success
    server.restart()
    address = api.post("files/download", {"file_id": ticket["file_id"]}).json()["data"]["download_url"]
    assert api.get(address).content == content
    assert "Traceback" not in server.log
