"""Finding an author's words in English speech."""

import re
from collections.abc import Sequence
from functools import lru_cache

from madi.dialogue.language.grammar import Span, tidy

_IRREGULAR = [
    "take took taken", "eat ate eaten", "sleep slept", "drink drank drunk", "go went gone", "feel felt",
    "fall fell fallen", "get got gotten", "see saw seen", "speak spoke spoken", "pay paid", "buy bought",
    "come came", "make made", "break broke broken", "bleed bled", "leave left", "tooth teeth", "foot feet",
]  # fmt: skip
_FORMS = {form: forms.split() for forms in _IRREGULAR for form in forms.split()}
_GAP = r" ?(?:(?:a|an|the|my|it|them|is|are|am|was|been|really|very|so|too|quite|just|still|some|any) ){0,3}"
_NOT_BEFORE = re.compile(
    r"\b(?:not|never|cant|missed|skipped|without|except|apart from|any\w*(?: day| time)? but"
    r"|instead of|rather than|neither|nor)"
    r" (?:(?:a|an|the|my|on|at|in|for|to|it|do|be|been|make|come|want"
    r"|need|have|had|got|feel|feeling|think|i|im|its"
    r"|really|very|so|too|that|quite|yet|even|actually|any|much|like) ){0,4}$"
)
_NOT_AFTER = re.compile(
    r"(?: one)? (?:(?:is|does|will|would) not|is no good|is (?:bad|out|too)|i (?:cant|am busy))\b"
)


def normalise(text: str) -> str:
    text = re.sub(r"(?<![a-z])([ap])(?:\. ?| )m\b\.?", r"\1m", tidy(text))
    text = re.sub(r"\bcan ?not\b", "cant", text)
    text = re.sub(r"\b(do|does|did|have|has|had|is|are|was|were|could|would|should)nt\b", r"\1 not", text)
    text = re.sub(
        r"\b(\w+day|tomorrow|morning|afternoon)s (?=good|fine|ok|best|better|no|\w+ly )", r"\1 is ", text
    )
    text = re.sub(r"(?<=\d)(?=(?:kg|cm|ml|mg|lbs?)\b)", " ", text)
    text = re.sub(r"\b(?:a )?fortnights?\b", "two weeks", text).replace("every single", "every")
    text = re.sub(r"\b(hours?|kilos?|years?) and a half", r"and a half \1", text)
    text = text.replace("pain killer", "painkiller")
    text = re.sub(r"\bno (?:different|better,? (?:and )?no worse)\b", "the same", text)
    text = re.sub(r"\bok\b", "okay", text).replace("alright", "all right")
    return text.replace("o clock", "oclock").replace(" wont ", " will not ").replace(" aint ", " am not ")


def inflected(word: str) -> str:
    """A pattern for the word in any tense or number."""
    if word in _FORMS:
        return "(?:{}|{}e?(?:s|ing))".format("|".join(_FORMS[word]), _FORMS[word][0].removesuffix("e"))
    if len(word) < 4 or not word.isalpha():
        return re.escape(word) + ("s?" if len(word) == 3 else "")
    stem = re.sub(r"(?<=...)(?:ing|ed|ies|es|(?<!s)s|e|y)$", "", word)
    if stem in _FORMS:
        return inflected(stem)
    endings = "e|es|ed|ing|y|ies|ied|est" if word[-1] in "ey" else "|e|s|es|ed|ing|y|ies|ful|est"
    return f"{' ?'.join(stem)}(?:{stem[-1]}(?=ed|ing))?(?:{endings})"


@lru_cache(maxsize=8192)
def phrase(text: str) -> re.Pattern[str]:
    words = re.findall(r"\w+", normalise(text))
    return re.compile(r"\b" + f":?{_GAP}".join(map(inflected, words)) + r"\b" if words else "(?!)")


def terms(text: str) -> list[re.Pattern[str]]:
    kept = re.sub(r"\b(?:a|an|the|my|i|is|am|are)\b", "", normalise(text))
    return [phrase(term) for term in re.findall(r"(?:(?:not|cant|no) +)?\w+", kept)]


def parts(text: str, start: int, end: int) -> bool:
    return bool(re.search(r"[.?]|\b(?:but|my|his|her)\b", text[start:end]))


def is_meant(text: str, places: Sequence[Span]) -> bool:
    return not any(is_negated(text, start, places[-1][1]) for start, _ in places)


def is_negative_question(wording: str) -> bool:
    return bool(re.search(r"\b(?:not|no|never|cant)\b[^.,?]*\?", normalise(wording)))


def is_negated(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 60) : start]
    return bool(
        _NOT_BEFORE.search(before) or _NOT_AFTER.match(text, end) or _denies_noun(before, text[start:end])
    )


def _denies_noun(before: str, words: str) -> bool:
    """The "no" of "no pain" denies, while that of "no tuesday" or "no help me" does not."""
    return bool(
        re.search(r"\bno $", before)
        and re.search(r"pain|ache|fever|problem|trouble|good|^better|^worse|ing$|ness$", words)
        and not words.endswith(("morning", "evening"))
    )
