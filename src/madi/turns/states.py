"""Every state of a turn, and every way from one to another.

- A turn is created running, on the node that accepted it.
- A session has at most one open turn: queued, running or waiting.
- Only a running turn has an owner. Only that owner writes its events, sets it waiting or ends it.
- A cancel, an answer or a deadline is noted in a row, and wakes the turn.
- A waiting turn is a row and nothing more.
- A finished turn never changes.
"""

from typing import Literal

from madi.events import Outcome

Status = Literal["queued", "running", "waiting"] | Outcome
Move = Literal["claim", "reclaim", "release", "crash", "wait", "wake"] | Outcome

TRANSITIONS: dict[tuple[Status, Move], Status] = {
    ("queued", "claim"): "running",
    ("running", "reclaim"): "running",  # only by its owner, who lost the database for a while
    ("running", "release"): "queued",  # the server is stopping
    ("running", "crash"): "queued",  # its owner is gone, or frozen
    ("running", "wait"): "waiting",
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
