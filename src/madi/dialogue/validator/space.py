"""A scenario's variables, and its conditions as sets of states."""

from itertools import pairwise

from madi.dialogue.conditions import And, Atom, Condition, Expression, Has, Not, Or, evaluate, literals
from madi.dialogue.scenario import Scenario
from madi.dialogue.slots import Value
from madi.dialogue.validator.diagrams import ALL, NONE, Diagrams, States
from madi.dialogue.validator.domains import UNSET, Domain, domains
from madi.dialogue.validator.ordering import variable_order

_FLAG = Domain(1, 1, int, bool)  # unset until its node is visited


class StateSpace:
    def __init__(self, scenario: Scenario, diagrams: Diagrams) -> None:
        self.diagrams = diagrams
        self.levels = {name: level for level, name in enumerate(variable_order(scenario))}
        self.domains = dict.fromkeys(self.levels, _FLAG) | domains(scenario)
        self._holds: dict[int, States] = {}
        self._unset_reads: dict[str, dict[str, States]] = {}

    def between(self, name: str, low: int, high: int) -> States:
        return self.diagrams.join(self.levels[name], [(low, high + 1, ALL)])

    def unset(self, name: str) -> States:
        return self.between(name, UNSET, UNSET)

    def any_value(self, name: str) -> States:
        return self.between(name, self.domains[name].low, self.domains[name].high)

    def exactly(self, name: str, value: Value | None) -> States:
        code = UNSET if value is None else self.domains[name].code_of(value)
        return self.between(name, code, code)

    def has(self, name: str) -> States:
        return self._atom(Has(name))

    def holds(self, expression: Expression) -> States:
        # Expressions live as long as the scenario, and hashing one would walk all of it.
        if id(expression) not in self._holds:
            self._holds[id(expression)] = self._compute_holds(expression)
        return self._holds[id(expression)]

    def unset_reads(self, condition: Condition) -> dict[str, States]:
        """For each slot, the states in which evaluation gets as far as reading it, and it is unset."""
        if condition.source not in self._unset_reads:
            reads = self._unset_reads[condition.source] = {}
            self._collect_reads(condition.expression, ALL, reads)
        return self._unset_reads[condition.source]

    def _compute_holds(self, expression: Expression) -> States:
        diagrams = self.diagrams
        if isinstance(expression, Not):
            return diagrams.without(ALL, self.holds(expression.operand))
        if isinstance(expression, Or):
            return diagrams.union(map(self.holds, expression.operands))
        if isinstance(expression, And):
            states = ALL
            for operand in expression.operands:
                states = diagrams.both(states, self.holds(operand))
            return states
        return self._atom(expression)

    def _atom(self, atom: Atom) -> States:
        """The states in which an atom holds. It changes only at its literals, so a range is tested once."""
        domain = self.domains[atom.slot]
        codes = [domain.low, *map(domain.code_of, literals(atom))]
        cuts = {cut for code in codes for cut in (code, code + 1) if domain.low <= cut <= domain.high}
        stretches = list(pairwise(sorted({*cuts, domain.high + 1})))
        self.diagrams.budget.spend(len(stretches) * (4 + len(codes) // 32))
        true = [(a, b, ALL) for a, b in stretches if evaluate(atom, {atom.slot: domain.value_of(a)})]
        return self.diagrams.join(self.levels[atom.slot], true)

    def _collect_reads(self, expression: Expression, reached: States, reads: dict[str, States]) -> None:
        diagrams = self.diagrams
        if isinstance(expression, Not):
            self._collect_reads(expression.operand, reached, reads)
        elif isinstance(expression, And | Or):
            go_on = diagrams.both if isinstance(expression, And) else diagrams.without
            for operand in expression.operands:
                self._collect_reads(operand, reached, reads)
                reached = go_on(reached, self.holds(operand))
        elif not isinstance(expression, Has):
            name = expression.slot
            if unset := diagrams.both(reached, self.unset(name)):
                reads[name] = diagrams.either(reads.get(name, NONE), unset)
