"""The `chat` tool, as far as the revisions agree: its turn, its progress and its result."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Any

from mcp import types
from pydantic import ConfigDict, Field

from madi import events
from madi.api.bodies import Items
from madi.api.protocols.mcp import results
from madi.api.protocols.request import ProtocolRequest
from madi.api.unknown_names import NoMistypedFields
from madi.journal.store import Gone
from madi.turns.turn import Turn


# No `caller_id` and no `context`: Madi trusts those, and a model writes these arguments.
class Chat(NoMistypedFields):
    """Send a message to the workspace's agent, and get its answer. It may use its own tools to answer."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    command: str = ""
    """The message. It may be empty only for a scenario."""
    session_id: str | None = None
    """From an earlier result, to continue that conversation. Without it, a new one begins."""
    scenario: str | None = None
    """The slug of a published scenario, to start that guided conversation."""
    slots: dict[str, Any] | None = None
    """The scenario's inputs."""
    response_schema: dict[str, Any] | None = None
    """A JSON Schema, to get a `structured_result` that fits it."""
    file_urls: Items[str] = Field([])
    """Addresses of files for the agent to work on."""


async def start(request: ProtocolRequest, chat: Chat, key: str | None = None) -> Turn:
    fields = chat.model_dump(exclude={"file_urls"}) | {
        "session_id": chat.session_id or None,
        "new_session": not chat.session_id,
    }
    return await request.start(fields, [{"origin_url": url} for url in chat.file_urls], key=key)


async def follow(
    request: ProtocolRequest, turn: Turn, cursor: int
) -> AsyncGenerator[tuple[int, events.Event]]:
    with suppress(Gone):  # the result says so
        async with aclosing(request.runtime.turns.follow(turn, cursor)) as pages:
            async for page in pages:
                for numbered in page.events():
                    yield numbered


def progress_message(event: events.Event) -> str | None:
    match event:
        case events.Text():
            return event.text
        case events.ToolUse():
            return f"\n[{event.summary or event.tool}]\n"
        case events.InputRequired():
            return f"\n[Waiting for {'an approval' if event.kind == 'approval' else 'a secret'}]\n"
    return None


async def result(request: ProtocolRequest, turn: Turn) -> types.CallToolResult:
    return results.of_reply(await request.runtime.turns.reply(turn))
