"""English numerals, in words or digits. A numeral is read whole or not at all."""

import re

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_CARDINALS = {word: n for n, word in enumerate(_SMALL)} | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_ORDINALS |= {
    re.sub("y$", "ie", word) + "th": value
    for word, value in _CARDINALS.items()
    if value not in (0, *_ORDINALS.values())
}
_VALUES = _CARDINALS | _ORDINALS | dict.fromkeys(["oh", "nought", "naught", "nil"], 0)
_SCALES = {  # the largest first
    "trillion": 10**12, "billion": 10**9, "crore": 10**7, "million": 10**6, "lakh": 10**5,
    "thousand": 1000, "grand": 1000, "k": 1000, "hundred": 100, "dozen": 12,
}  # fmt: skip
_PARTS = {"half": 2, "quarter": 4} | {word: n for word, n in _ORDINALS.items() if n > 2}

_DIGIT = "|".join(_SMALL[1:10])
_SCALE = rf"(?:{'|'.join(_SCALES)})s?\b"
_PART = rf"(?:{'|'.join(_PARTS)})s?\b"
BELOW_HUNDRED = rf"(?:(?:{'|'.join(_TENS)})(?: (?:{_DIGIT}))?|{'|'.join(reversed(_SMALL))})\b"
ORDINAL = rf"(?:(?:twenty |thirty )?(?:{'|'.join(_ORDINALS)})|\d\d?(?:st|nd|rd|th))\b"

_NOUGHT = r"(?:n[oa]ught|nil)\b"
_WORD = rf"(?:\d++(?:[.,/:]\d++)*+k?\b|{BELOW_HUNDRED}|{_NOUGHT})"
NUMERAL = (
    rf"(?:{_WORD}|a (?:{_SCALE}|half\b|quarter\b)|half\b|(?:hundred|thousand)\b|point {_WORD})"
    rf"(?: (?:and |point |dot |oh )*{_WORD}| (?:of )?(?:a )?{_SCALE}| (?:and )?(?:an? )?{_PART}"
    r"|(?<=ty) (?:first|second)\b)*"
)
"""Every word of a numeral, even one that makes it unreadable, so that no part is taken for the whole."""

_FRACTION = re.compile(
    rf"(?:(?P<whole>.+?) (?P<and>and )?)??(?:(?:(?P<count>an?|{_DIGIT}) )?(?P<part>{_PART})"
    rf"|(?P<above>\d)/(?P<below>[2-9]))(?: (?:of )?(?:a )?(?P<scale>{_SCALE}))?"
)
_DECIMAL = re.compile(rf"(?:(?P<whole>.+) )?(?:point|dot) (?P<digits>.+?)(?: (?P<scale>{_SCALE}))?")
_SHORT_HUNDREDS = re.compile(  # one forty two, two oh five
    rf"(one|two|three) (?:oh (?={_DIGIT})|(?!(?:{_DIGIT}|zero)\b))({BELOW_HUNDRED})"
)


def small_number(words: str) -> int:
    """The value of a few digits, a `BELOW_HUNDRED` or an `ORDINAL`."""
    digits = re.match(r"\d+", words)
    return int(digits[0]) if digits else sum(_VALUES[word] for word in words.split())


def value_of(numeral: str) -> float | None:
    """The value of a `NUMERAL`, or None if its words do not make one number."""
    try:
        return round(_value(re.sub(r"(?<=\d)k", " k", numeral)), 9)
    except ValueError:
        return None


def _value(numeral: str) -> float:
    if match := _FRACTION.fullmatch(numeral):
        below = int(match["below"] or _PARTS[match["part"].removesuffix("s")])
        above = int(match["above"] or _CARDINALS.get(match["count"], 1))
        # "Twenty fifth" is an ordinal, and "a million and a half" may add half a million.
        is_plain = match["above"] or (match["and"] if match["whole"] else match["count"] or below == 2)
        if (
            above >= below
            or not is_plain
            or re.search(r"(?:and|ion|lakh|crore|dozen)$", match["whole"] or "")
        ):
            raise ValueError(numeral)
        part = above / below
    elif match := _DECIMAL.fullmatch(numeral):
        groups = re.findall(rf"{BELOW_HUNDRED}|\S+", match["digits"])
        part = float("0." + "".join(map(_as_digits, groups)))
    elif match := _SHORT_HUNDREDS.fullmatch(numeral):
        return small_number(match[1]) * 100 + small_number(match[2])
    else:
        return _whole(numeral)
    return (_value(match["whole"] or "0") + part) * _SCALES.get((match["scale"] or "").removesuffix("s"), 1)


def _as_digits(word: str) -> str:
    return str(small_number(word)) if word.split()[0] in _VALUES else word


def _whole(numeral: str) -> float:
    for name, scale in _SCALES.items():
        if match := re.fullmatch(rf"(?:a |(.+?) )?{name}s?(?: (?:and )?(.+))?", numeral):
            count, rest = _whole(match[1] or "1"), _whole(match[2] or "0")
            if rest >= scale or (scale == 100 and count >= 100) or re.match(_SCALE, match[2] or ""):
                raise ValueError(numeral)
            return count * scale + rest
    if re.fullmatch(f"{BELOW_HUNDRED}|{_NOUGHT}", numeral):
        return small_number(numeral)
    if re.fullmatch(r"\d{1,15}(?:\.\d{1,9})?", numeral):
        return float(numeral)
    raise ValueError(numeral)
