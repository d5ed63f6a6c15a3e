"""A client's place in one turn's events, across any number of connections. No I/O."""

import httpx2

from madi.client.errors import ApiError
from madi.client.plans import Plans, decode
from madi.client.retries import Failure, RetryPolicy
from madi.events import EVENT_TYPES, Done, Event, Open


class TurnCursor:
    """Says what to request next, and lets each event through once, between one `open` and one `done`."""

    def __init__(
        self,
        plans: Plans,
        message: httpx2.Request | None = None,
        session_id: str | None = None,
        last_event_id: int | None = None,
    ) -> None:
        self.session_id = session_id
        self.last_event_id = last_event_id
        self.finished = False
        self._plans = plans
        self._message = message
        self._retries = RetryPolicy(plans.patience)
        self._opened = False
        self._may_resume = True
        self._previous_id = ""

    def next_request(self) -> httpx2.Request:
        self._previous_id = ""
        if self._message and not self._resuming:
            return self._message  # a repeat plays the same turn from its start
        assert self.session_id
        return self._plans.events_request(self.session_id, self.last_event_id)

    def take(self, frame: httpx2.ServerSentEvent) -> Event | None:
        """The frame's event. None if it was seen before, or is of a kind that this version does not know."""
        has_id, self._previous_id = frame.id != self._previous_id, frame.id  # SSE carries the last id over
        if frame.event == Open.name:
            self._retries.reset_backoff()
        if has_id and self.last_event_id is not None and int(frame.id) <= self.last_event_id:
            return None
        event = decode(frame.data, kind) if (kind := EVENT_TYPES.get(frame.event)) else None
        if has_id:
            self.last_event_id = int(frame.id)
            self._retries.reset()
        if isinstance(event, Open):
            if self._opened:
                return None
            self._opened, self.session_id = True, event.session_id
            self.last_event_id = event.from_seq if self.last_event_id is None else self.last_event_id
        self.finished = isinstance(event, Done)
        return event

    def pause_after(self, failure: Failure) -> float:
        """Seconds to wait before the next request. Raises if there is to be none."""
        if isinstance(failure, ApiError) and failure.status == 403 and self._message and self._resuming:
            self._may_resume = False  # the key lacks `sessions:read`
            return 0
        return self._retries.pause_after(failure)

    @property
    def _resuming(self) -> bool:
        return self._opened and self._may_resume


def ended_early(request: httpx2.Request) -> httpx2.RequestError:
    return httpx2.RemoteProtocolError("The stream ended before `done`", request=request)


class BaseStream:
    def __init__(self, cursor: TurnCursor) -> None:
        self._cursor = cursor

    @property
    def session_id(self) -> str | None:
        """The session's id, known once `open` has come."""
        return self._cursor.session_id

    @property
    def last_event_id(self) -> int | None:
        """The id of the last event read. `resume` goes on after it."""
        return self._cursor.last_event_id
