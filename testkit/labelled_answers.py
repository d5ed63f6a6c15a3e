"""Putting a table of labelled answers to the dialogue manager, one question at a time."""

from datetime import datetime

from madi.dialogue import manager
from madi.dialogue.loading import load
from madi.dialogue.manager.state import UserInput
from madi.dialogue.source import parse

NOW = datetime(2026, 3, 10, 10, 0)


def labelled_answers(path):
    """Yields a group, a function from a message to the value stored, a message and its label."""
    for group in parse(path.read_text("utf-8")).document:
        ask = {"type": "ask", "slot": "answer", "prompt": "question", "next": "done", "failed": "done"}
        slots, inputs = {"answer": group["slot"]}, {}
        if "items" in group:
            ask["from"], slots["items"], inputs["items"] = (
                "items",
                {"type": "list", "input": True},
                group["items"],
            )
        scenario = load(
            {
                "metadata": {"language": group["language"]},
                "slots": slots,
                "prompts": {"question": group["question"]},
                "graph": {"start": "ask", "nodes": {"ask": ask, "done": {"type": "end"}}},
            }
        )
        asking = manager.start(scenario, inputs).state

        def stored(text, scenario=scenario, asking=asking):
            return manager.advance(scenario, asking, UserInput(text, NOW)).state.slots.get("answer")

        for text, label in group["answers"].items():
            yield group, stored, text, label
