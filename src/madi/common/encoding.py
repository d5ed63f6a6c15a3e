"""Reading bytes as text, in the encoding that was declared or in the one that fits."""

from collections.abc import Sequence

import webencodings  # type: ignore[import-untyped]

# Few bytes fit these by chance, so a fit settles it: the library alone misreads "25°C" in either.
_UNAMBIGUOUS = ("utf_8", "euc_kr")


def decode(body: bytes, charset: str | None) -> str:
    """Decode by the declared charset as a browser does, which reads `euc-kr` as CP949, for example."""
    return str(webencodings.decode(body, webencodings.lookup(charset or "") or webencodings.UTF8)[0])


def decode_text(content: bytes, accepted: Sequence[str], refused: Sequence[str] = ()) -> str | None:
    """The text, with no byte order mark. None if no encoding fits, or if a `refused` one fits best."""
    from charset_normalizer import from_bytes

    # Any text that decodes is taken, however odd it looks. What a file declares is often out of date.
    matches = from_bytes(
        content, cp_isolation=[*accepted, *refused], threshold=100, preemptive_behaviour=False
    )
    sure = (match for name in _UNAMBIGUOUS for match in matches if name in match.could_be_from_charset)
    match = next(sure, matches.best())
    return None if match is None or match.encoding in refused else str(match).removeprefix("\ufeff")
