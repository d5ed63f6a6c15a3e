"""Talking to the dialogue manager as the server does: through JSON, one effect at a time."""

from datetime import datetime
from pathlib import Path

import msgspec

from madi.dialogue import manager
from madi.dialogue.loading import load
from madi.dialogue.manager.state import (
    Called,
    CallTool,
    Chat,
    Chatted,
    Encode,
    Encoded,
    State,
    Understood,
    UserInput,
)
from madi.dialogue.source import parse

EXAMPLES = Path(__file__).parents[1] / "examples"
NOW = datetime(2026, 3, 10, 10, 0)


def scenario_from(text):
    return load(parse(text).document)


def example(name):
    return scenario_from((EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8"))


class Caller:
    """`reading` is the model's reply to every understanding call; without one there is no model.

    `encode` gives the vectors of some texts; without it there is no encoder.
    """

    def __init__(
        self, scenario, inputs=None, *, reading=None, called=None, chatted=None, encode=None, opening=None
    ):
        self.scenario, self.reading = scenario, reading
        self.called, self.chatted = called or Called(ok=True), chatted or Chatted(ok=True, text="그러셨군요.")
        self.encode, self.effects, self.remarks = encode, [], []
        self._finish(
            manager.start(scenario, inputs, has_model=reading is not None, has_opening=bool(opening))
        )
        if opening:
            self.say(opening, timing="opening")

    def say(self, *messages, timing="timely"):
        for text in messages:
            self.give(UserInput(text, NOW, self.reading is not None, timing))
        return self

    def give(self, given):
        self._finish(manager.advance(self.scenario, self.state, given))
        return self

    def effects_of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def _finish(self, move):
        self.heard = []
        while True:
            self.state = msgspec.json.decode(msgspec.json.encode(move.state), type=State)
            assert self.state == move.state
            self.heard += move.speech
            self.remarks += move.remarks
            if move.effect is None:
                return
            if not isinstance(move.effect, Encode):
                self.effects.append(move.effect)
            move = manager.advance(self.scenario, self.state, self._outcome(move.effect))

    def _outcome(self, effect):
        if isinstance(effect, CallTool):
            return self.called
        if isinstance(effect, Chat):
            return self.chatted
        if isinstance(effect, Encode):
            return (
                Encoded(*map(self.encode, (effect.passages, effect.examples))) if self.encode else Encoded()
            )
        is_raw = isinstance(self.reading, str)
        return Understood(self.reading if is_raw else msgspec.json.encode(self.reading).decode())
