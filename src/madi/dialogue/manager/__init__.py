"""The dialogue manager: a pure function from a scenario, a state and an input to the next `Move`.

    move = start(scenario, inputs)          # later: advance(scenario, state, UserInput(...) or Abandon())
    while True:
        commit(move.state, move.speech)
        if move.effect is None:
            break                           # move.state.status is "waiting" or "ended"
        move = advance(scenario, move.state, outcome_of(move.effect))

It stops at every effect, and the effect is part of the state, so after a crash the loop goes on from
whatever was last committed. The outcome of `CallTool` is `Called`, of `Chat` `Chatted`, and
of `Understand` `Understood`.

`reading` reads a message by rules and `understanding` adds what a model can; `handler` decides what that
does to the waiting node; `interpreter` walks the graph from there.
"""

from collections.abc import Mapping

import msgspec

from madi.common.text import storable
from madi.dialogue.document import clean
from madi.dialogue.findings import Malformed
from madi.dialogue.manager.handler import NodeHandler
from madi.dialogue.manager.inputs import starting_values
from madi.dialogue.manager.interpreter import Interpreter
from madi.dialogue.manager.state import (
    Abandon,
    Called,
    CallTool,
    Chat,
    Chatted,
    Input,
    Move,
    State,
    Understand,
    Understood,
    UserInput,
)
from madi.dialogue.scenario import Ask, Call, Exit, Scenario, Talk
from madi.errors import Conflict


def start(
    scenario: Scenario,
    inputs: Mapping[str, object] | None = None,
    *,
    recalled: Mapping[str, object] | None = None,
    has_model: bool = False,
) -> Move:
    """Start a run. `recalled` is the slots of the caller's last one. Raises InvalidRequest for bad inputs."""
    values = starting_values(scenario, inputs or {}, recalled or {})
    return Interpreter(scenario, State(values=values, has_model=has_model)).move(scenario.graph.start)


def advance(scenario: Scenario, state: State, given: Input) -> Move:
    """Give the run one input. Raises Conflict if it is not waiting for one of this kind."""
    run = Interpreter(scenario, state.copy())
    return run.move(_take(run, given))


def _take(run: Interpreter, given: Input) -> Exit | None:
    state, wait = run.state, run.state.wait
    effect, message, state.effect, state.message = state.effect, state.message, None, None
    node = run.scenario.graph.nodes.get(state.node or "")
    match effect, given, node:
        case None, UserInput() as message, Ask() | Talk() as waiting if wait:
            state.has_model = message.has_model
            return NodeHandler(run, wait, waiting).on_message(
                msgspec.structs.replace(message, text=storable(message.text))
            )
        case Understand(), Understood() as understood, Ask() | Talk() as waiting if wait and message:
            return NodeHandler(run, wait, waiting).on_message(message, understood)
        case Chat(), Chatted() as chatted, Talk() as talk if wait:
            chatted = msgspec.structs.replace(chatted, text=storable(chatted.text))
            return NodeHandler(run, wait, talk).on_chat(talk, chatted, message)
        case CallTool(), Called() as called, Call() as call:
            return _after_call(run, call, called)
        case None, Abandon(), _:
            return run.abandon(wait) if wait else None
    needed = "a message" if wait else "nothing: it has ended"
    if effect:
        needed = f"the outcome of {type(effect).__name__}"
    raise Conflict(f"The run was given {type(given).__name__}, but is waiting for {needed}.")


def _after_call(run: Interpreter, call: Call, called: Called) -> Exit | None:
    if not called.read_only:  # even a failure may have done something
        run.make_answers_final()
    try:
        result, _ = clean(called.result if call.into else None)
    except Malformed:
        return run.fail(call)
    after = run.scenario.after_call(call, run.state.values, result) if called.ok else None
    if after is None:
        return run.fail(call)
    run.store(after)
    return call.next
