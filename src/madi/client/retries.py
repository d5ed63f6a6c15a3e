"""When to try a request again, and when to give up. No I/O, and no clock."""

import logging
import random

import httpx2

from madi.client.errors import ApiError, Unreachable

log = logging.getLogger("madi.client")

CONNECT_SECONDS = 10
SILENCE_SECONDS = 45  # a stream has a comment line at least every 15
Failure = ApiError | httpx2.RequestError

_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 4.0
_NOTICEABLE_SECONDS = 1


class RetryPolicy:
    """Backs off between tries, and gives up once failures have cost `seconds` with no progress."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.reset()

    def reset(self) -> None:
        """Note progress: the time lost so far no longer counts."""
        self._lost = 0.0
        self.reset_backoff()

    def reset_backoff(self) -> None:
        """The server has answered, so the next pause can be short."""
        self._backoff = _FIRST_PAUSE

    def pause_after(self, failure: Failure, *, repeatable: bool = True) -> float:
        """Seconds to wait before the next try. Raises if there is to be none."""
        asked = failure.retry_after if isinstance(failure, ApiError) else None
        pause = (asked or 0) + self._backoff * random.uniform(0.5, 1)
        self._backoff = min(2 * self._backoff, _LONGEST_PAUSE)
        before, self._lost = self._lost, self._lost + pause + _seconds_timed_out(failure)
        error = failure if isinstance(failure, ApiError) else _unreachable(failure)
        if self._lost > self._seconds or not (
            _had_no_effect(failure) or (repeatable and _is_transient(failure))
        ):
            raise error
        if before <= _NOTICEABLE_SECONDS < self._lost:
            log.warning("%s Trying again for up to %g seconds.", error, self._seconds)
        return pause


def _had_no_effect(failure: Failure) -> bool:
    if isinstance(failure, ApiError):
        return failure.status == 429
    return isinstance(failure, httpx2.ConnectError | httpx2.ConnectTimeout)


def _is_transient(failure: Failure) -> bool:
    if isinstance(failure, ApiError):
        return failure.status in (502, 503, 504)
    return isinstance(failure, httpx2.NetworkError | httpx2.TimeoutException | httpx2.RemoteProtocolError)


def _seconds_timed_out(failure: Failure) -> float:
    if isinstance(failure, httpx2.ConnectTimeout):
        return CONNECT_SECONDS
    return SILENCE_SECONDS if isinstance(failure, httpx2.TimeoutException) else 0


def _unreachable(failure: httpx2.RequestError) -> Unreachable:
    cause = str(failure).rstrip(".") or type(failure).__name__
    error = Unreachable(f"No answer from {failure.request.url.netloc.decode()}: {cause}.")
    error.__cause__ = failure
    return error
