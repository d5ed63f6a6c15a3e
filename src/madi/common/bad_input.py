"""Wording a refusal of bad input: which field is wrong, and which name was probably meant."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from madi.errors import InvalidRequest

LONGEST_NAME = 100
_MOST_LISTED = 30


def invalid(field: str, fault: str) -> InvalidRequest:
    return InvalidRequest(f"{field}: {fault}", details=[{"field": field, "message": fault}])


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    by_letters = {_letters(each): each for each in known}
    matches = get_close_matches(_letters(name), by_letters, 1, likeness)
    return by_letters[matches[0]] if matches else None


def suggestion(name: str, known: Collection[str]) -> str:
    if meant := nearest(name, known):
        return f"Did you mean `{meant}`?"
    listed = ", ".join(sorted(known)[:_MOST_LISTED]) + (" and more" if len(known) > _MOST_LISTED else "")
    return f"Known: {listed or 'none'}."


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name[:LONGEST_NAME].casefold()))
