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

from madi.monitoring.work import Exchange, TurnAttempt, Work
from madi.settings import Settings

log = logging.getLogger(__name__)

_CREDENTIAL = re.compile(
    r"(?:dai_live_|dai_hook_|madi_refresh_|whsec_)[\w.+/=-]+"
    r"|eyJ[\w-]{1,200}\.[\w-]+\.[\w-]+"  # a signed address or an access token
    r"|(?<=://)[^\s/@:]*:[^\s/]+(?=@)",  # a URL's user and password
    re.ASCII,
)
_SHORTEST_HIDDEN = 8  # a placeholder for a key, such as "none", is a word in many lines


@dataclass(frozen=True)
class _Subject:
    ids: dict[str, str]
    mask: Callable[[str], str] = str


_subject: ContextVar[_Subject | None] = ContextVar("log_subject", default=None)


def about_request(request_id: str) -> None:
    """Holds for the rest of this task, and for the tasks that it starts."""
    _subject.set(_Subject({"request_id": request_id}))


def about_turn(turn: TurnAttempt, mask: Callable[[str], str]) -> None:
    """As `about_request`. `mask` hides the workspace's secrets, which a tool's traceback could quote."""
    ids = {"workspace_id": turn.workspace_id, "session_id": turn.session_id, "turn_id": turn.turn_id}
    request = _subject.get()
    _subject.set(_Subject(request.ids | ids if request else ids, mask))


def note(**ids: str) -> None:
    """Add to the ids of the request or turn at hand."""
    if subject := _subject.get():
        subject.ids.update(ids)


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
            case Exchange():
                _report("Request", work, method=work.method, route=work.route, status=work.status)
            case TurnAttempt():
                _report("Turn", work, attempt=work.number, outcome=work.outcome)


def _report(message: str, work: Work, **facts: object) -> None:
    facts |= {"error": work.error, "seconds": round(work.seconds, 4)}
    log.info(message, extra={"facts": {name: fact for name, fact in facts.items() if fact is not None}})


class _Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        keys = (key.get_secret_value() for key in (settings.secret_key, settings.model_api_key) if key)
        self._keys = [key for key in keys if len(key) >= _SHORTEST_HIDDEN]

    def format(self, record: logging.LogRecord) -> str:
        subject = _subject.get() or _Subject({})
        message = self._hide(subject.mask(record.getMessage()))
        facts: dict[str, Any] = getattr(record, "facts", {}) | subject.ids
        if "request_id" in facts:  # the caller chose it
            facts["request_id"] = self._hide(facts["request_id"])
        traceback = self._hide(subject.mask(self.formatException(record.exc_info))) if record.exc_info else ""
        if not self._as_json:
            tail = "".join(f" {name}={fact}" for name, fact in facts.items())
            line = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}{tail}"
            return f"{line}\n{traceback}" if traceback else line
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": message}
        return json.dumps(entry | facts | ({"exception": traceback} if traceback else {}))

    def _hide(self, text: str) -> str:
        for key in self._keys:
            text = text.replace(key, "[hidden]")
        return _CREDENTIAL.sub("[hidden]", text)
