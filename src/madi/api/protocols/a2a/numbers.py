"""A2A carries every number as a float, which rounds a long whole number such as an order's id."""

from typing import Any

_LARGEST_EXACT = 2**53


def with_long_integers_quoted(value: Any) -> Any:
    match value:
        case dict():
            return {name: with_long_integers_quoted(each) for name, each in value.items()}
        case list():
            return [with_long_integers_quoted(each) for each in value]
        case int() if abs(value) > _LARGEST_EXACT:
            return str(value)
    return value
