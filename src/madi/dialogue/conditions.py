"""Conditions: their syntax, their types and their value. A slot is compared only with literals."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Self, cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args
from msgspec import Struct

from madi.dialogue.findings import Fault, Malformed
from madi.dialogue.limits import MAX_CONDITION_DEPTH, MAX_CONDITION_LENGTH
from madi.dialogue.slots import Scalar, Slot, Values

SLOT_NAME = r"(?!(?:and|or|not|in|has|true|false)(?![\w-]))\w[\w-]*"

_GRAMMAR = rf"""
?any_of: all_of (_OR all_of)*
?all_of: term (_AND term)*
?term: _NOT term                                -> negation
     | "(" any_of ")"
     | _HAS "(" SLOT ")"                        -> has
     | SLOT OPERATOR literal                    -> compare
     | SLOT _IN "[" literal ("," literal)* "]"  -> one_of
     | SLOT                                     -> flag
literal: NUMBER | STRING | BOOL

_OR: /or(?![\w-])/
_AND: /and(?![\w-])/
_NOT: /not(?![\w-])/
_HAS: /has(?![\w-])/
_IN: /in(?![\w-])/
SLOT: /{SLOT_NAME}/
OPERATOR: /[=!]=|[<>]=?/
BOOL: /(true|false)\b/
NUMBER: /-?[0-9]{{1,16}}(\.[0-9]+)?(?![\w.:-])/
STRING: /'[^']*'|"[^"]*"/
%ignore /\s+/
"""

OPERATORS: Mapping[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Has(Struct, frozen=True):
    slot: str


class Flag(Struct, frozen=True):
    slot: str


class Compare(Struct, frozen=True):
    slot: str
    operator: str
    literal: Scalar


class OneOf(Struct, frozen=True):
    slot: str
    literals: tuple[Scalar, ...]


class Not(Struct, frozen=True):
    operand: "Expression"


class And(Struct, frozen=True):
    operands: tuple["Expression", ...]


class Or(Struct, frozen=True):
    operands: tuple["Expression", ...]


Atom = Has | Flag | Compare | OneOf
Expression = Atom | Not | And | Or


class Condition(Struct, frozen=True):
    """A test of slots, such as: has(pain) and pain >= 7 or meal in ['none', 'little']"""

    source: str
    expression: Expression
    pointer: str

    @classmethod
    def from_written(cls, written: str, pointer: str) -> Self:
        return cls(written, _parse(written), pointer)

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(atom.slot for atom in atoms(self.expression)))

    def evaluate(self, values: Values) -> bool:
        return evaluate(self.expression, values)


def evaluate(expression: Expression, values: Values) -> bool:
    """`and` and `or` short-circuit. Every test of an unset slot is false."""
    match expression:
        case And(operands):
            return all(evaluate(operand, values) for operand in operands)
        case Or(operands):
            return any(evaluate(operand, values) for operand in operands)
        case Not(operand):
            return not evaluate(operand, values)
        case Has(slot):
            return values.get(slot, ()) != ()
        case Flag(slot):
            return values.get(slot) is True
        case Compare(slot, comparison, literal):
            return slot in values and OPERATORS[comparison](values[slot], literal)
        case OneOf(slot, options):
            return values.get(slot) in options


def operands_of(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, And | Or):
        return expression.operands
    return (expression.operand,) if isinstance(expression, Not) else ()


def atoms(expression: Expression) -> Iterator[Atom]:
    if isinstance(expression, Atom):
        yield expression
    for operand in operands_of(expression):
        yield from atoms(operand)


def literals(atom: Atom) -> tuple[Scalar, ...]:
    if isinstance(atom, OneOf):
        return atom.literals
    return (atom.literal,) if isinstance(atom, Compare) else ()


def type_faults(condition: Condition, slots: Mapping[str, Slot]) -> Iterator[Fault]:
    """What is ill-typed in a condition. Slots that do not exist are passed over."""
    pointer = condition.pointer
    for atom in atoms(condition.expression):
        slot = slots.get(atom.slot)
        if slot is None or isinstance(atom, Has):
            continue
        details = {"slot": atom.slot, "type": slot.type}
        ordering = isinstance(atom, Compare) and atom.operator not in ("==", "!=")
        if slot.type == "list":
            yield Fault("list-compared", pointer, details)
        elif isinstance(atom, Flag) and slot.type != "bool":
            yield Fault("not-a-flag", pointer, details)
        elif ordering and slot.type in ("bool", "choice", "text"):
            yield Fault("unordered", pointer, details)
        else:
            # A literal outside the slot's range is well typed: its branch is merely dead.
            wide = Slot(type="number" if slot.type == "int" else slot.type, options=slot.options)
            for literal in literals(atom):
                if wide.fit(literal) is None:
                    kind = "undeclared-option" if slot.type == "choice" else "bad-literal"
                    yield Fault(kind, pointer, {**details, "name": literal, "expected": wide}, slot.options)


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def any_of(self, *operands: Expression) -> Or:
        return Or(operands)

    def all_of(self, *operands: Expression) -> And:
        return And(operands)

    def negation(self, operand: Expression) -> Not:
        return Not(operand)

    def has(self, slot: Token) -> Has:
        return Has(slot.value)

    def flag(self, slot: Token) -> Flag:
        return Flag(slot.value)

    def compare(self, slot: Token, comparison: Token, literal: Scalar) -> Compare:
        return Compare(slot.value, comparison.value, literal)

    def one_of(self, slot: Token, *options: Scalar) -> OneOf:
        return OneOf(slot.value, options)

    def literal(self, token: Token) -> Scalar:
        if token.type == "NUMBER":
            return float(token) if "." in token else int(token)
        return token == "true" if token.type == "BOOL" else token[1:-1]


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="any_of", parser="lalr", transformer=_Builder())


def _parse(source: str) -> Expression:
    if len(source) > MAX_CONDITION_LENGTH:
        raise Malformed("condition-too-long", limit=MAX_CONDITION_LENGTH)
    try:
        expression = cast(Expression, _parser().parse(source))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise Malformed("condition-unfinished", source=source) from None
        position = error.pos_in_stream or 0
        wants_literal = re.search(r"([=!]=|[<>]=?|[\[,])$", source[:position].rstrip())
        raise Malformed(
            "literal-expected" if wants_literal else "condition-syntax", rest=source[position:]
        ) from None
    level: list[Expression] = [expression]
    for _ in range(MAX_CONDITION_DEPTH):
        level = [operand for inner in level for operand in operands_of(inner)]
        if not level:
            return expression
    raise Malformed("condition-too-deep", limit=MAX_CONDITION_DEPTH)
