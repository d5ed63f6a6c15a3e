"""Turns faults into findings, in English or Korean."""

import difflib
import json
import unicodedata
from collections.abc import Iterable

from madi.dialogue import catalogue
from madi.dialogue.findings import Fault, Finding, Language
from madi.dialogue.limits import MAX_FINDINGS
from madi.dialogue.slots import Slot

_LONGEST_QUOTE = 60
_COMPARISONS = 20_000  # the most names that one report compares, to suggest the nearest


def is_error(fault: Fault) -> bool:
    return catalogue.MESSAGES[fault.kind].severity == "error"


def to_findings(faults: Iterable[Fault], language: Language) -> tuple[Finding, ...]:
    """The findings for these faults, errors first and without repeats."""
    findings: dict[tuple[str, str], Finding] = {}
    comparisons = _COMPARISONS
    for fault in sorted(faults, key=lambda fault: not is_error(fault))[:MAX_FINDINGS]:
        entry = catalogue.MESSAGES[fault.kind]
        details = {key: _show(detail, language) for key, detail in fault.details.items()}
        message = entry.text.say(language, **details)
        key = (fault.pointer, message)
        if 0 < len(fault.known) <= comparisons:
            comparisons -= len(fault.known)
            if nearest := _nearest(str(fault.details["name"]), fault.known):
                message += " " + catalogue.SUGGESTION.say(language, name=_show(nearest, language))
        findings.setdefault(key, Finding(entry.code, entry.severity, fault.pointer, message, fault.witness))
    return tuple(findings.values())


def _nearest(name: str, known: Iterable[str]) -> str | None:
    def letters(text: str) -> str:  # Hangul is mistyped letter by letter, not syllable by syllable
        return unicodedata.normalize("NFD", text[:_LONGEST_QUOTE].casefold())[:_LONGEST_QUOTE]

    spelled = {letters(candidate): candidate for candidate in known}
    matches = difflib.get_close_matches(letters(name), spelled, n=1)
    return spelled[matches[0]] if matches else None


def _show(detail: object, language: Language) -> str:
    """A detail as text. A tuple lists JSON types, a slot means the values it takes, and others are quoted."""
    match detail:
        case tuple():
            return catalogue.OR.say(language).join(
                catalogue.JSON_TYPES[name].say(language) for name in detail
            )
        case Slot():
            bounds = [f"{key} {n}" for key, n in (("min", detail.min), ("max", detail.max)) if n is not None]
            return catalogue.SLOT_TYPES[detail.type].say(language) + (
                f" ({', '.join(bounds)})" if bounds else ""
            )
        case list() if all(isinstance(item, str | int) for item in detail):
            return ", ".join(_show(item, language) for item in detail[:10]) + (", …" if detail[10:] else "")
        case int() if not isinstance(detail, bool) and abs(detail) < 10**20:
            return f"{detail:,}"
    text = json.dumps(detail, ensure_ascii=False)
    return text if len(text) <= 2 * _LONGEST_QUOTE else text[: 2 * _LONGEST_QUOTE] + "…"
