"""The limits of a model call, and the ModelError for each way in which one fails."""

import json
import re
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from madi.models.interface import ContextOverflow, ModelError
from madi.text import storable

CONNECT_SECONDS = 10
MAX_DETAIL_CHARACTERS = 500
MAX_ANSWER_CHARACTERS = 8_000_000

_OVERFLOW = re.compile(
    r"""
      context.length.exceeded | maximum.context.length    # OpenAI, vLLM, OpenRouter, DeepSeek, Mistral
    | exceeds?.(the.)?(available.)?context                # OpenAI, llama.cpp, Ollama, Anthropic
    | (prompt|input).is.too.long | request_too_large      # Anthropic, Bedrock
    | input.token.count.{0,40}exceeds                     # Google
    | maximum.(prompt|model).length                       # xAI, vLLM
    | reduce.the.length.of.the.messages                   # Groq
    | (greater|longer).than.the.(model's.)?context        # LM Studio, SGLang
    """,
    re.IGNORECASE | re.VERBOSE,
)

# An error inside a stream has a name but often no status.
_REFUSED = re.compile(r"invalid|validation|authentication|permission|not_found|content_filter", re.IGNORECASE)
# OpenAI sends these with 429, but no wait ends them.
_UNPAID = re.compile(r"insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded")

_EARLY_ENDS = {
    "length": "the model's output limit or context window",
    "content_filter": "the provider's content filter",
}


class Outage(ModelError):
    """A failure that may pass, so the call is worth repeating."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__("model_unavailable", message)
        self.retry_after = retry_after


def provider_error(
    status: int | None, body: Any, *, api_key: str | None, retry_after: str | None = None
) -> ModelError:
    """`body` is the provider's decoded JSON, or else its text. `status` is None inside a stream."""
    error = _innermost(body)
    detail = printable(str(error.get("message") or error.get("detail") or body or "no reason given"), api_key)
    kind = f"{error.get('type')} {error.get('code')}"
    if status is None:
        code = str(error.get("code"))
        status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 400 if _REFUSED.search(kind) else 500

    if status != 429 and (status == 413 or _OVERFLOW.search(f"{kind} {detail}")):
        return ContextOverflow(f"The request is too long for the model: {detail}")
    if _UNPAID.search(kind):
        return ModelError("model_error", f"The model's provider wants payment or a higher limit: {detail}")
    if status in (408, 429) or status >= 500:
        wait = _seconds(retry_after or _retry_delay(error))
        return Outage(f"The model is unavailable ({status}): {detail}", wait)
    if status == 401:
        # Providers quote a part of the key here, and any caller may read this message.
        return ModelError(
            "model_error", "The model's provider refused the API key (401). Check MADI_MODEL_API_KEY."
        )
    return ModelError("model_error", f"The model refused the request ({status}): {detail}")


def decode_error(data: bytes) -> Any:
    text = data.decode(errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def broken_stream() -> Outage:
    return Outage("The model's answer broke off before its end.")


def stopped_by(finish_reason: str | None) -> str | None:
    return _EARLY_ENDS.get(finish_reason or "")


def filtered() -> ModelError:
    return ModelError("model_error", "The provider's content filter withheld the answer.")


def answer_too_long() -> ModelError:
    return ModelError(
        "model_error", f"The model's answer is longer than {MAX_ANSWER_CHARACTERS:,} characters."
    )


def printable(detail: str, api_key: str | None) -> str:
    """Someone else's words, made fit for an error message."""
    if api_key:
        # Servers that need no key are given one such as "x", which must not be masked inside words.
        edge = r"\b" if len(api_key) < 8 and api_key.isalnum() else ""
        detail = re.sub(edge + re.escape(api_key) + edge, "***", detail)
    return storable(" ".join(detail.split())[:MAX_DETAIL_CHARACTERS])


def _innermost(body: Any) -> dict[str, Any]:
    match body:
        case [inner, *_] | {"error": dict() as inner} | {"Error": dict() as inner}:
            return _innermost(inner)
        case {"error": str(message)} if "message" not in body:
            return {"message": message}
        case dict():
            return {key.lower(): value for key, value in body.items()}
    return {}


def _retry_delay(error: dict[str, Any]) -> str | None:
    """Google sends no Retry-After, but names the wait among the error's details."""
    details = error.get("details")
    for detail in details if isinstance(details, list) else ():
        match detail:
            case {"retryDelay": str(delay)}:
                return delay.removesuffix("s")
    return None


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
