"""English words: their spelling, their forms, and the lists of them in `vocabulary.toml`."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from madi.dialogue.language.en.numerals import NUMERAL, ORDINAL
from madi.dialogue.language.grammar import Span, tidy

VOCABULARY = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))
GRAMMAR = ("filler", "pronoun", "determiner", "auxiliary", "preposition", "conjunction", "degree", "hedge")
"""The lists of words that name nothing."""

_IRREGULAR = {form: entry.split() for entry in VOCABULARY["irregular"].split(",") for form in entry.split()}
_CONTRACTED = {"ll": "will", "d": "would", "re": "are", "ve": "have", "m": "am", "s": "is"}
_CONTRACTION = re.compile(  # without its apostrophe, one counts only where it can be no other word
    r"\b(i|we|he|she)['’`](ll|d|re)\b|\b(i)['’`]?(m)\b|\b(i|we|you|they)['’`]?(ve)\b|\b(you|they)['’`]?(ll|d|re)\b"
    r"|\b(it|that|there)['’`]?(ll|d|s)\b|\b(what|who|where|how|he|she|everything)['’`]?(s)\b"
    r"|\b(i)(ll|d)(?= (?:be|do|go|have|take|like|love|say|rather|prefer|need|give|get|come|call)\b)",
    re.IGNORECASE,
)
_SPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(?<![a-z])([ap])(?:\. ?| )m\b\.?", r"\1m"),
        (r"\bo clock\b", "oclock"),
        (r"\b(?:cant|cannot)\b", "can not"),
        (r"\bwont\b", "will not"),
        (r"\baint\b", "am not"),
        (r"\b(do|does|did|have|has|had|is|are|was|were|could|would|should|must)nt\b", r"\1 not"),
        (r"\blets\b", "let us"),
        (r"\bgonna\b", "going to"),
        (r"\bwanna\b", "want to"),
        (r"\b(?:tmrw|tomorow|tommorr?ow)\b", "tomorrow"),
        (r"\banytime\b", "any time"),
        (r"\b(\w+day|tomorrow|morning|afternoon)s (?=good|fine|ok|best|better|no|\w+ly )", r"\1 is "),
        (r"(\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|ty|noon)ish\b", r"\1 ish"),
        (r"(?<=\d)(?=(?:kg|cm|ml|mg|lbs?)\b)", " "),
        (r"\b(?:a )?fortnights?\b", "two weeks"),
        (r"\bevery single\b", "every"),
        (r"\bpain killer", "painkiller"),
        (r"\bno (?:different|better,? (?:and )?no worse)\b", "the same"),
        (r"\bok\b", "okay"),
        (r"\balright\b", "all right"),
    )
]
_NUMBER = re.compile(rf"\b(?:{NUMERAL}|{ORDINAL}|\d\w*)")


def normalise(text: str) -> str:
    """Tidies the text, and writes contractions out: "I'd" becomes "i would"."""

    def written_out(match: re.Match[str]) -> str:
        word, ending = filter(None, match.groups())
        return f"{word} {_CONTRACTED[ending.casefold()]}"

    text = tidy(_CONTRACTION.sub(written_out, text))
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    return text


normalise_wording = lru_cache(maxsize=4096)(normalise)
"""For an author's words, which recur."""


@lru_cache(maxsize=8192)
def forms(word: str) -> frozenset[str]:
    """The word in every tense and number. Some are not English, which does no harm."""
    bases = {word}
    if stem := re.fullmatch(r"(\w{3,}?)(ies|ied|ing|ed|es|(?<!s)s)", word):
        root, ending = stem.groups()
        bases |= {root + "y"} if ending.startswith("ie") else {root} if ending == "s" else {root, root + "e"}
        bases |= {root[:-1]} if root[-1] == root[-2] and root[-1] not in "ls" else set()
    bases = {form for base in bases for form in _IRREGULAR.get(base, [base])[:1]}
    found = {word}
    for base in bases:
        root = base.removesuffix("e")
        found |= {base, base + "s", *_IRREGULAR.get(base, ())}
        if len(base) > 3 or base in _IRREGULAR or base[-1] in "ey":
            found |= {root + ending for ending in ("ed", "ing", "est")} | {base + "ful"}
        if re.search("(?:s|x|ch|sh|o)$", base):
            found.add(base + "es")
        if re.search("[^aeiou][aeiou][^aeiouwxy]$", base):
            found |= {base + base[-1] + ending for ending in ("ed", "ing")}
        if base.endswith("y"):
            found |= {base[:-1] + ending for ending in ("ies", "ied", "iest")}
        if base.endswith("le"):
            found.add(root + "y")
        if base.endswith("ie"):
            found.add(base[:-2] + "ying")
    return frozenset(found)


def is_past(word: str) -> bool:
    is_regular = word.endswith("ed") and not word.endswith("eed")
    return is_regular or word in ("was", "were", "had", "did") or word in _IRREGULAR.get(word, [])[1:]


@cache
def _spelt_out(entries: str) -> frozenset[str]:
    return frozenset(
        " ".join([*words, form])
        for *words, last in map(str.split, entries.split(","))
        for form in (forms(last[:-1]) if last.endswith("*") else [last])
    )


@cache
def _joined(names: tuple[str, ...]) -> str:
    return ",".join(VOCABULARY["lists"][name] for name in names)


@cache
def any_entry(entries: str, ending: str = "") -> re.Pattern[str]:
    """Finds the longest of these entries that the pattern `ending` follows."""
    return re.compile(rf"\b(?:{'|'.join(sorted(_spelt_out(entries), key=len, reverse=True))})\b{ending}")


def listed(*names: str, ending: str = "") -> re.Pattern[str]:
    """Finds an entry of the lists with these names."""
    return any_entry(_joined(names), ending)


def words_besides(text: str, *names: str) -> list[str]:
    """The words of the text that no entry of these lists accounts for."""
    entries, words, left = _spelt_out(_joined(names)), re.findall(r"[^\W_]+", text), []
    while words:
        length = next((n for n in range(min(6, len(words)), 0, -1) if " ".join(words[:n]) in entries), 0)
        if not length:
            left.append(words[0])
        del words[: length or 1]
    return left


def with_usual_words(text: str) -> str:
    """The text with one word for each set of synonyms, as "fine" is for "well" and "okay"."""
    for usual, others in VOCABULARY["synonyms"].items():
        text = any_entry(others).sub(usual, text)
    return text


def without_numbers(text: str) -> str:
    return _NUMBER.sub("_", text)


def is_noun(word: str) -> bool:
    """Whether a word may name a thing, as any word may that is not grammar, a number or a verdict."""
    lists = (
        *GRAMMAR,
        "subject",
        "negation",
        "yes",
        "no",
        "approval",
        "calendar",
        "wish",
        "availability",
        "not_a_noun",
    )
    return bool(words_besides(without_numbers(word), *lists))


def next_word(text: str, at: int) -> str:
    """The word after this place, unless punctuation comes first."""
    match = re.match(r" ([a-z]+)", text[at : at + 40])
    return match[1] if match else ""


def blank(text: str, *spans: Span) -> str:
    """The text with underscores at these places, so that everything else keeps its place."""
    for start, end in spans:
        text = text[:start] + "_" * (end - start) + text[end:]
    return text


@lru_cache(maxsize=1024)
def forms_in(text: str) -> frozenset[str]:
    """Every form of every word of an author's text."""
    return frozenset(form for word in re.findall(r"\w+", normalise(text)) for form in forms(word))
