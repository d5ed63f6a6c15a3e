"""Whether the Korean words around a value leave it an answer to the question."""

import re
from dataclasses import replace
from functools import lru_cache

from madi.dialogue.language.grammar import Question, any_of
from madi.dialogue.language.ko.hangul import CLOSED_BY_SS, Verb
from madi.dialogue.language.ko.words import ADVERB, PARTICLE, normalise, phrase

_BACKGROUND = re.compile(
    any_of(
        ADVERB,
        "오늘 지금 이제 인제 요즘 요새 아침 점심 저녁 밤 낮 새벽 오전 오후 간밤 어제 어젯밤 올해 이번 주",
        "나 저 내 제 난 전 그 이 그거 그것 그건 거 것 건 걸 게 데 적 아무것 암것 한숨 잠 몸 마음 안 못",
        r"하나 한 두 세 다섯 여섯 일곱 여덟 아홉 열 \d+\w* 시 반 번 알 봉 봉지 개 잔 컵 모금 그릇 공기 시간",
        "네 예 응+ 어+ 아 음+ 뭐 아니 아니요 아뇨 그럼 그래 하모 암 오냐 아녀 어머 아이구 아이고 사실",
        "잉 야 왜 암만 거시기 사는 여기저기 밤새 겨우 며칠째 달력",
        "아유 아휴 아차 에이 어데 글쎄 맞다 그라[믄모] 아마 딱 제일 가장 보통 대개 한참 내일 모레 .요일",
        "우리 저희 아무 사람 분 여기 거기 그걸 그런 같은 할 수 생각 느낌 점수",
        r"(?P<mimetic>\w\w?)(?P=mimetic)",  # 퉁퉁, 시큰시큰
    )
    + f"{PARTICLE}{{0,2}}"
)
_NOT_A_NOUN = re.compile(
    r"(?:[게히로랑고서씩요지죠겨려춰봐줘해어워자께테다]|같이|없이|다가|[전후]에|부터|마다|니까|더니|남아"
    rf"|[{CLOSED_BY_SS}]\w+|[하되있없먹다서고]는|[먹남]은|[먹하자]기|쪽[이은]|혼자[서는]*)$"
)
_PERSON = re.compile(
    r"\b(?:영감|할멈|할머니|할아버지|남편|아내|집사람|아저씨"
    r"|아들|딸|며느리|사위|손[주자녀]|친구|의사)[은는이가] "
)
_LINKING = r"(?:\w+(?:[고서]|다가|니까|자마자|더니)|봐|마|말[어아])"
_MEAL = re.compile("식사|끼니|밥|(?:아침|점심|저녁)[은을]? (?:드[셨세]|잡수)")
_NO_MEAL = re.compile(r"(?:\w*약|물|커피|술|욕|감기|나이|마음|겁)[을를도]?")
_SORTS = [  # a question about one meal or medicine, and words that name one
    (re.compile("아침|점심|저녁"), re.compile("(아침|점심|저녁)(?: ?[약밥]|[은만])")),
    (re.compile(r"\w\w(?<!아침|점심|저녁)약"), re.compile(r"(\w\w)(?<!아침|점심|저녁|오늘)약")),
]
# For some kinds of question, with some words: what before the verb makes it say something else.
_QUALIFIERS = [
    (("int", "number"), "", "별로|거의|많이|그렇게|그다지|크게|심하게|어떻게"),  # 별로 안 아파 is not 0
    (("int", "number"), "몇 ?번", r"자주|멀리|몇 ?번|(?:매일|날마다)[은는]"),
    (("bool", "choice", "int", "number"), "", r"\b왜 (?:[안못] ?)?$"),  # 왜 안 먹어 denies nothing
    (("choice",), "기분", r"\b몸[은이]"),
    (("bool",), "잘 ", r"조금|겨우|늦게|(?:시간|낮에|혼자) $"),
    (("bool",), "오늘", ".요일에"),
    (("bool",), "릴까요", r"\b[내제]가 |뭐 $"),  # 내가 해요 accepts no offer
    (("bool", "choice"), "혼자", "랑|하고|같이|함께"),
    (("bool",), "같이|함께", "혼자|따로|나가|멀리"),
    (
        ("choice",),
        _MEAL.pattern,
        r"\b(?!맛[있나]|배 ?부르|든든|넉넉|푸짐|따뜻|늦)(?:\w\w+게|\w+만큼|겨우|간신히|억지로) $",
    ),
]

# The beginnings of the words with which people give a value, choose it or ask for it.
_GIVING = re.compile(
    any_of(
        r"[되돼될됩된됐] [하해할합했혀] 같 맞 이?[요야에예]\w?\b 입니 아니[다요]?\b 그[래렇러랬] 있으?면",
        r"정도 쯤 가량 남짓 족히 듯 편이 [거것걸게겁] 날\b 날[로이에] 그날 때 중[으에] 아무",
        "좋 괜찮 낫 나[아은을] 편[하해] 가능 어[때떨떠] 싶 필요 원[해하합] 고[르를] 골라 정[해하]",
        r"[주줘줄] 부탁 예약 신청 잡[아혔혀] 넣어 맞춰 보내 갖다 가져다 받[을겠] [둬두]\w?\b 고[마맙] 감사",
        r"[오와]\b 오[세셔시면소] 와[요도주서] 들[르러] 방문 [가갈갑간](?:[요지는게까래시다면]|니다)*\b",
        r"나[오와왔옵가갔] [봐보][요네나]?\b 볼[게까래] [뵙뵐봬] 먹[을었어] 지내 배[우울워]",
        r"적[혀어] 오래요 오이소 오라 씨\b 분\b 분으로",
    )
)
_REQUEST = re.compile(r"(?:세요|셔요?|줘요?|주소|시다|을게요?|을래요?)$")
_IS_FREE = re.compile(r"(?:시간[이은]?|집에) ?있\w+|한가\w+|비[어었]\w*")
_ENDS_SENTENCE = re.compile(r"(?:[요어아네죠야여해파워래서]|(?<!까)지|(?<!마)다|(?<![다라])고|니까)$")
# What makes another noun of a noun: 된장국 is not 된장.
_COMPOUND = re.compile(rf"(?!{PARTICLE}{{0,3}}$|님|[하가오]는|[고서어해줘요]+$)\w[이가은는]?")
_PUTS_OFF = re.compile(r"(?:알려|말해|말씀|연락|전화|물어|얘기|정해|생각).{0,4}[줄볼할릴]게|다시|피해|빼")
_PLANNED = re.compile(  # or wished for, or advised
    rf"\w(?<!이)야 ?[되돼하해]|(?<![{CLOSED_BY_SS}])[갈할을실] ?[거게겁]|려고|고 ?싶|[으시하]라[던더고네]"
)
_ASKS_BACK = re.compile(r"[주되하있]나요?\W*$")
_NUMERAL = re.compile(r"[\d영공빵일이삼사오육칠팔구십백천만한두둘세셋석네넷넉다여아열스서마쉰예하-]")
_DISOWNS = re.compile(r"\b[안못](?! ?좋)|않|없|아[니닌]|뭐[예야에]|몇|며칠|됐고|괜찮|멀쩡")
_OBJECTS = re.compile(r"\b[안못]|뭐[예야에]|몇|[아어가해]야 ?[되돼하해]")


def _known(question: Question) -> str:
    phrases = (each for group in question.options.values() for each in group)
    return normalise(" ".join([question.wording, *question.cues, *phrases]))


@lru_cache(maxsize=4096)
def _topics(known: str) -> re.Pattern[str]:
    """Finds the nouns and verbs of a question in another word."""
    words = re.findall(r"\w+", known.replace("통증", "통증 아파요"))
    stems = {re.sub(f"(?<=.){PARTICLE}$", "", word)[:2] for word in words}
    verbs = filter(None, map(Verb.parse, words))
    roots = frozenset(root for verb in verbs for root in verb.roots)
    verb = Verb(roots, past=False)
    return re.compile("|".join([*sorted(stems), f"^{verb.pattern}", f"^{verb.future_pattern}$"]))


def is_off_topic(lead: str, question: Question) -> bool:
    """Neither "밥은 먹었어" nor "반만 먹었어" says that the medicine was taken."""
    known = normalise(" ".join([question.wording, *question.cues]))
    for kinds, asked, qualifier in _QUALIFIERS:
        if question.kind in kinds and re.search(asked, known) and re.search(qualifier, lead):
            return True
    for sort, named in _SORTS:
        if sort.search(known) and any(each not in known for each in named.findall(lead)):
            return True
    is_meal = bool(_MEAL.search(known))
    # The nouns before a linking verb belong to it, unless they are the topic: "밥상 물리고 먹었어".
    lead = re.sub(rf"^(?:\w+(?<![은는만]) )+{_LINKING} ", "", lead)
    if re.search("가족|자녀|[분람]이 (?:있|계)", known):
        lead = _PERSON.sub("", lead)
    takes_any_noun = question.kind != "bool" or is_meal or re.search("어디|[데곳]", known)
    for word in _strange_words(lead, question):
        if (word[-1] == "만" and word != "그만") or (is_meal and _NO_MEAL.fullmatch(word)):
            return True
        if _BACKGROUND.fullmatch(word) or _NOT_A_NOUN.search(word):
            continue
        if word[-1] == "에" and not re.search("[있없계]|릴까요|(?<!밖)에는? (?:가[셨세]|다녀)", known):
            continue  # a place, which matters only to "집에 있어" and "병원에 갔어"
        is_subject = question.kind == "choice" and re.search(rf"{word}(?<=[이가]) (?:{ADVERB} )*$", lead)
        if word[-1] in "은는면" or is_subject or not takes_any_noun:
            return True
    return False


def is_plain(lead: str, said: str, tail: str, question: Question) -> bool:
    """The verb decides: "금요일에 와요" chooses the day, "금요일에 제사가 있어" does not."""
    ending, _, rest = tail.partition(" ")
    is_number = question.kind in ("int", "number")
    if question.kind != "choice" and _PERSON.search(lead) and not _PERSON.search(question.wording):
        return False
    if is_number and re.search(r"(?:몇|\d) ?점", question.wording):
        return True  # a score may be an alarm, whatever is cried out with it
    if question.kind != "choice" and _has_another_topic(lead, question):
        return False
    if is_number and _counts_something_else(lead, question):
        return False
    is_thing = question.kind == "choice" and not _is_state(said, question)
    if (question.kind == "item" or (is_thing and len(ending) == 2)) and _COMPOUND.fullmatch(ending):
        return False
    if _ENDS_SENTENCE.search(said + ending.strip(",.?")):
        return True
    if _PUTS_OFF.search(rest):
        return False
    if is_number and not _NUMERAL.match(said):  # an option such as 매일, which may be said of anything
        return not _PLANNED.search(rest) and all(
            _BACKGROUND.fullmatch(word) or _NOT_A_NOUN.search(word) or _GIVING.match(word)
            for word in _strange_words(rest, replace(question, options={}))
        )
    if is_thing and _ASKS_BACK.search(rest):
        return False
    # Of a thing or an amount almost anything may be said, but 한 번 is also "just".
    if is_thing or (is_number and not re.fullmatch("한 ?번", said)):
        return not (_DISOWNS.search(rest) or (is_number and (_PLANNED.search(rest) or "더" in rest.split())))
    return not _OBJECTS.search(rest) and _only_gives(rest, question)


def _only_gives(rest: str, question: Question) -> bool:
    words = _strange_words(" ".join(_IS_FREE.sub("", rest).split()[:3]), question)
    if words and _REQUEST.search(words[-1]):
        words.pop()
    return all(
        _GIVING.match(word) or _BACKGROUND.fullmatch(word) or word[:2] in question.vocabulary
        for word in words
    )


def _is_state(said: str, question: Question) -> bool:
    """Whether the author wrote it as a sentence: 보통이에요, but not 무릎."""
    phrases = (each for group in question.options.values() for each in group if each.endswith("요"))
    return any(phrase(each).fullmatch(said) for each in phrases)


def _has_another_topic(lead: str, question: Question) -> bool:
    """As in "맥박은 72" and "밤에만 세 번"."""
    return any(
        re.search(r"\w에만$|시간에$", word)
        or (word[-1] in "은는" and not (_BACKGROUND.fullmatch(word) or _NOT_A_NOUN.search(word)))
        for word in _strange_words(" ".join(lead.split()[-2:]), question)
    )


def _counts_something_else(lead: str, question: Question) -> bool:
    """As "커피 두 잔" does if water was asked about, and "오늘은 한 번" if the week was."""
    if re.search(r"(?:주|달|동안)[에은]? ", question.wording) and re.search("오늘[은만]", lead):
        return True
    if "하루" in question.wording and re.search(r"\b(?:밤|낮|새벽)에", lead):
        return True
    return bool(re.search("몇 ?[잔컵병]", question.wording)) and any(
        not (_BACKGROUND.fullmatch(word) or _NOT_A_NOUN.search(word) or word[-1] in "에도데")
        for word in _strange_words("".join(lead.split()[-1:]), question)
    )


def _strange_words(text: str, question: Question) -> list[str]:
    topics = _topics(_known(question))
    return [word for word in re.findall(r"\w+", text) if not topics.search(word)]
