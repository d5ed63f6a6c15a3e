"""What a driver is."""

from abc import ABC, abstractmethod

import sqlalchemy as sa

from madi.db.database import Change
from madi.events import Event, Outcome
from madi.turns.attempt import Attempt


class Driver(ABC):
    """Decides what is said in a turn. What it must remember, it keeps in `attempt.progress`."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def load(self, connection: sa.Connection) -> None:  # noqa: B027
        """Read what both `run` and `conclude` need. The agent's first turn in a session skips this."""

    @abstractmethod
    async def run(self) -> None:
        """Go on from what is stored, to the turn's end. Raises `Waiting`, `Halted` or `TurnFailed`."""

    @abstractmethod
    def conclude(self, outcome: Outcome) -> tuple[Event | None, Change | None]:
        """The event that reports the driver's result, and a change to commit with the turn's end."""
