"""Finds an author's phrase in English speech, and tells whether the caller means it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from madi.dialogue.language.en.words import (
    VOCABULARY,
    any_entry,
    forms,
    is_noun,
    is_past,
    listed,
    next_word,
    normalise,
)
from madi.dialogue.language.grammar import Span

_GAP = r" ?(?:(?:a|an|the|my|it|them|is|are|am|was|been|really|very|so|too|quite|just|still|some|any) ){0,3}"
_UNSUITABLE = re.compile(
    r"(?: one)? (?:(?:is|does|will|would) not|is no good|is (?:bad|out|too)|i can not)\b"
)
_LOOK_BACK = 60


def _in_any_form(word: str) -> str:
    """Also with a space inside, since speech-to-text splits compounds: "tooth ache"."""
    return "(?:{})".format(
        "|".join(
            " ?".join(form) if len(form) > 5 else form for form in sorted(forms(word), key=len, reverse=True)
        )
    )


@lru_cache(maxsize=8192)
def phrase(text: str) -> re.Pattern[str]:
    words = re.findall(r"\w+", normalise(text))
    if not words:
        return re.compile("(?!)")
    senses = (after for word, after in VOCABULARY["other_senses"].items() if word in forms(words[-1]))
    not_followed = "".join(f"(?! {any_entry(after).pattern})" for after in senses)
    return re.compile(r"\b" + f":?{_GAP}".join(map(_in_any_form, words)) + rf"\b{not_followed}")


def terms(text: str) -> list[re.Pattern[str]]:
    kept = re.sub(r"\b(?:a|an|the|my|i|is|am|are)\b", "", normalise(text))
    kept = re.sub(r"\b(?:can|could) not\b", "cannot", kept)
    return [
        re.compile(r"\b(?:(?:can|could) (?:not|hardly|barely)|unable|not able)\b")
        if term == "cannot"
        else phrase(term)
        for term in re.findall(r"(?:(?:not|no) +)?\w+", kept)
    ]


def parts(text: str, start: int, end: int) -> bool:
    between = text[start:end]
    return bool(
        re.search(r"[.?]|\b(?:but|i|because)\b|(?:,|\band|\b(?:is|are) \w+) (?:my|his|her|the)\b", between)
    )


def _denial_before(text: str, start: int) -> re.Match[str] | None:
    reach = rf" (?:{listed('denial_reaches').pattern} ){{0,5}}$"
    return listed("rules_out", ending=reach).search(text, max(0, start - _LOOK_BACK), start)


def _follows_no(text: str, start: int, end: int) -> bool:
    """The "no" of "no pain" denies, while that of "no tuesday", "no fell down" or "no help me" does not."""
    word = text[start:end].partition(" ")[0]
    names_a_thing = is_noun(word) or word in ("good", "better")
    is_verb = (
        is_past(word) or next_word(text, end) in ("me", "it", "my", "the") or text[start:end].endswith(" me")
    )
    follows = re.search(r"\bno (?:more |signs? of )?$", text[max(0, start - _LOOK_BACK) : start])
    return bool(follows and names_a_thing and not is_verb)


def is_negated(text: str, start: int, end: int) -> bool:
    """Whether a value is denied, or is said not to suit."""
    return bool(
        _denial_before(text, start)
        or _follows_no(text, start, end)
        or _UNSUITABLE.match(text, end)
        or re.search(r"\b(?:any|every)\w*(?: day| time)? but (?:on |the )?$", text[:start])
    )


def is_meant(text: str, places: Sequence[Span]) -> bool:
    """A phrase is meant unless it is denied or over. "I never had pain like this" denies nothing."""
    (start, _), (_, end) = places[0], places[-1]
    after = re.split(r"[,.?]| but ", text[end : end + _LOOK_BACK])[0]
    if listed("over").match(after.strip()) and not re.search(r"\b(?:back|again|worse|numb)\b", text[end:]):
        return False
    for at, _ in places:
        denial = _denial_before(text, at)
        if denial and not any(first <= denial.start() < last for first, last in places):
            is_double = re.search(
                r"\b(?:not|never|no)\b[^,.?]*$", text[max(0, at - _LOOK_BACK) : denial.start()]
            )
            is_compared = listed("comparison").search(after) and re.search(r"never|had|felt|been", denial[0])
            if not (is_compared or (is_double and denial[0].startswith("without"))):
                return False
    return not _follows_no(text, start, end)
