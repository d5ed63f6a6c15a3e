"""Builds each provider's pydantic-ai model. The SDKs' own retries are off, since ModelChain does that job."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from madi.models.failures import CONNECT_SECONDS
from madi.models.interface import ProviderSettings

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_BEDROCK_MAX_TOKENS = 12_000


@dataclass(frozen=True)
class SdkClient:
    model: "Model"
    close: Callable[[], Awaitable[None]]
    max_tokens: int | None = None
    """The output limit of a request that sets none. It is doubled if the request asks for reasoning."""


class Provider(NamedTuple):
    sdk: str
    """The module that the provider's extra installs."""
    price_id: str
    """Its id in genai-prices."""
    connect: Callable[[str, ProviderSettings], SdkClient]
    """Blocks while the SDK sets itself up, so run it in a thread."""


def _http_client() -> Any:
    import httpx2

    # No read timeout: the watchdog ends a call that stalls.
    timeout = httpx2.Timeout(None, connect=CONNECT_SECONDS)
    return httpx2.AsyncClient(timeout=timeout, limits=httpx2.Limits(max_connections=None))


def _anthropic(model_id: str, settings: ProviderSettings) -> SdkClient:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    http = _http_client()
    sdk = AsyncAnthropic(
        api_key=settings.api_key, base_url=settings.base_url, http_client=http, max_retries=0
    )
    provider = AnthropicProvider(anthropic_client=sdk)
    return SdkClient(
        AnthropicModel(model_id, provider=provider, settings={"extra_body": settings.extra}),
        http.aclose,
    )


def _google(model_id: str, settings: ProviderSettings) -> SdkClient:
    from google import genai
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    http = _http_client()
    options = genai.types.HttpOptions(
        base_url=settings.base_url, httpx_async_client=http, extra_body=settings.extra or None
    )
    provider = GoogleProvider(
        client=genai.Client(vertexai=False, api_key=settings.api_key, http_options=options)
    )
    return SdkClient(GoogleModel(model_id, provider=provider), http.aclose)


def _bedrock(model_id: str, settings: ProviderSettings) -> SdkClient:
    import boto3  # type: ignore[import-untyped]
    from botocore import UNSIGNED  # type: ignore[import-untyped]
    from botocore.config import Config  # type: ignore[import-untyped]
    from pydantic_ai.models.bedrock import BedrockConverseModel, BedrockModelSettings
    from pydantic_ai.providers.bedrock import BedrockProvider

    def authorize(request: Any, **_: object) -> None:
        request.headers["Authorization"] = f"Bearer {settings.api_key}"

    config = Config(
        connect_timeout=CONNECT_SECONDS,
        # boto3 reads in a thread, which the watchdog can abandon but not stop.
        read_timeout=settings.stall_seconds + 1,
        max_pool_connections=1000,
        retries={"total_max_attempts": 1},
        signature_version=UNSIGNED if settings.api_key else None,
    )
    session = boto3.Session(region_name=os.getenv("AWS_REGION") or None)
    sdk = session.client("bedrock-runtime", endpoint_url=settings.base_url, config=config)
    if settings.api_key:
        sdk.meta.events.register("before-send.bedrock-runtime", authorize)
    extra = BedrockModelSettings(bedrock_additional_model_requests_fields=settings.extra)
    model = BedrockConverseModel(model_id, provider=BedrockProvider(bedrock_client=sdk), settings=extra)
    # Bedrock holds `maxTokens` against the account's quota, and the library would ask for Claude's maximum.
    maximum = cast(int | None, model.profile.get("anthropic_max_output_tokens"))
    return SdkClient(
        model, lambda: asyncio.to_thread(sdk.close), maximum and min(maximum, _BEDROCK_MAX_TOKENS)
    )


# A key is the provider's name in MADI_MODEL, and also that of its extra and of pydantic-ai's module.
PROVIDERS = {
    "anthropic": Provider("anthropic", "anthropic", _anthropic),
    "google": Provider("google.genai", "google", _google),
    "bedrock": Provider("boto3", "aws", _bedrock),
}
