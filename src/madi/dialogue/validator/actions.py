"""What a transition does to states: forwards for the proof, and backwards for loops and witnesses."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from madi.dialogue.scenario import Addend
from madi.dialogue.slots import Slot
from madi.dialogue.validator.diagrams import ALL, INFINITY, NONE, Piece, States
from madi.dialogue.validator.domains import UNSET
from madi.dialogue.validator.space import StateSpace

Origin = Literal["answer", "heard", "result", "inputs"]  # the key of a witness's step that shows the value


@dataclass(frozen=True, eq=False, slots=True)
class Guard:
    """Let only some states through."""

    states: States

    def forward(self, space: StateSpace, states: States) -> States:
        return space.diagrams.both(states, self.states)

    def backward(self, space: StateSpace, states: States, before: States) -> States:
        return self.forward(space, states)


@dataclass(frozen=True, eq=False, slots=True)
class Store:
    """Give a variable any one of some values or, if optional, leave it."""

    name: str
    values: States
    origin: Origin | None = None
    optional: bool = False

    def forward(self, space: StateSpace, states: States) -> States:
        diagrams, level = space.diagrams, space.levels[self.name]

        def store(pieces: list[Piece]) -> list[Piece]:
            rest = diagrams.union(piece[2] for piece in pieces)
            stored = [(start, end, rest) for start, end, _ in diagrams.pieces(self.values, level)]
            return stored + pieces if self.optional else stored

        return diagrams.rewrite(states, level, (self.values, self.optional), store)

    def backward(self, space: StateSpace, states: States, before: States) -> States:
        diagrams, level = space.diagrams, space.levels[self.name]

        def unstore(pieces: list[Piece]) -> list[Piece]:
            stored = diagrams.pieces(diagrams.both(diagrams.join(level, pieces), self.values), level)
            anything = [(-INFINITY, INFINITY, diagrams.union(piece[2] for piece in stored))]
            return anything + pieces if self.optional else anything

        return diagrams.rewrite(states, level, ("back", self.values, self.optional), unstore)


@dataclass(frozen=True, eq=False, slots=True)
class Add:
    """Add a number, or an amount that depends on the slot `source`."""

    name: str
    addend: int | Addend
    source: Slot | None

    def forward(self, space: StateSpace, states: States) -> States:
        diagrams, level = space.diagrams, space.levels[self.name]
        return diagrams.union(
            diagrams.rewrite(diagrams.both(states, case), level, amount, partial(self._shift, space, amount))
            for amount, case in self._cases(space, states).items()
        )

    def backward(self, space: StateSpace, states: States, before: States) -> States:
        diagrams, level = space.diagrams, space.levels[self.name]
        return diagrams.union(
            diagrams.rewrite(
                diagrams.both(states, case), level, ("back", amount), partial(self._unshift, space, amount)
            )
            for amount, case in self._cases(space, before).items()
        )

    def amount(self, space: StateSpace, source_code: int) -> int:
        if isinstance(self.addend, int):
            return self.addend
        assert self.source
        domain = space.domains[self.addend.slot]
        return self.addend.amount(self.source, None if source_code == UNSET else domain.value_of(source_code))

    def total(self, space: StateSpace, code: int, amount: int) -> int:
        domain = space.domains[self.name]
        return min(max(amount + (0 if code == UNSET else code), domain.low), domain.high)

    def _cases(self, space: StateSpace, states: States) -> dict[int, States]:
        """Each amount that these states can add, and the values of the source that give it."""
        if isinstance(self.addend, int):
            return {self.addend: ALL}
        diagrams, level = space.diagrams, space.levels[self.addend.slot]
        cases: dict[int, States] = {}
        for start, end, _ in diagrams.pieces(diagrams.project(states, 1 << level), level):
            for low, high in self._alike(space, self.addend, start, end):
                diagrams.budget.spend(8 + 4 * len(self.addend.points or ()))
                amount = self.amount(space, low)
                codes = space.between(self.addend.slot, low, high)
                cases[amount] = diagrams.either(cases.get(amount, NONE), codes)
        return cases

    def _alike(self, space: StateSpace, addend: Addend, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Split codes of the source into runs that give the same total."""
        if addend.points is None:
            # Past this, any amount takes any total to its limit.
            domain = space.domains[self.name]
            far = abs(domain.low) + abs(domain.high) + 1
            singles: Iterable[int] = range(max(start, -far), min(end, far))
        else:
            assert self.source
            code_of, value_of = space.domains[addend.slot].code_of, self.source.value_of
            named = sorted({code_of(value_of(key)) for key in addend.points})
            singles = [code for code in named if start <= code < end]
        for code in singles:
            if start < code:
                yield start, code - 1
            yield code, code
            start = code + 1
        if start < end:
            yield start, end - 1

    def _shift(self, space: StateSpace, amount: int, pieces: list[Piece]) -> Iterator[Piece]:
        for start, end, rest in pieces:
            yield self.total(space, start, amount), self.total(space, end - 1, amount) + 1, rest

    def _unshift(self, space: StateSpace, amount: int, pieces: list[Piece]) -> Iterator[Piece]:
        low, stop = space.domains[self.name].low, space.domains[self.name].high + 1
        for start, end, rest in pieces:
            if start <= self.total(space, UNSET, amount) < end:
                yield UNSET, UNSET + 1, rest
            if start < stop and low < end:
                first = low if start <= low else max(low, start - amount)
                yield first, stop if end >= stop else min(stop, end - amount), rest


Action = Guard | Store | Add


def needed_before(space: StateSpace, action: Action, needed: int) -> int:
    """The variables, as bits, that matter before an action if `needed` matter after it."""
    if isinstance(action, Guard):
        return needed | space.diagrams.support(action.states)
    bit = 1 << space.levels[action.name]
    if isinstance(action, Store):
        return needed if action.optional else needed & ~bit
    if needed & bit and isinstance(action.addend, Addend):
        return needed | 1 << space.levels[action.addend.slot]
    return needed
