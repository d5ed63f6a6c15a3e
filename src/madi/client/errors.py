"""What a client raises. A turn that fails raises nothing: it ends with an `error` event."""

from contextlib import suppress
from typing import Any

import httpx2
import msgspec


class ClientError(Exception):
    """The base of what a client raises."""


class Unreachable(ClientError):
    """There was no answer, for as long as the client was to try. A turn may still be running."""


class ApiError(ClientError):
    """The server refused the request."""

    def __init__(
        self, status: int, code: str, message: str, details: Any = None, retry_after: int | None = None
    ) -> None:
        super().__init__(status, code, message, details, retry_after)
        self.status = status
        self.code = code
        self.message = message
        self.details = details
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.message} ({self.status} {self.code})"


class _Cause(msgspec.Struct):
    code: str
    message: str
    details: Any = None


class _Envelope(msgspec.Struct):
    error: _Cause


def refusal_in(response: httpx2.Response) -> ApiError:
    status = response.status_code
    cause = _Cause("http_error", f"{response.url.host} answered {status} {response.reason_phrase}.")
    with suppress(ValueError):  # a proxy's page has no envelope
        cause = msgspec.json.decode(response.content, type=_Envelope).error
    wait = response.headers.get("Retry-After", "")
    return ApiError(status, cause.code, cause.message, cause.details, int(wait) if wait.isdecimal() else None)
