"""Each slot's values as a range of integer codes, with one code for values that no condition tells apart."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import count, pairwise
from typing import Any

from msgspec import Struct

from madi.dialogue.conditions import atoms, literals
from madi.dialogue.scenario import Addend, Call, Scenario, Set
from madi.dialogue.slots import Item, Slot, Value

UNSET = -(1 << 100)


class Domain(Struct, frozen=True):
    low: int
    high: int
    code_of: Callable[[Any], int]
    value_of: Callable[[int], Value]
    typical: int = 0  # witnesses stay as near to this code as they can


def domains(scenario: Scenario) -> dict[str, Domain]:
    constants = _constants(scenario)
    falling, summed = _arithmetic(scenario)
    supplied = set(scenario.heard_slots).union(
        *(node.into for node in scenario.graph.nodes.values() if isinstance(node, Call))
    )
    result = {}
    for name, slot in scenario.slots.items():
        if slot.type != "int":
            result[name] = _domain(slot, constants[name])
            continue
        low, high = int(slot.lowest), int(slot.highest)
        if name not in falling:
            if name not in supplied and not slot.input:
                low = min(high, max(low, math.floor(min([0, *constants[name]]))))
            # A value that only rises is, once past every constant, like any higher one.
            if name not in summed:
                high = min(high, math.floor(max([0, low, *constants[name]])) + 1)
        result[name] = Domain(low, high, math.floor, int)
    return result


def _domain(slot: Slot, constants: list[Any]) -> Domain:
    match slot.type:
        case "bool":
            return _listed([False, True])
        case "choice":
            return _listed(list(slot.options))
        case "list":
            return _listed([(), (Item("A", "A"),)])
        case "text":
            named = dict.fromkeys(constants)
            return _listed([next(text for text in _texts() if text not in named), *named])
        case "date":
            return Domain(1, date.max.toordinal(), _day_code, _day, _day_code("2026-01-01"))
        case "time":
            return Domain(0, 24 * 60 - 1, _minute_code, _minute, _minute_code("09:00"))
    points = sorted({slot.lowest, slot.highest, *(n for n in [0, *constants] if slot.fit(n) is not None)})
    samples = sorted({*points, *(_between(a, b) for a, b in pairwise(points))})
    return Domain(
        0, len(samples) - 1, lambda n: bisect_left(samples, n), samples.__getitem__, bisect_left(samples, 0)
    )


def _listed(values: Sequence[Value]) -> Domain:
    codes = {value: code for code, value in enumerate(values)}
    return Domain(0, len(values) - 1, codes.__getitem__, values.__getitem__)


def _texts() -> Iterator[str]:
    return ("text" + str(number or "") for number in count())


def _between(a: float, b: float) -> float:
    whole = math.floor(a) + 1 if a >= 0 else math.ceil(b) - 1
    return whole if a < whole < b else (a + b) / 2


def _day_code(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def _day(code: int) -> str:
    return date.fromordinal(code).isoformat()


def _minute_code(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def _minute(code: int) -> str:
    return f"{code // 60:02}:{code % 60:02}"


def _additions(scenario: Scenario) -> Iterator[tuple[str, int | Addend]]:
    for node in scenario.graph.nodes.values():
        if isinstance(node, Set):
            yield from node.add.items()


def _constants(scenario: Scenario) -> dict[str, list[Any]]:
    """The values that the scenario names, by slot."""
    constants: dict[str, list[Any]] = defaultdict(list)
    for condition in scenario.conditions():
        for atom in atoms(condition.expression):
            constants[atom.slot] += literals(atom)
    stored = [(name, slot.default) for name, slot in scenario.slots.items()]
    for node in scenario.graph.nodes.values():
        if isinstance(node, Set):
            stored += node.values.items()
    for name, value in stored:
        if value is not None:
            constants[name].append(scenario.slots[name].fit(value))
    for _, addend in _additions(scenario):
        if isinstance(addend, Addend):
            constants[addend.slot] += map(scenario.slots[addend.slot].value_of, addend.points or ())
    return constants


def _arithmetic(scenario: Scenario) -> tuple[set[str], set[str]]:
    """The slots that an addition may lower, and those whose exact value is added to another."""
    falling, summed = set(), set()
    for name, addend in _additions(scenario):
        if isinstance(addend, int):
            extremes = [addend]
        elif addend.points is not None:
            extremes = [points * addend.times for points in addend.points.values()]
        else:
            summed.add(addend.slot)
            source = scenario.slots[addend.slot]
            bounds = (source.lowest, source.highest) if source.type == "int" else (0, 1)
            extremes = [int(bound) * addend.times for bound in bounds]
        if min(extremes, default=0) < 0:
            falling.add(name)
    return falling, summed
