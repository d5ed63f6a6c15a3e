"""What is stored of a turn. Fields may be added, with defaults, but never renamed: old rows must load."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct

from madi.files.folder import Incoming
from madi.models.interface import AssistantMessage, UserMessage
from madi.turns.states import Status

Past = Sequence[UserMessage | AssistantMessage]
"""What was said elsewhere, for the model to find in a new session. Secrets in it are masked already."""


class TurnRequest(Struct, frozen=True, omit_defaults=True):
    """What the caller asked for."""

    command: str
    context: str | None = None
    max_turns: int = 50
    max_response_seconds: float = 600
    response_schema: dict[str, Any] | None = None
    attachments: tuple[Incoming, ...] = ()
    callback_url: str | None = None
    run_id: str | None = None
    """The scenario's run that answers in this turn, in place of the agent."""
    ended_run_id: str | None = None
    """A run that has just ended, and answers in place of the agent only if it hears danger."""
    answers: int | None = None
    """The id of the last `done` event before the message was sent. None stands for the session's last."""
    abandon: bool = False
    without_model: bool = False


class ScenarioChoice(Struct, frozen=True, omit_defaults=True):
    """A published slug, or a draft."""

    slug: str | None = None
    draft: dict[str, Any] | None = None
    inputs: dict[str, Any] = {}
    simulated_calls: dict[str, Any] | None = None


class Submission(Struct, frozen=True, omit_defaults=True):
    """A request, and where it is to go."""

    workspace_id: str
    request: TurnRequest
    session_id: str | None = None
    caller_id: str | None = None
    new_session: bool = False
    idempotency_key: str | None = None
    scenario: ScenarioChoice | None = None
    past: Past = ()


class Turn(Struct, frozen=True):
    """What a reader needs to know."""

    id: str
    session_id: str
    status: Status
    open_seq: int
    done_seq: int | None = None
    ended_at: datetime | None = None
