"""Builds each provider's pydantic-ai model. The SDKs' own retries are off, since ModelChain does that job."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

from madi.models.failures import CONNECT_SECONDS

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_BEDROCK_MAX_TOKENS = 12_000


@dataclass(frozen=True)
class Endpoint:
    model_id: str
    base_url: str | None
    api_key: str | None = field(repr=False)
    stall_seconds: float
    extra: dict[str, Any]
    """Fields to add to every request."""


@dataclass(frozen=True)
class Client:
    model: "Model"
    close: Callable[[], Awaitable[None]]
    max_tokens: int | None = None
    """For a request that sets no limit. It is doubled for one that asks for reasoning."""


@dataclass(frozen=True)
class Provider:
    name: str
    """In MADI_MODEL, and also of the extra and of pydantic-ai's module."""
    sdk: str
    listing_id: str
    base_url_variables: tuple[str, ...]
    api_key_variables: tuple[str, ...]
    needs_api_key: bool
    connect: Callable[[Endpoint], Client]
    """Blocks while the SDK sets itself up, so it is run in a thread."""


def _http_client() -> Any:
    import httpx2

    # The watchdog times the reads.
    timeout = httpx2.Timeout(None, connect=CONNECT_SECONDS)
    return httpx2.AsyncClient(timeout=timeout, limits=httpx2.Limits(max_connections=None))


def _anthropic(endpoint: Endpoint) -> Client:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    http = _http_client()
    sdk = AsyncAnthropic(
        api_key=endpoint.api_key, base_url=endpoint.base_url, http_client=http, max_retries=0
    )
    provider = AnthropicProvider(anthropic_client=sdk)
    return Client(
        AnthropicModel(endpoint.model_id, provider=provider, settings={"extra_body": endpoint.extra}),
        http.aclose,
    )


def _google(endpoint: Endpoint) -> Client:
    from google import genai
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    http = _http_client()
    options = genai.types.HttpOptions(
        base_url=endpoint.base_url, httpx_async_client=http, extra_body=endpoint.extra or None
    )
    provider = GoogleProvider(
        client=genai.Client(vertexai=False, api_key=endpoint.api_key, http_options=options)
    )
    return Client(GoogleModel(endpoint.model_id, provider=provider), http.aclose)


def _bedrock(endpoint: Endpoint) -> Client:
    import boto3  # type: ignore[import-untyped]
    from botocore import UNSIGNED  # type: ignore[import-untyped]
    from botocore.config import Config  # type: ignore[import-untyped]
    from pydantic_ai.models.bedrock import BedrockConverseModel, BedrockModelSettings
    from pydantic_ai.providers.bedrock import BedrockProvider

    def authorize(request: Any, **_: object) -> None:
        request.headers["Authorization"] = f"Bearer {endpoint.api_key}"

    config = Config(
        connect_timeout=CONNECT_SECONDS,
        # boto3 reads in a thread, which the watchdog can abandon but not stop.
        read_timeout=endpoint.stall_seconds + 1,
        max_pool_connections=1000,
        retries={"total_max_attempts": 1},
        signature_version=UNSIGNED if endpoint.api_key else None,
    )
    session = boto3.Session(region_name=os.getenv("AWS_REGION") or None)
    sdk = session.client("bedrock-runtime", endpoint_url=endpoint.base_url, config=config)
    if endpoint.api_key:
        sdk.meta.events.register("before-send.bedrock-runtime", authorize)
    settings = BedrockModelSettings(bedrock_additional_model_requests_fields=endpoint.extra)
    model = BedrockConverseModel(
        endpoint.model_id, provider=BedrockProvider(bedrock_client=sdk), settings=settings
    )
    # Bedrock holds `maxTokens` against the account's quota, and the library would ask for Claude's maximum.
    maximum = cast(int | None, model.profile.get("anthropic_max_output_tokens"))
    return Client(model, lambda: asyncio.to_thread(sdk.close), maximum and min(maximum, _BEDROCK_MAX_TOKENS))


PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider(
            name="anthropic",
            sdk="anthropic",
            listing_id="anthropic",
            base_url_variables=("ANTHROPIC_BASE_URL",),
            api_key_variables=("ANTHROPIC_API_KEY",),
            needs_api_key=True,
            connect=_anthropic,
        ),
        Provider(
            name="google",
            sdk="google.genai",
            listing_id="google",
            base_url_variables=("GOOGLE_GEMINI_BASE_URL",),
            api_key_variables=("GOOGLE_API_KEY", "GEMINI_API_KEY"),
            needs_api_key=True,
            connect=_google,
        ),
        Provider(
            name="bedrock",
            sdk="boto3",
            listing_id="aws",
            base_url_variables=("AWS_ENDPOINT_URL_BEDROCK_RUNTIME",),
            api_key_variables=("AWS_BEARER_TOKEN_BEDROCK",),
            needs_api_key=False,
            connect=_bedrock,
        ),
    )
}
