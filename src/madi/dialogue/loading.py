"""Loads a scenario from a document."""

from typing import Any

from msgspec import Struct

from madi.dialogue.document import clean
from madi.dialogue.findings import Fault, Malformed
from madi.dialogue.references import ReferenceChecker
from madi.dialogue.reporting import to_findings
from madi.dialogue.scenario import Scenario
from madi.dialogue.shape import ShapeReader
from madi.errors import InvalidRequest


class Draft(Struct, frozen=True):
    """As much of a scenario as could be read, and what is wrong with it."""

    scenario: Scenario | None
    faults: list[Fault]
    warnings: list[Fault] = []


def load(document: object) -> Scenario:
    """The scenario that a document describes. This checks shape, names and types, and proves nothing.

    Raises InvalidRequest, with findings as its details, for a fault of those kinds or an empty graph.
    """
    draft = read_draft(document)
    if draft.scenario is None or draft.faults:
        findings = to_findings(draft.faults, "en")
        first = findings[0]
        raise InvalidRequest(
            f"The scenario cannot run ({first.pointer or '/'}): {first.message}", details=findings
        )
    return draft.scenario


def read_draft(document: object) -> Draft:
    try:
        data, faults = clean(document)
    except Malformed as malformed:
        return Draft(None, [malformed.at("")])
    return _read_clean(data, faults)


def _read_clean(data: Any, faults: list[Fault]) -> Draft:
    match data:
        case {"graph": dict(graph)} if not graph:
            # The other sections are still checked, around a graph that refers to none of them.
            faults.append(Fault("empty-graph", "/graph"))
            stand_in = {"start": "end", "nodes": {"end": {"type": "end"}}}
            return Draft(None, _read_clean({**data, "graph": stand_in}, faults).faults)
        case {"$schema": str()}:
            del data["$schema"]
    reader = ShapeReader()
    scenario = reader.read(Scenario, data)
    faults += reader.faults
    if scenario is None:
        return Draft(None, faults)
    references = ReferenceChecker(scenario, reader.left_out)
    faults += references.faults()
    return Draft(scenario, faults, [] if reader.left_out else list(references.warnings()))
