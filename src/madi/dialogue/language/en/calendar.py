"""English dates and times. What could mean two days, such as 4/5, means none."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from madi.dialogue.language.en.numbers import BELOW_HUNDRED, ORDINAL, value_of
from madi.dialogue.language.grammar import Mention, Question, clock

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_NEAR_DAYS = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}

_COUNT = rf"(?:\d\d?\b|{BELOW_HUNDRED})"
_MONTH = rf"(?:{'|'.join(_MONTHS)}|sept|{'|'.join(month[:3] for month in _MONTHS)})\b"
_WEEKDAY = rf"(?:{'|'.join(_WEEKDAYS)}|mon|tues?|wed|thu|thurs|fri)\b"
_DAY = rf"(?:{ORDINAL}|{_COUNT}(?!:| ?[ap]m| oclock))"
_DATE = re.compile(
    r"\b(?:(?P<iso>\d{4}-\d\d-\d\d)|(?P<figures>\d\d?/\d\d?(?:/\d{2,4})?)"
    rf"|(?:(?P<on>{_WEEKDAY}),? )?(?:(?P<month>{_MONTH})\.? (?:the )?(?P<day>{_DAY})"
    rf"|(?:the )?(?P<day_first>{_DAY}) (?:of )?(?P<month_last>{_MONTH})"
    rf"|(?:the )?(?P<day_of>{ORDINAL}) of (?P<which_month>this|next) month"
    rf"|(?:the |^(?=\d))(?P<day_only>{ORDINAL})(?! one| option| week| of"
    rf"| {_WEEKDAY}))(?:,? (?P<year>\d{{4}}))?"
    rf"|(?P<count>a|{_COUNT}) (?P<span>day|week)s? (?:from |on )?(?P<base>now|today|tomorrow|{_WEEKDAY})"
    rf"|(?P<near>{'|'.join(_NEAR_DAYS)})|this (?P<part>morning|afternoon|evening)"
    rf"|(?:in (?P<ahead>a|{_COUNT})|(?P<back>a|{_COUNT})(?= \w+ ago)) (?P<unit>day|week)s?(?: ago)?"
    rf"|(?:(?P<which>this|next|last) (?P<week>week (?:on )?)?)?(?P<weekday>{_WEEKDAY})"
    r"(?: (?:of )?(?P<which_week>this|next|last) week)?)"
)
_HOUR = r"(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_TIME = re.compile(
    rf"(?<![\w:/.-])(?:(?P<offset>half|quarter|{_COUNT}) (?:minutes )?(?P<way>past|after|to|till) "
    rf"|(?P<half_past>half ))?"
    rf"(?:(?P<named>noon|midday|midnight)|(?P<hour>{_HOUR})"
    rf"(?:[:. ](?P<minute>\d\d(?!\d)|(?:oh |o )?{BELOW_HUNDRED}))?(?P<oclock> oclock)?(?: ?(?P<half>[ap]m"
    rf"|noon))?)(?![\w/-])"
)
WHEN = re.compile(
    rf"\b(?:{_MONTH}|{_WEEKDAY}|{ORDINAL}|{BELOW_HUNDRED}|half|quarter|past|lunch ?time"
    rf"|after (?:lunch|dinner))"
)
"""The words of days and times."""
_OPEN_ENDED = re.compile(r"\b(?:before|after|by|until|between|than|week from|weeks from|week on) (?:the )?$")


def _nearest(today: date, month: int | None, day: int, step: int) -> date | None:
    days = (today + timedelta(step * offset) for offset in range(366))
    return next((each for each in days if each.day == day and month in (None, each.month)), None)


def _number_of(name: str, names: list[str]) -> int:
    return [each[:3] for each in names].index(name[:3])


def _weekday(match: re.Match[str], today: date, step: int) -> date | None:
    ahead = _number_of(match["weekday"], _WEEKDAYS) - today.weekday()
    which = match["which_week"] or match["which"]
    if match["which_week"] or match["week"]:
        return today + timedelta(ahead + {"last": -7, "this": 0, "next": 7}[which])
    if which == "last":
        return today - timedelta(-ahead % 7 or 7)
    if which == "next":  # said on a Tuesday, "next Friday" is either of two
        return today + timedelta(ahead + 7) if ahead <= 0 else None
    return today + timedelta(step * (step * ahead % 7)) if ahead else None


def _day(match: re.Match[str], today: date, step: int) -> date | None:
    if match["iso"]:
        return date.fromisoformat(match["iso"])
    if match["base"]:  # "a week on Friday"
        base = _DATE.fullmatch(match["base"].replace("now", "today"))
        start = _day(base, today, 1) if base else None
        days = (value_of(match["count"]) or 1) * (7 if match["span"] == "week" else 1)
        return start and start + timedelta(days)
    if match["near"] or match["part"]:
        return today + timedelta(_NEAR_DAYS.get(match["near"], 0))
    if match["unit"]:
        count = (value_of(match["ahead"] or match["back"]) or 1) * (7 if match["unit"] == "week" else 1)
        return today + timedelta(count if match["ahead"] else -count)
    if match["which_month"]:
        within = today if match["which_month"] == "this" else today.replace(day=1) + timedelta(31)
        return within.replace(day=int(value_of(match["day_of"])))
    if match["weekday"]:
        return _weekday(match, today, step)
    if match["figures"]:
        first, second, *year = map(int, match["figures"].split("/"))
        month, day = sorted((first, second))
        if (day <= 12 and day != month) or (year and year[0] < 1000):
            return None
        return date(year[0], month, day) if year else _nearest(today, month, day, step)
    name = match["month"] or match["month_last"]
    day = int(value_of(match["day"] or match["day_first"] or match["day_only"]))
    named_month = _number_of(name, _MONTHS) + 1 if name else None
    if match["year"] and named_month:
        found: date | None = date(int(match["year"]), named_month, day)
    else:
        found = _nearest(today, named_month, day, step)
    return None if found and match["on"] and found.weekday() != _number_of(match["on"], _WEEKDAYS) else found


def dates(text: str, question: Question, now: datetime) -> Iterator[Mention]:
    wording = question.wording.lower()
    for match in _DATE.finditer(text):
        try:
            day = _day(match, now.date(), -1 if re.search(r"\b(?:did|was|were)\b", wording) else 1)
        except ValueError:
            day = None
        rest = text[: match.start()] + text[match.end() :]
        if (
            _OPEN_ENDED.search(text, 0, match.start())
            or re.search(rf"\b(?:or|to|and) {ORDINAL}\b|\b{ORDINAL} (?:or|to|and)\b", rest)
            or re.search(rf"\b(?:weeks?|month|year|after next|(?:in|of) {_MONTH})\b", rest)
            or (re.search("birth|born", wording) and not re.search(r"\d{4}", match[0]))
        ):
            day = None
        yield Mention(*match.span(), day.isoformat() if day else None)


def _half_of_day(match: re.Match[str], hour: int) -> str | None:
    if match["half"]:
        return "am" if match["half"] == "am" else "pm"
    if re.search(r"\bmorning\b", match.string):
        return "am"
    if re.search(r"night\b", match.string):
        return "pm" if 6 <= hour < 12 else "am"
    return (
        "pm"
        if re.search(r"\b(?:afternoon|evening|lunch ?time|after (?:lunch|dinner))\b", match.string)
        else None
    )


def times(text: str, question: Question) -> Iterator[Mention]:
    text = _DATE.sub(lambda day: day[0] if day["part"] or day["near"] else " " * len(day[0]), text)
    for match in _TIME.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        if match[0] == match["hour"] and (
            (match[0] == "one" and not re.search(r"(?:^|\b(?:at|about|around) )$", before))
            or re.search(r"\b(?:number|option|in|for) $", before)
            or re.match(r" (?:hours?|minutes?|people|of|days?|times)\b", after)
        ):
            continue
        hour = int(value_of(match["hour"])) if match["hour"] else 0 if match["named"] == "midnight" else 12
        minute = 30 if match["half_past"] else int(value_of(match["minute"] or "0"))
        if match["offset"]:
            minute = {"half": 30, "quarter": 15}.get(match["offset"]) or int(value_of(match["offset"]))
            minute *= 1 if match["way"] in ("past", "after") else -1
        is_range = match["way"] in ("to", "till") and minute % 5 != 0
        if _OPEN_ENDED.search(before) or is_range:
            yield Mention(*match.span(), None)
            continue
        twelve_hour = bool(match["hour"]) and 1 <= hour <= 12
        half = _half_of_day(match, hour) if twelve_hour else None
        if half:
            hour = hour % 12 + (12 if half == "pm" else 0)
        yield clock(
            *match.span(), hour, minute, either_half=twelve_hour and not half and match["hour"][0] != "0"
        )


def speak_date(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()].title()}, {_MONTHS[day.month - 1].title()} {day.day}"


def speak_time(moment: time) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}"
