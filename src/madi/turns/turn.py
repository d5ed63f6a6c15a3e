"""What is stored of a turn. Fields may be added, with defaults, but never renamed: old rows must load."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, field

from madi.agent.structured import FormState
from madi.events import Reference
from madi.files.folder import Incoming
from madi.models.interface import AssistantMessage, Usage, UserMessage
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
    """The scenario's run that leads the turn, in place of the agent."""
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


class CallState(Struct, omit_defaults=True):
    """A tool call that was announced and has no result yet."""

    key: str
    """Its Idempotency-Key. The model's own id may repeat."""
    approval_id: str | None = None
    answered: bool = False
    started: bool = False


class Progress(Struct, omit_defaults=True):
    """How far the turn has come. It commits together with the transcript."""

    begun: bool = False
    """The user's message is in the transcript."""
    request_position: int | None = None
    """Where in the transcript it is."""
    steps: int = 0
    recorded_characters: int = 0
    """How much of the text that was sent the transcript holds."""
    usage: Usage | None = None
    seconds: float = 0
    calls: dict[str, CallState] = {}
    failures: dict[str, int] = {}
    """How often each call has failed since one last succeeded."""
    references: list[Reference] = []
    form: FormState = field(default_factory=FormState)
    used_folder: bool = False
    asked_a_person: bool = False
    read_ahead: bool = False
    opens_run: bool = False
    heard: bool = False
    """The dialogue manager has been given the message."""
    chatting: bool = False
    """The agent is speaking for a `talk` node."""


class Turn(Struct, frozen=True):
    """What a reader needs to know."""

    id: str
    session_id: str
    status: Status
    open_seq: int
    done_seq: int | None = None
    ended_at: datetime | None = None


class Claim(Struct, frozen=True):
    """What an owner needs to know."""

    id: str
    session_id: str
    workspace_id: str
    caller_id: str | None
    attempt: int
    crashes: int
    cancel_requested: bool
    open_seq: int
    request: TurnRequest
    progress: Progress
    summary: str | None
    summary_until: int
