"""The built-in validator, run in a worker process so that a costly proof holds up no stream."""

import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from madi.dialogue.findings import Fault, Language, Report
from madi.worker import Overrun, run_isolated
from madi.workspaces.workspace import Policy

log = logging.getLogger(__name__)
Tools = Mapping[str, Policy]


async def validate_document(document: object, language: Language, max_nodes: int) -> Report:
    return await _isolated(_validate_document, language, document, max_nodes)


async def validate_for_running(content: str, language: Language, tools: Tools, max_nodes: int) -> Report:
    """Validate for publishing: the content must be JSON, its graph not empty, its tools the workspace's."""
    report = await _isolated(_validate_content, language, content, tools, max_nodes)
    findings = tuple(
        msgspec.structs.replace(finding, severity="error") if finding.code == "empty-graph" else finding
        for finding in report.findings
    )
    return Report(report.valid and findings == report.findings, findings)


def summary(report: Report, language: Language) -> str:
    if report.valid:
        return "검증 성공" if language == "ko" else "The scenario is valid."
    verdict = "검증 실패" if language == "ko" else "The scenario is not valid"
    first = next((finding for finding in report.findings if finding.severity == "error"), None)
    return f"{verdict}: {first.message}" if first else verdict


async def _isolated(validate: Callable[..., Report], language: Language, *args: Any) -> Report:
    try:
        return await run_isolated(validate, language, *args)
    except Overrun as overrun:
        log.warning("A validation was stopped. %s", overrun)
        return _refusal(Fault("not-proved", "/graph"), language)


def _validate_document(language: Language, document: object, max_nodes: int) -> Report:
    from madi.dialogue.validator import validate  # only workers load the validator

    return validate(document, language=language, max_nodes=max_nodes)


def _validate_content(language: Language, content: str, tools: Tools, max_nodes: int) -> Report:
    from madi.dialogue.validator import validate_text

    report = validate_text(content, language=language, tools=tools, max_nodes=max_nodes)
    if report.valid:
        try:
            json.loads(content)  # the validator takes YAML too, but whoever reads `content` expects JSON
        except ValueError as error:
            return _refusal(Fault("syntax", "", {"problem": f"content must be JSON ({error})"}), language)
    return report


def _refusal(fault: Fault, language: Language) -> Report:
    from madi.dialogue.reporting import to_findings

    return Report(False, to_findings([fault], language))
