"""A turn that the agent leads."""

import msgspec

from madi.agent.loop import Agent
from madi.agent.step import Stepper
from madi.agent.structured import Form
from madi.models.history import new_call_id
from madi.models.interface import AssistantMessage, Request, ToolCall
from madi.tools.registry import offered
from madi.turns.attempt import Attempt
from madi.turns.calls import Calls
from madi.turns.engine import Engine
from madi.turns.opening import open_turn
from madi.workspaces.workspace import WorkspaceSettings

# The local model is touchy: try any new wording on it, for memory, language and tool calls alike.
# If this names Korean, it answers English in Korean.
DEFAULT_INSTRUCTIONS = (
    "You are a helpful assistant. You remember everything that the user has told you in this conversation. "
    "Answer briefly, in the language of the user's message."
)


async def run_agent(attempt: Attempt) -> None:
    request, position = attempt.request, attempt.position
    async with attempt.halt.allowed():
        await attempt.model.ready()  # a first download is not the turn's time
    async with attempt.halt.allowed(attempt.start_clock()):
        await open_turn(attempt)
        tools = await attempt.tools()
        await _read_ahead(attempt)
        toolbox = Calls(attempt, tools, offered(tools.values(), attempt.workspace, position.shelves))
        schema = request.response_schema
        form = None if schema is None else Form(schema, attempt.progress.form, attempt.history)
        instructions = attempt.workspace.instructions or DEFAULT_INSTRUCTIONS
        await agent_for(attempt, instructions, toolbox, attempt.start_clock(), form).run()


def agent_for(
    attempt: Attempt, instructions: str, toolbox: Calls, seconds: float, form: Form | None = None
) -> Agent:
    """The agent for this turn. Summaries may take half of its `seconds`."""
    request = Request(
        instructions,
        (),
        options=attempt.engine.models.options(attempt.workspace.model_options),
        context=attempt.request.context or "",
        cache_key=attempt.turn.session_id,
    )
    stepper = Stepper(
        attempt.model, attempt.history, attempt.charge, attempt.check_budget, compaction_seconds=seconds / 2
    )
    return Agent(stepper, request, attempt, toolbox, attempt.request.max_turns, form)


async def warm_up(engine: Engine) -> None:
    """Have the default model read what a new workspace's requests begin with."""
    workspace = WorkspaceSettings()
    tools = await engine.tools.of("", workspace, {})
    await engine.models.default.warm(
        Request(DEFAULT_INSTRUCTIONS, (), offered(tools.values(), workspace, ()))
    )


async def _read_ahead(attempt: Attempt) -> None:
    """A small model does not think of searching, so the best passage is read for it, as a call of its own."""
    engine, progress = attempt.engine, attempt.progress
    mode = engine.settings.read_ahead
    wanted = mode == "always" or (mode == "local" and attempt.model.name.startswith("local"))
    if not wanted or not attempt.position.shelves or progress.read_ahead or attempt.unrecorded_text:
        return
    read = await engine.knowledge.suggest_read(attempt.turn.workspace_id, attempt.request.command)
    progress.read_ahead = True
    if read and attempt.workspace.tool_policy.get(read.tool, "allow") == "allow" and not progress.steps:
        call = ToolCall(new_call_id(), read.tool, msgspec.json.encode(read.arguments).decode())
        attempt.record(AssistantMessage("", (call,)))
