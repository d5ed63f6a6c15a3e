"""How a model is asked to answer. The server sets these, and a workspace may override each."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

OutputLimit = Annotated[int, Meta(gt=0, le=1_000_000)]
Reasoning = Literal["none", "minimal", "low", "medium", "high"]


class ModelOptions(Struct, frozen=True, omit_defaults=True):
    """An option that is None is left to the provider."""

    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    max_output_tokens: OutputLimit | None = None
    reasoning: Reasoning | None = None


class ServerModelOptions(ModelOptions, frozen=True, forbid_unknown_fields=True):
    """As written in MADI_MODEL_OPTIONS."""

    max_output_tokens: OutputLimit | None = field(default=None, name="maxOutputTokens")
    extra: dict[str, Any] = {}
    """Added to every request as it is."""
