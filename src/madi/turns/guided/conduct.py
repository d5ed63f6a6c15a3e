"""Feeding the dialogue manager, and committing each of its moves with what the move says."""

from datetime import UTC, timedelta
from zoneinfo import ZoneInfo

import msgspec

from madi.db.columns import now
from madi.dialogue import manager
from madi.dialogue.manager.state import Abandon, CallTool, Chat, Message, Move, State
from madi.dialogue.scenario import Scenario
from madi.events import Text
from madi.models.history import new_call_id
from madi.models.interface import AssistantMessage, ToolCall
from madi.scenarios.runs.run import Run, Trail
from madi.scenarios.runs.store import save_run
from madi.turns.attempt import Attempt
from madi.turns.guided.effects import Effects
from madi.turns.opening import open_turn


async def conduct(attempt: Attempt, run: Run, scenario: Scenario) -> None:
    """Go to the next wait or end. No cancel cuts this short, so talking over an alert cannot lose it."""
    await _Conductor(attempt, run, scenario).conduct()


class _Conductor:
    def __init__(self, attempt: Attempt, run: Run, scenario: Scenario) -> None:
        self._attempt = attempt
        self._run = run
        self._scenario = scenario
        self._state = None if run.state is None else msgspec.convert(run.state, State)
        self._has_model = attempt.model.name != "none" and not attempt.request.without_model

    async def conduct(self) -> None:
        attempt, setup = self._attempt, self._run.setup
        attempt.start_clock()
        async with attempt.halt.allowed(by_cancel=False):
            await open_turn(attempt)
        if (state := self._state) is None:
            attempt.progress.opens_run = True
            move = manager.start(
                self._scenario, setup.inputs, recalled=setup.recalled, has_model=self._has_model
            )
            state = await self._commit(move)
        if not attempt.progress.heard:
            state = await self._settle(state)
            if reaction := self._hear(state):
                attempt.progress.heard = True
                state = await self._commit(reaction)
        await self._settle(state)

    def _hear(self, state: State) -> Move | None:
        request, zone = self._attempt.request, self._scenario.metadata.timezone
        if state.status == "ended":
            return None
        if request.abandon:
            return manager.advance(self._scenario, state, Abandon())
        said_at = now().astimezone(ZoneInfo(zone) if zone else UTC)
        if not self._attempt.progress.opens_run:
            return manager.advance(self._scenario, state, Message(request.command, said_at, self._has_model))
        # The message that opens a run answers no question, but it may be a call for help.
        move = manager.advance(self._scenario, state, Message(request.command, said_at))
        return move if any(pointer.startswith("/graph/interrupts/") for _, pointer in move.edges) else None

    async def _settle(self, state: State) -> State:
        effects = Effects(self._attempt, self._run, self._scenario)
        while state.effect:
            outcome = await effects.perform(state.effect, state)
            state = await self._commit(manager.advance(self._scenario, state, outcome))
        return state

    async def _commit(self, move: Move) -> State:
        attempt, run, state = self._attempt, self._run, move.state
        self._speak(move)
        calls: tuple[ToolCall, ...] = ()
        if isinstance(effect := state.effect, CallTool):
            calls = (ToolCall(new_call_id(), effect.tool, msgspec.json.encode(effect.arguments).decode()),)
        attempt.record(AssistantMessage(attempt.unrecorded_text.strip(), calls))

        run.state, run.node, run.slots = msgspec.to_builtins(state), state.node, state.slots
        run.outcome, run.abandoned = state.outcome, state.abandoned
        run.trail = Trail(state.visits, state.misses, state.dropped_at)
        run.idle_at = now() + timedelta(seconds=self._scenario.graph.idle_seconds)
        snapshot = msgspec.structs.replace(run)
        await attempt.save(lambda connection: save_run(connection, snapshot))
        return state

    def _speak(self, move: Move) -> None:
        """Each utterance is a line of its own, and so is what the agent says next."""
        for utterance in (*move.speech, *([""] if isinstance(move.effect, Chat) else [])):
            said = self._attempt.position.reply.text
            if text := (utterance if not said or said.endswith("\n") else f"\n{utterance}"):
                self._attempt.emit(Text(text))
