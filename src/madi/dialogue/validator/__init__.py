"""The validator. It finds every fault of a scenario, by exploring all of its runs.

`transitions` restates the run semantics over sets of states (`diagrams`, `space`), `reachability` finds
the states that can occur, and `proof` finds the faults in them, with `loops` and `witnesses`.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from madi.dialogue.findings import Fault, Language, Report, child
from madi.dialogue.limits import MAX_NODES
from madi.dialogue.loading import read_draft
from madi.dialogue.reporting import to_findings
from madi.dialogue.scenario import Ask, Call, Scenario, Talk
from madi.dialogue.source import Source, parse
from madi.dialogue.validator.diagrams import BudgetExhausted
from madi.dialogue.validator.edges import edge_witnesses
from madi.dialogue.validator.proof import Proof
from madi.dialogue.validator.pruning import prune

__all__ = ["edge_witnesses", "validate", "validate_text"]

Tools = Mapping[str, Literal["allow", "ask", "deny"]]


def validate(
    document: object, *, language: Language = "en", tools: Tools | None = None, max_nodes: int = MAX_NODES
) -> Report:
    """Check a document or a parsed `Source`. With `tools`, the policy for each tool, check its calls too."""
    source = document if isinstance(document, Source) else Source(document)
    findings = to_findings(_faults(source, tools, max_nodes), language)
    return Report(all(finding.severity != "error" for finding in findings), findings)


def validate_text(
    text: str, *, language: Language = "en", tools: Tools | None = None, max_nodes: int = MAX_NODES
) -> Report:
    """Check YAML or JSON, where bad syntax and duplicate keys are findings as well."""
    return validate(parse(text), language=language, tools=tools, max_nodes=max_nodes)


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
    if pruned := prune(draft.scenario, draft.faults):
        yield from _missing_failure_exits(pruned)
        try:
            proof = Proof(pruned)
        except BudgetExhausted:
            yield Fault("not-proved", "/graph")
        else:
            yield from proof.errors()
            if _graph_is_complete(draft.faults):
                yield from proof.warnings()
    if tools is not None:
        yield from _tool_faults(draft.scenario, tools, proof)
    yield from draft.warnings


def _graph_is_complete(faults: list[Fault]) -> bool:
    """Whether no part of the graph was pruned. If one was, what lies behind it would look unreachable."""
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
