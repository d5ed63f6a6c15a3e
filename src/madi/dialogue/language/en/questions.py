"""What the rules can tell from the wording of an English yes/no question."""

import re
from dataclasses import dataclass
from functools import lru_cache

from madi.dialogue.language.en.clauses import is_question
from madi.dialogue.language.en.details import details
from madi.dialogue.language.en.words import (
    GRAMMAR,
    listed,
    next_word,
    normalise,
    with_usual_words,
    words_besides,
)

_INVERSION = re.compile(
    r"(?:^|, |\b(?:and|so|now) )(?P<verb>did|do|does|have|has|had|is|are|was|were)(?: not)?"
    r" (?P<subject>you|your|he|she|there|anyone)\b"
)
_NEGATIVE = re.compile(r"\b(?:(?<!or )not|never|(?:^|(?<=have )|(?<=is )|(?<=so ))(?:no|nothing))\b")


@dataclass(frozen=True)
class YesNoQuestion:
    wording: str
    sentence: str
    """The sentence of the wording that asks."""
    topic: tuple[str, ...]
    """The sentence's words of substance, the main one first: "take", "tablets"."""
    is_offer: bool
    """It asks for consent, not for a fact."""
    is_read_back: bool
    """It is an offer whose details are to be confirmed."""
    is_past: bool
    is_negative: bool
    is_about_another: bool
    """As "is your wife well?" is."""

    @property
    def offers_a_service(self) -> bool:
        """As "shall I call her?" does, unlike "can you come?"."""
        return self.is_offer and not re.search(r"\b(?:can|could|will) you\b", self.sentence)


@lru_cache(maxsize=4096)
def parse(written: str) -> YesNoQuestion:
    wording = normalise(written)
    sentences = [each.strip() for each in re.findall(r"[^.?]+\??", wording)] or [""]
    sentence = next((each for each in sentences if each.endswith("?")), sentences[-1])
    inversion = _INVERSION.search(sentence)
    topic = words_besides(
        with_usual_words(sentence), *GRAMMAR, "circumstance", "light_verb", "negation", "offer", "calendar"
    )
    if re.match(r"(?:is|are) (?:your|the) ", sentence):  # "Is your knee swollen?" asks about the swelling
        topic.reverse()
    is_statement = not (sentence.endswith("?") or is_question(sentence))
    asks_a_fact = inversion or re.match(r"(?:any|no|still|feeling)\b", sentence)
    lists_details = not asks_a_fact and (is_statement or bool(details(wording)))
    asks_approval = not asks_a_fact and listed("approval", "agreement", "modal").search(sentence)
    is_offer = bool(listed("offer").search(sentence) or asks_approval or lists_details)
    names_nothing = not words_besides(" ".join(topic), "request", "booking", "approval", "consent")
    is_read_back = lists_details or names_nothing or bool(listed("read_back").search(wording))
    return YesNoQuestion(
        wording,
        sentence,
        tuple(topic),
        is_offer,
        is_read_back=is_offer and is_read_back,
        is_past=bool(inversion and inversion["verb"] in ("did", "have", "has", "was", "were")),
        is_negative=bool(_NEGATIVE.search(sentence)),
        is_about_another=bool(inversion and _names_another_person(inversion)),
    )


def _names_another_person(inversion: re.Match[str]) -> bool:
    owned = next_word(inversion.string, inversion.end()) if inversion["subject"] == "your" else ""
    return bool(listed("other_person").fullmatch(owned or inversion["subject"]))


def is_negative_question(wording: str) -> bool:
    return parse(wording).is_negative
