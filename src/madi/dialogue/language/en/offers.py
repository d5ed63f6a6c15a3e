"""Clauses that accept an offer, ask for something else, or make a yes to it unsafe."""

import re

from madi.dialogue.language.en.clauses import is_condition, is_denial, is_request
from madi.dialogue.language.en.details import contradicts, only_repeats
from madi.dialogue.language.en.questions import YesNoQuestion
from madi.dialogue.language.en.times import without_times
from madi.dialogue.language.en.words import GRAMMAR, forms_in, listed, without_numbers, words_besides

_MAY_DECLINE = re.compile(
    r"(?:i am|we are) (?:all )?(?:fine|good|okay|all right)\b(?! with)|i will do (?:it|that)"
)


def _has_new_words(clause: str, known: str = "") -> bool:
    lists = (*GRAMMAR, "negation", "appraisal", "request", "wish", "booking", "approval")
    return not forms_in(known).issuperset(words_besides(without_numbers(without_times(clause)), *lists))


def approval(clause: str, asked: YesNoQuestion) -> bool | None:
    """The value of "that sounds right", "Friday is fine" or "please don't book it"."""
    rest = listed("agreement", "approval", "consent").sub("_", clause)
    if _MAY_DECLINE.match(clause) or not only_repeats(rest, asked.wording):
        return None
    if rest != clause:
        return None if _has_new_words(rest, asked.wording) else not is_denial(rest)
    # People repeat a detail in order to correct it, so a request says yes only if it names none.
    order = re.sub(r"^(?:you (?:can|may)|let us|do not) ", "", clause)
    is_bare = not _has_new_words(clause) and without_numbers(without_times(clause)) == clause
    verb = listed("request").match(order)
    is_what_was_offered = verb and (asked.is_read_back or verb[0] in asked.topic)
    return not is_denial(clause) if is_what_was_offered and is_bare else None


def is_change(clause: str, asked: YesNoQuestion) -> bool:
    """Whether the clause asks for something other than what was offered."""
    marker = listed("change", *["amendment"] * asked.is_read_back).search(clause)
    if marker and marker[0] not in forms_in(asked.sentence) and not is_denial(clause[: marker.start()]):
        return not re.fullmatch(r"make \w+(?: please| now| happen| so)?", clause[marker.start() :])
    is_wanted = (
        is_request(clause)
        or re.match("it is|there (?:are|will)", clause)
        or not _has_new_words(clause, asked.wording)
    )
    return (
        asked.is_read_back
        and bool(is_wanted)
        and contradicts(clause, asked.wording)
        and not is_denial(clause)
    )


def qualifies(clause: str, asked: YesNoQuestion) -> bool:
    """Whether a clause that is no answer may limit a yes beside it."""
    if is_condition(clause) or listed("obstacle", "refusal", "reservation").search(clause):
        return True
    if is_denial(listed("approval").sub("", clause)):
        return True
    if not asked.is_read_back:
        return contradicts(clause, asked.wording)
    adds_to_the_offer = is_request(clause) or listed("preposition").match(clause)
    return not only_repeats(clause, asked.wording) or bool(
        adds_to_the_offer and _has_new_words(clause, asked.wording)
    )
