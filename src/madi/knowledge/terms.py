"""The terms that stand for a text in the index, and for the words of a question.

Korean attaches particles and writes compounds with or without spaces, so it is indexed as pairs of syllables,
as Chinese and Japanese are. Other words are indexed by their English stem. Stored passages hold these terms:
changing `terms_of` takes a migration.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

_PAIRED = "가-힣぀-ヿ一-鿿"
_RUN = re.compile(rf"(?P<paired>[{_PAIRED}]+)|\d{{1,40}}|[^\W\d_{_PAIRED}]{{1,40}}")
_SYLLABLE_AND_PARTICLE = re.compile("[가-힣][은는을를]")
_ENDING = re.compile(
    "(?<=..)(?:"
    "[하해했합할한함되돼됐됩될된](?:$|[가고기나는니다도라러려면며서세어야요죠줘까을은]).*"
    "|이?(?:야|에요|예요|요|란|라는|랑|나)|인가요?|인지|인데|입니[까다]"
    "|(?:에서|에게|한테|으로|부터|까지|보다|처럼|[에로와과])?[은는도만의]?|[이가을를]"
    ")$"
)
_VERB = re.compile(".+(?:[요까나냐니줘어아와워돼죠면려다]|[는은]데|[는은을할]지)|[쓰하가받먹내]고")
# Words that ask, greet or point, and so say nothing of the subject.
_EMPTY = re.compile(
    "(?:며칠|얼마|언제|어디|어떻|어떤|어때|어느|무엇|무슨|누구|누가|알려|궁금|안녕|반가|반갑|고마|고맙|감사[합해드]"
    "|수고|죄송|미안|가능|뭐|뭔|몇|싶|있|없)[가-힣]*"
    "|오늘|지금|우리|저희|제가|내가|나는|저는|너는|이거|그거|이것|그것|혹시|그럼|그리고|그냥|대해|대한|관련|정도|회사|설명"
    "|[가-힣]"
    "|a|about|afternoon|all|am|an|and|any|are|as|at|be|bye|by|can|could|d|did|do|does|evening|for|from|get|give|good"
    "|goodbye|has|have|hello|help|hey|hi|how|i|if|in|is|it|know|ll|long|m|many|may|me|morning|much|must|my|need|no|not"
    "|of|ok|okay|on|or|our|please|re|s|should|so|t|tell|thank|thanks|that|the|there|this|to|today|us|ve|want|was|we"
    "|were|what|when|where|which|who|why|will|with|would|yes|you|your"
)


@dataclass(frozen=True)
class Word:
    terms: tuple[str, ...]
    topical: bool
    """A passage on the subject would hold it. A verb may well be put differently there."""
    empty: bool


def terms_of(text: str) -> Iterator[str]:
    for run in _runs(text):
        yield from _terms(run.group(), bool(run["paired"]))
        if _SYLLABLE_AND_PARTICLE.fullmatch(run.group()):
            yield run.group()[0]


def words_of(question: str) -> list[Word]:
    words = []
    for run in _runs(question):
        word, paired = run.group(), bool(run["paired"])
        stem = _ENDING.sub("", word, count=1) if paired else word
        empty = bool(_EMPTY.fullmatch(word) or _EMPTY.fullmatch(stem))
        if not empty and _SYLLABLE_AND_PARTICLE.fullmatch(stem):
            words.append(Word((stem[0],), topical=False, empty=False))
        else:
            words.append(Word(tuple(_terms(stem, paired)), not (empty or _VERB.fullmatch(stem)), empty))
    return list(dict.fromkeys(words))


def _runs(text: str) -> Iterator[re.Match[str]]:
    return _RUN.finditer(unicodedata.normalize("NFKC", text).casefold())


def _terms(word: str, paired: bool) -> list[str]:
    if paired:
        return [word[start : start + 2] for start in range(max(1, len(word) - 1))]
    return [_english_stem(word) if word.isascii() and word.isalpha() else word]


@lru_cache(maxsize=20_000)
def _english_stem(word: str) -> str:
    import snowballstemmer  # type: ignore[import-untyped]

    return str(snowballstemmer.stemmer("english").stemWord(word))  # a stemmer cannot be shared by threads
