"""English numbers, in words or digits."""

import re
from collections.abc import Iterator

from madi.dialogue.language.grammar import MIDDLE, Mention, Question

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_ORDINALS |= {
    re.sub("y$", "ie", word) + "th": value
    for word, value in _VALUES.items()
    if value not in (0, *_ORDINALS.values())
}

_DIGIT = "|".join(_SMALL[1:10])
BELOW_HUNDRED = rf"(?:(?:{'|'.join(_TENS)})(?: (?:{_DIGIT}))?|{'|'.join(reversed(_SMALL))})(?=\b|ish)"
ORDINAL = rf"(?:(?:twenty |thirty )?(?:{'|'.join(_ORDINALS)})|\d\d?(?:st|nd|rd|th))\b"
_BELOW_THOUSAND = rf"(?:(?:a|{_DIGIT}) hundred(?: (?:and )?{BELOW_HUNDRED})?|{BELOW_HUNDRED})"
_SPOKEN_HUNDREDS = (  # one forty two, two oh five
    rf"(?:one|two|three) (?:oh (?:{_DIGIT})\b|(?!(?:{_DIGIT}|zero)\b){BELOW_HUNDRED})"
)
_NUMBER = re.compile(
    r"(?<![\w.:/])(?P<minus>-|minus |negative )?"
    rf"(?P<whole>\d{{1,15}}(?:\.\d{{1,6}})?|(?:a|{_BELOW_THOUSAND}) thousand(?: (?:and )?{_BELOW_THOUSAND})?"
    rf"|{_SPOKEN_HUNDREDS}|{_BELOW_THOUSAND}|(?:half )?a dozen|once|twice|nought|^none(?! of)"
    rf"|(?:not (?:once|(?:had|have|got) any)$))"
    rf"(?: point(?P<decimals>(?: (?:{_DIGIT}|zero|oh|\d)){{1,6}})"
    rf"|(?P<half> and a half))?(?:ish)?(?![\w:]|[./]\d)"
)
_SCALE = re.compile(r"(?: out of |/)(?:ten|five|10|5|100|a hundred)\b|\b(?:scale of|from) \w+ to \w+")
_BOUND_BEFORE = re.compile(
    r"\b(?:than|over|under|above|below|at least|at most|(?<!gone )(?<!went )up to|between"
    r"|nearly|almost|pushing|not as \w+ as) (?:an? )?$"
)
_BOUND_AFTER = re.compile(
    r" (?:or (?:more|less|above|below)|plus|something|dozen|hundred|million"
    rf"|(?:adults?|people) (?:and|plus) (?:an?|\d+|{BELOW_HUNDRED}))\b"
)
_PEOPLE = "people|guests|party"
_ONLY_ME = re.compile(r"(?:its |itll be )?(?:just|only) (?:me|myself)")
_PRONOUN_ONE = re.compile(
    r"\b(?:(?<!just )(?<!only )the|this|that|which|no|any|every|each|last|next|first|(?:a|the) \w+) $"
)
_NOT_A_UNIT = re.compile(
    r"or|to|and|no|not|i|id|im|its|it|is|of|out|for|at|on|in|now|today"
    r"|please|thanks?|even|same|maybe|probably|actually|sorry"
    r"|but|so|this|right|dear|then|would|will|um|uh|points?|ish|love|yesterday|last|when|because|if|my|the|that|since|with|as|all|s?he|they|we|you|\w+ly|\w+(?<!morn)(?<!even)(?<!serv)(?<!build)ing"
)
_POSITION = re.compile(
    rf"\b(?:(?P<last>last|latest|latter|final)(?! (?:week|month|time))|(?P<first>earliest|soonest|former)"
    r"|(?P<middle>middle)"
    rf"|(?<!a )(?<!one )(?P<ordinal>{ORDINAL})(?! (?:to |from )?last| of)|(?:number"
    rf"|option) (?P<numbered>\d\d?\b|{BELOW_HUNDRED}))"
)


def value_of(words: str) -> float:
    """Of a cardinal or ordinal that one of this module's patterns matched."""
    if digits := re.match(r"[\d.]+", words):
        return float(digits[0])
    if words.startswith("not "):
        return 0
    if words == "half a dozen":
        return 6
    if re.fullmatch(_SPOKEN_HUNDREDS, words):
        words = words.replace(" ", " hundred ", 1)
    named = _VALUES | _ORDINALS | {"dozen": 12, "once": 1, "twice": 2}
    total = group = 0
    for word in words.split():
        if word == "thousand":
            total, group = (group or 1) * 1000, 0
        else:
            group = (group or 1) * 100 if word == "hundred" else group + named.get(word, 0)
    return total + group


def _counts_something_else(following: str, question: Question) -> bool:
    unit = re.match(r" (?:(?:big|small|large|full|whole) )?([a-z]+)", following)
    if not unit or _NOT_A_UNIT.fullmatch(unit[1]) or unit[1] in _VALUES:
        return False
    known = " ".join([question.wording.lower(), *question.cues])
    if re.search(r"\b(?:old|age)\b", known):
        known += " year"
    if "temperature" in known:
        known += " degree"
    if re.search("glass|cup", known):
        known += " glasses cups"
    if re.search(r"kilo|\bkg", known):
        known += " kilograms kg"
    if re.search("tablet|pill", known):
        known += " tablets pills"
    if re.search(_PEOPLE, known):
        known += " people person guest adult"
    return unit[1].removesuffix("s") not in known


def numbers(text: str, question: Question) -> Iterator[Mention]:
    if re.search(_PEOPLE, question.wording) and (alone := _ONLY_ME.fullmatch(text)):
        yield Mention(*alone.span(), 1)
    text = _SCALE.sub(lambda scale: " " * len(scale[0]), text)
    for match in _NUMBER.finditer(text):
        before, after = text[max(0, match.start() - 30) : match.start()], text[match.end() : match.end() + 30]
        if (match["whole"] == "one" and _PRONOUN_ONE.search(before)) or re.search(
            r"\b(?:at|since|till|until) $", before
        ):
            continue
        if match["whole"] in ("once", "twice") and not re.search("times|often", question.wording):
            continue
        if _BOUND_BEFORE.search(before) or _BOUND_AFTER.match(after):
            yield Mention(*match.span(), None)
        elif not _counts_something_else(after, question):
            value = value_of(match["whole"]) + (0.5 if match["half"] else 0)
            if match["decimals"]:
                value += float(
                    "0." + "".join(str(int(value_of(digit))) for digit in match["decimals"].split())
                )
            yield Mention(*match.span(), round(-value if match["minus"] else value, 6))


def ordinals(text: str) -> Iterator[Mention]:
    for match in _POSITION.finditer(text):
        counted = match["ordinal"] or match["numbered"]
        named = -1 if match["last"] else MIDDLE if match["middle"] else 1
        position = int(value_of(counted)) if counted else named
        from_the_end = match["last"] and re.search(
            r"\b(?:second|next|third) (?:to |from )?$", text[: match.start()]
        )
        yield Mention(*match.span(), None if from_the_end else position)
