r"""Python's regular expressions, matched in time that is linear in the text.

RE2 does not backtrack, but its `\w`, `\d`, `\s` and `\b` know only ASCII. So it is given the text with each
character replaced by a byte that stands for all the characters that the pattern cannot tell apart. Python
decides what each character or class of the pattern matches, and RE2 does the rest.
"""

import re
import string
from collections.abc import Callable
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

import re2  # type: ignore[import-untyped]

from madi.errors import InvalidRequest

Search = Callable[[int], int | None]
"""Takes a position in the text, and gives the start of the first match from there on."""

_FLAGS = re.IGNORECASE | re.MULTILINE
_WORD_BYTES = f"{string.ascii_letters}{string.digits}_".encode()
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in _WORD_BYTES + b"\n")
_CHARACTERS = (_parser.LITERAL, _parser.NOT_LITERAL, _parser.ANY, _parser.IN)
_ANCHORS = {
    _parser.AT_BEGINNING: "(?m:^)",
    _parser.AT_END: "(?m:$)",
    _parser.AT_BEGINNING_STRING: r"\A",
    _parser.AT_END_STRING: r"\z",
    _parser.AT_BOUNDARY: r"\b",
    _parser.AT_NON_BOUNDARY: r"\B",
}
_OPTIONS = re2.Options()
_OPTIONS.encoding, _OPTIONS.log_errors = re2.Options.Encoding.LATIN1, False


def compile_pattern(pattern: str) -> Callable[[str], Search]:
    """Give what prepares a text for searching, in any case. What is no regular expression is plain text."""
    try:
        regex = re.compile(pattern, _FLAGS)
    except (re.error, OverflowError, RecursionError, ValueError):
        regex = re.compile(re.escape(pattern), _FLAGS)
    tree = _parser.parse(regex.pattern, _FLAGS)
    if _is_list_of_words(tree):
        return lambda text: lambda start: _start_of(regex.search(text, start))
    return _Translated(tree).prepare


def _is_list_of_words(tree: Any) -> bool:
    """With no repetition and one choice at most, Python's own engine is linear too, and sooner done."""
    choices = [value[1] for kind, value in tree if kind is _parser.BRANCH]
    steps = [step for step in tree if step[0] is not _parser.BRANCH]
    steps += [step for branches in choices for branch in branches for step in branch]
    return len(choices) <= 1 and all(kind in (*_CHARACTERS, _parser.AT) for kind, _ in steps)


def _start_of(match: Any) -> int | None:
    return match.start() if match else None


class _Translated(dict[int, int]):
    """A pattern for RE2, and the table from code points to bytes, which grows as texts need it."""

    def __init__(self, tree: Any) -> None:
        self._classes: dict[str, re.Pattern[str]] = {}
        self._template = self._write(tree, tree.state.flags)
        has_boundary = r"\b" in self._template.lower()
        self._word = re.compile(r"\w" if has_boundary else "(?!)", tree.state.flags)
        self._free = {
            True: list(_WORD_BYTES),
            False: list(_OTHER_BYTES if has_boundary else _OTHER_BYTES + _WORD_BYTES),
        }
        self._bytes: dict[tuple[bool, ...], int] = {}
        self._members = [bytearray(b"\n" if each.match("\n") else b"") for each in self._classes.values()]
        self[ord("\n")] = ord("\n")

    def prepare(self, text: str) -> Search:
        translated = text.translate(self).encode("latin-1")
        try:
            regex = re2.compile(self._template.format(*map(_class_of, self._members)).encode(), _OPTIONS)
        except re2.error:
            raise InvalidRequest("The pattern repeats too much. A count may be at most 1,000.") from None
        return lambda start: _start_of(regex.search(translated, start))

    def __missing__(self, code: int) -> int:
        is_word = bool(self._word.match(chr(code)))
        matched = [bool(each.match(chr(code))) for each in self._classes.values()]
        if (key := (is_word, *matched)) not in self._bytes:
            if not self._free[is_word]:
                raise InvalidRequest("The pattern has too many different letters. Search for it in parts.")
            self._bytes[key] = self._free[is_word].pop()
            for members, is_member in zip(self._members, matched, strict=True):
                if is_member:
                    members.append(self._bytes[key])
        return self.setdefault(code, self._bytes[key])

    def _write(self, tree: Any, flags: int) -> str:
        """In RE2's syntax, with `{n}` in the place of each character or class."""
        return "".join(self._write_step(kind, value, flags) for kind, value in tree)

    def _write_step(self, kind: Any, value: Any, flags: int) -> str:
        if kind in _CHARACTERS:
            if (key := repr((kind, value, flags))) not in self._classes:
                alone = _parser.SubPattern(_parser.State(), [(kind, value)])
                self._classes[key] = _compiler.compile(alone, flags)
            return f"{{{list(self._classes).index(key)}}}"
        if kind is _parser.AT:
            return _ANCHORS[value]
        if kind is _parser.BRANCH:
            return f"(?:{'|'.join(self._write(branch, flags) for branch in value[1])})"
        if kind is _parser.SUBPATTERN:
            _, added, removed, inner = value
            return self._write(inner, (flags | added) & ~removed)
        if kind in (_parser.MAX_REPEAT, _parser.MIN_REPEAT):
            least, most, inner = value
            count = "{{" + f"{least},{'' if most == _parser.MAXREPEAT else most}" + "}}"
            return f"(?:{self._write(inner, flags)}){count}?"  # the shortest, as only the start is wanted
        raise InvalidRequest(
            "A pattern cannot have look-ahead, look-behind, back-references or possessive matching."
        )


def _class_of(members: bytearray) -> str:
    return "[" + ("".join(map(r"\x{:02x}".format, members)) or r"^\x00-\xff") + "]"
