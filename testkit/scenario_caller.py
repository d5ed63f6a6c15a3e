"""Talking to the dialogue manager as the server does: through JSON, one effect at a time."""

from datetime import datetime
from pathlib import Path

import msgspec

from madi.dialogue import manager
from madi.dialogue.loading import load
from madi.dialogue.manager.state import Called, CallTool, Chat, Chatted, State, Understood, UserInput
from madi.dialogue.source import parse

EXAMPLES = Path(__file__).parents[1] / "examples"
NOW = datetime(2026, 3, 10, 10, 0)


def scenario_from(text):
    return load(parse(text).document)


def example(name):
    return scenario_from((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8"))


class Caller:
    """`reading` is the model's reply to every understanding call; without one there is no model."""

    def __init__(self, scenario, inputs=None, *, reading=None, called=None, chatted=None):
        self.scenario, self.reading = scenario, reading
        self.called, self.chatted = called or Called(ok=True), chatted or Chatted(ok=True, text="그러셨군요.")
        self.effects = []
        self._finish(manager.start(scenario, inputs, has_model=reading is not None))

    def say(self, *messages):
        for text in messages:
            self.give(UserInput(text, NOW, has_model=self.reading is not None))
        return self

    def give(self, given):
        self._finish(manager.advance(self.scenario, self.state, given))

    def effects_of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def _finish(self, move):
        self.heard = []
        while True:
            self.state = msgspec.json.decode(msgspec.json.encode(move.state), type=State)
            assert self.state == move.state
            self.heard += move.speech
            if move.effect is None:
                return
            self.effects.append(move.effect)
            move = manager.advance(self.scenario, self.state, self._outcome(move.effect))

    def _outcome(self, effect):
        if isinstance(effect, CallTool):
            return self.called
        if isinstance(effect, Chat):
            return self.chatted
        is_raw = isinstance(self.reading, str)
        return Understood(self.reading if is_raw else msgspec.json.encode(self.reading).decode())
