"""An HTTP server on loopback that records requests and answers as a test tells it to.

with Listener() as listener:
    listener.script(Answer(status=500), Answer({"stock": 3}))
    ...  # have Madi call f"{listener.url}/path"
    first, second = listener.wait_for(2)
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from testkit.machine import eventually


@dataclass
class Request:
    method: str
    path: str
    """As it was sent, still encoded, with no query."""
    query: dict[str, list[str]]
    headers: Message
    """Names are looked up in any case, and a missing one is None."""
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    body: bytes | str | dict | list = b""
    """A dict or list goes as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    after: threading.Event | None = None
    """Hold the answer until this is set, or the listener closes."""
    drop: bool = False
    """Close the connection instead of answering."""


class Listener:
    def __init__(self, host="127.0.0.1"):
        self.requests = []
        self.respond = lambda request: Answer()
        """Makes the answer when none is queued."""
        self._answers = deque()
        self._closed = threading.Event()
        self._server = _Server((host, 0), _Handler)
        self._server.listener = self
        self.url = f"http://{host}:{self._server.server_port}"

    def script(self, *answers):
        self._answers.extend(answers)

    def wait_for(self, count=1):
        """All requests so far, once there are so many."""
        eventually(lambda: len(self.requests) >= count)
        return list(self.requests)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        self.requests.append(request)
        try:
            answer = self._answers.popleft()
        except IndexError:
            answer = self.respond(request)
        while answer.after and not answer.after.wait(0.02) and not self._closed.is_set():
            pass
        return Answer(drop=True) if self._closed.is_set() else answer


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def _serve(self):
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, path, parse_qs(query, keep_blank_values=True), self.headers, body)
        answer = self.server.listener._answer(request)
        if answer.drop:
            self.close_connection = True
            return
        body, kind = answer.body, "text/plain; charset=utf-8"
        if isinstance(body, dict | list):
            body, kind = json.dumps(body, ensure_ascii=False), "application/json"
        body = body.encode() if isinstance(body, str) else body
        self.send_response(answer.status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve  # noqa: N815

    def log_message(self, *args):
        pass
