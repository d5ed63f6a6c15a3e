"""The server's log: text or JSON, with the ids of what a line is about, and without credentials."""

import json
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from madi.monitoring.monitor import HttpRequest, TurnAttempt, Work
from madi.settings import Settings

log = logging.getLogger(__name__)

_CREDENTIAL = re.compile(
    r"(?:dai_live_|dai_hook_|madi_refresh_|whsec_)[\w.+/=-]+"
    r"|eyJ[\w-]{1,200}\.[\w-]+\.[\w-]+"  # a signed address or an access token
    r"|(?<=://)[^\s/@:]*:[^\s/]+(?=@)",  # a URL's user and password
    re.ASCII,
)
_SHORTEST_HIDDEN = 8  # a shorter key is a placeholder such as "none", which is a word in many lines


@dataclass(frozen=True)
class _Context:
    ids: dict[str, str]
    mask: Callable[[str], str] = str


_context: ContextVar[_Context | None] = ContextVar("log_context", default=None)


def about_request(request_id: str) -> None:
    """Add the request's id to every later line of this task, and of the tasks that it starts."""
    _context.set(_Context({"request_id": request_id}))


def about_turn(turn: TurnAttempt, mask: Callable[[str], str]) -> None:
    """Add the turn's ids likewise. `mask` hides the workspace's secrets, which a traceback could quote."""
    ids = {"workspace_id": turn.workspace_id, "session_id": turn.session_id, "turn_id": turn.turn_id}
    request = _context.get()
    _context.set(_Context(request.ids | ids if request else ids, mask))


def note(**ids: str) -> None:
    """Add more ids to the lines of the current request or turn."""
    if context := _context.get():
        context.ids.update(ids)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("madi").setLevel(settings.log_level.upper())
    log.setLevel(logging.INFO)  # MADI_LOG_REQUESTS alone decides


@contextmanager
def log_requests(work: Work) -> Iterator[None]:
    try:
        yield
    finally:
        match work:
            case HttpRequest():
                _report("Request", work, method=work.method, route=work.route, status=work.status)
            case TurnAttempt():
                _report("Turn", work, attempt=work.number, outcome=work.outcome)


def _report(message: str, work: Work, **fields: object) -> None:
    fields |= {"error": work.error, "seconds": round(work.seconds, 4)}
    log.info(message, extra={"fields": {name: value for name, value in fields.items() if value is not None}})


class _Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        keys = (key.get_secret_value() for key in (settings.secret_key, settings.model_api_key) if key)
        self._keys = [key for key in keys if len(key) >= _SHORTEST_HIDDEN]

    def format(self, record: logging.LogRecord) -> str:
        context = _context.get() or _Context({})
        message = self._hide(context.mask(record.getMessage()))
        fields: dict[str, Any] = getattr(record, "fields", {}) | context.ids
        if "request_id" in fields:  # the client chose it
            fields["request_id"] = self._hide(fields["request_id"])
        traceback = self._hide(context.mask(self.formatException(record.exc_info))) if record.exc_info else ""
        if not self._as_json:
            tail = "".join(f" {name}={value}" for name, value in fields.items())
            line = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}{tail}"
            return f"{line}\n{traceback}" if traceback else line
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": message}
        return json.dumps(entry | fields | ({"exception": traceback} if traceback else {}))

    def _hide(self, text: str) -> str:
        for key in self._keys:
            text = text.replace(key, "[hidden]")
        return _CREDENTIAL.sub("[hidden]", text)
