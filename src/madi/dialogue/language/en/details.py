"""The days, times and counts of a text, so that an answer can be compared with what was read back."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set
from functools import lru_cache

from madi.dialogue.language.en.dates import date_parts
from madi.dialogue.language.en.numerals import NUMERAL, value_of
from madi.dialogue.language.en.times import times, without_times
from madi.dialogue.language.en.words import is_noun, next_word
from madi.dialogue.language.grammar import Question

_COUNT = re.compile(rf"(?<!this )(?<!that )(?<!the )(?<!no )\b{NUMERAL}(?! more thing| percent| sure)")


@lru_cache(maxsize=1024)
def details(text: str) -> Mapping[str, Set[object]]:
    """The values of each kind: `{"weekday": {"fri"}, "count": {2}, "room": {2}}` for "2 rooms on Friday"."""
    found: dict[str, set[object]] = defaultdict(set)
    for kind, part in date_parts(text):
        found[kind].add(part)
    rest = without_times(text)
    for time in times(text, Question("time")):
        if time.value and rest[time.start] == "_":
            hour, minute = map(int, str(time.value).split(":"))
            found["time"].add((hour % 12, minute))
            if not time.other:
                found["half of the day"].add(hour < 12)
    for count in _COUNT.finditer(rest):
        noun = next_word(rest, count.end())
        for kind in ("count", noun.removesuffix("s")) if is_noun(noun) else ("count",):
            found[kind].add(value_of(count[0]))
    return dict(found)


def contradicts(clause: str, wording: str) -> bool:
    """Whether the clause has another value for something that was read back."""
    read_back = details(wording)
    return any(not values <= read_back.get(kind, values) for kind, values in details(clause).items())


def only_repeats(clause: str, wording: str) -> bool:
    """Whether every detail of the clause was read back."""
    read_back = set[object]().union(*details(wording).values())
    return not contradicts(clause, wording) and all(
        values <= read_back for values in details(clause).values()
    )
