"""The order of variables, on which the size of a diagram depends: related ones must be neighbours."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, islice

from madi.dialogue.conditions import Expression, atoms, operands_of
from madi.dialogue.scenario import Addend, Ask, Call, End, Node, Scenario, Set, Talk
from madi.dialogue.validator.components import components

_LARGEST_GROUP = 8  # a larger one says little about which of its members belong together


def visited(node: str) -> str:
    """The variable that says whether a node has been visited. No slot can have this name."""
    return f"visited {node}"


def variable_order(scenario: Scenario) -> list[str]:
    """The variables, top first. Of unrelated slots, the one set last is on top, where change is cheapest."""
    nodes = scenario.graph.nodes
    successors = {
        name: [to for to in _targets(scenario, node) if to in nodes] for name, node in nodes.items()
    }
    flow = [name for component in components(successors) for name in component]
    inputs = [name for name, slot in scenario.slots.items() if slot.input]
    written = [slot for name in flow for slot in _written(nodes[name])]
    flags = [visited(rule.visits) for rule in scenario.graph.rules]

    affinities: dict[str, Counter[str]] = defaultdict(Counter)
    for members in _groups(scenario, Counter(to for targets in successors.values() for to in targets)):
        group = dict.fromkeys(members)
        if 1 < len(group) <= _LARGEST_GROUP:
            for member in group:
                affinities[member].update(dict.fromkeys(group, 840 // (len(group) - 1)))

    # Always place next the variable that is most strongly tied to those already placed.
    placed: dict[str, None] = {}
    pull: Counter[str] = Counter()
    arrival = count()
    for seed in (*inputs, *written, *scenario.slots, *flags):
        candidates = [(0, 0, seed)]
        while candidates:
            *_, name = heapq.heappop(candidates)
            if name not in placed:
                placed[name] = None
                for other, affinity in affinities[name].items():
                    pull[other] += affinity
                    heapq.heappush(candidates, (-pull[other], next(arrival), other))
    return list(reversed(placed))


def _groups(scenario: Scenario, entrances: Counter[str]) -> Iterator[Iterable[str]]:
    """Variables whose values constrain each other."""
    nodes = scenario.graph.nodes
    for condition in scenario.conditions():
        yield from _tested_together(condition.expression)
    for rule in scenario.graph.rules:
        yield (visited(rule.visits), *rule.condition.slots)
    for node in nodes.values():
        if isinstance(node, Call):
            yield node.into
        if isinstance(node, Set):
            yield node.values
            yield from (
                (name, addend.slot) for name, addend in node.add.items() if isinstance(addend, Addend)
            )
    for way in scenario.exits():
        tested: dict[str, None] = {}
        for branch in way.branches[:_LARGEST_GROUP]:
            tested |= dict.fromkeys(branch.condition.slots if branch.condition else ())
            # A follow-up question is set exactly when its branch was taken.
            name = branch.to
            for _ in range(_LARGEST_GROUP):
                if not 0 < len(tested) < _LARGEST_GROUP or entrances[name] != 1 or name not in nodes:
                    break
                node = nodes[name]
                yield from ((*tested, slot) for slot in islice(_written(node), _LARGEST_GROUP))
                if isinstance(node, End) or len(node.next.branches) > 1:
                    break
                name = node.next.branches[0].to


def _tested_together(expression: Expression) -> Iterator[Iterable[str]]:
    if operands := operands_of(expression):
        yield (atom.slot for atom in atoms(expression))
        for operand in operands:
            yield from _tested_together(operand)


def _targets(scenario: Scenario, node: Node) -> Iterable[str]:
    own = [way for way in scenario.exits_of(node) if way is not scenario.graph.failed]
    return dict.fromkeys(branch.to for way in own for branch in way.branches)


def _written(node: Node) -> Iterable[str]:
    match node:
        case Ask():
            return (node.slot,)
        case Set():
            return (*node.values, *node.add)
        case Call():
            return node.into
        case Talk():
            return node.fills
    return ()
