"""Putting labelled answers to the dialogue manager, one question at a time."""

from datetime import datetime

from madi.dialogue import manager
from madi.dialogue.loading import load
from madi.dialogue.manager.state import UserInput
from madi.dialogue.source import parse

NOW = datetime(2026, 3, 10, 10, 0)


def asking(language, slot, question, items=None):
    """Returns a function from an answer to this question to the value stored, or None."""
    ask = {"type": "ask", "slot": "answer", "prompt": "question", "next": "done", "failed": "done"}
    slots, inputs = {"answer": slot}, {}
    if items:
        ask["from"], slots["items"], inputs["items"] = "items", {"type": "list", "input": True}, items
    scenario = load(
        {
            "metadata": {"language": language},
            "slots": slots,
            "prompts": {"question": question},
            "graph": {"start": "ask", "nodes": {"ask": ask, "done": {"type": "end"}}},
        }
    )
    waiting = manager.start(scenario, inputs).state

    def stored(text, now=NOW):
        return manager.advance(scenario, waiting, UserInput(text, now)).state.slots.get("answer")

    return stored


def labelled_answers(path):
    """Yields a group, a function from a message to the value stored, a message and its label."""
    for group in parse(path.read_text("utf-8")).document:
        stored = asking(group["language"], group["slot"], group["question"], group.get("items"))
        for text, label in group["answers"].items():
            yield group, stored, text, label
