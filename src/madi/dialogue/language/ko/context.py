"""Whether the Korean words around a value leave it an answer to the question."""

import re
from itertools import zip_longest

from madi.dialogue.language.grammar import Context, Span
from madi.dialogue.language.ko.asked import Asked, asked
from madi.dialogue.language.ko.clauses import Words, before, clause_at, onwards, within
from madi.dialogue.language.ko.phrases import found
from madi.dialogue.language.ko.vocabulary import WORDS
from madi.dialogue.language.ko.words import Word


def is_filler(word: str) -> bool:
    is_sound = re.fullmatch("[어음아에으흠네예응]+|아니[요오]?|아뇨", word)
    return bool(is_sound) or all(
        each.among("filler", "agreeing") and not each.negations for each in within(word)
    )


def is_set_aside(text: str, start: int, end: int) -> bool:
    if not (said := onwards(text, end - 1)):
        return False
    last, rest = said[0], Words(said[1:])
    if (
        last.is_verb
        and last.tag not in ("VCP", "XSV")
        and not text.startswith(("제일", "가장", "뒤에"), start)
    ):
        is_asked = before(text, start).have("왜")
        return (
            is_asked or last.mood not in ("stated", "planned", "requested") or last.suffixes == ("지", "도")
        )
    is_refused = any(
        verb.among("unwilling") or (verb.lemma == "되" and verb.negated) for verb in rest.verbs[:1]
    )
    return last.ends("보다") or (is_refused and not rest.nouns and not last.lemma.endswith("점"))


def is_off_topic(at: Context) -> bool:
    """Neither 밥은 먹었어 nor 반만 먹었어 says that the medicine was taken."""
    ask, kind, own = asked(at.question), at.question.kind, within(at.text, at.mention.start, at.mention.end)
    lead, verbs = before(at.text, at.mention.start), own.verbs or within(at.text, *at.clause).verbs
    verb = verbs[-1] if verbs else None
    if kind == "choice" and not ask.past and not own.verbs:
        # A thing that is set against another is not chosen: 택시는 비싸, 무릎은 괜찮고.
        is_apt = not verb or (verb.among("ailments" if ask.ailment else "suiting") and not verb.negated)
        return own.nouns.end("ㄴ") and not is_apt
    weakening = (
        found(ask.topic.unless, at.text) if own.verbs and at.mention.value and not own[-1].negated else ()
    )
    if (
        any(at.clause[0] <= start < at.mention.end for start, _ in weakening)
        and at.said not in ask.topic.deny
    ):
        return True
    if kind in ("int", "number") and (lead.have("degrees") or _is_part_of_the_time(lead, ask)):
        return True
    manner = Words(lead[-1:]).but("hearty")
    if kind == "choice" and ask.past and (manner.have("grudging") or manner.end("게", "만큼")):
        return True
    is_foreign = (
        _is_another_sort(*pair, ask) or _is_foreign(pair[0], verb, ask)
        for pair in zip_longest(lead, lead[1:])
    )
    return any(is_foreign) or _is_of_another_person(at, ask)


def _is_part_of_the_time(said: Words, ask: Asked) -> bool:
    """As 오늘은 is if the week was asked about, and 밤에 if the day was."""
    if ask.words.have("주", "달", "동안"):
        return any(word.lemma == "오늘" and word.ends("ㄴ", "만") for word in said)
    return ask.words.have("하루") and any(word.among("밤", "낮", "새벽") and word.ends("에") for word in said)


def _is_another_sort(word: Word, following: Word | None, ask: Asked) -> bool:
    """As 점심은 is if 저녁 was asked about, 감기약 if 혈압약 was, and 월요일에 if 오늘 was."""
    meal = word.lemma[:2]
    if meal in WORDS["meals"] and ask.words.have("meals") and meal not in ask.wording:
        return (
            word.ends("ㄴ", "만")
            or (following if word.lemma == meal and following else word).lemma[-1] in "약밥"
        )
    sorts = [noun.lemma for noun in ask.words.nouns if len(noun.lemma) > 2 and noun.lemma.endswith("약")]
    if sorts and len(word.lemma) > 2 and word.lemma.endswith("약"):
        return word.lemma not in sorts and meal not in WORDS["meals"]
    return word.lemma.endswith("요일") and ask.words.have("오늘")


def _is_foreign(word: Word, verb: Word | None, ask: Asked) -> bool:
    """Whether a noun shows that the verb is said of something that was not asked about."""
    lemma = verb.lemma if verb else ""
    if ask.names(word) or not word.is_noun or word.lemma == "혼자":
        return (
            word.lemma == "혼자" and lemma == "있" and not (ask.names(word) or ask.words.have("분", "가족"))
        )
    if word.ends("만") and word.lemma != "조금":
        return True
    if ask.offer and ((word.among("the_caller") and word.ends("가")) or word.among("putting_off")):
        return True  # 내가 할게 accepts no offer
    if word.lemma.endswith(tuple(ask.topic.other_nouns)) and not (word.ends("oblique") or word.is_number):
        return True
    if word.is_number or word.among("background"):
        return False
    takes_any = lemma in ask.topic.any_noun
    if word.ends("company"):
        return ask.words.have("혼자")
    if word.ends("oblique"):  # a place matters only to being, going or sending there
        goes = lemma in ("가", "나가", "다녀오") and ask.words.nouns.but("background").end("에")
        return not takes_any and (lemma == "있" or (word.ends("에") and (goes or ask.offer)))
    if word.among("body_parts") and re.search(r"어디|\b[데곳]", ask.wording):
        return False
    return not takes_any or word.ends("subject") or word.among("people")


def _is_of_another_person(at: Context, ask: Asked) -> bool:
    """A topic outlasts its clause: in 영감은 아파서 못 먹었어, it is he who did not eat."""
    earlier = within(at.text, 0, at.clause[0])
    if not (earlier and earlier[-1].ends("linking")):
        return False
    said = within(at.text, clause_at(at.text, earlier[-1].start)[0], at.mention.start)
    return ask.unknown(Words([word for word in said if word.is_topic][-1:])).have("people")


def is_plain(at: Context) -> bool:
    """The verb decides: 금요일에 와요 chooses the day, and 금요일에 제사가 있어 does not."""
    ask, kind, own = asked(at.question), at.question.kind, within(at.text, at.mention.start, at.mention.end)
    if not own or any(verb.stem_end <= at.mention.end for verb in own.verbs.but("이")):
        return True  # `is_off_topic` has looked at its subject and object
    others = within(at.text, *at.clause).outside(
        (each.start, each.end) for each in (at.mention, *at.mentions)
    )
    listed = " ".join([at.question.vocabulary, *(label for _, label in at.question.items)]).split()
    unknown = ask.unknown(others).but("giving", *listed, "suiting" if kind in ("date", "time") else "taking")
    verbs = Words(verb for verb in others.verbs if verb.start >= at.mention.start)
    if kind != "choice" and any(word.among("people") and word.ends("subject") for word in unknown):
        return False
    if kind in ("int", "number"):
        return _gives_number(at, own[-1], others, unknown)
    rest_of_noun = at.text[at.mention.end : own[-1].stem_end]
    if len(rest_of_noun) == 1 and own[-1].is_noun and rest_of_noun not in "쪽날때쯤경":
        return False  # 된장국 is not 된장
    is_asking = any(word.among("asking", "며칠") and word.tag != "IC" for word in others[:-1])
    if is_asking or any(
        verb.tag == "VCN" or (verb.negated and not (ask.ailment and verb.lemma == "좋")) for verb in verbs
    ):
        return False
    if kind == "choice":  # of a thing, almost anything may be said
        return not (unknown.nouns.end("ㄴ") or verbs.end("나") or (ask.ailment and verbs.have("fine")))
    if (
        others.have("putting_off")
        or (others and others[-1].is_topic)
        or (kind != "item" and not _tells_when(own[-1], verbs, ask))
    ):
        return False
    is_booking = (ask.offer and others.have("booking")) or re.search("부터.*있[을으겠]", at.text)
    return all(
        (is_booking and not word.among("people"))
        or ("주" in word.auxiliaries and word.mood != "planned" and not word.past)
        for word in unknown
    )


def _tells_when(moment: Word, verbs: Words, ask: Asked) -> bool:
    """Not so 내일은 병원 가야 돼, nor 어제 갔다 왔어 if the question is about what is to come."""
    if moment.ends("subject", "도") and verbs.but("suiting", "있"):
        return False
    return ask.past or not any(
        verb.past and not verb.ends("면") for verb in verbs.but("잡히", "적히", "하", "예약하", "이")
    )


def _gives_number(at: Context, last: Word, others: Words, unknown: Words) -> bool:
    ask = asked(at.question)
    if at.said.endswith("점") and "점" in ask.wording:
        return True  # a score may be an alarm, whatever is cried out with it
    for verb in others.verbs.outside([(0, at.mention.start)]):
        is_undone = verb.mood in ("planned", "supposed", "requested") or (
            verb.mood == "reported" and not verb.past
        )
        is_to_come = verb.auxiliaries[-1:] == ("이",) and not (
            ask.past or verb in unknown
        )  # 이틀 있을 거예요
        if verb.negated or (is_undone and not (ask.offer or is_to_come or verb.among("되", "이", "주"))):
            return False
    if (
        others.have("더")
        or _is_part_of_the_time(others, ask)
        or any(w.ends("에") and w.ends("만") for w in others)
    ):
        return False
    if last.tag in ("NR", "SN") or re.fullmatch("한 ?번|매일|날마다|혼자", at.said):  # no unit vouches for it
        return all(
            word.ends("에서") or (ask.ailment and word.among("ailments", "body_parts")) for word in unknown
        )
    nouns = [noun for noun in unknown.nouns if noun.start < at.mention.start and not noun.ends("oblique")]
    return not (
        Words(nouns).end("ㄴ") or (nouns and ask.words.have("잔", "컵", "병"))
    )  # 맥박은 72, 커피 두 잔


def is_aside(at: Context, clause: Span) -> bool:
    ask, said, value = asked(at.question), within(at.text, *clause), at.mention.value
    is_verdict = at.question.kind in ("bool", "choice") or value in at.question.options
    conditions = Words(verb for verb in said.verbs.but("그만하") if verb.ends("면"))
    if conditions.have("아니"):  # 토요일 아니면 일요일
        return False
    if is_verdict and ask.unknown(conditions.but("giving")) + conditions[: value == 0 and value is not False]:
        return ask.ailment and bool(value)  # 걸으면 아파 is a yes, but 약 먹으면 안 아파 is not a no
    if clause[1] <= at.mention.start or (value is False and not ask.negative):
        return True
    if ask.unknown(said).have("undoing"):
        return False
    if ask.unknown(said).nouns.end("ㄴ"):  # it has a topic of its own
        return True
    if not said.nouns.but("background") and any(
        v.tag == "VCN" or (v.lemma == "되" and v.negated) for v in said
    ):
        return ask.negative  # 금요일, 안 되겠다
    if not is_verdict:
        return True
    if Words(within(at.text, 0, clause[0])[-1:]).verbs.end("contrasting"):
        return False
    return not any(
        verb.lemma in ask.verbs and verb.past for verb in said.verbs.but("light")
    )  # it is said of more
