"""The requests, replies and errors of a model call, the same for every provider."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from madi.common.model_options import ModelOptions
from madi.models.metadata import ModelMetadata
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
    """Turns on prompt caching, for a conversation whose later requests will begin like this one."""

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


class ModelReply(Struct, frozen=True):
    message: AssistantMessage
    """Its text is exactly the deltas of this call, joined."""
    usage: Usage
    stopped_by: EarlyEnd | None = None
    prompt_was_cut: bool = False
    """The server silently dropped a part of the prompt."""


class ModelError(Exception):
    """The model gave no answer. The message is fit for a user, and holds no credential."""

    code: Literal["model_error", "model_unavailable"] = "model_error"


class ModelUnavailable(ModelError):
    """The model cannot be reached or started."""

    code = "model_unavailable"


class Refused(ModelError):
    """The provider rejected this request, and might accept a different one."""


class ContextOverflow(Refused):
    """The request was longer than the model's window."""


TextSink = Callable[[list[str]], None]
"""Takes the non-empty deltas that arrived together, in order."""
SizeSink = Callable[[int], None]
"""Takes the number of characters received (text, reasoning and tool calls), even if the call failed."""
UsageSink = Callable[[Usage], None]
"""Takes the usage of each call to a provider, whether or not it gave an answer."""


def ignore(_: object) -> None:
    """A sink that keeps nothing."""


@dataclass(frozen=True)
class ProviderSettings:
    data_dir: Path
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    context_window: int | None = None
    stall_seconds: float = 120
    extra: dict[str, Any] = field(default_factory=dict)
    """Fields to add to every request."""


class Model(ABC):
    """Speaks one provider's wire format. Its window, profile and price are known once it is `ready`."""

    profile = Profile()
    metadata = ModelMetadata()

    def __init__(self, name: str, settings: ProviderSettings) -> None:
        self.name = name  # as in MADI_MODEL
        self._model_id = name.partition(":")[2]
        self._settings = settings

    @property
    def context_window(self) -> int:
        return self._settings.context_window or self.metadata.context_window or 32_768

    def cost_usd(self, input_tokens: int, output_tokens: int, **cached: int) -> float | None:
        return self.metadata.cost_usd(input_tokens, output_tokens, **cached)

    @abstractmethod
    async def ready(self) -> None:
        """Wait until the model can be called, or raise ModelError."""

    async def warm(self, request: Request) -> None:
        """Prepare for requests with these instructions and tools, in ways that cost no money."""
        await self.ready()

    @abstractmethod
    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> ModelReply:
        """Send the request once, unchanged. Cancelling this closes the connection to the provider."""

    @abstractmethod
    async def close(self) -> None: ...
