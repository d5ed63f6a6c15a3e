"""Entering the user's message into the history, with its attachments."""

import msgspec

from madi import events
from madi.models.interface import UserMessage
from madi.sessions import transcript
from madi.sessions.store import set_attachments
from madi.turns.attempt import Attempt


async def open_turn(attempt: Attempt) -> None:
    turn = attempt.turn
    if attempt.progress.begun or not turn.request.attachments:
        begin(attempt)
        await _load_summarized_request(attempt)
        return
    received = await attempt.folder.receive(turn.request.attachments)
    notes = [f"[Attached: {file.path}]" for file in received.accepted]
    notes += [f"[Could not be attached: {file.filename}. {file.reason}]" for file in received.rejected]
    notes += [
        f"[This image cannot be shown to you: {path}]" for path, image in received.images.items() if not image
    ]
    images = tuple(filter(None, received.images.values()))
    begin(attempt, UserMessage("\n".join([turn.request.command, *notes]).strip(), images))
    if received.rejected:
        attempt.emit(events.RejectedAttachments(received.rejected))
    await attempt.save(
        received.change,
        lambda connection: set_attachments(connection, turn.session_id, turn.open_seq, received.accepted),
    )


def begin(attempt: Attempt, message: UserMessage | None = None) -> None:
    if not attempt.progress.begun:
        attempt.progress.begun = True
        attempt.progress.request_position = attempt.history.request_position = attempt.history.end
        command = attempt.request.command
        attempt.history.add(
            message or UserMessage(command if command.strip() else "[The user says nothing.]")
        )


async def _load_summarized_request(attempt: Attempt) -> None:
    history = attempt.history
    if history.request_index < 0:
        stored = await attempt.engine.database.read(
            transcript.read_at, attempt.turn.session_id, history.request_position
        )
        history.summarized_request = msgspec.convert(stored, UserMessage)
