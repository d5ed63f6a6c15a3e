"""The chat API as a test sees it: plain HTTP, with nothing of `madi.Client` in between."""

import json
from dataclasses import dataclass

import httpx
import msgspec

from madi.workspaces import keys, store
from madi.workspaces.workspace import WorkspaceSettings


@dataclass
class Frame:
    id: int | None
    event: str
    data: dict

    def __getitem__(self, field):
        return self.data[field]


class Frames(list):
    @property
    def names(self):
        return [frame.event for frame in self]

    @property
    def ids(self):
        return [frame.id for frame in self if frame.id is not None]

    @property
    def text(self):
        return "".join(frame["text"] for frame in self.all("text"))

    @property
    def session_id(self):
        return self[0]["session_id"]

    @property
    def status(self):
        assert self[-1].event == "done"
        return self.one("done")["status"]

    def all(self, event):
        return [frame for frame in self if frame.event == event]

    def one(self, event):
        (frame,) = self.all(event)
        return frame


def parse(lines):
    """Whole frames only, as a browser takes them."""
    fields = {}
    for line in lines:
        if line and not line.startswith(":"):
            name, _, fields[name] = line.partition(": ")
        elif not line and fields:
            yield Frame(
                int(fields["id"]) if "id" in fields else None, fields["event"], json.loads(fields["data"])
            )
            fields = {}


class Stream:
    """An open event stream. `seen` holds what has been read of it."""

    def __init__(self, response):
        assert response.status_code == 200, response.read()
        self.response = response
        self.seen = Frames()
        self._frames = parse(response.iter_lines())

    def until(self, event, count=1):
        """Read until so many more such events have come, and return the last."""
        for frame in self._frames:
            self.seen.append(frame)
            count -= frame.event == event
            if not count:
                return frame
        raise AssertionError(f"the stream ended before {event}: {self.seen}")

    def finish(self):
        """Read to the end, or to where the connection broke."""
        try:
            for frame in self._frames:
                self.seen.append(frame)
        except (httpx.RemoteProtocolError, httpx.ReadError):
            pass
        return self.seen

    def close(self):
        self.response.close()
        return self.seen


class Api:
    """Paths are relative to the workspace, unless they start with `/` or are whole URLs."""

    def __init__(self, server, workspace_id, key, owner_id=None):
        self.server = server
        self.workspace_id = workspace_id
        self.key = key
        self.owner_id = owner_id

    def request(self, method, path, *, headers=None, stream=False, **options):
        if not path.startswith(("/", "http")):
            path = f"/api/v1/workspaces/{self.workspace_id}/{path}"
        if "json" in options:  # escaped, so that a lone surrogate can be sent
            options["content"] = json.dumps(options.pop("json"))
        headers = {"Authorization": f"Bearer {self.key}", **(headers or {})}
        http = self.server.http
        return http.send(http.build_request(method, path, headers=headers, **options), stream=stream)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, **({} if json is None else {"json": json}), **options)

    def data(self, path, **params):
        response = self.get(path, params=params)
        assert response.status_code == 200, response.text
        return response.json()["data"]

    def open(self, command="Hello", *, headers=None, **fields):
        return Stream(self.post("messages", {"command": command, **fields}, headers=headers, stream=True))

    def chat(self, command="Hello", **fields):
        return self.open(command, **fields).finish()

    def ask(self, command="Hello", *, headers=None, **fields):
        """The blocking reply."""
        response = self.post("messages", {"command": command, "stream": False, **fields}, headers=headers)
        assert response.status_code == 200, response.text
        return response.json()

    def resume(self, session_id, cursor=None):
        headers = {} if cursor is None else {"Last-Event-ID": str(cursor)}
        return Stream(self.get(f"sessions/{session_id}/events", headers=headers, stream=True))

    def cancel(self, session_id):
        return self.post(f"sessions/{session_id}/cancel").json()["data"]

    def contents(self, session_id):
        return [message["content"] for message in self.data(f"sessions/{session_id}/messages", limit=100)]

    def using(self, key):
        return Api(self.server, self.workspace_id, key, self.owner_id)

    def with_scopes(self, *scopes):
        with self.server.transaction() as connection:
            return self.using(keys.issue_key(connection, self.workspace_id, "test", scopes)[1])

    def configure(self, **settings):
        """Replace the workspace's settings."""
        with self.server.transaction() as connection:
            store.save_settings(connection, self.workspace_id, msgspec.convert(settings, WorkspaceSettings))


def refusal(response):
    """The status and code of a chat API error."""
    return response.status_code, response.json()["error"]["code"]
