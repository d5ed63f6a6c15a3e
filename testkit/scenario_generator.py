"""Small random scenarios. All load; about half are valid, and the rest have faults that take a proof."""

import random

SLOTS = {
    "agreed": {"type": "bool"},
    "pain": {"type": "int", "min": 0, "max": 3},
    "meal": {"type": "choice", "options": {"rice": ["rice"], "soup": ["soup"], "bread": ["bread"]}},
    "score": {"type": "int", "min": 0, "max": 5},
    "balance": {"type": "int", "min": -2, "max": 2},
    "weight": {"type": "number", "min": 0, "max": 2},
    "note": {"type": "text"},
    "day": {"type": "date"},
    "hour": {"type": "time"},
    "offers": {"type": "list"},
}
# The only values that a generated scenario names.
LITERALS = {
    "agreed": [False, True],
    "pain": [0, 1, 2, 3],
    "meal": ["rice", "soup", "bread"],
    "score": [0, 1, 2, 3],
    "balance": [-2, -1, 0, 1, 2],
    "weight": [0, 1, 2],
    "note": ["hello"],
    "day": ["2026-03-01"],
    "hour": ["09:30"],
}


def generate_scenario(seed):
    return _Generator(random.Random(seed)).document()


class _Generator:
    def __init__(self, rng):
        self.rng = rng
        self.carelessness = rng.choice([0, 0.03, 0.1, 0.4])
        self.slots = {name: dict(SLOTS[name]) for name in rng.sample(sorted(SLOTS), rng.randint(2, 3))}
        self.scalars = [name for name in self.slots if name != "offers"]
        self.numbers = [name for name in self.slots if SLOTS[name]["type"] == "int"]
        self.flow = [f"n{index}" for index in range(rng.randint(2, 6))]
        self.prompts = {"plain": "Hello.", "sure": "Is that right?", "chat": {"llm": "Chat."}}
        self.certain = set()  # slots that start set, and that only a careless node clears

    def chance(self, probability):
        return self.rng.random() < probability

    def slips(self):
        return self.chance(self.carelessness)

    def document(self):
        rng = self.rng
        for name in self.scalars:
            start = rng.choice(["unset", "unset", "default", "default", "required", "optional"])
            if start == "default":
                self.slots[name] |= {"default": rng.choice(LITERALS[name]), "input": self.chance(0.3)}
            elif start != "unset":
                self.slots[name]["input"] = True if start == "required" else "optional"
            if start in ("default", "required"):
                self.certain.add(name)
        nodes = {name: self.node([*self.flow[index + 1 :], "done"]) for index, name in enumerate(self.flow)}
        nodes["done"] = {"type": "end", "outcome": "completed", "prompt": self.prompt()}
        nodes["stop"] = {"type": "end", "outcome": "failed"}
        nodes["aside"] = self.node(["$resume"], kinds=["say", "set", "call"])
        nodes["detour"] = self.node(["done", "check", *self.flow])
        nodes["check"] = self.node(["stop", self.flow[0]], kinds=["ask"])
        graph = {"start": "n0" if self.chance(0.8) else self.exit(self.flow), "nodes": nodes}
        if not self.slips():
            graph["failed"] = self.exit(["stop"])
        if self.chance(0.4):
            graph["cancelled"] = self.exit(["stop", "aside", "check"] if self.chance(0.4) else ["stop"])
        if self.chance(0.3) or (graph.get("cancelled", "stop") != "stop" and not self.slips()):
            graph["abandoned"] = self.exit(["stop", "done"])
        graph["interrupts"] = [self.interrupt(index) for index in range(rng.randint(0, 3))]
        if self.chance(0.3):
            visits = rng.choice([*self.flow, "aside"]) if self.carelessness else "n0"
            graph["rules"] = [{"if": self.condition(), "visits": visits}]
        return {"metadata": {"language": "en"}, "slots": self.slots, "prompts": self.prompts, "graph": graph}

    def interrupt(self, index):
        interrupt = {"id": f"i{index}", "to": self.exit(["aside", "aside", "detour", "stop"])}
        if self.chance(0.5):
            interrupt["when"] = self.comparison(self.rng.choice(self.scalars))
        if "when" not in interrupt or self.chance(0.2):
            interrupt["phrases"] = [["mayday", "zebra", "quasar"][index]]
            if index == 1:
                interrupt["examples"] = interrupt.pop("phrases")
            if self.chance(0.3):
                interrupt["danger"] = [True, ["injury"], ["medical", "hazard"]][index]
        return interrupt

    def node(self, onward, kinds=("say", "ask", "ask", "ask", "set", "set", "call", "talk")):
        rng = self.rng
        kind = rng.choice(kinds)
        loops = kind == "ask" and self.chance(0.25)
        node = {"type": kind, "next": self.exit([*onward, *self.flow] if loops else onward)}
        if kind in ("say", "ask"):
            node["prompt"] = self.prompt()
        if kind == "ask":
            node |= {"slot": rng.choice(self.scalars), "tries": rng.randint(1, 3)}
            if self.chance(0.15):
                node["confirm"] = self.prompt() if self.slips() else "sure"
            if "offers" in self.slots and self.chance(self.carelessness * 2):
                node["from"] = "offers"
        elif kind == "set":
            node |= self.changes()
        elif kind == "call":
            passed = rng.choice(sorted(self.slots))
            node["tool"] = "lookup"
            node["with"] = [passed if self.readable(passed) else passed + "?"]
            node["into"] = {name: f"data.{name}" for name in self.slots if self.chance(0.4)}
        elif kind == "talk":
            node |= {"prompt": "chat", "turns": 1, "fills": [n for n in self.scalars if self.chance(0.4)]}
        if kind in ("ask", "call", "talk") and self.chance(0.4):
            node["failed"] = self.exit(onward)
        return node

    def changes(self):
        rng = self.rng
        name = rng.choice(self.scalars)
        cleared = self.chance(0.3) and (name not in self.certain or self.slips())
        changes = (
            {"values": {name: None if cleared else rng.choice(LITERALS[name])}} if self.chance(0.5) else {}
        )
        targets = [name for name in self.numbers if self.readable(name)]
        if targets:
            target, addend = rng.choice(targets), rng.choice([1, 1, 2, -1])
            sources = [n for n in self.slots if n in (*self.numbers, "agreed", "meal") and n != target]
            if sources and self.readable(source := rng.choice(sources)):
                addend = {"slot": source, "times": addend}
                if source == "meal" or self.chance(0.3):
                    keys = rng.sample(LITERALS[source], 2)
                    addend["points"] = {str(key).lower(): rng.randint(0, 3) for key in keys}
            changes["add"] = {target: addend}
        return changes

    def readable(self, name):
        return name in self.certain or self.slips()

    def prompt(self):
        name = self.rng.choice(self.scalars)
        if self.chance(0.6) or not self.readable(name):
            return "plain"
        self.prompts[name] = ["Hello.", f"It is {{{name}}}."]
        return name

    def exit(self, targets):
        def target():
            if self.slips():
                return self.rng.choice([*self.flow, *self.flow, "$resume", "aside"])
            return targets[0] if self.chance(0.5) else self.rng.choice(targets)

        if self.chance(0.55):
            return target()
        branches = [{"if": self.condition(), "to": target()} for _ in range(self.rng.randint(1, 2))]
        return branches if self.slips() else [*branches, {"to": target()}]

    def condition(self, depth=2):
        if depth and self.chance(0.3):
            left, word = self.condition(depth - 1), self.rng.choice(["and", "or"])
            return f"({left}) {word} ({self.condition(depth - 1)})"
        if depth and self.chance(0.15):
            return f"not ({self.condition(depth - 1)})"
        name = self.rng.choice(sorted(self.slots))
        if name == "offers" or self.chance(0.15):
            return f"has({name})"
        return self.comparison(name) if self.readable(name) else f"has({name}) and {self.comparison(name)}"

    def comparison(self, name):
        rng = self.rng
        first, second = (repr(rng.choice(LITERALS[name])).lower() for _ in range(2))
        if name == "agreed" and self.chance(0.6):
            return name
        if self.chance(0.15):
            return f"{name} in [{first}, {second}]"
        ordered = name not in ("agreed", "meal", "note")
        return f"{name} {rng.choice(['==', '!=', '<', '<=', '>', '>='] if ordered else ['==', '!='])} {first}"
