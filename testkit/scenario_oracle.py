"""What the validator should find in a generated scenario, by trying every run with plain values.

It shares no code with Madi: it reads the raw document, and Python evaluates the conditions.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

VALUES = {
    "agreed": [False, True],
    "pain": [0, 1, 2, 3],
    "meal": ["rice", "soup", "bread"],
    "score": [0, 1, 2, 3, 4, 5],
    "balance": [-2, -1, 0, 1, 2],
    "weight": [0, 0.5, 1, 1.5, 2],
    "note": ["hello", "other"],
    "day": ["2026-02-01", "2026-03-01", "2026-04-01"],
    "hour": ["08:00", "09:30", "11:00"],
    "offers": [(), ("something",)],
}


class Run(NamedTuple):
    node: str
    values: frozenset = frozenset()
    visited: frozenset = frozenset()
    handling: str | None = None
    resume: tuple | None = None
    abandoned: bool = False


class Unset:
    """Fails every test, and notes that it was read."""

    def __init__(self, reads):
        self.reads = reads

    def read(self, *_):
        self.reads.append(True)
        return False

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = read


@cache
def compiled(condition):
    return compile(re.sub(r"has\((\w+)\)", r"has('\1')", condition), "condition", "eval")


def evaluate(condition, values):
    """Whether it holds, and whether it read an unset slot."""
    reads = []
    names = dict.fromkeys(VALUES, Unset(reads)) | values
    names |= {"true": True, "false": False, "has": lambda name: values.get(name, ()) != ()}
    return bool(eval(compiled(condition), names)), bool(reads)


class Oracle:
    def __init__(self, document):
        self.slots, self.prompts, self.graph = document["slots"], document["prompts"], document["graph"]
        self.nodes = self.graph["nodes"]
        self.hearable = {
            n for node in self.nodes.values() for n in [node.get("slot"), *node.get("fills", [])]
        }
        self.main_flow, pending = set(), [self.graph["start"]]
        while pending:
            for _, branch in self.branches(pending.pop(), ""):
                if branch["to"] in self.nodes and branch["to"] not in self.main_flow:
                    self.main_flow.add(branch["to"])
                    pending += [way for way, _ in self.exits(branch["to"]).values()]
        self.explore()

    def explore(self):
        self.depths = {Run("$start"): 0}  # the fewest steps that end by entering it
        self.faults = {}  # (code, pointer): the fewest steps that show it
        self.edges = {}  # (node, event, interrupt, branch): the fewest steps that end by taking it
        self.taken, self.tried, self.fired = set(), set(), set()
        normal, busy, queue = defaultdict(set), defaultdict(set), [Run("$start")]
        for run in queue:
            faults = self.faults_on_entering(run)
            for move in self.moves(run):
                after, more, branches = self.follow(run, move)
                faults |= more
                self.taken.update(branches)
                if branches:
                    edge = (run.node, move.get("event"), move.get("interrupt"), branches[0])
                    self.edges.setdefault(edge, self.depths[run])
                if "event" not in move:
                    normal[run].add(after)
                kind = self.nodes.get(run.node, {}).get("type")
                if kind not in ("ask", "end") and (kind != "talk" or move.get("event") == "failed"):
                    busy[run].add(after)
                if after and after not in self.depths:
                    self.depths[after] = self.depths[run] + 1
                    queue.append(after)
            for fault in faults:
                self.faults.setdefault(fault, self.depths[run])
        self.endless, self.caught = set(queue), set(queue)
        while stopping := {run for run in self.endless if not busy[run] & self.endless}:
            self.endless -= stopping
        while leaving := {run for run in self.caught if not normal[run] or normal[run] - self.caught}:
            self.caught -= leaving

    def replay(self, witness):
        """The runs that a witness passes through, and the faults at its last step."""
        run, faults, _ = self.follow(Run("$start"), {"inputs": witness[0].get("inputs", {})})
        runs = [run]
        for step in witness if witness[0]["node"] != "$start" else ():
            assert step["node"] == run.node
            faults = self.faults_on_entering(run)
            move = {key: value for key, value in step.items() if key not in ("node", "inputs")}
            if move or (self.nodes[run.node]["type"] in ("say", "set")):
                assert self.allows(run, move), step
                run, more, _ = self.follow(run, move)
                faults |= more
                runs.append(run)
        return runs, faults

    def moves(self, run):
        if run.node == "$start":
            inputs = {name: slot for name, slot in self.slots.items() if slot.get("input")}
            optional = [
                name for name, slot in inputs.items() if slot["input"] == "optional" or "default" in slot
            ]
            return [{"inputs": values} for values in assignments(inputs, optional)]
        node = self.nodes[run.node]
        moves = [{}] if node["type"] in ("say", "set") else [{"event": "failed"}]
        if node["type"] == "call":
            moves += [{"result": {"data": values}} for values in assignments(node["into"], ())]
        if node["type"] == "ask":
            moves += [{"answer": value} for value in VALUES[node["slot"]]]
        if node["type"] == "talk":
            moves += [{"heard": values} for values in assignments(node["fills"], node["fills"])]
        if node["type"] in ("ask", "talk", "end"):
            moves += [{"event": "cancelled"}, {"event": "abandoned"}]
            for interrupt in self.graph["interrupts"]:
                move = {"event": "interrupt", "interrupt": interrupt["id"]}
                moves.append(move)
                for name in self.slots:
                    for value in VALUES[name] if name in interrupt.get("when", "") else ():
                        moves.append(
                            move
                            | ({"answer": value} if name == node.get("slot") else {"heard": {name: value}})
                        )
        return [move for move in moves if self.allows(run, move)]

    def allows(self, run, move):
        node = self.nodes[run.node]
        if node["type"] == "end":
            dangers = [i["id"] for i in self.graph["interrupts"] if "danger" in i]
            return move in [{"event": "interrupt", "interrupt": name} for name in dangers]
        if run.abandoned and node["type"] in ("ask", "talk"):
            return False
        if "answer" in move and "from" in node:
            items = dict(run.values).get(node["from"], ())
            if move["answer"] not in items and "something" not in items:
                return False
        heard = self.heard(run, move)
        if move.get("event") == "interrupt" and not heard:
            interrupt = next(i for i in self.graph["interrupts"] if i["id"] == move["interrupt"])
            has_words = interrupt.keys() & {"danger", "phrases", "examples"}
            return bool(has_words) and interrupt["id"] != run.handling
        for interrupt in self.graph["interrupts"]:
            when = interrupt.get("when", "")
            about = [name for name in heard if name in when and name in self.hearable]
            if about and interrupt["id"] != run.handling and evaluate(when, heard)[0]:
                return move.get("interrupt") == interrupt["id"]
        return "interrupt" not in move

    def heard(self, run, move):
        return {self.nodes[run.node]["slot"]: move["answer"]} if "answer" in move else move.get("heard", {})

    def faults_on_entering(self, run):
        node, here, values = self.nodes.get(run.node), f"/graph/nodes/{run.node}", dict(run.values)
        if node is None:
            return set()
        if run.abandoned and node["type"] in ("ask", "talk"):
            return {("no-way-to-end", here)}
        faults = set()
        for index, rule in enumerate(
            self.graph.get("rules", []) if node["type"] in ("ask", "talk", "end") else []
        ):
            holds, misread = evaluate(rule["if"], values)
            if misread:
                faults.add(("unset-read", f"/graph/rules/{index}/if"))
            if holds and rule["visits"] not in run.visited:
                faults.add(("rule-broken", f"/graph/rules/{index}"))
        for key in ("prompt", "confirm"):
            spoken = set(re.findall(r"\{(\w+)\}", str(self.prompts.get(node.get(key)))))
            if spoken - {*values, node["slot"] if key == "confirm" and spoken else None}:
                faults.add(("unset-read", f"{here}/{key}"))
        if "from" in node and not values.get(node["from"]):
            faults.add(("unset-read", f"{here}/from"))
        for index, name in enumerate(node.get("with", [])):
            if not name.endswith("?") and name not in values:
                faults.add(("unset-read", f"{here}/with/{index}"))
        values |= node.get("values", {})
        for name, addend in node.get("add", {}).items():
            if values.get(name) is None or (isinstance(addend, dict) and values.get(addend["slot"]) is None):
                faults.add(("unset-read", f"{here}/add/{name}"))
        return faults

    def follow(self, run, move):
        """The run after a move (None if it is over), the faults on the way, and the branches taken."""
        values, event = dict(run.values), move.get("event")
        if run.node == "$start":
            values = {name: slot.get("default") for name, slot in self.slots.items()} | move["inputs"]
            return self.leave(run, values, self.graph["start"], "/graph/start")
        node, heard = self.nodes[run.node], self.heard(run, move)
        values |= heard | move.get("result", {}).get("data", {}) | node.get("values", {})
        for name, addend in node.get("add", {}).items():
            if isinstance(addend, dict):
                source = values.get(addend["slot"])
                worth = addend["points"].get(str(source).lower(), 0) if "points" in addend else source or 0
                addend = worth * addend["times"]
            total = (values.get(name) or 0) + addend
            values[name] = sorted([self.slots[name]["min"], total, self.slots[name]["max"]])[1]
        if event == "interrupt":
            index = [interrupt["id"] for interrupt in self.graph["interrupts"]].index(move["interrupt"])
            if heard:
                self.fired.add(index)
            if node["type"] == "end":
                run = run._replace(handling=None, abandoned=False)
            run = run._replace(handling=move["interrupt"], resume=(run.node, run.handling, "answer" in move))
            way = self.graph["interrupts"][index]["to"], f"/graph/interrupts/{index}/to"
        elif event in ("cancelled", "abandoned"):
            resume = (run.node, run.handling, False) if event == "cancelled" else None
            run = run._replace(handling=None, resume=resume, abandoned=event == "abandoned")
            key = event if event in self.graph else "cancelled"
            way = (self.graph[key], f"/graph/{key}") if key in self.graph else None
        else:
            way = self.exits(run.node).get(event or "next")
        return self.leave(run, values, *way) if way else (None, set(), [])

    def leave(self, run, values, way, pointer):
        values = {name: hashable(value) for name, value in values.items() if value is not None}
        faults = set()
        self.tried.add(pointer)
        for at, branch in self.branches(way, pointer):
            holds, misread = evaluate(branch.get("if", "true"), values)
            if misread:
                faults.add(("unset-read", f"{at}/if"))
            if holds:
                break
        else:
            return None, faults or {("not-exhaustive", pointer)}, []
        to, handling = branch["to"], run.handling
        if to == "$resume":
            if run.resume is None:
                return None, faults | {("bad-resume", at)}, [at]
            to, handling, answered = run.resume
            if answered and self.nodes[to]["slot"] in values:
                waiting = run._replace(handling=handling, resume=None)
                after, more, branches = self.leave(waiting, values, *self.exits(to)["next"])
                return after, faults | more, [at, *branches]
        waits = self.nodes[to]["type"] in ("ask", "talk")
        visited = run.visited | ({to} & {rule["visits"] for rule in self.graph.get("rules", [])})
        handling = None if waits and to in self.main_flow else handling
        after = Run(
            to, frozenset(values.items()), visited, handling, None if waits else run.resume, run.abandoned
        )
        return after, faults, [at]

    def exits(self, name):
        node = self.nodes[name]
        exits = {key: (node[key], f"/graph/nodes/{name}/{key}") for key in ("next", "failed") if key in node}
        if node["type"] in ("ask", "call", "talk") and "failed" in self.graph:
            exits.setdefault("failed", (self.graph["failed"], "/graph/failed"))
        return exits

    def branches(self, way, pointer):
        if isinstance(way, str):
            return [(pointer, {"to": way})]
        return [(f"{pointer}/{index}", branch) for index, branch in enumerate(way)]


def assignments(names, optional):
    choices = [VALUES[name] + [None] * (name in optional) for name in names]
    return [
        {n: v for n, v in zip(names, chosen, strict=True) if v is not None} for chosen in product(*choices)
    ]


def hashable(value):
    return tuple(item["value"] for item in value) if isinstance(value, list) else value
