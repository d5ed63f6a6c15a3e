"""Following one turn across any number of connections. No I/O."""

import httpx
from httpx_sse import ServerSentEvent

from madi.client.errors import ApiError
from madi.client.plans import Plans, decode
from madi.client.retries import Failure, RetryPolicy
from madi.events import EVENT_TYPES, Done, Event, Open


class Following:
    """Says what to request next, and lets each event through once, between one `open` and one `done`."""

    def __init__(
        self,
        plans: Plans,
        message: httpx.Request | None = None,
        session_id: str | None = None,
        cursor: int | None = None,
    ) -> None:
        self.session_id = session_id
        self.cursor = cursor
        self.finished = False
        self._plans = plans
        self._message = message
        self._patience = RetryPolicy(plans.patience)
        self._opened = False
        self._may_resume = True
        self._previous_id = ""

    def next_request(self) -> httpx.Request:
        self._previous_id = ""
        if self._message and not self._resuming:
            return self._message  # a repeat plays the same turn from its start
        assert self.session_id
        return self._plans.events_request(self.session_id, self.cursor)

    def take(self, frame: ServerSentEvent) -> Event | None:
        """None for an event that was seen before, or is of a kind that this version does not know."""
        has_id, self._previous_id = frame.id != self._previous_id, frame.id  # SSE carries the last id over
        if frame.event == Open.name:
            self._patience.hurry()
        if has_id and self.cursor is not None and int(frame.id) <= self.cursor:
            return None
        event = decode(frame.data, kind) if (kind := EVENT_TYPES.get(frame.event)) else None
        if has_id:
            self.cursor = int(frame.id)
            self._patience.refill()
        if isinstance(event, Open):
            if self._opened:
                return None
            self._opened, self.session_id = True, event.session_id
            self.cursor = event.from_seq if self.cursor is None else self.cursor
        self.finished = isinstance(event, Done)
        return event

    def pause_after(self, failure: Failure) -> float:
        """Seconds to wait before the next request. Raises if there is to be none."""
        if isinstance(failure, ApiError) and failure.status == 403 and self._message and self._resuming:
            self._may_resume = False  # the key lacks `sessions:read`
            return 0
        return self._patience.pause_after(failure)

    @property
    def _resuming(self) -> bool:
        return self._opened and self._may_resume


def ended_early(request: httpx.Request) -> httpx.RequestError:
    return httpx.RemoteProtocolError("The stream ended before `done`", request=request)


class BaseStream:
    def __init__(self, following: Following) -> None:
        self._following = following

    @property
    def session_id(self) -> str | None:
        """Known once `open` has come."""
        return self._following.session_id

    @property
    def last_event_id(self) -> int | None:
        """Of the last event read. `resume` goes on after it."""
        return self._following.cursor
