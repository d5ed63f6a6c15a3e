"""A turn in which a scenario answers."""

import msgspec
import sqlalchemy as sa

from madi import events
from madi.db.columns import now
from madi.db.database import Change
from madi.outbox import store as outbox
from madi.scenarios.runs.run import Run
from madi.scenarios.runs.store import get_run, save_run
from madi.turns.drivers.interface import Driver


class ScenarioDriver(Driver):
    _run: Run

    @property
    def is_open(self) -> bool:
        """Whether the run was open when the turn began, or danger has opened it again."""
        return self._run.ended_at is None

    def load(self, connection: sa.Connection) -> None:
        request = self.attempt.claim.request
        self._run = get_run(connection, str(request.run_id or request.ended_run_id))

    async def run(self) -> None:
        scenario = await self.attempt.parts.scenarios.scenario_of(self._run.setup)
        from madi.turns.drivers.scenario.dialogue import Dialogue  # loading a scenario has imported the rest

        await Dialogue(self.attempt, self._run, scenario).run()

    def conclude(self, outcome: events.Outcome) -> tuple[events.Event, Change | None]:
        run = self._run
        if outcome == "failed":  # it may have stopped between two nodes, where no message could reach it
            run.outcome = run.outcome or "failed"
        if run.outcome:
            run.ended_at = now()
        return run.as_event(), self._report_end if run.ended_at else None

    def _report_end(self, connection: sa.Connection) -> None:
        run, workspace = self._run, self.attempt.claim.workspace
        save_run(connection, run)
        if run.scenario_id:  # a draft is only a trial
            whose = {"run_id": run.id, "session_id": run.session_id, "caller_id": run.caller_id}
            data = msgspec.to_builtins(run.as_event()) | whose | {"remarks": run.remarks}
            outbox.announce(connection, run.workspace_id, workspace, run.session_id, "scenario.ended", data)
