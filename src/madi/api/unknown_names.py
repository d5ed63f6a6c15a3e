"""Refusing a name that nothing reads, so that a typing mistake is not taken for a default."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar

from pydantic import BaseModel, ValidationError, model_validator

from madi.common.bad_input import LONGEST_NAME, invalid, nearest, suggestion
from madi.common.text import storable
from madi.errors import InvalidRequest

_MOST_COMPARED = 100
_SURELY_MEANT = 0.85


def mistyped(given: Iterable[str], known: Collection[str]) -> list[str]:
    """The given names that were surely meant to be known ones which are missing."""
    missing, unknown = set(known).difference(given), [name for name in given if name not in known]
    return [name for name in unknown[:_MOST_COMPARED] if nearest(name, missing, _SURELY_MEANT)]


def unknown_parameter(name: str, known: Collection[str]) -> InvalidRequest:
    return invalid(name[:LONGEST_NAME], f"is not a query parameter of this route. {suggestion(name, known)}")


class NoUnknownFields(BaseModel):
    ignored_fields: ClassVar[Collection[str]] = ()

    @classmethod
    def _refused(cls, given: Collection[str], known: Collection[str]) -> Iterable[str]:
        return (name for name in given if name not in known and name not in cls.ignored_fields)

    @model_validator(mode="before")
    @classmethod
    def _check_names(cls, body: Any) -> Any:
        if isinstance(body, dict):
            spelled = {name: field.alias or name for name, field in cls.model_fields.items()}
            given = [spelled.get(name) or name for name in body]  # snake_case is taken for camelCase
            for name in cls._refused(given, set(spelled.values())):
                fault = ValueError(f"is not a field. {suggestion(name, spelled.values())}")
                place = (storable(name[:LONGEST_NAME]),)
                raise ValidationError.from_exception_data(
                    cls.__name__,
                    [{"type": "value_error", "loc": place, "input": None, "ctx": {"error": fault}}],
                )
        return body


class NoMistypedFields(NoUnknownFields):
    # For a body that may carry fields of its sender's own. Only a near miss is refused.

    @classmethod
    def _refused(cls, given: Collection[str], known: Collection[str]) -> Iterable[str]:
        return mistyped(given, known)
