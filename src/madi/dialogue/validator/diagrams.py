"""Sets of states as reduced, ordered, interval decision diagrams, under a budget of work.

A state gives each variable an integer. A diagram's node tests one variable, whose number is its level,
and has one child for each interval of its values. Equal sets are the same node, so `==` compares them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Mapping

from madi.dialogue.limits import MAX_SLOTS_AT_ONCE

States = int
Piece = tuple[int, int, States]  # from, up to but excluding, and the child there
Rewriter = Callable[[list[Piece]], Iterable[Piece]]

NONE: States = 0
ALL: States = 1
INFINITY = 1 << 200

_AND, _OR, _MINUS = range(3)
_LEAF = INFINITY


class BudgetExhausted(Exception):
    """The budget is used up."""


class Budget:
    """Counts work, in units of about one interval handled, so that a verdict never depends on the machine."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise BudgetExhausted


class Diagrams:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        # A node is (level, the end of each interval, the child of each interval).
        self._nodes: list[tuple[int, tuple[int, ...], tuple[States, ...]]] = [(_LEAF, (), ())] * 2
        self._supports = [0, 0]  # the levels that each node depends on, as bits
        self._ids: dict[object, States] = {}
        self._combined: dict[int, States] = {}
        self._projected: dict[tuple[States, int], States] = {}
        self._rewritten: dict[Hashable, dict[States, States]] = {}

    def both(self, a: States, b: States) -> States:
        return self._combine(_AND, a, b)

    def either(self, a: States, b: States) -> States:
        return self._combine(_OR, a, b)

    def without(self, a: States, b: States) -> States:
        return self._combine(_MINUS, a, b)

    def union(self, sets: Iterable[States]) -> States:
        result = NONE
        for states in sets:
            result = self._combine(_OR, result, states)
        return result

    def support(self, states: States) -> int:
        return self._supports[states]

    def pieces(self, states: States, level: int) -> list[Piece]:
        """The non-empty intervals of a set that depends on nothing above `level`."""
        top, ends, children = self._nodes[states]
        if top != level:
            return [(-INFINITY, INFINITY, states)] if states else []
        return [piece for piece in zip((-INFINITY, *ends), ends, children, strict=False) if piece[2]]

    def join(self, level: int, pieces: Iterable[Piece]) -> States:
        """The union of pieces, which may overlap or be empty."""
        pieces = [piece for piece in pieces if piece[0] < piece[1]]
        ends = sorted({INFINITY}.union(*(piece[:2] for piece in pieces)) - {-INFINITY})
        children = [NONE] * len(ends)
        for start, end, child in pieces:
            covered = range(bisect_right(ends, start), bisect_left(ends, end) + 1)
            self.budget.spend(3 + len(covered))
            for index in covered:
                children[index] = self._combine(_OR, children[index], child)
        return self._node(level, ends, children)

    def project(self, states: States, kept: int) -> States:
        """Forget every level whose bit is not in `kept`."""
        support = self._supports[states]
        kept &= support
        if kept == support:
            return states
        if not kept:
            return ALL
        result = self._projected.get((states, kept))
        if result is None:
            level, ends, children = self._nodes[states]
            self.budget.spend(2 + len(ends))
            projected = []
            for child in children:  # a comprehension would double the depth of the stack
                projected.append(self.project(child, kept))
            result = self._node(level, ends, projected) if kept >> level & 1 else self.union(projected)
            self._projected[states, kept] = result
        return result

    def rewrite(self, states: States, level: int, key: Hashable, rewriter: Rewriter) -> States:
        """Change the values of one variable. Equal keys must mean the same change."""
        return self._rewrite(states, level, self._rewritten.setdefault((level, key), {NONE: NONE}), rewriter)

    def one_path(self, states: States) -> States:
        """A small, non-empty part of a non-empty set."""
        path = []
        while states != ALL:
            level = self._nodes[states][0]
            start, end, states = self.pieces(states, level)[0]
            path.append((level, start, end))
        for level, start, end in reversed(path):
            states = self.join(level, [(start, end, states)])
        return states

    def contains(self, states: States, state: Mapping[int, int]) -> bool:
        return self._descend(states, state, _LEAF) == ALL

    def choices(self, states: States, state: Mapping[int, int], level: int) -> States:
        """The values at `level` that put `state` into the set."""
        pieces = self.pieces(self._descend(states, state, level), level)
        return self.join(
            level, ((start, end, ALL) for start, end, rest in pieces if self.contains(rest, state))
        )

    def _descend(self, states: States, state: Mapping[int, int], stop: int) -> States:
        level, ends, children = self._nodes[states]
        while level < stop:
            states = children[bisect_right(ends, state[level])]
            level, ends, children = self._nodes[states]
        return states

    def _rewrite(self, states: States, level: int, done: dict[States, States], rewriter: Rewriter) -> States:
        result = done.get(states)
        if result is None:
            top, ends, children = self._nodes[states]
            self.budget.spend(len(ends))
            if top < level:
                rewritten = []
                for child in children:
                    rewritten.append(self._rewrite(child, level, done, rewriter))
                result = self._node(top, ends, rewritten)
            else:
                result = self.join(level, rewriter(self.pieces(states, level)))
            done[states] = result
        return result

    def _combine(self, operation: int, a: States, b: States) -> States:
        if operation == _MINUS:
            if a in (b, NONE) or b == ALL:
                return NONE
            if b == NONE:
                return a
        else:
            if a > b:
                a, b = b, a
            if a == b or a <= ALL:
                return a if (a == NONE) == (operation == _AND) else b
        key = (a << 30 | b) << 2 | operation
        result = self._combined.get(key)
        if result is not None:
            return result

        level, a_ends, a_children = self._nodes[a]
        b_level, b_ends, b_children = self._nodes[b]
        if level < b_level:
            b_ends, b_children = (INFINITY,), (b,)
        elif b_level < level:
            level, a_ends, a_children = b_level, (INFINITY,), (a,)
        ends, children = [], []
        i = j = end = 0
        while end != INFINITY:
            children.append(self._combine(operation, a_children[i], b_children[j]))
            a_end, b_end = a_ends[i], b_ends[j]
            end = a_end if a_end < b_end else b_end
            ends.append(end)
            i += a_end == end
            j += b_end == end
        result = self._combined[key] = self._node(level, ends, children)
        return result

    def _node(self, level: int, ends: Iterable[int], children: list[States]) -> States:
        self.budget.spend(4 + len(children))
        merged_ends: list[int] = []
        merged: list[States] = []
        previous = -1
        for end, child in zip(ends, children, strict=True):
            if child == previous:
                merged_ends[-1] = end
            else:
                merged_ends.append(end)
                merged.append(child)
                previous = child
        if len(merged) == 1:
            return previous
        node = (level, tuple(merged_ends), tuple(merged))
        states = self._ids.get(node)
        if states is None:
            support = 1 << level
            for child in merged:
                support |= self._supports[child]
            if support.bit_count() > MAX_SLOTS_AT_ONCE:  # which also bounds the depth of recursion
                raise BudgetExhausted
            self.budget.spend(3 + (support.bit_length() >> 8))
            states = self._ids[node] = len(self._nodes)
            self._nodes.append(node)
            self._supports.append(support)
        return states
