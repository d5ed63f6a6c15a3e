"""The faults that can be found only by searching every run."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from madi.dialogue.findings import Fault, Witness, child
from madi.dialogue.limits import ANY_WITNESS_WORK, MAX_FINDINGS, PROOF_WORK, SHORTEST_WITNESS_WORK
from madi.dialogue.scenario import Scenario
from madi.dialogue.validator.diagrams import Budget, BudgetExhausted
from madi.dialogue.validator.loops import Region, busy_loops, traps
from madi.dialogue.validator.reachability import Reachability
from madi.dialogue.validator.transitions import Transition
from madi.dialogue.validator.witnesses import Witnesses


class _Case(NamedTuple):
    fault: Fault
    find_witness: Callable[..., Witness]


class Proof:
    """Searches every run as it is built. Raises BudgetExhausted if the search is too large."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._budget = Budget(PROOF_WORK)
        self._reach = Reachability(scenario, self._budget)
        self._witnesses = Witnesses(self._reach)
        self._cases = [
            *self._taken_faults(),
            *self._loop_faults("busy-loop", busy_loops(self._reach), self._witnesses.looping),
            *self._loop_faults("no-way-to-end", traps(self._reach), self._witnesses.entering),
        ]
        self._witness_work = {True: SHORTEST_WITNESS_WORK, False: ANY_WITNESS_WORK}
        self._abandoned: dict[str, Region] = {}
        for point, states in self._reach.states.items():
            if states and point.abandoned:
                self._abandoned.setdefault(point.node, {})[point] = states

    def errors(self) -> list[Fault]:
        return [self._with_witness(case) for case in self._cases[:MAX_FINDINGS]]

    def after_abandonment(self, node: str, fault: Fault) -> Fault | None:
        """The fault with its witness, if abandonment can lead to the node."""
        region = self._abandoned.get(node)
        return self._with_witness(_Case(fault, partial(self._witnesses.entering, region))) if region else None

    def warnings(self) -> Iterator[Fault]:
        graph, feasible = self._scenario.graph, list(self._reach.feasible())
        taken = {branch.pointer for transition in feasible for branch in transition.branches}
        faulty = {case.fault.pointer for case in self._cases}
        for way in self._scenario.exits():
            tried = way.pointer in faulty or any(branch.pointer in taken for branch in way.branches)
            # A branch that is dead because its slot is never set has been reported as that.
            if tried and not any(b.condition.pointer in faulty for b in way.branches if b.condition):
                yield from (Fault("dead-branch", b.pointer) for b in way.branches if b.pointer not in taken)
        fired = {t.trigger.interrupt for t in feasible if t.trigger and t.trigger.by_value}
        for interrupt in graph.interrupts:
            if interrupt.when and interrupt.id not in fired:
                yield Fault("dead-when", interrupt.when.pointer)
        entered = {point.node for point, states in self._reach.states.items() if states}
        for name in graph.nodes:
            if name not in entered:
                yield Fault("unreachable", child("/graph/nodes", name), {"node": name})

    def _taken_faults(self) -> Iterator[_Case]:
        cases: dict[object, tuple[Fault, list[Transition]]] = {}
        for transition in self._reach.feasible():
            if fault := transition.fault:
                key = (fault.kind, fault.pointer, *fault.details.values())
                cases.setdefault(key, (fault, []))[1].append(transition)
        return (_Case(fault, partial(self._witnesses.taking, ways)) for fault, ways in cases.values())

    def _loop_faults(
        self, kind: str, regions: Iterator[Region], find: Callable[..., Witness]
    ) -> Iterator[_Case]:
        merged: dict[frozenset[str], Region] = {}  # one cycle of nodes may be met in several contexts
        for region in regions:
            merged.setdefault(frozenset(point.node for point in region), {}).update(region)
        for region in merged.values():
            names = list(dict.fromkeys(point.node for point in region))
            yield _Case(Fault(kind, child("/graph/nodes", names[0]), {"nodes": names}), partial(find, region))

    def _with_witness(self, case: _Case) -> Fault:
        """The fault with a shortest witness, else any, else none. A try may use half of the work left."""
        for shortest, work in self._witness_work.items():
            self._budget.left = work // 2
            try:
                return replace(case.fault, witness=case.find_witness(shortest=shortest))
            except BudgetExhausted:
                continue
            finally:
                self._witness_work[shortest] -= work // 2 - max(self._budget.left, 0)
        return case.fault
