"""A workspace that fills a shared pool keeps no other waiting."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from testkit.files import outputs, play, put, tool, upload
from testkit.machine import eventually


@pytest.fixture
def server(launch):
    return launch()


def blob_holding(server, content):
    return next(path for path in server.data_dir.glob("files/*/*") if path.read_bytes() == content)


@contextmanager
def never_answering(path):
    """Make a stored file block whoever opens it, as a stalled disk would."""
    path.unlink()
    os.mkfifo(path)
    yield
    os.close(os.open(path, os.O_RDWR))


def is_served(api, model):
    frames = play(api, model, tool("read", path="a.txt"), attachments=[upload(api, "a.txt", b"hello")])
    return outputs(frames) == ["hello"] and put(api, "wiki/b.md", "page")["unreadable"] is None


def test_workers_that_hang_hold_up_no_other_workspace(server, model):
    busy, calls = server.new_workspace(), [tool("grep", pattern=f"x{number}") for number in range(8)]
    first = play(busy, model, tool("write", path="slow.txt", content="slow"))
    with never_answering(blob_holding(server, b"slow")):
        model.script(calls)
        stream = busy.open(session_id=first.session_id)
        stream.until("tool_use", 8)

        assert is_served(server.new_workspace(), model)

        assert busy.cancel(first.session_id)["canceled"]
        assert not any("stopped" in output for output in outputs(stream.finish()))


def test_threads_that_hang_hold_up_no_other_workspace(server, model):
    busy = server.new_workspace()
    attachment = upload(busy, "slow.txt", b"slow")
    with ThreadPoolExecutor(40) as clients, never_answering(blob_holding(server, b"slow")):
        streams = list(clients.map(lambda _: busy.open(attachments=[attachment]), range(40)))
        eventually(lambda: len(busy.data("sessions", limit=100)) == 40)

        assert is_served(server.new_workspace(), model)

        assert {session["status"] for session in busy.data("sessions", limit=100)} == {"thinking"}
    for stream in streams:
        stream.close()
