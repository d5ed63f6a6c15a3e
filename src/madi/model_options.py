"""How a model is asked to answer. The server sets these, and a workspace may override each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Reasoning = Literal["none", "minimal", "low", "medium", "high"]


class ModelOptions(Struct, frozen=True, omit_defaults=True):
    """An option that is None is left to the provider."""

    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    max_output_tokens: Annotated[int, Meta(gt=0, le=1_000_000)] | None = None
    reasoning: Reasoning | None = None
