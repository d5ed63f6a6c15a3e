"""English times of day. One that has a word left over, or is a limit or a range, has no value."""

import re
from collections.abc import Iterator
from datetime import time

from madi.dialogue.language.en.dates import RANGE, is_open_ended, without_dates
from madi.dialogue.language.en.numerals import BELOW_HUNDRED, small_number
from madi.dialogue.language.en.words import VOCABULARY, blank, is_noun, listed, next_word, normalise_wording
from madi.dialogue.language.grammar import Mention, Question, clock

_PARTS_OF_DAY = VOCABULARY["parts_of_day"]
_PART_OF_DAY = re.compile(rf"(?<!good )(?<!not in the )(?<!not the )\b({'|'.join(_PARTS_OF_DAY)})\b")
_HOUR = r"(?:\d\d??|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_OFFSET = (
    rf"(?P<offset>half|(?:a )?quarter|\d\d?|{BELOW_HUNDRED}) (?P<minutes>min(?:ute)?s? )?"
    r"(?P<way>past|after|to|till|before) |(?P<half_past>half )"
)
_MINUTE = rf"(?:[:.h ]|(?=\d\d ?[ap]m))(?P<minute>\d\d(?!\d)|(?:oh |o )?{BELOW_HUNDRED})(?::00)?"
_TIME = re.compile(
    rf"(?<![\w:/])(?<!\d\.)(?:{_OFFSET})?(?:(?:(?:12|twelve) (?:oclock )?)?(?P<named>noon|midday|midnight)"
    rf"|(?P<hour>{_HOUR})(?:{_MINUTE}|h)?(?: oclock)?(?: ?(?P<half>[ap]m|noon)|(?<=:\d\d)(?P<letter>[ap]))?)"
    r"(?![\w/]|[:.]\d)"
)
_NUMBER = rf"(?:\d+|{BELOW_HUNDRED})"
_LEFT_BEFORE = re.compile(
    rf"(?:\b(?<!for ){_NUMBER}(?:{RANGE}| )|\b(?:past|half|quarter(?: \w+)?|(?:min(?:ute)?|hour)s? \w+) )$"
)
_LEFT_AFTER = re.compile(
    r" (?:and a (?:half|quarter)|hundred|or (?:so|later|earlier|after|before)"
    r"|in the \w+ or|onwards?|at the (?:lat|earli)est)\b"
)


def _is_a_count(match: re.Match[str], text: str) -> bool:
    """Whether a bare number is something other than an hour: "for 4", "2 people", "the one"."""
    before, following = text[: match.start()], next_word(text, match.end())
    if match[0] != match["hour"] or _PART_OF_DAY.match(_words_beside(text, match.end())):
        return False
    if match[0] == "one":
        return not re.search(r"(?:^|\b(?:at|about|around) )$", before) or is_noun(following)
    return (
        is_noun(following) or following == "of" or bool(re.search(r"\b(?:for|of|in|number|option) $", before))
    )


def _words_beside(text: str, end: int) -> str:
    """What follows a time, without the words that lead to a part of the day."""
    return re.sub(r"^ (?:in |at |this |tomorrow )?(?:the (?![ap]m))?", "", text[end:])


def _in_part_of_day(mention: Mention, text: str) -> Mention:
    """Settles the half of the day by the part that the message names. "2 in the evening" has no value."""
    beside = _PART_OF_DAY.match(_words_beside(text, mention.end))
    named = [beside[0]] if beside else _PART_OF_DAY.findall(text)
    if not named:
        return mention
    fitting = [
        each for each in (mention.value, mention.other) if all(_is_in(str(each), part) for part in named)
    ]
    may_be_noon = fitting == ["00:00"] and "morning" in named
    return Mention(mention.start, mention.end, fitting[0] if fitting and not may_be_noon else None)


def _is_in(moment: str, part_of_day: str) -> bool:
    first, last = _PARTS_OF_DAY[part_of_day]
    return bool((int(moment[:2]) - first) % 24 <= (last - first) % 24)


def _read(match: re.Match[str], text: str) -> Mention:
    hour = small_number(match["hour"]) if match["hour"] else 0 if match["named"] == "midnight" else 12
    minute = 30 if match["half_past"] else small_number(re.sub("^o ", "", match["minute"] or "0"))
    if offset := match["offset"]:
        shift = 30 if offset == "half" else 15 if offset.endswith("quarter") else small_number(offset)
        is_back = match["way"] not in ("past", "after")
        may_be_range = shift % 5 or shift == 30 or 0 < hour - shift < 4  # "3 to 4", "5 to 6"
        if minute or (is_back and may_be_range and not match["minutes"]):
            return Mention(*match.span(), None)
        minute = -shift if is_back else shift
    if half := match["half"] or match["letter"]:
        if hour > 12 and half[0] == "a":
            return Mention(*match.span(), None)
        hour = hour if hour > 12 else hour % 12 + (0 if half[0] == "a" else 12)
    is_24_hour = bool(match["named"] or re.match(r"0|\d+h", match[0])) or not 1 <= hour <= 12
    mention = clock(*match.span(), hour, minute, either_half=not (half or is_24_hour))
    return _in_part_of_day(mention, text) if mention.other else mention


def times(text: str, question: Question) -> Iterator[Mention]:
    wording, undated = normalise_wording(question.wording), without_dates(text)
    for match in _TIME.finditer(undated):
        if _is_a_count(match, text):
            continue
        before, after = undated[: match.start()], undated[match.end() :]
        is_whole = not (
            is_open_ended(before, wording)
            or _LEFT_BEFORE.search(before)
            or _LEFT_AFTER.match(after)
            or re.match(RANGE + _NUMBER, after)
            or listed("time_zone").search(after)
            or (before.endswith("from ") and re.match(" (?:for|to|till|until) ", after))
        )
        yield _read(match, text) if is_whole else Mention(*match.span(), None)


def without_times(text: str) -> str:
    """The text with its dates blanked, and the times that cannot be counts."""
    text = without_dates(text)
    return blank(
        text,
        *(
            match.span()
            for match in _TIME.finditer(text)
            if re.search(r":|[ap]m\b|oclock|past|noon", match[0])
            or re.search(r"\b(?:at|since|till|until) (?:about |around )?$", text[: match.start()])
        ),
    )


def speak_time(moment: time) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}"
