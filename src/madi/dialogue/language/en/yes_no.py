"""Yes and no in English."""

import re
from collections.abc import Iterator
from functools import lru_cache

from madi.dialogue.language.en.words import inflected, is_negated, normalise
from madi.dialogue.language.grammar import Mention, Question, any_of

_ASSENT, _INTERJECTION, _STATEMENT = range(3)

_YES = re.compile(r"\b(?:yes|yeah|yea|yep|yup|aye|uh huh|mm ?hmm|mhm|^y$)\b")
_NO = re.compile(
    r"\b(?:(?<!have )(?<!got )no(?! (?:problem|worries|doubt|one)\b)|nope|nah|uh uh|negative|^n$)\b"
)
_AGREED = re.compile(
    r"\b(?:sure|of course|certainly|absolutely|definitely|indeed|correct|exactly|(?:thats|that is|its) right"
    r"|^right$|i (?:think|believe) so)\b"
)
_ACCEPTED = re.compile(
    r"\b(?:ok|okay|alright|all right|fine|good(?! morning| afternoon| evening)|great"
    r"|perfect|lovely|go ahead|go on|please do|^please$|do it"
    r"|why not|no problem|(?:that|it) works|(?:that will|thatll) do"
    r"|(?:id|i would) (?:like|love) (?:that|to))\b"
)
_DENIED = re.compile(
    r"\b(?:not (?:yet|really|this \w+$|have any$|bother|at all|today"
    r"|now|quite|right|correct|a bit|a wink|work"
    r"|suit)|never$|wrong|incorrect|do not think so"
    r"|(?:afraid|absolutely|certainly|definitely|course|rather|better|think) not|^(?:please )?do not$)\b"
)
_LAPSE = re.compile(r"\b(?:forg[eo]t(?:ten)?|miss(?:ed)?|skipped|ran out|slipped my mind)\b")
_INTENT = re.compile(r"\b(?:ill|will|going to|gonna|about to|need to|have to|should|meant to|later)\b")
_SHORT_ANSWER = re.compile(
    r"\b(?:i|we|it|there|sure) (?:\w+ly )?(?:did|have|do|am|was|is|are"
    r"|has|can|would)( not)?(?=$|[,.]| (?:yet|dear|thank))"
    r"|\b(?:im|ive) (not)$|\b(?:all|already) done\b|^done$"
)
_FUNCTION_WORD = re.compile(
    any_of(
        "have has had did do does are is was were am will would shall should can could may been get want",
        "you your i me we it that this there the a an any some in on at to for of not",
        "ever already still yet today like feel feeling",
    )
)
_WELL = re.compile(r"\b(?:(?:very|quite|really|too|so) well|fine)\b")
_OFFER = re.compile(r"\b(?:shall|should|would|may|can|want|ok|okay|right|correct|confirm|work|suit)\b")
_OBJECT = re.compile(r" (?:the|my|a|an|some|his|her) (\w+)")


@lru_cache(maxsize=4096)
def _parse(wording: str) -> tuple[str, re.Pattern[str], bool]:
    """The question's sentence, its first word of substance, and whether it asks about something done."""
    sentences = re.findall(r"[^.?]+\??", normalise(wording)[:2000]) or [""]
    sentence = next((each for each in sentences if each.endswith("?")), sentences[-1]).strip()
    words = [word for word in re.findall(r"[a-z]+", sentence) if not _FUNCTION_WORD.fullmatch(word)]
    echo = re.compile(rf"\b{inflected(words[0])}\b" if words else "(?!)")
    return sentence, echo, bool(re.search(r"\b(?:did|have) you\b", sentence))


def _statements(text: str, question: Question) -> Iterator[Mention]:
    """What is said with the question's own verb, or of forgetting or meaning to do it."""
    sentence, echo, past = _parse(question.wording)
    topics = " ".join([sentence, *question.cues, "morning evening night lot bit little usual wink"])
    intent = _INTENT.search(text) if past else None
    for match in echo.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        thing = _OBJECT.match(after)
        if (thing and thing[1].removesuffix("s") not in topics) or (intent and intent.end() <= match.start()):
            continue
        if past and match[0].endswith("ing") and "been" not in before:
            continue
        if re.search(r"\b(?:hardly|barely|almost|nearly|wish i|if i|nothing|to) $", before) or re.search(
            "gone|hours", after
        ):
            yield Mention(*match.span(), None, _STATEMENT)
        else:
            badly = re.match(r" (?:\w+ )?(?:badly|poorly|terribly|nothing|none)", after)
            yield Mention(*match.span(), not (badly or is_negated(text, *match.span())), _STATEMENT)
    if past and not _LAPSE.search(sentence):
        for match in _LAPSE.finditer(text):
            yield Mention(*match.span(), is_negated(text, *match.span()), _STATEMENT)
    if intent and (echo.search(text, intent.end()) or "later" in text):
        yield Mention(*intent.span(), False, _INTERJECTION)


def _replies(text: str, sentence: str) -> Iterator[Mention]:
    """What answers only the question just asked."""
    for match in _SHORT_ANSWER.finditer(text):
        yield Mention(*match.span(), not (match[1] or match[2]), _STATEMENT)
    yield from (Mention(*match.span(), False, _STATEMENT) for match in _DENIED.finditer(text))
    yield from (Mention(*match.span(), True, _INTERJECTION) for match in _YES.finditer(text))
    yield from (Mention(*match.span(), False, _INTERJECTION) for match in _NO.finditer(text))
    assents = [_AGREED]
    if _OFFER.search(sentence):
        assents.append(_ACCEPTED)
    elif re.search(r"\bwell\b", sentence):
        assents.append(_WELL)
    for match in (match for pattern in assents for match in pattern.finditer(text)):
        if not text.endswith(f"im {match[0]}"):  # "I'm fine" declines
            yield Mention(*match.span(), not is_negated(text, *match.span()), _ASSENT)


def yes_no(text: str, question: Question) -> Iterator[Mention]:
    yield from _statements(text, question)
    if question.asked:
        yield from _replies(text, _parse(question.wording)[0])
