"""How smooth the Graph Builder is on a large graph: `make console && python -m bench.graph_builder [NODES]`.

Headless Chromium opens a survey, and each gesture is timed by the gaps between animation frames.
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from testkit.accounts import owner_of
from testkit.browser import Tabs
from testkit.builder import Builder, store
from testkit.machine import chromium
from testkit.server import Server

STEPS = 60
RECORD_FRAMES = """() => {
    window.gaps = [];
    let last = performance.now();
    const tick = () => {
        gaps.push(performance.now() - last);
        last = performance.now();
        requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
}"""


def survey(size):
    """Yes-or-no questions, each with a follow-up remark that a no skips, and a long link to the end."""
    questions = range(size // 2)
    nodes = {}
    for n in questions:
        following = f"q{n + 1}" if n + 1 in questions else "done"
        branches = [{"if": f"s{n}", "to": f"remark{n}"}, {"to": following}]
        nodes[f"q{n}"] = {
            "type": "ask",
            "slot": f"s{n}",
            "prompt": f"p{n}",
            "next": branches,
            "failed": "done",
        }
        nodes[f"remark{n}"] = {"type": "say", "prompt": "remark", "next": following}
    return {
        "slots": {f"s{n}": {"type": "bool"} for n in questions},
        "prompts": {"remark": "I see."} | {f"p{n}": f"Is all well with number {n}?" for n in questions},
        "graph": {"start": "q0", "nodes": nodes | {"done": {"type": "end"}}},
    }


def measure(builder):
    page = builder.page

    def drag(x, y):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 120, y + 60, steps=STEPS)
        page.mouse.up()

    def drag_card():
        box = builder.card("q1").bounding_box()
        drag(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def zoom(direction):
        for _ in range(STEPS):
            page.mouse.wheel(0, direction * 30)

    gestures = {
        "select a node": builder.card("q1").click,
        "type in its prompt": lambda: builder.field("What to say").press_sequentially("word " * 12, delay=60),
        "add a node, with a new layout": lambda: builder.press("Add node: Say"),
        "drag a node": drag_card,
        "pan": lambda: drag(40, 300),
        "zoom out": lambda: zoom(1),
        "pan, zoomed out": lambda: drag(40, 300),
    }
    page.evaluate(RECORD_FRAMES)
    print(f"{'frame gaps, ms':32} median    p95  worst")
    for name, gesture in gestures.items():
        page.wait_for_timeout(1000)
        page.evaluate("gaps.length = 0")
        gesture()
        page.wait_for_timeout(100)
        gaps = sorted(page.evaluate("gaps"))
        print(f"{name:32} {statistics.median(gaps):6.0f} {gaps[len(gaps) * 95 // 100]:6.0f} {gaps[-1]:6.0f}")


def main(size):
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder), model="none")) as server,
        sync_playwright() as playwright,
    ):
        owner = owner_of(server.start().new_workspace())
        scenario_id = store(owner, survey(size))
        page = Tabs(playwright.chromium.launch(executable_path=chromium())).user(owner)
        started = time.perf_counter()
        builder = Builder(page).open(scenario_id)
        print(f"{size} nodes open in {time.perf_counter() - started:.1f} s")
        measure(builder)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
