"""Sentences that answer a yes/no question without a yes or no: "I did", "I took my pills", "I forgot".

Each function gives None unless it accounts for every word, so a word of the question in a sentence about
something else says nothing.
"""

import re
from collections.abc import Sequence

from madi.dialogue.language.en.clauses import is_denial
from madi.dialogue.language.en.dates import without_dates
from madi.dialogue.language.en.questions import YesNoQuestion
from madi.dialogue.language.en.times import without_times
from madi.dialogue.language.en.words import (
    GRAMMAR,
    VOCABULARY,
    any_entry,
    forms,
    forms_in,
    listed,
    with_usual_words,
    words_besides,
)

_SHORT_ANSWER = re.compile(
    r"(?:not )?(?:(?:i|we|it|there|he|she|they|sure|all) )?(?:(?:\w+ly|always|sure|just|already|never) )?"
    r"(?P<verb>did|do|does|done|have|has|had|am|is|are|was|were|can|could|will|would)\b(?P<rest>.*)"
)
_STANDS_FOR_THE_QUESTION = re.compile(r"\b(?:it|them|that|one|any|anything|some|done|had|been|have|do)\b")
_AUXILIARIES = [{"do", "does"}, {"have", "has"}, {"am", "is", "are"}, {"was", "were"}, {"can"}, {"will"}]
_TENSE = re.compile(
    r"\b(?:was|were|had|have|got|already|will|would|can|could|should|may|must|to(?! the| my| a))\b"
)


def short_answer(clause: str, asked: YesNoQuestion) -> bool | None:
    """The value of "I did" or "it isn't", if its verb suits the question."""
    match = _SHORT_ANSWER.fullmatch(clause)
    if not match or listed("falls_short").search(clause):
        return None
    rest = match["rest"]
    if is_denial(clause) or (asked.is_past and re.search(r"\b(?:had|did|done)\b", clause)):
        rest = _STANDS_FOR_THE_QUESTION.sub("", rest)
    says_more = words_besides(rest, "filler", "degree", "circumstance", "negation")
    if says_more or re.search(r"\b(?:well|enough|sorry)\b", rest) or _is_partial(clause, asked):
        return None
    suitable = set(re.findall(r"\w+", asked.sentence)).union({"do", "does"})
    suitable = suitable.union(*(group for group in _AUXILIARIES if group & suitable))
    if asked.is_past:
        suitable |= {"did", "done", "have", "has", "had"} | ({"can", "could"} if is_denial(clause) else set())
    elif asked.is_offer:
        suitable |= {"am", "is", "are", "can", "will", "would"}
    return not is_denial(clause) if match["verb"] in suitable else None


def _is_partial(clause: str, asked: YesNoQuestion) -> bool:
    """Asked whether they ate, "I didn't eat much" and "I only ate a bit" are neither a yes nor a no."""
    words = (
        listed("partial").findall(clause.replace(" at all", ""))
        if is_denial(clause)
        else re.findall(r"\bonly\b", clause)
    )
    return any(word not in asked.sentence.split() for word in words)


def echo(clause: str, asked: YesNoQuestion, cues: Sequence[str]) -> bool | None:
    """The value of a sentence in the question's own words."""
    clause = with_usual_words(without_times(clause))
    frame = "wish" if asked.is_offer else "intention"
    said = set(
        words_besides(clause, *GRAMMAR, "negation", "subject", "circumstance", "light_verb", "badly", frame)
    )
    covered = [bool(said & forms(word)) for word in asked.topic]
    unknown = said - forms_in(with_usual_words(" ".join([*asked.topic, *cues, "fine"])))
    if unknown or not any(covered) or _is_partial(clause, asked) or listed("conjunction").match(clause):
        return None
    is_of_the_caller = re.match(r"(?:i|we)\b", clause)
    if is_of_the_caller and asked.is_about_another:
        return None
    if (
        is_of_the_caller
        and asked.offers_a_service
        and not (listed("wish").search(clause) or is_denial(clause))
    ):
        return None  # "I'll call her" does not accept "shall I call her?"
    negations = len(listed("negation", "badly").findall(clause))
    if negations:
        denies_the_point = covered[0] or "fine" in said or re.search(r"\b(?:no|any)\b", clause)
        return False if negations == 1 and denies_the_point else None
    if asked.is_past and listed("intention").search(clause):
        return False if covered[0] and not _leads_elsewhere(clause, asked, "particle") else None
    if not _is_in_the_tense_asked(clause, asked):
        return None
    if "fine" in asked.topic:  # asked whether they slept well, "I slept" is no answer, and "very well" is one
        return True if "fine" in said else None
    is_elsewhere = _leads_elsewhere(clause, asked, "particle" if all(covered) else "preposition")
    return True if covered[0] and not is_elsewhere else None


def _leads_elsewhere(clause: str, asked: YesNoQuestion, name: str) -> bool:
    """Whether it has a word of this list that the question lacks: "I went back", "I live with them"."""
    rest = listed("circumstance", "degree").sub("", re.sub(r"\bat _+", "", clause))
    return not set(listed(name).findall(rest)) <= set(asked.sentence.split())


def _is_in_the_tense_asked(clause: str, asked: YesNoQuestion) -> bool:
    allowed = set(asked.sentence.split())
    if asked.is_offer:
        allowed |= {"will", "would", "can", "could", "to"}
    else:
        allowed |= {"have", "got", "already"} | ({"was", "were", "had"} if asked.is_past else set())
    is_under_way = asked.is_past and re.search(r"\b(?:am|are|is) (?:just )?\w+ing\b", clause)
    return not is_under_way and allowed.issuperset(_TENSE.findall(clause))


def excuse(clause: str, asked: YesNoQuestion, cues: Sequence[str]) -> bool | None:
    """Of something to be done, "I forgot" and "I'll do it later" say no, and "I never miss it" yes."""
    if not asked.is_past or listed("lapse").search(asked.sentence):
        return None
    unknown = set(
        words_besides(
            clause, *GRAMMAR, "negation", "circumstance", "light_verb", "lapse", "not_yet", "intention"
        )
    )
    if unknown - forms_in(" ".join([*asked.topic, *cues])):
        return None
    if listed("lapse").search(clause):
        return is_denial(clause)
    is_put_off = listed("intention").search(clause) and re.search(
        r"\b(?:do (?:it|that)|later|to$|in a)\b", clause
    )
    return False if is_put_off or listed("not_yet").search(clause) else None


def idiom(clause: str, asked: YesNoQuestion) -> bool | None:
    """The value of an answer that the vocabulary lists for such a question, as "plenty" is for "enough?"."""
    if is_denial(clause) or is_about_another_day(clause, asked):
        return None
    for each in VOCABULARY["idioms"]:
        if any_entry(each["asked"]).search(asked.sentence) and any_entry(each["said"]).search(clause):
            return bool(each["means"])
    return None


def is_about_another_day(clause: str, asked: YesNoQuestion) -> bool:
    clause = listed("circumstance").sub("", clause)
    if without_dates(clause) == clause:
        return bool(listed("other_time").search(clause)) and not listed("spans_days").search(asked.sentence)
    return not listed("spans_days").search(asked.sentence) or "tomorrow" in clause
