"""What every model is asked and what it answers, in no provider's terms."""

from collections.abc import Callable
from typing import Any, Literal, Protocol

from msgspec import Struct


class Image(Struct, frozen=True):
    mime: str
    data: bytes


class ToolSpec(Struct, frozen=True):
    name: str
    description: str
    parameters: dict[str, Any]


class ToolCall(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""
    opaque: dict[str, Any] | None = None


class UserMessage(Struct, frozen=True, omit_defaults=True, tag="user"):
    text: str
    images: tuple[Image, ...] = ()


class AssistantMessage(Struct, frozen=True, omit_defaults=True, tag="assistant"):
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    opaque: dict[str, Any] | None = None
    """Signatures and reasoning that the provider wants back unchanged. Only JSON values."""


class ToolMessage(Struct, frozen=True, tag="tool"):
    call_id: str
    name: str
    ok: bool
    output: str


Message = UserMessage | AssistantMessage | ToolMessage


class Request(Struct, frozen=True):
    instructions: str
    messages: tuple[Message, ...]
    """If the last is the assistant's, its text was cut off, and the model writes only the rest."""
    tools: tuple[ToolSpec, ...] = ()
    response_schema: dict[str, Any] | None = None
    """Asks for text that is JSON of this schema. Not every provider enforces it."""
    max_tokens: int | None = None


class Usage(Struct, frozen=True):
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    """None when the price is unknown."""


class Reply(Struct, frozen=True):
    message: AssistantMessage
    """Its text is exactly the deltas of this call, joined."""
    usage: Usage
    stopped_by: str | None = None
    """What ended the answer before the model had finished it, in words for a user."""


class ModelError(Exception):
    """The model gave no answer. The message is fit for a user, and holds no credential."""

    def __init__(self, code: Literal["model_error", "model_unavailable"], message: str) -> None:
        super().__init__(message)
        self.code = code


class ContextOverflow(ModelError):
    """The request was longer than the model's window."""

    def __init__(self, message: str) -> None:
        super().__init__("model_error", message)


TextSink = Callable[[list[str]], None]
"""Takes the non-empty deltas that arrived together, in order."""


class Model(Protocol):
    @property
    def name(self) -> str:
        """As in MADI_MODEL."""

    @property
    def context_window(self) -> int:
        """In tokens."""

    async def ready(self) -> None:
        """Wait until the model can be called, or raise ModelError."""

    async def warm(self, request: Request) -> None:
        """Get ready for requests with these instructions and tools. Nothing that costs money."""

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        """Make one step. Cancelling it drops the provider's connection."""

    async def close(self) -> None: ...
