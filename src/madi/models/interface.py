"""What every model is asked and what it answers, in no provider's terms."""

from collections.abc import Callable
from typing import Any, Literal, Protocol

from msgspec import Struct

from madi.common.model_options import ModelOptions
from madi.models.profile import Profile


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
    withheld: bool = False
    """The provider refused it, so the model is shown a note in its place."""


class AssistantMessage(Struct, frozen=True, omit_defaults=True, tag="assistant"):
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    opaque: dict[str, Any] | None = None
    """Signatures and reasoning that the provider wants back unchanged. Only JSON values."""
    token_ratio: float | None = None
    """The provider's count of the prompt, divided by our estimate. None if no model wrote this message."""
    withheld: bool = False


class ToolMessage(Struct, frozen=True, omit_defaults=True, tag="tool"):
    call_id: str
    name: str
    ok: bool
    output: str
    withheld: bool = False


ModelMessage = UserMessage | AssistantMessage | ToolMessage


class Request(Struct, frozen=True):
    instructions: str
    messages: tuple[ModelMessage, ...]
    """If the last is the assistant's, its text was cut off, and the model writes only the rest."""
    tools: tuple[ToolSpec, ...] = ()
    response_schema: dict[str, Any] | None = None
    """Asks for text that is JSON of this schema. Not every provider enforces it."""
    options: ModelOptions = ModelOptions()
    context: str = ""
    """Further instructions, which may change from call to call and so are not cached."""
    cache_key: str | None = None
    """Names the conversation, if later requests will begin like this one. Turns on prompt caching."""

    @property
    def system_prompt(self) -> str:
        return "\n\n".join(filter(None, (self.instructions, self.context)))


PROBE_OPTIONS = ModelOptions(max_output_tokens=16, reasoning="none")
"""For a call whose answer does not matter."""


class Usage(Struct, frozen=True, omit_defaults=True):
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    """None when the price is unknown."""
    model: str | None = None
    estimated: bool = False

    def __add__(self, later: "Usage") -> "Usage":
        return Usage(
            self.input_tokens + later.input_tokens,
            self.output_tokens + later.output_tokens,
            None if self.cost_usd is None or later.cost_usd is None else self.cost_usd + later.cost_usd,
            later.model,
            self.estimated or later.estimated,
        )


EarlyEnd = Literal["length", "content_filter"]


class Reply(Struct, frozen=True):
    message: AssistantMessage
    """Its text is exactly the deltas of this call, joined."""
    usage: Usage
    stopped_by: EarlyEnd | None = None
    prompt_was_cut: bool = False
    """The server dropped a part of the prompt without saying so."""


class ModelError(Exception):
    """The model gave no answer. The message is fit for a user, and holds no credential."""

    def __init__(self, code: Literal["model_error", "model_unavailable"], message: str) -> None:
        super().__init__(message)
        self.code = code


class Refused(ModelError):
    """The provider will not take this request, and might take another."""

    def __init__(self, message: str) -> None:
        super().__init__("model_error", message)


class ContextOverflow(Refused):
    """The request was longer than the model's window."""


TextSink = Callable[[list[str]], None]
"""Takes the non-empty deltas that arrived together, in order."""
SizeSink = Callable[[int], None]
"""Takes the characters of text, reasoning and tool calls that came, however the call ended."""
UsageSink = Callable[[Usage], None]
"""Takes the usage of each call to a provider, whether or not it gave an answer."""


def ignore(_: object) -> None:
    """A sink that keeps nothing."""


class Model(Protocol):
    """One provider's wire format. It sends a request as it is, once."""

    @property
    def name(self) -> str:
        """As in MADI_MODEL."""

    @property
    def context_window(self) -> int:
        """In tokens. Like `profile`, it is final once the model is ready."""

    @property
    def profile(self) -> Profile: ...

    def cost_usd(self, input_tokens: int, output_tokens: int) -> float | None: ...

    async def ready(self) -> None:
        """Wait until the model can be called, or raise ModelError."""

    async def warm(self, request: Request) -> None:
        """Get ready for requests with these instructions and tools. Nothing that costs money."""

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> Reply:
        """Make one step. Cancelling it drops the provider's connection."""

    async def close(self) -> None: ...
