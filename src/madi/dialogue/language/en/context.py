"""Whether the English words around a value leave it an answer to the question."""

import re

from madi.dialogue.language.en.calendar import WHEN
from madi.dialogue.language.en.words import inflected, normalise
from madi.dialogue.language.grammar import Question, any_of

# The words with which people give a value, choose it or ask for it.
_GIVING = re.compile(
    any_of(
        r"u[mh]+ er+m? h?m+ oo?h ah well so yes yeah yep no ok okay right sorry please thanks? cheers",
        "dear love mate sir afraid honest wait hang hold",
        "i id ill im ive me my we wed us our you your it its itll that thats thatd thatll this them there",
        "theres therell lets a an the some any anything something one ones all what how hows",
        "of on at in for to by after and or but with as if then not",
        "am is are was were be been being s do does did doing have has had get got getting",
        "can could would will shall should may might must",
        "say said think thinking reckon guess suppose believe know mean meant hoping wondering idea chance",
        "want wanted like prefer need choose pick try book reserve arrange schedule change changed instead",
        "make call give put take go going gone come coming see bring send deliver pop fit manage sit eat",
        "arrive arriving leave leaving start starting problem",
        "eaten sounds? seems? looks? feel feeling keeping suits? works?",
        "fine good great best better nice lovely perfect ideal brilliant grand super splendid wonderful",
        "excellent kind helpful handy easiest free clear open home possible available convenient",
        "about around maybe perhaps just very quite pretty rather bit little lot deal sort too much more",
        "most still enough ish solid sharp slight mild bad again always back down left altogether total",
        "now today tonight tomorrow moment morning afternoon evening night time oclock pm day days week",
        "next first last early earlier later end number option slot appointments",
        r"\d\w* (?!hardly|barely|scarcely|rarely|telly|belly|family)\w+ly",
    )
)
_OTHER_PERSON = re.compile(
    r"\b(?:he|she|(?:my|the|our) (?:husband|wife|partner|son|daughter|sister|brother|mother|father"
    r"|grand\w+|friend|neighbou?r|carer|dog|cat))\b"
)
_ASKS_BACK = re.compile(r"^\W*(?:is|are|does|whats|what is|what do|how(?! about))\b(?! (?:it|that|there) )")
_SHIFTED = re.compile(r"\b(?:by|from|gone up|gone down|lost|gained|another) (?:about |an? )?$")
_PAST = re.compile(r"\b(?:was|were|did|took|had)\b")
_EARLIER_SENTENCE = re.compile(r".*(?<!wish )(?<!if )(?=\b(?:i|im|id|ill|ive|its)\b)")
_AFTERTHOUGHT = re.compile(r" (?:than|as|for|with|if|when|since) .*")
_DISLIKE = re.compile(
    r"\b(?:hate|dislike|allergic|already|done with|no need|too \w+|(?:gone|am|im) off|given up"
    r"|(?:keeps|makes|gives|upsets) m[ey])\b"
)
_REFUSED = re.compile(
    r"(?:\bno|no more|(?<!rather )than|\b(?:not|never|cant) (?!mind|say no|sure)\w+)(?: (?:a|an|the|any))? $"
)
_ROUGHLY = re.compile(r"\b(?:nearly|almost|practically) $")


def is_off_topic(lead: str, question: Question) -> bool:
    """What "my husband took" says nothing about the caller."""
    return bool(
        _OTHER_PERSON.search(lead)
        and not re.search(r"\b(?:he|she|your (?:husband|wife|son|daughter))\b", question.wording)
    )


def is_plain(lead: str, said: str, tail: str, question: Question) -> bool:
    """While "friday suits me" chooses the day, "i'm at the hospital on friday" does not."""
    is_pick = question.kind in ("date", "time", "item")
    if is_off_topic(lead, question) or (_ASKS_BACK.match(lead) and not is_pick):
        return False
    before = re.findall(r"\w+", _EARLIER_SENTENCE.sub("", lead))[-4:]
    after = re.findall(r"\w+", _AFTERTHOUGHT.sub("", tail).partition(" ")[2])[:3]
    wording = question.wording.lower()
    if question.kind in ("int", "number"):
        is_rate = tail.startswith(" a day") and not re.search(r"\b(?:a|per|each) day|daily", wording)
        is_idiom = re.match(r"one of|\w+ being|once (?:in a|upon)", said + tail)
        if is_rate or is_idiom or _SHIFTED.search(lead) or _ROUGHLY.search(lead):
            return False
        if _PAST.search(wording) and re.search(r"\b(?:need|should|supposed|ought)\b", lead):
            return False
        if said == "never":
            return _are_known(after, question)
        # The unit has been checked, and a score may be an alarm, whatever is cried out with it.
        is_story = _PAST.search(lead) and not _PAST.search(wording)
        return not is_story or _are_known(before + after, question)
    if question.kind == "choice" and not re.search(r"\bhow\b", wording):
        # Of a thing, unlike a state, almost anything may be said.
        return not (_DISLIKE.search(lead + tail) or _REFUSED.search(lead))
    if question.kind == "choice":
        after = [word for word in after[:1] if not word.endswith("ing")]
    return _are_known(before + after, question)


def _are_known(words: list[str], question: Question) -> bool:
    phrases = (phrase for group in question.options.values() for phrase in group)
    labels = (label for _, label in question.items)
    known = normalise(" ".join([question.wording, *question.cues, *phrases, *labels, question.vocabulary]))
    rest = WHEN.sub("", " ".join(words)).split()
    return all(_GIVING.fullmatch(word) or re.search(rf"\b{inflected(word)}\b", known) for word in rest)
