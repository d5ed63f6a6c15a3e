"""Opens the model that a MADI_MODEL value names."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yarl import URL

from madi.errors import SetupError
from madi.models.interface import Model, ModelError, Reply, Request, SizeSink, TextSink, ignore
from madi.models.listing import UNLISTED_CONTEXT_WINDOW, Listing
from madi.models.openai import OpenAIModel
from madi.models.profile import Profile
from madi.models.pydantic_ai.clients import PROVIDERS, Endpoint, Provider
from madi.models.pydantic_ai.model import PydanticAIModel, require_extra

OPENAI_BASE_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class ProviderSettings:
    data_dir: Path
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    context_window: int | None = None
    stall_seconds: float = 120
    extra: dict[str, Any] = field(default_factory=dict)
    """Fields to add to every request."""


def open_model(spec: str, settings: ProviderSettings) -> Model:
    """Touches no network. Raises SetupError for a model that can never work as it is set up."""
    if spec == "none":
        return _NoModel()
    provider, _, model_id = spec.partition(":")
    if provider == "local":
        from madi.models.local import LocalModel

        return LocalModel(
            spec, data_dir=settings.data_dir, context_window=settings.context_window, extra=settings.extra
        )
    if provider == "openai" and model_id:
        return _open_openai(spec, model_id, settings)
    if provider in PROVIDERS and model_id:
        return _open_library(spec, PROVIDERS[provider], model_id, settings)
    raise SetupError(
        f"{spec!r} names no model. MADI_MODEL takes local, local:<GGUF file or repo:file>, openai:<name>, "
        "anthropic:<name>, google:<name>, bedrock:<name> or none."
    )


def _open_openai(spec: str, model_id: str, settings: ProviderSettings) -> Model:
    base_url = _base_url(settings, "OPENAI_BASE_URL")
    api_key = _api_key(settings, "OPENAI_API_KEY")
    if not (base_url or api_key):
        raise SetupError(
            f"{spec} needs a key in MADI_MODEL_API_KEY or OPENAI_API_KEY, "
            "or the address of a compatible server in MADI_MODEL_BASE_URL."
        )
    base_url = base_url or OPENAI_BASE_URL
    return OpenAIModel(
        spec,
        model_id=model_id,
        base_url=base_url,
        api_key=api_key,
        context_window=settings.context_window,
        stall_seconds=settings.stall_seconds,
        extra_body=settings.extra,
        listing=Listing(model_id, base_url=base_url),
    )


def _open_library(spec: str, provider: Provider, model_id: str, settings: ProviderSettings) -> Model:
    require_extra(provider)
    api_key = _api_key(settings, *provider.api_key_variables)
    if provider.needs_api_key and not api_key:
        raise SetupError(f"{spec} needs a key in MADI_MODEL_API_KEY or {provider.api_key_variables[0]}.")
    endpoint = Endpoint(
        model_id,
        _base_url(settings, *provider.base_url_variables),
        api_key,
        settings.stall_seconds,
        settings.extra,
    )
    return PydanticAIModel(spec, provider, endpoint, context_window=settings.context_window)


def _base_url(settings: ProviderSettings, *variables: str) -> str | None:
    source, value = _setting("MADI_MODEL_BASE_URL", settings.base_url, variables)
    if value and not _is_http_address(value):
        raise SetupError(f"{source} must be an http or https address, such as http://127.0.0.1:11434/v1.")
    return value


def _api_key(settings: ProviderSettings, *variables: str) -> str | None:
    source, value = _setting("MADI_MODEL_API_KEY", settings.api_key, variables)
    if value and not (value.isascii() and value.isprintable()):
        raise SetupError(f"{source} holds a line break or a character that is not ASCII. Copy the key again.")
    return value


def _setting(name: str, value: str | None, variables: tuple[str, ...]) -> tuple[str, str | None]:
    """The first value that is set, and where it came from."""
    for source, candidate in [(name, value), *((variable, os.getenv(variable)) for variable in variables)]:
        if candidate and candidate.strip():
            return source, candidate.strip()
    return name, None


def _is_http_address(value: str) -> bool:
    try:
        url = URL(value)
    except ValueError:
        return False
    return url.scheme in ("http", "https") and bool(url.host)


class _NoModel:
    name = "none"
    context_window = UNLISTED_CONTEXT_WINDOW
    profile = Profile()

    def cost_usd(self, input_tokens: int, output_tokens: int) -> None:
        return None

    async def ready(self) -> None:
        raise self._absence()

    async def warm(self, request: Request) -> None:
        pass

    async def complete(self, request: Request, on_text: TextSink, on_end: SizeSink = ignore) -> Reply:
        raise self._absence()

    async def close(self) -> None:
        pass

    def _absence(self) -> ModelError:
        return ModelError(
            "model_unavailable",
            "This server has no model. Name one in MADI_MODEL, such as local or openai:<name>.",
        )
