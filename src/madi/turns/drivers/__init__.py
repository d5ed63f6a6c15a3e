"""Who speaks in a turn: the agent, or a scenario."""

from madi.turns.attempt import Attempt
from madi.turns.drivers.after_run import AfterRunDriver
from madi.turns.drivers.agent import AgentDriver
from madi.turns.drivers.interface import Driver
from madi.turns.drivers.scenario import ScenarioDriver


def driver_for(attempt: Attempt) -> Driver:
    if attempt.claim.request.ended_run_id:
        return AfterRunDriver(attempt)
    return ScenarioDriver(attempt) if attempt.claim.request.run_id else AgentDriver(attempt)
