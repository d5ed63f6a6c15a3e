"""Libraries are imported on first use, and several requests may be the first at once."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from testkit.machine import eventually
from testkit.scenarios import data


def stall_once_at(module):
    """Holds the first thread that imports it, as a busy machine may."""
    waiting = {module}

    def on_event(event, args):
        if event == "import" and args[0] in waiting:
            waiting.clear()
            print("stalled", flush=True)
            time.sleep(1)

    sys.addaudithook(on_event)


def test_an_upload_succeeds_while_another_is_still_loading_the_file_store(prepare):
    server = prepare().start(prepare=partial(stall_once_at, "obstore.store"))
    api = server.new_workspace()
    first, second = (data(api.post("files", {"filename": name}))["upload_url"] for name in "ab")

    with ThreadPoolExecutor() as threads:
        stalled = threads.submit(api.request, "PUT", first, content=b"a")
        eventually(lambda: "stalled" in server.log)
        beside = api.request("PUT", second, content=b"b")

    assert (stalled.result().status_code, beside.status_code) == (200, 200)
