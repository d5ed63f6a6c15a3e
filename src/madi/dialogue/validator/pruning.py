"""Removes the faulty parts of a scenario, so that the rest can still be searched for more findings."""

from collections.abc import Iterable

from msgspec.structs import replace

from madi.dialogue.findings import Fault, child
from madi.dialogue.scenario import Scenario

# The search skips a missing prompt and stops at a missing node, so these need no pruning.
_HARMLESS = {"unknown-prompt", "llm-needed", "llm-misplaced", "unknown-node", "duplicate-key"}


def prune(scenario: Scenario, faults: Iterable[Fault]) -> Scenario | None:
    """The scenario without its faulty nodes and rules, or None if a fault could affect any run."""
    faulty = set()
    for fault in faults:
        match fault.pointer.split("/")[1:]:
            case ["graph", "rules" | "idle_seconds"]:
                pass
            case ["graph", "rules", index, *_]:
                faulty.add(f"/graph/rules/{index}")
            case _ if fault.kind in _HARMLESS:
                pass
            case ["graph", "nodes", name, *_]:
                faulty.add(f"/graph/nodes/{name}")
            case ["graph" | "slots", *_]:
                return None
    graph = scenario.graph
    nodes = {name: node for name, node in graph.nodes.items() if child("/graph/nodes", name) not in faulty}
    rules = tuple(rule for rule in graph.rules if rule.pointer not in faulty)
    return replace(scenario, graph=replace(graph, nodes=nodes, rules=rules))
