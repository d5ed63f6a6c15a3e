"""Entering the user's message into the history, with its attachments."""

from madi import events
from madi.models.interface import UserMessage
from madi.sessions.store import set_attachments
from madi.turns.attempt import Attempt


async def open_turn(attempt: Attempt) -> None:
    turn = attempt.turn
    if attempt.progress.begun or not turn.request.attachments:
        begin(attempt)
        return
    received = await attempt.folder.receive(turn.request.attachments)
    notes = [f"[Attached: {file.path}]" for file in received.accepted]
    notes += [f"[Could not be attached: {file.filename}. {file.reason}]" for file in received.rejected]
    begin(attempt, UserMessage("\n".join([turn.request.command, *notes]).strip(), tuple(received.images)))
    if received.rejected:
        attempt.emit(events.RejectedAttachments(received.rejected))
    await attempt.save(
        received.change,
        lambda connection: set_attachments(connection, turn.session_id, turn.open_seq, received.accepted),
    )


def begin(attempt: Attempt, message: UserMessage | None = None) -> None:
    if not attempt.progress.begun:
        attempt.progress.begun = True
        command = attempt.request.command
        attempt.history.add(
            message or UserMessage(command if command.strip() else "[The user says nothing.]")
        )
