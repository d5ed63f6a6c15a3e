"""Yes and no in English."""

import re
from collections.abc import Iterator
from functools import lru_cache

from madi.dialogue.language.en.context import is_plain
from madi.dialogue.language.en.words import inflected, is_negated, normalise
from madi.dialogue.language.grammar import Mention, Question, any_of

_ASSENT, _INTERJECTION, _STATEMENT = range(3)

_YES = re.compile(r"\b(?:yes|yeah|yea|yep|yup|aye|uh huh|mm ?hmm|mhm|^y$)\b")
_NO = re.compile(
    r"\b(?:(?<!have )(?<!got )(?<!not say )no(?! (?:problems?|worries|doubt|one|good|trouble|bother"
    r"|worse|better|more than)\b)|nope|nah|uh uh|negative|^n$)\b"
)
_AGREED = re.compile(
    r"\b(?:sure|of course|certainly|absolutely|definitely|indeed|correct|exactly|(?:thats|that is|its) right"
    r"|^right$|i (?:think|believe|suppose) so|(?:im )?afraid so|spot on)\b"
)
_ACCEPTED = re.compile(
    r"\b(?:ok|okay|alright|all right|fine|good(?! morning| afternoon| evening)|great"
    r"|perfect|lovely|brilliant|wonderful|helpful|kind|nice|appreciate|youd better|^would you$"
    r"|excellent|(?:suits|works for) me|go ahead|go on|please do|^please$|ill be there|do it"
    r"|i would not (?:mind|say no)|why not|no problem|by all means"
    r"|m\w+ as well|if you (?:would|could|do not mind)"
    r"|(?:that|it) works|(?:that will|thatll) do"
    r"|(?:id|i would) (?:like|love) (?:that|to))\b"
)
_DENIED = re.compile(
    r"\b(?:not (?:yet|really|this \w+$|have any$|had anything$|bother|at all|today"
    r"|now|quite|right|correct|a bit|a wink|work"
    r"|suit|any ?more|be necessary|got a?round|had (?:a chance|time)|been able|for now|any$)"
    r"|^(?:none|nothing)(?=$| (?:at all|what\w+|like|of the|so far|yet|thank))"
    r"|^not (?:\w+ )?(?:very|well|good)$"
    r"|never (?:did|have|had any)$|not think (?:thats|its) necessary"
    r"|^not (?:so far|as yet|particularly|in|at|that i\w*|since|lately|much)|never$|wrong"
    r"|incorrect|do not think so"
    r"|(?:afraid|absolutely|certainly|definitely|course|rather|better|think) not|^(?:please )?do not$)\b"
)
_SOMEWHAT = re.compile(
    r"^(?:just |only )?(?:a (?:little )?bit|a little|slightly|sometimes|very much(?: so)?)$"
)
_LAPSE = re.compile(r"\b(?:forg[eo]t(?:ten)?|miss(?:ed)?|skipped|ran out|run out(?! of)|slipped my mind)\b")
_INTENT = re.compile(r"\b(?:ill|will|going to|gonna|about to|need to|have to|should|meant to|later|i can)\b")
_CONDITION = re.compile(
    r"\b(?:as long as|so long as|unless|provid(?:ed|ing)|only if"
    r"|if (?!you|poss|(?:its|thats|it is|that is) (?:no|okay|all right|poss)))"
)
_SHORT_ANSWER = re.compile(
    r"\b(?<!thought )(?<!wish )(?<!if )(?:i|we|it|there|sure) (?:\w+ly |always )?(?:did|have|do|am|was|is|are"
    r"|has|can|could|would)( not)?(?=$|[,.]| (?:yet|dear|love|thank|and i|a bit|a little|sometimes"
    r"|actually|rather|just(?! about| going)|earlier|now|done$))"
    r"|\b(?:im|ive|its) (not)$|^(?:i have|ive) (?:just |already )?had (?:them|it|one)$"
    r"|\b(?:all|already) done\b|^done$|^(?:did|done) it\b"
)
_FUNCTION_WORD = re.compile(
    any_of(
        "have has had did do does are is was were am will would shall should can could may been get want",
        "you your i me we it that this there the a an any some in on at to for of not",
        "ever already still yet today like feel feeling",
    )
)
_WELL = re.compile(r"\b(?:(?:very|quite|really|pretty|fairly|too|so) well|fine|great|good)\b")
_BADLY = re.compile(r"^(?:very |pretty |quite )?(?:badly|poorly|terribly)\b")
_OFFER = re.compile(r"\b(?:shall|should|would|may|can|want|ok|okay|right|correct|confirm|work|suit)\b")
_IDENTITY = re.compile(r"\b(?:is (?:this|that)|speaking (?:to|with)) (?:mrs?|ms|miss|dr)\b")
_SPEAKING = re.compile(r"^speaking\b|\b(?:thats me|this is s?he)$")
# Answers that echo no verb: words of a question, words of the answer, and what these mean.
_IDIOMS = [
    (re.compile(asked), re.compile(said), answer)
    for asked, said, answer in (
        (r"\bpain\b", r"\b(?:is|are|its) (?:killing me|(?:\w+ )?(?:sore|aching|hurting))", True),
        (r"\bbefore\b", r"\b(?:(?:my|the) first (?:time|visit)|^first time|im (?:a )?new)\b", False),
        (r"\benough\b", r"\b(?:plenty|more than enough)\b", True),
        (r"\benough\b", r"\brunning (?:low|out|short)\b", False),
        (
            r"\b(?:make|keep) (?:it|your)\b",
            r"\b(?:need|have|like) to (?:cancel|reschedule|move it|change it)",
            False,
        ),
    )
]
_OBJECT = re.compile(r" (?:(?:the|my|a|an|some|his|her) |(?=breakfast|lunch|dinner))(\w+)")


@lru_cache(maxsize=4096)
def _parse(wording: str) -> tuple[str, re.Pattern[str], bool]:
    """The question's sentence, its first word of substance, and whether it asks about something done."""
    sentences = re.findall(r"[^.?]+\??", normalise(wording)[:2000]) or [""]
    sentence = next((each for each in sentences if each.endswith("?")), sentences[-1]).strip()
    words = [word for word in re.findall(r"[a-z]+", sentence) if not _FUNCTION_WORD.fullmatch(word)]
    if re.match(
        r"(?:is|are) (?:your|the) \w+ \w", sentence
    ):  # "is your knee swollen?" asks about the swelling
        words = words[1:]
    if _IDENTITY.search(sentence):
        words = []
    echo = re.compile(rf"\b{inflected(words[0])}\b" if words else "(?!)")
    return sentence, echo, bool(re.search(r"\b(?:did|have) you\b", sentence))


def _has_another_sense(before: str, word: str, after: str, sentence: str) -> bool:
    """As in "I'm worn out", "I need to think", and "I sleep in the chair" if asked how well."""
    if word == "out":
        return not re.search(r"\b(?:been|went|get|got|popped|was|not go|not gone|ive gone) $", before)
    if "alone" in sentence and word != "alone":  # "I live in Leeds"
        return not re.search("alone|my own|myself", after)
    if after.startswith(" with ") and not re.search(r"with|\b(?:did|have) you\b", sentence):
        return True
    if word in ("need", "want") and after.startswith(" to "):
        return f"{word} to" not in sentence
    return bool(
        re.search(r"\bwell\b", sentence) and re.match(" (?:(?:in|on) (?:the|a|my) |a (?:bit|little))", after)
    )


def _statements(text: str, question: Question) -> Iterator[Mention]:
    """What is said with the question's own verb, or of forgetting or meaning to do it."""
    sentence, echo, past = _parse(question.wording)
    topics = " ".join([sentence, *question.cues, "morning evening night lot bit little usual wink thing"])
    intent = _INTENT.search(text) if past else None
    for match in echo.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        thing = _OBJECT.match(after)
        if (thing and thing[1].removesuffix("s") not in topics) or (intent and intent.end() <= match.start()):
            continue
        if _has_another_sense(before, match[0], after, sentence):
            continue
        if not (past or is_negated(text, *match.span()) or is_plain(before, match[0], "", question)):
            continue
        if before.endswith("no ") and re.search(rf"\b(?:any|an?) {echo.pattern}", sentence):
            yield Mention(*match.span(), False, _STATEMENT)  # a noun: "no falls"
            continue
        if past and match[0].endswith("ing") and "been" not in before:
            continue
        if re.search(r"\b(?:hardly|barely|almost|nearly|wish i|if i|nothing|to) $", before) or re.search(
            r"gone|hours(?! ago)|^ (?:only )?half\b", after
        ):
            yield Mention(*match.span(), None, _STATEMENT)
        else:
            badly = re.match(
                r" (?:\w+ )?(?:badly|poorly|terribly|nothing|none)| no (?!problem|trouble|bother)\w| free$",
                after,
            )
            yield Mention(*match.span(), not (badly or is_negated(text, *match.span())), _STATEMENT)
    if past and not _LAPSE.search(sentence):
        for match in _LAPSE.finditer(text):
            if not text.endswith(("nearly ", "almost "), 0, match.start()):
                yield Mention(*match.span(), is_negated(text, *match.span()), _STATEMENT)
    if intent and (
        echo.search(text, intent.end()) or re.search("later|do it|in a minute|(?:going|about) to$", text)
    ):
        yield Mention(*intent.span(), False, _INTERJECTION)


def _replies(text: str, question: Question) -> Iterator[Mention]:
    """What answers only the question just asked."""
    sentence = _parse(question.wording)[0]
    for match in _SHORT_ANSWER.finditer(text):
        is_denied = (
            match[1]
            or match[2]
            or re.search(r"\b(?:not|cant) (?:think|believe|say) $", text[: match.start()])
        )
        is_over = text.endswith("i was") and sentence.startswith("are you")
        yield Mention(*match.span(), None if is_over else not is_denied, _STATEMENT)
    yield from (Mention(*match.span(), False, _STATEMENT) for match in _DENIED.finditer(text))
    yield from (Mention(*match.span(), True, _INTERJECTION) for match in _YES.finditer(text))
    yield from (Mention(*match.span(), False, _INTERJECTION) for match in _NO.finditer(text))
    assents = [_AGREED, _SOMEWHAT]
    if _IDENTITY.search(sentence):
        yield from (Mention(*match.span(), True, _ASSENT) for match in _SPEAKING.finditer(text))
    for topic, idiom, answer in _IDIOMS:
        for match in idiom.finditer(text) if topic.search(sentence) else ():
            if not is_negated(text, *match.span()):
                yield Mention(*match.span(), answer, _ASSENT)
    if _OFFER.search(sentence):
        assents.append(_ACCEPTED)
        yield from (Mention(*match.span(), None, _STATEMENT) for match in _CONDITION.finditer(text))
    elif re.search(r"\bwell\b", sentence):
        assents.append(_WELL)
        yield from (Mention(*match.span(), False, _STATEMENT) for match in _BADLY.finditer(text))
    for match in (match for pattern in assents for match in pattern.finditer(text)):
        lead, tail = text[: match.start()], text[match.end() :]
        # "I'm fine" declines, and "good question" says nothing.
        if not re.search(r"im $|^is (?:that|it) $", lead) and is_plain(lead, match[0], tail, question):
            yield Mention(*match.span(), not is_negated(text, *match.span()), _ASSENT)


def yes_no(text: str, question: Question) -> Iterator[Mention]:
    yield from _statements(text, question)
    if question.asked:
        yield from _replies(text, question)
