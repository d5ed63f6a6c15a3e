"""Korean dates and times: `korean_datetime` finds them, and whatever it had to guess is left unsure."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time

from korean_datetime import Ambiguity, Cycle, Grain, Kind, ParseOptions, TemporalExpression, parse_all

from madi.dialogue.language.grammar import Mention, Question, clock
from madi.dialogue.language.ko.hangul import CLOSED_BY_SS

_WEEKDAYS = "월화수목금토일"
_LOOKS_BACK = re.compile(rf"[{CLOSED_BY_SS}]\w*\?")
_UNCLEAR_DAY = {Ambiguity.SAME_WEEKDAY, Ambiguity.TWO_DIGIT_YEAR, Ambiguity.CALENDAR_ROW_SPILL}
_OPEN_ENDED = re.compile(r" ?(?:이후|이전|전에|넘어|지나|까지|안에|후에)")
_AFTER_MEALS = {"아침 먹고": "   오전", "점심 먹고": "   오후", "저녁 먹고": "   저녁"}  # of equal length
_ANY_DAY = datetime(2000, 1, 3)


def _parse(text: str, now: datetime, cycle: Cycle) -> list[TemporalExpression]:
    try:
        return parse_all(text, now=now.replace(tzinfo=None), options=ParseOptions(cycle=cycle))
    except (ValueError, OverflowError):  # a day outside the calendar
        return []


def dates(text: str, question: Question, now: datetime) -> Iterator[Mention]:
    text = re.sub(r"(?:낼|내일) ?모레", lambda both: "모레".rjust(len(both[0])), text)
    text = re.sub(r"(?<=십) ([일이삼사오육칠팔구]) ?일", lambda day: f"{day[1]}일".ljust(len(day[0])), text)
    text = re.sub(r"(?<=\d일)날|(?<=일)이[네야지]", lambda ending: " " * len(ending[0]), text)
    for found in _parse(text, now, Cycle.PAST if _LOOKS_BACK.search(question.wording) else Cycle.FUTURE):
        if found.kind not in (Kind.DATE, Kind.DATETIME):
            continue
        day = found.start.date()
        unsure = (
            found.is_range
            or (
                found.kind is Kind.DATE
                and (found.grain is not Grain.DAY or (found.end - found.start).days > 1)
            )
            or _UNCLEAR_DAY.intersection(found.ambiguities)
            or re.search("음력|하루 ?이틀|(?:달|개월) ?[뒤후] ?쯤", text)
            or any(name != _WEEKDAYS[day.weekday()] for name in re.findall("(.)요일", found.text))
            or (found.kind is Kind.DATE and _OPEN_ENDED.match(text, found.span[1]))
            or (re.match("다음 ?.요일", found.text) and day.isocalendar().week == now.isocalendar().week)
            or (
                re.search("생일|생년|태어", question.wording)
                and "년" not in found.text
                and "-" not in found.text
            )
        )
        yield Mention(*found.span, None if unsure else day.isoformat())


def times(text: str, question: Question) -> Iterator[Mention]:
    for pattern, half in _AFTER_MEALS.items():
        text = re.sub(pattern, half, text)
    text = re.sub(r"^(.*시.*) (오전|오후|아침|저녁|새벽)에?요?$", r"\2 \1", text)  # said as an afterthought
    text = re.sub(r"\b한 (?=\w{1,3} ?시)(?!시)", "  ", text)  # "about", before another number
    for found in _parse(text, _ANY_DAY, Cycle.FUTURE):
        if found.kind is Kind.DATE or not re.search(r"시(?!간)|:|정오|자정", found.text):
            continue
        if found.is_range or _OPEN_ENDED.match(text, found.span[1]):
            yield Mention(*found.span, None)
        else:
            either_half = bool({Ambiguity.MERIDIEM, Ambiguity.NOON_OR_MIDNIGHT} & set(found.ambiguities))
            yield clock(*found.span, found.start.hour, found.start.minute, either_half=either_half)


def speak_date(day: date) -> str:
    return f"{day.month}월 {day.day}일 {_WEEKDAYS[day.weekday()]}요일"


def speak_time(moment: time) -> str:
    hour = f"{'오전' if moment.hour < 12 else '오후'} {moment.hour % 12 or 12}시"
    return f"{hour} {moment.minute}분" if moment.minute else hour
