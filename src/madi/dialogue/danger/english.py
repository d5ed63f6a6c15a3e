"""Finds the vocabulary's words in English, by their stems."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, pairwise

import snowballstemmer  # type: ignore[import-untyped]

from madi.dialogue.danger.words import NOT, Language, Lexicon, Words

_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\b(?:can'?t|can ?not|cannae|canna|couldn'?t|could not)\b": "cant",
        r"\b(?:do|does|did|is|are|was|were|have|has|had|ai|wo|would)n'?t\b|\b(?:dinnae|will not)\b": "not",
        r"n't\b": " not",
        r"\b(?:i'?m|i'?ve|i'd|i'll)\b": "i",
        r"'(?:s|re|ll|d|ve)\b": "",
        r"\b(breath|bleed|chok|burn|hurt|dy|ly|go|liv|kill|hitt|sweat|com|mov|talk|feel)in\b": r"\1ing",
        r"\b(?:19\d\d|20[01]\d)\b": "<year>",
    }.items()
]
_TOKEN = re.compile(r"<year>|[^\W_]+|[,.?!;]")
_PAUSES = {",": 3, ";": 3, ".": 3, "?": 3, "!": 3}
_GRAMMAR = re.compile("an?|the|i|m[ey]|we|your?|it|this|that|is|am|are|was|be|do|have|to|of|so|there|pleas")
_KEPT_WHOLE = {
    "tripped",
    "slipped",
    "fainted",
    "fainting",
    "choking",
    "fired",
    "dying",
    "died",
    "fitting",
    "smoking",
    "smoked",
    "being",
}
"""Words whose stem also means something else."""


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return word if word in _KEPT_WHOLE else str(snowballstemmer.stemmer("english").stemWord(word[:40]))


def _stems(text: str) -> list[str]:
    text = text.replace("’", "'")
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return [_stem(token) for token in _TOKEN.findall(text)]


def _forms(word: str) -> list[str]:
    return ["".join(f"{stem} " for stem in _stems(word))]


def _read(text: str, lexicon: Lexicon) -> Words:
    stems = _stems(text)
    stemmed = "".join(f"{stem} " for stem in stems)
    offsets = accumulate((len(stem) + 1 for stem in stems), initial=0)
    units = list(accumulate((_PAUSES.get(stem, 1) for stem in stems), initial=0))
    unit_at = dict(zip(offsets, units, strict=True))
    spans = defaultdict(list)
    for offset, unit in unit_at.items():
        for word, end in lexicon.at(stemmed, offset):
            spans[word].append((unit, unit_at[end]))
    said = [stem for stem in stems if stem not in _PAUSES]
    content = frozenset(
        NOT if stem in ("never", "cant") else stem for stem in said if not _GRAMMAR.fullmatch(stem)
    )
    return Words(dict(spans), units[-1], (*said, *map(" ".join, pairwise(said))), content)


ENGLISH = Language(_forms, skim=_read, read=_read, close=2, near=8)
