"""Strongly connected components, without recursion."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def components(successors: Mapping[Vertex, Sequence[Vertex]]) -> list[list[Vertex]]:
    """In topological order, each in reverse postorder. Every successor must be a key too."""
    order = _reverse_postorder(successors)
    predecessors: dict[Vertex, list[Vertex]] = {vertex: [] for vertex in order}
    for vertex in order:
        for successor in successors[vertex]:
            predecessors[successor].append(vertex)
    roots: dict[Vertex, Vertex] = {}
    members: dict[Vertex, list[Vertex]] = {}
    for vertex in order:
        pending = [vertex]
        while pending:
            if (found := pending.pop()) not in roots:
                roots[found] = vertex
                pending += predecessors[found]
        members.setdefault(roots[vertex], []).append(vertex)
    return list(members.values())


def _reverse_postorder(successors: Mapping[Vertex, Iterable[Vertex]]) -> list[Vertex]:
    finished: list[Vertex] = []
    seen: set[Vertex] = set()
    for root in successors:
        stack = [] if root in seen else [(root, iter(successors[root]))]
        seen.add(root)
        while stack:
            vertex, unvisited = stack[-1]
            for successor in unvisited:
                if successor not in seen:
                    seen.add(successor)
                    stack.append((successor, iter(successors[successor])))
                    break
            else:
                finished.append(vertex)
                stack.pop()
    return finished[::-1]
