"""Helpers for the request bodies of both APIs."""

from base64 import b64encode
from typing import Any

import msgspec

from madi.common.model_options import ModelOptions
from madi.common.text import storable_json
from madi.models.interface import AssistantMessage, Image, ToolCall
from madi.models.profile import Profile

Json = dict[str, Any]


def encode(body: Json) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:
        return msgspec.json.encode(storable_json(body))


def without_none(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def data_url(image: Image) -> str:
    return f"data:{image.mime};base64,{b64encode(image.data).decode()}"


def temperature(options: ModelOptions, profile: Profile) -> float | None:
    reasons = (
        profile.default_effort and (profile.effort(options.reasoning) or profile.default_effort) != "none"
    )
    return None if reasons else options.temperature


def opaque(origin: str, **fields: Any) -> Json | None:
    """The fields that a provider wants back, under its name, so that no other provider is sent them."""
    kept = without_none(**fields)
    return {origin: storable_json(kept)} if kept else None


def opaque_for(origin: str, holder: AssistantMessage | ToolCall) -> Json:
    fields: Json = (holder.opaque or {}).get(origin, {})
    return fields
