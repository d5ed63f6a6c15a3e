"""What a turn has spent: tokens, money and time."""

import time

import msgspec
import sqlalchemy as sa

from madi.db.database import Change
from madi.models.interface import Usage
from madi.sessions.usage import add_usage
from madi.turns.claim import Claim
from madi.turns.progress import Progress


class _State(msgspec.Struct, omit_defaults=True):
    usage: Usage | None = None
    seconds: float = 0


class Meter:
    def __init__(self, claim: Claim, progress: Progress, model: str) -> None:
        self.unsaved: dict[str | None, Usage] = {}
        """By model."""
        self._claim = claim
        self._state = progress.of(_State)
        self._model = model
        self._clock_started: float | None = None
        # A turn from schema 0008 has usage that names no model, and is not in the usage table yet.
        if (earlier := self._state.usage) and earlier.model is None:
            self._state.usage = None
            self.charge(msgspec.structs.replace(earlier, model=model))

    @property
    def usage(self) -> Usage:
        return self._state.usage or Usage(model=self._model)

    def start_clock(self) -> float:
        """Count time against `max_response_seconds` from now on. Return what is left."""
        if self._clock_started is None:
            self._clock_started = time.monotonic() - self._state.seconds
        return self._claim.request.max_response_seconds - (time.monotonic() - self._clock_started)

    def charge(self, usage: Usage) -> None:
        """Add to the turn's usage. It counts against the budgets from the next commit on."""
        total, unsaved = self._state.usage, self.unsaved.get(usage.model)
        self._state.usage = total + usage if total else usage
        self.unsaved[usage.model] = unsaved + usage if unsaved else usage

    def take_unsaved(self, *, ends_turn: bool) -> Change:
        """The change that stores what was spent since the last call. The last one also counts the turn."""
        if self._clock_started is not None:
            self._state.seconds = time.monotonic() - self._clock_started
        claim, counts_for = self._claim, self.usage.model if ends_turn else None
        spent, self.unsaved = self.unsaved, {}
        if counts_for:
            spent.setdefault(counts_for, Usage(model=counts_for))

        def write(connection: sa.Connection) -> None:
            for model in sorted(spent, key=str):  # all turns lock these rows in one order
                turns = int(model == counts_for)
                add_usage(connection, claim.workspace_id, claim.caller_id, spent[model], turns=turns)

        return write
