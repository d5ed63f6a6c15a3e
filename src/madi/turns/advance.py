"""Moving a turn on. Starting it, resuming it and recovering it from a crash are this one call."""

import logging
from dataclasses import dataclass

from madi.agent.loop import Agent
from madi.db.database import Database
from madi.errors import Unavailable
from madi.events import Error, TurnFailed
from madi.journal.journal import Journal
from madi.journal.writing import Superseded
from madi.models.interface import ModelError, Request
from madi.models.roster import Roster
from madi.turns.attempt import Attempt, take_over
from madi.turns.halt import Halt, Halted

log = logging.getLogger(__name__)

MAX_CRASHES = 3
DEFAULT_INSTRUCTIONS = "You are a helpful assistant. Answer briefly, in the language that the user writes in."


@dataclass(frozen=True)
class Engine:
    database: Database
    journal: Journal
    models: Roster

    async def warm_up(self) -> None:
        await self.models.default.warm(Request(DEFAULT_INSTRUCTIONS, ()))

    async def advance(self, turn_id: str, halt: Halt) -> None:
        if (position := await self.database.write(take_over, turn_id)) is None:
            return
        turn = position.turn
        if turn.cancel_requested:
            halt.request("cancel")
        pen = self.journal.pen(turn.id, turn.session_id, turn.attempt, position.last_seq)
        attempt = Attempt(position, pen, self.models.choose(position.workspace.model), halt)
        try:
            if turn.crashes >= MAX_CRASHES:
                raise TurnFailed("internal", f"The server went down {turn.crashes} times during this turn.")
            await self._converse(attempt)
        except Halted as halted:
            await _stop(attempt, halted)
        except TurnFailed as failure:
            await attempt.end("failed", failure.event)
        except ModelError as error:
            await attempt.end("failed", Error.of(error.code, str(error)))
        except (Superseded, Unavailable):
            raise
        except Exception:
            log.exception("Turn %s failed", turn.id)
            await attempt.end("failed", Error.of("internal", "The server failed. Its log has the cause."))
        else:
            await attempt.end("completed")

    async def _converse(self, attempt: Attempt) -> None:
        async with attempt.halt.allowed():
            await attempt.model.ready()  # a first download is not the turn's time
        async with attempt.halt.allowed(attempt.start_clock()):
            attempt.begin()
            notes = (attempt.workspace.instructions or DEFAULT_INSTRUCTIONS, attempt.request.context)
            await Agent(attempt.model, "\n\n".join(filter(None, notes)), attempt).run()


async def _stop(attempt: Attempt, halted: Halted) -> None:
    match halted.reason:
        case "shutdown":
            await attempt.release()
        case "cancel":
            await attempt.end("canceled")
        case "timeout":
            limit = attempt.request.max_response_seconds
            message = f"The turn ran for longer than max_response_seconds ({limit:g})."
            await attempt.end("failed", Error.of("timed_out", message))
