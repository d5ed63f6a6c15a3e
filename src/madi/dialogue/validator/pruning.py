"""The part of a faulty scenario that can still be searched, so that an author sees all findings at once."""

from collections.abc import Iterable

from msgspec.structs import replace

from madi.dialogue.findings import Fault, child
from madi.dialogue.scenario import Scenario

# The search passes over a prompt that it lacks, and stops at a node that it lacks.
_HARMLESS = {"unknown-prompt", "llm-needed", "llm-misplaced", "unknown-node", "duplicate-key"}


def salvage(scenario: Scenario, faults: Iterable[Fault]) -> Scenario | None:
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
