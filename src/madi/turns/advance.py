"""Moving a turn on. Starting it, resuming it after an approval and recovering it are this one call."""

import logging

from madi.errors import Unavailable
from madi.events import Error, TurnFailed
from madi.journal.writing import Superseded
from madi.models.interface import ModelError
from madi.monitoring import logs
from madi.scenarios.runs.run import Run
from madi.turns.attempt import Attempt
from madi.turns.calls import Parked
from madi.turns.closing import end, park, release
from madi.turns.engine import Engine
from madi.turns.free_agent import run_agent
from madi.turns.halt import Halt, Halted
from madi.turns.position import take_over
from madi.worker import fair_queue

log = logging.getLogger(__name__)

MAX_CRASHES = 3


async def advance(engine: Engine, turn_id: str, owner: str, halt: Halt) -> bool:
    """True if news came just as the turn was to wait, so that it must be advanced again."""
    if (position := await engine.database.write(take_over, turn_id, owner, engine.vault)) is None:
        return False
    if position.turn.cancel_requested:
        halt.request("cancel")
    fair_queue.workspace.set(position.turn.workspace_id)
    attempt = Attempt(engine, position, halt)
    logs.about_turn(attempt.watched, attempt.masker.mask)
    with engine.monitor.watch(attempt.watched):
        return await _go_on(attempt)


async def _go_on(attempt: Attempt) -> bool:
    position = attempt.position
    try:
        if position.turn.crashes >= MAX_CRASHES:
            raise TurnFailed("internal", f"The server went down {MAX_CRASHES} times during this turn.")
        await (_run_scenario(attempt, position.run) if position.run else run_agent(attempt))
    except Parked:
        return not await park(attempt)
    except Halted as halted:
        await _stop(attempt, halted)
    except TurnFailed as failure:
        await end(attempt, "failed", failure.event)
    except ModelError as error:
        await end(attempt, "failed", Error.of(error.code, str(error)))
    except (Superseded, Unavailable):
        raise
    except Exception:
        log.exception("Turn %s failed", attempt.turn.id)
        await end(attempt, "failed", Error.of("internal", "The server failed. Its log has the cause."))
    else:
        await end(attempt, "completed")
    return False


async def _run_scenario(attempt: Attempt, run: Run) -> None:
    scenario = await attempt.engine.scenarios.scenario_of(run.setup)
    from madi.turns.guided.conduct import conduct

    await conduct(attempt, run, scenario)


async def _stop(attempt: Attempt, halted: Halted) -> None:
    match halted.reason:
        case "shutdown":
            await release(attempt)
        case "cancel":
            await end(attempt, "canceled")
        case "timeout":
            message = (
                f"The turn ran longer than max_response_seconds ({attempt.request.max_response_seconds:g})."
            )
            await end(attempt, "failed", Error.of("timed_out", message))
