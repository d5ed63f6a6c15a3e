"""Feeding the dialogue manager, and committing each of its moves with what the move says."""

from datetime import UTC, timedelta
from zoneinfo import ZoneInfo

import msgspec

from madi.db.columns import now
from madi.dialogue import manager
from madi.dialogue.manager.state import Abandon, CallTool, Chat, Move, State, UserInput
from madi.dialogue.scenario import Scenario
from madi.events import Text
from madi.models.interface import AssistantMessage, ToolCall
from madi.models.normalize import new_call_id
from madi.scenarios.runs.run import Run, Trail
from madi.scenarios.runs.store import save_run
from madi.turns.attempt import Attempt
from madi.turns.drivers.scenario.effects import Effects


class _Progress(msgspec.Struct, omit_defaults=True):
    opens_run: bool = False
    heard: bool = False
    """The dialogue manager has been given the message."""


class Dialogue:
    def __init__(self, attempt: Attempt, run: Run, scenario: Scenario) -> None:
        self._attempt = attempt
        self._conversation = attempt.conversation
        self._progress = attempt.progress.of(_Progress)
        self._run = run
        self._scenario = scenario
        self._has_model = attempt.model.name != "none" and not attempt.claim.request.without_model

    async def run(self) -> None:
        """Go to the next question or the end. A cancel does not stop this, so it cannot lose an alert."""
        attempt, setup = self._attempt, self._run.setup
        attempt.meter.start_clock()
        async with attempt.halt.allowed(by_cancel=False):
            await attempt.receive_message()
        if self._run.state is None:
            self._progress.opens_run = True
            move = manager.start(
                self._scenario, setup.inputs, recalled=setup.recalled, has_model=self._has_model
            )
            state = await self._commit(move)
        else:
            state = msgspec.convert(self._run.state, State)
        if not self._progress.heard:
            state = await self._perform_effects(state)
            if reaction := self._hear(state):
                self._progress.heard = True
                state = await self._commit(reaction)
        await self._perform_effects(state)

    def _hear(self, state: State) -> Move | None:
        request, zone = self._attempt.claim.request, self._scenario.metadata.timezone
        if state.status == "ended":
            return None
        if request.abandon:
            return manager.advance(self._scenario, state, Abandon())
        said_at = now().astimezone(ZoneInfo(zone) if zone else UTC)
        if not self._progress.opens_run:
            return manager.advance(
                self._scenario, state, UserInput(request.command, said_at, self._has_model)
            )
        # The message that opens a run answers no question, but it may be a call for help.
        move = manager.advance(self._scenario, state, UserInput(request.command, said_at))
        return move if any(pointer.startswith("/graph/interrupts/") for _, pointer in move.edges) else None

    async def _perform_effects(self, state: State) -> State:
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
        self._conversation.record(AssistantMessage(self._conversation.unrecorded_text.strip(), calls))

        run.state, run.node, run.slots = msgspec.to_builtins(state), state.node, state.slots
        run.outcome, run.abandoned = state.outcome, state.abandoned
        run.trail = Trail(state.visits, state.misses, state.dropped_at)
        run.idle_at = now() + timedelta(seconds=self._scenario.graph.idle_seconds)
        snapshot = msgspec.structs.replace(run)
        await attempt.save(lambda connection: save_run(connection, snapshot))
        return state

    def _speak(self, move: Move) -> None:
        """Send each utterance as a line of its own. What the agent says next starts a line too."""
        for utterance in (*move.speech, *([""] if isinstance(move.effect, Chat) else [])):
            said = self._conversation.reply.text
            if text := (utterance if not said or said.endswith("\n") else f"\n{utterance}"):
                self._conversation.emit(Text(text))
