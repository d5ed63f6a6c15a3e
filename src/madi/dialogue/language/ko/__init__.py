"""Korean."""

from madi.dialogue.language.grammar import Language
from madi.dialogue.language.ko import asked, calendar, clauses, context, numbers, phrases, yes_no
from madi.dialogue.language.ko.vocabulary import EXPRESSIONS, normalise

KOREAN = Language(
    normalise=normalise,
    clause_ends=clauses.clause_ends,
    phrase=phrases.phrase,
    terms=phrases.terms,
    parts=phrases.parts,
    is_meant=phrases.is_meant,
    is_negated=clauses.is_negated,
    is_set_aside=context.is_set_aside,
    is_off_topic=context.is_off_topic,
    is_plain=context.is_plain,
    is_aside=context.is_aside,
    is_negative_question=asked.is_negative,
    yes_no=yes_no.yes_no,
    numbers=numbers.numbers,
    ordinals=numbers.ordinals,
    dates=calendar.dates,
    times=calendar.times,
    is_filler=context.is_filler,
    doubt=EXPRESSIONS["doubt"],
    contrast=EXPRESSIONS["contrast"],
    present=EXPRESSIONS["present"],
    reason=EXPRESSIONS["reason"],
    repair=EXPRESSIONS["repair"],
    morning=EXPRESSIONS["morning"],
    afternoon=EXPRESSIONS["afternoon"],
    night=EXPRESSIONS["night"],
    open_question=EXPRESSIONS["open_question"],
    asks_how_many=EXPRESSIONS["asks_how_many"],
    offer_to_stop=EXPRESSIONS["offer_to_stop"],
    objection=EXPRESSIONS["objection"],
    topic=EXPRESSIONS["topic"],
    correction=EXPRESSIONS["correction"],
    other_days={
        EXPRESSIONS[day]: EXPRESSIONS[f"asks_{day}"]
        for day in ("yesterday", "long_ago", "last_week", "tomorrow")
    },
    commands={
        "cancel": phrases.command(EXPRESSIONS["cancel"]),
        "repeat": EXPRESSIONS["repeat"],
        "skip": phrases.command(EXPRESSIONS["skip"]),
    },
    yes="네",
    no="아니요",
    speak_date=calendar.speak_date,
    speak_time=calendar.speak_time,
    speak_list=", ".join,
    remarks={
        "corrected": "네, '{value}'{particle} 고쳤어요.",
        "not_corrected": "그렇게는 고칠 수 없어서 그대로 둘게요.",
        "too_late": "그건 이미 처리되어서 이제는 바꿀 수 없어요.",
        "which_half": "'오후 세 시'처럼 오전인지 오후인지도 함께 말씀해 주세요.",
        "tell_me": "말씀해 주세요.",
    },
)
