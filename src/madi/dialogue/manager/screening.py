"""Screens a message for danger and for the `examples` of interrupts, with no language model."""

import re

from madi.dialogue import danger
from madi.dialogue.manager.state import Encode, Encoded, Screening
from madi.dialogue.scenario import Scenario


def request(scenario: Scenario, text: str) -> Encode | None:
    """What the encoder must read first. None if it could add nothing."""
    if not scenario.uses_encoder or _is_option(scenario, text):
        return None
    passages = danger.passages(text, scenario.metadata.language)
    return Encode(tuple(passages), _examples(scenario)) if passages else None


def screen(scenario: Scenario, text: str, encoded: Encoded) -> Screening:
    language = scenario.metadata.language
    vectors = dict(zip(_examples(scenario), encoded.examples or (), strict=False))
    matched = tuple(
        each.id
        for each in scenario.graph.interrupts
        if each.examples
        and (
            danger.matches_words(text, each.examples, language)
            or (
                encoded.passages
                and vectors
                and danger.matches_meaning(encoded.passages, [vectors[one] for one in each.examples])
            )
        )
    )
    if not scenario.danger_interrupts:
        return Screening(matched=matched)
    assessment = danger.assess(text, language, encoded.passages)
    return Screening(assessment.band, assessment.kinds, matched)


def _is_option(scenario: Scenario, text: str) -> bool:
    """Whether the message is only the author's own words for an option. It is still screened by words."""
    options = (each for slot in scenario.slots.values() for words in slot.options.values() for each in words)
    return _plain(text) in map(_plain, options)


def _plain(text: str) -> str:
    return re.sub(r"^(?:an?|the) ", "", text.strip(" .").casefold())


def _examples(scenario: Scenario) -> tuple[str, ...]:
    return tuple(example for each in scenario.graph.interrupts for example in each.examples)
