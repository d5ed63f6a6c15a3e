"""Every state of a turn, and every way from one to another.

- A session has at most one open turn: queued, running or waiting.
- Only a running turn has an owner. Only that owner writes its events, parks it or ends it.
- Whoever else has news for a turn (a cancel, a decision, a deadline) notes it in a row and wakes the turn.
- A waiting turn is a row and nothing more.
- A finished turn never changes.
"""

from typing import Literal

from madi.events import Outcome

Status = Literal["queued", "running", "waiting"] | Outcome
Move = Literal["claim", "reclaim", "release", "crash", "park", "wake"] | Outcome

TRANSITIONS: dict[tuple[Status, Move], Status] = {
    ("queued", "claim"): "running",
    ("running", "reclaim"): "running",  # only by its owner, who lost the database for a while
    ("running", "release"): "queued",  # the server is stopping
    ("running", "crash"): "queued",  # its owner is gone, or frozen
    ("running", "park"): "waiting",
    ("waiting", "wake"): "queued",
    ("running", "completed"): "completed",
    ("running", "canceled"): "canceled",
    ("running", "failed"): "failed",
}


def origins(move: Move) -> list[Status]:
    return [origin for origin, each in TRANSITIONS if each == move]


def destination(move: Move) -> Status:
    (status,) = {TRANSITIONS[origin, move] for origin in origins(move)}
    return status
