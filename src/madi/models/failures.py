"""The limits of a model call, and the ModelError for each way in which one fails."""

import json
import random
import re
from typing import Any

from madi.common.retry_after import seconds_in
from madi.common.text import storable
from madi.models.interface import ContextOverflow, EarlyEnd, ModelError, ModelUnavailable, Refused

CONNECT_SECONDS = 10
FIRST_WAIT_SECONDS, MAX_WAIT_SECONDS = 0.5, 30
MAX_DETAIL_CHARACTERS = 500
MAX_ANSWER_CHARACTERS = 8_000_000

# An overflow that is worded otherwise is found by trying a shorter request.
_OVERFLOW = re.compile(
    r"""
      context.length.exceeded | maximum.context.length    # OpenAI, vLLM, OpenRouter, DeepSeek, Mistral
    | exceeds?.(the.)?(available.)?context                # OpenAI, llama.cpp, Ollama, Anthropic
    | (prompt|input).is.too.long | request_too_large      # Anthropic, Bedrock
    | input.token.count.{0,40}exceeds                     # Google
    | maximum.(prompt|model).length                       # xAI, vLLM
    | reduce.the.length.of.the.messages                   # Groq
    | (greater|longer).than.the.(model's.)?context        # LM Studio, SGLang
    | maximum.allowed.input.length                        # SGLang, Together
    """,
    re.IGNORECASE | re.VERBOSE,
)

# An error inside a stream has a name but often no status.
_REFUSED = re.compile(
    r"invalid|validation|authentication|permission|not_found|filter|policy|image", re.IGNORECASE
)
# OpenAI sends these with 429 and Anthropic with 400, but neither a wait nor another request ends them.
_UNPAID = re.compile(
    r"insufficient_quota|credit.balance.(exhausted|is too low)|(spend|usage)_limit_exceeded|API usage limits"
)
_BAD_KEY = re.compile(r"API key (not valid|expired)|Incorrect API key")  # Google and xAI answer 400

_EARLY_ENDS: dict[str | None, EarlyEnd] = {
    "length": "length",
    "model_length": "length",
    "content_filter": "content_filter",
    "refusal": "content_filter",
}


class Outage(ModelUnavailable):
    """A temporary failure, so the call is worth repeating."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class TooManyRequests(Outage):
    """The provider answered 429."""


class BrokenStream(Outage):
    """The provider took the call, and its answer broke off or stalled."""


class BadAnswer(ModelError):
    """An answer that cannot be used. The model may do better when it is given `feedback`."""

    def __init__(self, message: str, feedback: str) -> None:
        super().__init__(message)
        self.feedback = feedback


def provider_error(
    status: int | None, body: Any, *, api_key: str | None, retry_after: str | None = None
) -> ModelError:
    """Classify a provider's error. `body` is its JSON, or else its text. `status` is None in a stream."""
    error = _innermost(body)
    detail = printable(_message_of(error) or str(body or "no reason given"), api_key)
    kind = f"{error.get('type')} {error.get('code')}"
    status = status or _status_in_stream(str(error.get("code")), kind)

    text = f"{kind} {detail}"
    # OpenAI answers 429 to a request that is larger than a whole minute's allowance.
    too_long = "request too large" in detail.lower() if status == 429 else _OVERFLOW.search(text)
    if too_long or status == 413:
        return ContextOverflow(f"The request is too long for the model: {detail}")
    if _UNPAID.search(text):
        return ModelError(f"The model's provider wants payment or a higher limit: {detail}")
    if "tool_use_failed" in kind:  # Groq checks a call's arguments itself
        return BadAnswer(f"The model made an invalid tool call: {detail}", f"Your tool call failed: {detail}")
    if status == 401 or _BAD_KEY.search(detail):
        # Providers quote a part of the key here, and any caller may read this message.
        return ModelError(f"The model's provider refused the API key ({status}). Check MADI_MODEL_API_KEY.")
    refused = f"The model refused the request ({status}): {detail}"
    # llama.cpp answers 500 to an image that it cannot take, and OpenRouter 404. OpenRouter's filter is a 403.
    if status in (400, 422) or (status in (403, 404, 500) and re.search(r"image|flagged", detail)):
        return Refused(refused)
    if status in (408, 429) or status >= 500:
        outage = TooManyRequests if status == 429 else Outage
        return outage(
            f"The model is unavailable ({status}): {detail}", seconds_in(retry_after or _retry_delay(error))
        )
    return ModelError(refused)


def backoff_seconds(retries: int, outage: Outage) -> float:
    backoff = FIRST_WAIT_SECONDS * 2.0 ** min(retries, 16) * random.uniform(0.8, 1.2)
    return min(max(backoff, outage.retry_after or 0), MAX_WAIT_SECONDS)


def json_or_text(data: bytes) -> Any:
    text = data.decode(errors="replace")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def broken_stream() -> BrokenStream:
    return BrokenStream("The model's answer broke off before its end.")


def stopped_by(finish_reason: str | None) -> EarlyEnd | None:
    return _EARLY_ENDS.get(finish_reason)


def cut_short(cause: EarlyEnd) -> ModelError:
    if cause == "content_filter":
        return Refused("The answer was stopped by the provider's content filter.")
    return ModelError("The answer was cut short by the model's output limit or context window.")


def answer_too_long() -> ModelError:
    return ModelError(f"The model's answer is longer than {MAX_ANSWER_CHARACTERS:,} characters.")


def printable(detail: str, api_key: str | None) -> str:
    """A provider's text for use in an error message: on one line, shortened, and with the key masked."""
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


def _message_of(error: dict[str, Any]) -> str:
    message = str(error.get("message") or error.get("detail") or "")
    match error:
        case {"metadata": {"raw": raw}}:  # OpenRouter's own message is only "Provider returned error"
            return f"{message}: {raw}"
    return message


def _status_in_stream(code: str, kind: str) -> int:
    if re.fullmatch("[45][0-9][0-9]", code):
        return int(code)
    return 429 if "rate_limit" in kind else 400 if _REFUSED.search(kind) else 500


def _retry_delay(error: dict[str, Any]) -> str | None:
    """The wait named in the error's details, which Google sends in place of Retry-After."""
    details = error.get("details")
    for detail in details if isinstance(details, list) else ():
        match detail:
            case {"retryDelay": str(delay)}:
                return delay.removesuffix("s")
    return None
