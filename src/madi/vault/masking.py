"""Hides secrets in text, also where a program has encoded them.

Encoders differ in what they escape and where they wrap lines, so the encodings of a secret cannot be listed.
Instead the text is decoded, searched, and each find is traced back to the characters that it came from.
"""

import base64
import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from madi.vault.names import NAME
from madi.vault.secrets import Secrets

_SHORTEST_WORD = 4
_SHORTEST_ANYWHERE = 8

# The most characters that one byte of a secret can become: `\u0041`, or base64 that is then escaped.
_WIDEST_BYTE = 8
_JSON_ESCAPE = re.compile(
    r'\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt]'
)
_URL_ESCAPE = re.compile(  # one character of UTF-8
    r"%[0-7]x|%[cd]x%[89ab]x|%ex(?:%[89ab]x){2}|%f[0-4](?:%[89ab]x){3}".replace("x", "[0-9a-f]"),
    re.IGNORECASE | re.ASCII,
)
_LINE_BREAK = re.compile(r"[\r\n]+[ \t]*")
_BASE64_DIGIT = re.compile(r"[A-Za-z0-9+/]")
_INSIDE_WORD = re.compile(r"(?<=[A-Za-z0-9])(?=[A-Za-z0-9])")  # ASCII, since Korean joins particles to a word
_PLACEHOLDER = re.compile(rf"\[secret:{NAME.pattern}\]")
_LONGEST_PLACEHOLDER = len("[secret:]") + 128

_Span = tuple[int, int]


class Masker:
    """Hides secrets. A short one is also part of ordinary text, so it is hidden only as a whole word.

    `anywhere` is for the output of a program that was given the secrets, where any match is hidden.
    """

    def __init__(self, secrets: Mapping[str, str], *, anywhere: bool = False) -> None:
        every = secrets.every if isinstance(secrets, Secrets) else secrets.items()
        shortest = 1 if anywhere else _SHORTEST_WORD
        # One pasted with a line break after it is used without.
        self._secrets = [(name, value.strip()) for name, value in every if len(value.strip()) >= shortest]
        self._anywhere = anywhere
        self._reach = _WIDEST_BYTE * max((len(_utf8(value)) for _, value in self._secrets), default=0)

    def mask(self, text: str, *, truncated: bool = False) -> str:
        """Replace each secret with `[secret:NAME]`.

        Say `truncated` if the text was cut short. Its end is then dropped, as far back as the head of a
        secret could lie unrecognised.
        """
        if not self._secrets:
            return text
        keep = max(len(text) - self._reach, 0) if truncated else len(text)
        pieces, position = [], 0
        for (start, end), name in sorted(
            self._find(text), key=lambda find: (find[0][0], -find[0][1], find[1])
        ):
            if start >= keep:
                break
            if start >= position and _is_in_placeholder(text, start, end):
                continue
            if start >= position:
                pieces += [text[position:start], f"[secret:{name}]"]
            position = max(position, end)
        return "".join([*pieces, text[position:keep]])

    def _find(self, text: str) -> Iterator[tuple[_Span, str]]:
        plain = _View(text, lambda position: position)
        unescaped = plain.decode(_JSON_ESCAPE, lambda escape: json.loads(f'"{escape}"'))
        for view in {plain, plain.decode(_URL_ESCAPE, unquote), unescaped}:
            spaced = view.text.replace("+", " ")  # forms write a space as a plus sign
            unwrapped = view.decode(_LINE_BREAK, lambda _: "")
            digits = unwrapped.text.replace("-", "+").replace("_", "/")  # the two alphabets as one
            for name, value in self._secrets:
                as_word = not self._anywhere and len(value) < _SHORTEST_ANYWHERE
                for span in _occurrences(spaced, value.replace("+", " "), as_word=as_word):
                    yield view.source_of(span), name
                if len(value) < _SHORTEST_WORD:
                    continue  # its base64 would match anything
                for span in _base64_occurrences(digits, _utf8(value)):
                    start, end = unwrapped.source_of(span)
                    yield (start, start + len(text[start:end].rstrip())), name  # the next line stays one


@dataclass(frozen=True, eq=False)
class _View:
    """Text with some encoding undone, and where each of its characters starts in the original."""

    text: str
    origin: Callable[[int], int]

    def source_of(self, span: _Span) -> _Span:
        return self.origin(span[0]), self.origin(span[1])

    def decode(self, escape: re.Pattern[str], meaning: Callable[[str], str]) -> "_View":
        positions, shifts = [0], [0]  # from each position on, the text has moved left by that much

        def replace(match: re.Match[str]) -> str:
            decoded = meaning(match[0])
            shifts.append(shifts[-1] + len(match[0]) - len(decoded))
            positions.append(match.end() - shifts[-1])
            return decoded

        def origin(position: int) -> int:
            return self.origin(position + shifts[bisect_right(positions, position) - 1])

        text = escape.sub(replace, self.text)
        return _View(text, origin) if len(positions) > 1 else self


def _occurrences(text: str, needle: str, *, as_word: bool = False) -> Iterator[_Span]:
    position = 0
    while (start := text.find(needle, position)) >= 0:
        position = start + len(needle)
        if as_word and (_INSIDE_WORD.match(text, start) or _INSIDE_WORD.match(text, position)):
            position = start + 1
        else:
            yield start, position


def _is_in_placeholder(text: str, start: int, end: int) -> bool:
    """Whether a short match is part of a `[secret:NAME]`, as when text is masked twice."""
    opening = text.rfind("[", max(start - _LONGEST_PLACEHOLDER, 0), start + 1)
    found = _PLACEHOLDER.match(text, opening) if opening >= 0 and end - start < _SHORTEST_ANYWHERE else None
    return bool(found and found.end() >= end)


def _base64_occurrences(digits: str, secret: bytes) -> Iterator[_Span]:
    for bytes_before in range(3):
        # A digit at either edge may hold bits of a neighbour too: it cannot be searched for, but is hidden.
        first, shared_first = divmod(bytes_before * 8, 6)
        last, shared_last = divmod((bytes_before + len(secret)) * 8, 6)
        encoded = base64.b64encode(bytes(bytes_before) + secret).decode()
        for start, end in _occurrences(digits, encoded[first + bool(shared_first) : last]):
            if shared_first and start and _BASE64_DIGIT.match(digits, start - 1):
                start -= 1
            if shared_last and _BASE64_DIGIT.match(digits, end):
                end += 1
            yield start, end


def _utf8(value: str) -> bytes:
    return value.encode(errors="surrogatepass")
