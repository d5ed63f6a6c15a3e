"""The back end of index.html. It holds the API key, and gives the page one turn's `events_url`.

Start Madi with MADI_CORS_ORIGINS=http://127.0.0.1:8000. Then set MADI_URL, MADI_WORKSPACE and MADI_API_KEY,
run `python serve.py [PORT]`, and open http://127.0.0.1:8000.
"""

import json
import os
import secrets
import sys
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

MESSAGES_URL = f"{os.environ['MADI_URL']}/api/v1/workspaces/{os.environ['MADI_WORKSPACE']}/messages"
HEADERS = {"Authorization": f"Bearer {os.environ['MADI_API_KEY']}"}


def start_turn(command: str, caller_id: str) -> str:
    """Read the stream's first event and hang up. The turn goes on."""
    body = json.dumps({"command": command, "caller_id": caller_id}).encode()
    with urlopen(Request(MESSAGES_URL, body, HEADERS)) as stream:
        data = next(line for line in stream if line.startswith(b"data:"))
    return str(json.loads(data.removeprefix(b"data:"))["events_url"])


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        # A real application takes the caller from its own sign-in.
        cookie = f"visitor={secrets.token_hex()}; HttpOnly; SameSite=Strict"
        page = Path(__file__).with_name("index.html").read_bytes()
        self.reply(200, page, {"Content-Type": "text/html", "Set-Cookie": cookie})

    def do_POST(self) -> None:
        command = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if (visitor := SimpleCookie(self.headers["Cookie"]).get("visitor")) is None:
            self.send_error(403)
            return
        try:
            events_url = start_turn(command, f"visitor:{visitor.value}")
            status, body = 200, json.dumps({"events_url": events_url}).encode()
        except HTTPError as refusal:
            status, body = refusal.code, refusal.read()
        self.reply(status, body, {"Content-Type": "application/json"})

    def reply(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else 8000
    server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    print(f"Open http://127.0.0.1:{port}", flush=True)
    server.serve_forever()
