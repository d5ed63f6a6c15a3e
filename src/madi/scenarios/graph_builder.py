"""An outside validator. Its address is the operator's own, so the outbound guard does not apply."""

import logging
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
import msgspec

from madi.dialogue.findings import Finding, Language, Report
from madi.errors import Unavailable
from madi.scenarios.content import to_content
from madi.scenarios.validation import summary, validate_document
from madi.settings import Settings

log = logging.getLogger(__name__)
_VALID = ("success", "ok", "valid")
_GRAPH_ERRORS = (400, 422)


class Verdict(NamedTuple):
    valid: bool
    message: str
    findings: tuple[Finding, ...]


async def check_graph(settings: Settings, document: object, language: Language) -> Verdict:
    """Validate with the outside validator if one is set, else the built-in one. May raise Unavailable."""
    if settings.graph_builder_url is None:
        report = await validate_document(document, language, settings.max_scenario_nodes)
        return Verdict(report.valid, summary(report, language), report.findings)
    status, answer = await _ask(settings, document, language)
    valid = 200 <= status < 300 and answer.get("status") in _VALID
    if not valid and status not in _GRAPH_ERRORS:
        raise _unavailable(f"answered HTTP {status} with no verdict")
    findings: tuple[Finding, ...] = ()
    with suppress(msgspec.ValidationError):  # only another Madi is sure to have findings in this form
        findings = msgspec.convert(answer.get("findings"), tuple[Finding, ...])
    reason = None if valid else answer.get("message") or answer.get("detail")
    message = reason if isinstance(reason, str) else summary(Report(valid, findings), language)
    return Verdict(valid, message, findings)


async def _ask(settings: Settings, document: object, language: Language) -> tuple[int, dict[str, Any]]:
    """The status, and the body if it is a JSON object."""
    body = bytearray()
    try:
        async with aiohttp.request(
            "POST",
            f"{settings.graph_builder_url}/session/validate",
            data=to_content({"scenario_graph": document}).encode(errors="backslashreplace"),
            headers={"Content-Type": "application/json", "Accept-Language": language},
            timeout=aiohttp.ClientTimeout(settings.graph_builder_seconds),
            allow_redirects=False,
        ) as response:
            async for part in response.content.iter_any():
                body += part
                if len(body) > settings.max_body_bytes:
                    return response.status, {}
    except TimeoutError as error:
        raise _unavailable(f"did not answer within {settings.graph_builder_seconds:g} seconds") from error
    except aiohttp.ClientError as error:
        raise _unavailable(f"could not be reached ({type(error).__name__})") from error
    try:
        return response.status, msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.DecodeError, ValueError, RecursionError):
        return response.status, {}


def _unavailable(cause: str) -> Unavailable:
    log.warning("The validator at MADI_GRAPH_BUILDER_URL %s.", cause)
    return Unavailable(f"The Graph Builder {cause}.")
