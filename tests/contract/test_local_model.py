"""A real model, from the download to the stream."""

import signal

import psutil
import pytest

from testkit.machine import eventually
from testkit.small_model import small_model_path


@pytest.mark.timeout(900)
def test_the_embedded_runtime_answers_and_ends_with_a_killed_server(launch):
    server = launch(model=f"local:{small_model_path()}", model_base_url=None)
    server.http.timeout = 300
    api = server.new_workspace()
    stream = api.open("Say hello.")
    stream.until("text", 2)
    api.cancel(stream.seen.session_id)
    frames = stream.finish()

    assert frames.text.strip()
    assert api.contents(frames.session_id) == ["Say hello.", frames.text]
    children = psutil.Process(server.process.pid).children(recursive=True)
    assert children
    server.stop(signal.SIGKILL)
    eventually(
        lambda: not any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children)
    )
