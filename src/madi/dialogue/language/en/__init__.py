"""English."""

import re
from collections.abc import Sequence

from madi.dialogue.language.en import calendar, context, numbers, words, yes_no
from madi.dialogue.language.grammar import Language


def _speak_list(labels: Sequence[str]) -> str:
    return f"{', '.join(labels[:-1])} or {labels[-1]}" if len(labels) > 1 else "".join(labels)


_CLAUSE_BREAK = re.compile(
    r"[,.?](?!\d)|(?<=^no) (?=(?:i|ill|im|it)\b)| (?=(?:but|because|(?<=\w{4} )so (?!much|far)\w+"
    r"|though|although|and (?:i|my|the|it|its|today))\b)"
)
_SET_ASIDE = re.compile(
    r"(?: \w+)? (?:is|has|have) gone\b|(?<=^well) i|(?<=good) (?:morning|afternoon|evening)"
    r"| if\b(?! (?:you|possible|that|thats|it|its|there|theres|i can|poss))"
)

ENGLISH = Language(
    normalise=words.normalise,
    clause_ends=lambda text: [match.end() for match in _CLAUSE_BREAK.finditer(text)],
    phrase=words.phrase,
    terms=words.terms,
    parts=words.parts,
    is_meant=words.is_meant,
    is_negated=words.is_negated,
    is_set_aside=lambda text, start, end: bool(_SET_ASIDE.match(text, end)),
    is_off_topic=lambda at: context.is_off_topic(at.lead, at.question),
    is_plain=lambda at: context.is_plain(at.lead, at.said, at.tail, at.question),
    is_aside=lambda at, clause: not re.search(r"\b(?:instead|unless)\b", at.text[slice(*clause)]),
    is_negative_question=words.is_negative_question,
    yes_no=yes_no.yes_no,
    numbers=numbers.numbers,
    ordinals=numbers.ordinals,
    dates=calendar.dates,
    times=calendar.times,
    is_filler=re.compile(
        r"u[mh]+|er+m?|h?m+|oh|ah|well|so|just|please|thanks?|you|dear|i|id"
        r"|im|ive|it|its|is|that|thats|them|a|an|the"
        r"|about|around|say|think|maybe|one|on|at|in|for|of|to|have|did"
        r"|do|not|yes|yeah|no|ok|okay|today|now|like"
        r"|ill|take|option|would|lets|can|could|we|this|me|my|want|all|sorry"
    ).fullmatch,
    doubt=re.compile(
        r"\b(?:(?:not|cant) (?:really |quite )?(?:know|sure|certain|remember"
        r"|recall|decide|say(?! so| i\b)|tell)|dunno|no idea|unsure"
        r"|let me (?:think|check|see)$|who is|yes go on|depends|(?:forg[eo]t"
        r"|wonder) (?:if|whether)|might have"
        r"|may have|maybe i|going to say|(?:one|a) (?:moment|second)$|(?:hold|hang) on$"
        r"|what (?:does|do you mean|was the|will)|(?:about|for|with) what$|how much (?:is|does|will)"
        r"|^(?:should i|did i|which|what|why(?! not)))\b"
    ),
    contrast=re.compile(r"\b(?:but|however|although|except)\b"),
    present=re.compile(r"\bbut (?:now|today)\b"),
    reason=re.compile(r".*\w{4} so "),
    repair=re.compile(r"\b(?:no|sorry|i mean|actually|make (?:it|that)|wait)\b"),
    other_days={
        re.compile(
            r"(?<!since )(?<!than )(?<!as )\b(?:yesterday|last (?:night|week|month|time)|used to|usually)\b"
        ): re.compile(r"\b(?:yesterday|last|night|past|ever|lately|recently|usually|sleep|often|a day)\b"),
        re.compile(r"\bon \w+day\b"): re.compile(r"^(?!.*\b(?:today|this morning|now|do you|are you)\b)"),
        re.compile(r"\btomorrow\b"): re.compile(r"\b(?:tomorrow|shall|will|would|can)\b"),
    },
    morning=re.compile(r"\b(?:morning|wake|woke|get up|breakfast)\b"),
    afternoon=re.compile(r"\b(?:afternoon|evening|tonight|dinner)\b"),
    night=re.compile(r"\b(?:night|bed|bedtime)\b"),
    open_question=re.compile(r"\b(?:what|which|how|when|where|who|or)\b"),
    asks_how_many=re.compile(r"\bhow many\b"),
    offer_to_stop=re.compile(r"\b(?:cancel|stop|quit)\b[^.?]{0,60}\?", re.IGNORECASE),
    objection=re.compile(r"^(?:(?:oh|um|uh)\W+)?(?:(?P<no>no|wait)|sorry|actually|hang on|hold on)\b"),
    topic=re.compile(r"\?"),
    correction=re.compile(r"\b(?:i meant?|i said|make (?:it|that)|change|correction|my mistake|instead)\b"),
    commands={
        "cancel": re.compile(
            r"\b(?:(?:stop|cancel|quit)(?=$|[,.]| (?:it|this|that|now|please"
            r"|calling|asking|stop|the (?:call|booking))\b)"
            r"|never ?mind|forget (?:about )?it|hang up|good ?bye|bye|leave me alone|not interested"
            r"|call (?:me )?(?:back|later)|i (?:have|got|need) to go$)"
        ),
        "repeat": re.compile(
            r"\b(?:repeat|pardon|(?:say|come) (?:that |it )?again|what (?:was that"
            r"|did you say)|one more time|speak up"
            r"|(?:not|cant) (?:quite )?(?:hear|catch|understand)|slower|louder)\b|\bhello\W*$"
            r"|^(?:what|sorry|huh|eh|again|excuse me)\W*$"
        ),
        "skip": re.compile(
            r"\b(?:skip|next question|move on|(?:rather|prefer) not (?:to )?(?:say|answer)|no comment"
            r"|not want to (?:say|answer))\b|^(?:ill |i )?(?:pass|next)$"
        ),
    },
    yes="yes",
    no="no",
    speak_date=calendar.speak_date,
    speak_time=calendar.speak_time,
    speak_list=_speak_list,
    remarks={
        "corrected": "All right, I have changed that to {value}.",
        "not_corrected": "I can't change it to that, so I have left it as it was.",
        "too_late": "That has already gone through, so it can no longer be changed.",
        "which_half": "Please say the time with am or pm.",
        "tell_me": "Please go on.",
    },
)
