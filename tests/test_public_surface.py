"""A program written against one release keeps working: the surface only grows, but for announced breaks."""

import copy
import difflib
import os
from pathlib import Path

import pytest

from testkit.surface import Surface, current_surface

pytestmark = pytest.mark.databases("sqlite")

SNAPSHOT = Path(__file__).with_name("public_surface.txt")
CHANGELOG = Path(__file__).parents[1] / "CHANGELOG.md"
MESSAGES = "/api/v1/workspaces/{workspace_id}/messages"


@pytest.fixture
def openapi(server):
    return server.http.get("/api/v1/openapi").json()


def test_it_only_grows_and_the_snapshot_grows_with_it(openapi):
    surface, kept = current_surface(openapi), SNAPSHOT.read_text(encoding="utf-8")
    faults = surface.breaks(Surface.read(kept), CHANGELOG.read_text(encoding="utf-8"))
    assert not faults, "\n".join(
        ["These break programs that use Madi, and CHANGELOG.md does not name them:", *faults]
    )

    if os.environ.get("REFRESH_SURFACE"):
        SNAPSHOT.write_text(kept := surface.write(), encoding="utf-8")
    if added := "\n".join(difflib.unified_diff(kept.splitlines(), surface.write().splitlines(), lineterm="")):
        command = "REFRESH_SURFACE=1 .venv/bin/pytest tests/test_public_surface.py"
        pytest.fail(
            f"The surface has changed. To promise that for good, run\n{command}\n{added}", pytrace=False
        )


def add_field(schema, name, *, required):
    schema["properties"][name] = {"type": "object", "properties": {"inner": {}}, "required": ["inner"]}
    schema["required"] = [*schema.get("required", ()), *([name] if required else ())]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda api, body: api["paths"].pop(MESSAGES), f"{MESSAGES} POST is gone"),
        (lambda api, body: body["properties"].pop("context"), "body > context is gone"),
        (lambda api, body: body["properties"]["on_busy"]["enum"].remove("wait"), 'no longer "wait"'),
        (lambda api, body: body["properties"]["stream"].update(type="string"), "no longer boolean"),
        (lambda api, body: body.update(required=["caller_id"]), "caller_id is no longer optional"),
        (lambda api, body: add_field(body, "tone", required=True), "tone is new and required"),
        (
            lambda api, body: api["components"]["schemas"]["Text"]["required"].remove("text"),
            "no longer always",
        ),
        (lambda api, body: add_field(body, "tone", required=False), None),
        (lambda api, body: add_field(api["components"]["schemas"]["Done"], "tone", required=True), None),
    ],
)
def test_breaks_are_told_from_additions(openapi, change, fault):
    earlier, changed = current_surface(openapi).write(), copy.deepcopy(openapi)
    reference = changed["paths"][MESSAGES]["post"]["requestBody"]["content"]["application/json"]["schema"]
    change(changed, changed["components"]["schemas"][reference["$ref"].rpartition("/")[2]])

    later = current_surface(changed)
    assert later.write() != earlier
    assert [fault in each for each in later.breaks(Surface.read(earlier))] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("changelog", "allowed"),
    [
        (f"## 2\n### Breaking changes\n- `POST {MESSAGES}` no longer takes\n  `context`.", True),
        (
            f"## 2\n### Breaking changes\n- `POST {MESSAGES}` is faster.\n- `context` is gone elsewhere.",
            False,
        ),
        (f"## 2\n### Breaking changes\n### Added\n- `POST {MESSAGES}` takes `context`.", False),
        (f"## 2\n## 1\n### Breaking changes\n- `POST {MESSAGES}` no longer takes `context`.", False),
    ],
)
def test_a_break_is_allowed_only_if_the_newest_release_announces_it(changelog, allowed):
    earlier = Surface.read(f"routes\n  {MESSAGES} POST\n    body\n      context: optional")
    later = Surface.read(f"routes\n  {MESSAGES} POST\n    body")

    assert bool(later.breaks(earlier, changelog)) != allowed
