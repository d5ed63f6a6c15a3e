"""Small scenarios, and the steps of the scenario API that many tests take."""

import json
import re
from pathlib import Path

from madi.db.columns import new_id
from madi.dialogue.source import parse
from testkit.accounts import owner_of

EXAMPLES = Path(__file__).parents[1] / "examples"
UNKNOWN = "01900000-0000-7000-8000-000000000001"
ONE_PAGE = {
    "page": 1,
    "size": 20,
    "totalItems": 1,
    "totalPages": 1,
    "hasNext": False,
    "hasPrevious": False,
    "first": True,
    "last": True,
}
SUCCESS = {"status": 200, "message": "success"}
BROKEN = {"graph": {"start": "nowhere", "nodes": {"done": {"type": "end"}}}}
ODD_TEXT = ' \ufeff{ "a\r\n\0 \ud800 \\\udfff \u1112\u1161\u11ab 😀\t'


class Matching:
    def __init__(self, pattern):
        self.pattern = pattern

    def __eq__(self, other):
        return isinstance(other, str) and bool(re.fullmatch(self.pattern, other))

    def __repr__(self):
        return f"Matching({self.pattern!r})"


ID = Matching(r"[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")
TIME = Matching(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d")


def greeting(text="Hello."):
    return {
        "prompts": {"hello": text},
        "graph": {"start": "done", "nodes": {"done": {"type": "end", "prompt": "hello"}}},
    }


def template(slug=None, description=None, **sections):
    """The body that registers a template. Its slug is new unless one is given."""
    names = {"slug": slug or f"t-{new_id()}", "name": "이름", "description": description}
    return {**names, "scenarioContent": {"metadata": dict(names), "prompts": {}, "graph": {}, **sections}}


def data(response, status=200):
    assert response.status_code == status, response.text
    return response.json()["data"]


def save(user, document, slug="care", **fields):
    """Return the path of the history entry that was made."""
    content = document if isinstance(document, str) else json.dumps(document)
    response = user.post("/v1/scenarios", {"slug": slug, "content": content, **fields})
    assert response.is_success, response.text
    return "/v1/scenarios/{id}/histories/{historyId}".format(**response.json()["data"])


def example(name):
    return parse((EXAMPLES / f"{name}.yaml").read_text()).document


def publish(api, document, slug="care"):
    """Return the scenario's path."""
    owner = owner_of(api)
    entry = save(owner, document, slug)
    data(owner.post(f"{entry}/publish"))
    return scenario_of(entry)


def talk(api, *said, caller_id="a", **start):
    """The reply to the last thing said, in a run that starts first if `start` names a scenario."""
    reply = api.ask("", caller_id=caller_id, **start) if start else None
    for command in said:
        reply = api.ask(command, caller_id=caller_id)
    return reply


def scenario_of(entry):
    return entry.partition("/histories")[0]


def history_of(user, entry, **params):
    return user.get(f"{scenario_of(entry)}/histories", params={"size": 100, **params}).json()["list"]


def anonymous(server, method, path, body=None, **options):
    return server.http.request(method, path, content=None if body is None else json.dumps(body), **options)
