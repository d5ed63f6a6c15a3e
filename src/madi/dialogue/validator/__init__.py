"""The validator: everything that is wrong with a scenario, proved over all of its runs.

`transitions` restates the run semantics over sets of states (`diagrams`, `space`), `reachability` finds
the states that can occur, and `proof` reads the faults off them, with `loops` and `witnesses`.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from madi.dialogue.findings import Fault, Finding, Language, Report, Step, child
from madi.dialogue.limits import MAX_NODES
from madi.dialogue.loading import read_draft
from madi.dialogue.messages import to_findings
from madi.dialogue.scenario import Ask, Call, Scenario, Talk
from madi.dialogue.source import Source, parse
from madi.dialogue.validator.diagrams import Exhausted
from madi.dialogue.validator.edges import Edge, edge_witnesses
from madi.dialogue.validator.proof import Proof
from madi.dialogue.validator.salvage import salvage

__all__ = [
    "Edge",
    "Finding",
    "Report",
    "Step",
    "edge_witnesses",
    "validate",
    "validate_source",
    "validate_text",
]

Tools = Mapping[str, Literal["allow", "ask", "deny"]]


def validate(
    document: object, *, language: Language = "en", tools: Tools | None = None, max_nodes: int = MAX_NODES
) -> Report:
    """Check a document. With `tools`, a workspace's policy for each tool that it has, check calls too."""
    return validate_source(Source(document), language=language, tools=tools, max_nodes=max_nodes)


def validate_text(
    text: str, *, language: Language = "en", tools: Tools | None = None, max_nodes: int = MAX_NODES
) -> Report:
    """Check YAML or JSON, where bad syntax and duplicate keys are findings as well."""
    return validate_source(parse(text), language=language, tools=tools, max_nodes=max_nodes)


def validate_source(
    source: Source, *, language: Language = "en", tools: Tools | None = None, max_nodes: int = MAX_NODES
) -> Report:
    findings = to_findings(_faults(source, tools, max_nodes), language)
    return Report(all(finding.severity != "error" for finding in findings), findings)


def _faults(source: Source, tools: Tools | None, max_nodes: int) -> Iterator[Fault]:
    yield from source.faults
    if not source.readable:
        return
    match source.document:
        case {"graph": {"nodes": dict(nodes)}} if len(nodes) > max_nodes:
            yield Fault("too-many-nodes", "/graph/nodes", {"limit": max_nodes})
            return
    draft = read_draft(source.document)
    yield from draft.faults
    if draft.scenario is None:
        return
    proof = None
    if sound := salvage(draft.scenario, draft.faults):
        yield from _missing_failure_exits(sound)
        try:
            proof = Proof(sound)
        except Exhausted:
            yield Fault("not-proved", "/graph")
        else:
            yield from proof.errors()
            if _is_whole(draft.faults):
                yield from proof.warnings()
    if tools is not None:
        yield from _tool_faults(draft.scenario, tools, proof)
    yield from draft.unused


def _is_whole(faults: list[Fault]) -> bool:
    """Whether what no run reaches is really out of reach, and not just behind a fault."""
    return all(fault.kind == "unknown-prompt" or not fault.pointer.startswith("/graph") for fault in faults)


def _missing_failure_exits(scenario: Scenario) -> Iterator[Fault]:
    for name, node in scenario.graph.nodes.items():
        if isinstance(node, Ask | Call | Talk) and not scenario.failure_exit(node):
            yield Fault("no-failure-exit", child("/graph/nodes", name), {"node": name})


def _tool_faults(scenario: Scenario, tools: Tools, proof: Proof | None) -> Iterator[Fault]:
    required = {rule.visits for rule in scenario.graph.rules}
    for name, node in scenario.graph.nodes.items():
        uses = {}
        if isinstance(node, Call):
            uses = {child("/graph/nodes", name, "tool"): node.tool}
        elif isinstance(node, Talk):
            uses = {
                child("/graph/nodes", name, "tools", index): tool for index, tool in enumerate(node.tools)
            }
        for pointer, tool in uses.items():
            details = {"name": tool}
            if tool not in tools:
                yield Fault("unknown-tool", pointer, details, tools)
            elif tools[tool] == "deny":
                yield Fault("denied-tool", pointer, details)
            elif tools[tool] == "ask" and isinstance(node, Call):
                if name in required:
                    yield Fault("approval-in-rule", pointer, details)
                    continue
                abandoned = Fault("approval-when-abandoned", pointer, details)
                proved = proof.after_abandonment(name, abandoned) if proof else None
                yield proved or Fault("needs-approval", pointer, details)
