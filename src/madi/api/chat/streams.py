"""A turn as a Server-Sent Events stream: `open`, the journal's events, `done`."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from madi import events
from madi.api.connection import EventStream
from madi.errors import Unavailable
from madi.journal.frames import Page, frame
from madi.journal.store import Gone
from madi.runtime import Runtime
from madi.turns.cursors import Position
from madi.turns.turn import Turn

# What end users read in place of a cause, which may quote the provider or name the operator's settings.
_FAILED = "The answer could not be completed."
_TRY_AGAIN = f"{_FAILED} Please try again."
_NOT_ATTACHED = "This file could not be attached."


def first_stream(runtime: Runtime, turn: Turn) -> EventStream:
    """For the request that started the turn. Its `open` has an id, so the client holds a cursor at once."""
    opening = frame(events.Open(turn.session_id, runtime.links.events_url(turn.id)), turn.open_seq)
    return EventStream(_frames(runtime, Position(turn, turn.open_seq), opening, _as_stored, resumed=None))


def later_stream(runtime: Runtime, position: Position, *, public_url: str | None = None) -> EventStream:
    """For a reconnect or, with the address that was used, for an end user's browser."""
    turn = position.turn
    url = public_url or runtime.links.events_url(turn.id)
    opening = frame(events.Open(turn.session_id, url, from_seq=position.cursor))
    view = _for_end_users if public_url else _as_stored
    return EventStream(_frames(runtime, position, opening, view, resumed=turn.done_seq is None))


async def _frames(
    runtime: Runtime,
    position: Position,
    opening: bytes,
    view: Callable[[Page], bytes],
    *,
    resumed: bool | None,
) -> AsyncGenerator[bytes]:
    def done(status: events.Outcome, seq: int | None, resumed: bool | None) -> bytes:
        is_new = seq is not None and seq > position.cursor
        return frame(events.Done(position.turn.session_id, status, resumed), seq if is_new else None)

    yield opening
    try:
        if position.beyond_journal:
            raise Gone
        async with aclosing(runtime.turns.follow(position.turn, position.cursor)) as pages:
            async for page in pages:
                yield view(page) + (
                    done(page.ending.status, page.ending.seq, resumed) if page.ending else b""
                )
    except Gone:
        yield frame(events.SESSION_GONE) + done("failed", position.turn.done_seq, resumed=False)
    except Unavailable:
        return  # a stream that ends without `done` tells the client to reconnect


def _as_stored(page: Page) -> bytes:
    return page.frames


def _for_end_users(page: Page) -> bytes:
    return b"".join(frame(shown, seq) for seq, event in page.events() if (shown := _redacted(event)))


def _redacted(event: events.Event) -> events.Event | None:
    match event:
        case events.Usage():
            return None
        case events.ToolUse():
            return events.ToolUse(event.tool)
        case events.ToolResult():
            return events.ToolResult(event.tool, event.ok)
        case events.InputRequired():
            return events.InputRequired(event.kind)
        case events.InputResolved():
            return events.InputResolved()
        case events.Error() if event != events.SESSION_GONE:
            return events.Error(event.code, _TRY_AGAIN if event.recoverable else _FAILED, event.recoverable)
        case events.RejectedAttachments():
            rejected = event.rejected_attachments
            return events.RejectedAttachments(
                [events.RejectedFile(each.filename, _NOT_ATTACHED) for each in rejected]
            )
    return event
