"""Finding an author's words in Korean speech, and what the words around them do to their sense."""

import re
import unicodedata
from functools import lru_cache

from madi.dialogue.language.grammar import any_of, tidy
from madi.dialogue.language.ko.hangul import CLOSED_BY_SS, Verb, final, spaced

# Dialects, slips of spelling and stray spaces, each with its standard form.
_STANDARD = [
    (re.compile(pattern), standard)
    for pattern, standard in {
        r"(?<=[가-힣]) (?=[었았였덟곱섯홉]|습 ?니|요\b)": "",
        rf"(?<=[{CLOSED_BY_SS}]) (?=[어다지]|는데)": "",
        r"^(네|예|응|아니요|아니오|아뇨)(?=[안못먹잘했있없맞좋그]|[약밥]은|아직|조금)": r"\1 ",
        r"묵(?=[었어지고을는으])": "먹",
        r"(?:\b|(?<=[안못]))(?:무[읏웃겄]|뭇|머것|머겄|먹엇|먹겄|잡[쉈솼]|자셨)": "먹었",
        r"(?<=[가-힣])엇(?=[어다지])": "었",
        r"햇(?=[어다지])|\b혔": "했",
        r"쪼끔|쪼금|조끔|쬐끔|쬐금|쪼깐|쪼까|쪼매|쬐까|쪼께|째끔|찔끔": "조금",
        r"\b(?:마이|마니|억수로|겁나게?|솔찬히)\b": "많이",
        r"\b몬 ?(?=[먹했잤해자가갔])": "못 ",
        r"\b않 ": "안 ",
        r"[읎읍엄](?=[어다서써슈][요예]?\b)": "없",
        r"(?:잊어|\b까) ?먹(?=[었어고])": "까먹",
        r"깜박|깜빵|깜뻑": "깜빡",
        r"안즉|\b안 ?직\b|아즉": "아직",
        r"괜찬|괜챃|괘안|괘않|갠찮|갠찬": "괜찮",
        r"쩜": "점",
        r"센치": "센티",
        r"뻐스": "버스",
        r"\b(?:막내|큰|작은|둘째|외동)(?=딸)|(?<=딸)(?:내미|래미|아이|애)": "",
        r"\b인났": "일어났",
        r"무르팍|무릅|물팍": "무릎",
        r"메세지": "메시지",
        r"댕겨": "다녀",
        r"\b맘(?=[이은도]?\b)": "마음",
        r"\b(?:맨날|만날(?= \w\w))": "매일",
        r"(?<=그저|그냥) ?그[려랴]": " 그래",
        r"욜": "요일",
        r"(?<=로 )때(?=[우웠워])": "대충 때",
        r"어젠": "어제는",
        r"\b(한|두|몇|두어) ?(?:술|숟갈|숟가락)(만?) ?떴": r"\1 숟갈\2 먹었",
        r"^(\w{1,5})([은는]) 무슨(?: \1\w{0,2})?$": r"\1\2 안 했어",  # 산책은 무슨
        r"\b제로": "영",
        r"(?<=[^\W집문창])밖에 ?없": "만 있",
        r"(?:(?<=[^\W집문창])|(?<=조금|시간) )밖에 ?[안못] ?": "만 ",  # "조금밖에 못" is "조금만"
    }.items()
]

PARTICLE = any_of(
    "은 는 이 가 을 를 도 만 에서 에는 에 으로 로 이랑 랑 하고 과 와 의 씩 쯤 정도 부터 까지 밖에 날 때",
    r"이요 요 야 예요 에요 입니다 이다 다 지 죠 여 유 고 라 래요? 네 인[데가디]? 던데 였\w* 었\w*",
    "나 일까 걸로 거 뿐 한테 에게 께 이서 예 슈 어치 치",
)
ADVERB = any_of(
    "너무 많이 아주 정말 진짜 참 좀 조금 약간 살짝 잘 막 자꾸 계속 갑자기 되게 엄청 무척 몹시 심하게",
    "더 또 다 꽤 영 통 도통 전혀 하나도 별로 그냥 제대로 도저히 아직 꼭 꼭꼭 푹 벌써 이미 바로 방금",
    "금방 잠깐 아까 꼬박꼬박 진작 일찍 일찌감치 항상 늘 매일 맨날 얼른 가끔 자주 거의 전부 모두 싹 분명 물론",
    "깊이 원래 워낙 아예 내내 종일 대체로 그런대로 제법 상당히 무지 아무래도 역시 마침 막상 일단 우선 먼저",
)
_GAP = rf"[ ,]{{0,2}}(?:{ADVERB} ?){{0,3}}"
_A_LITTLE = (
    r"(?:(?:조금|좀|약간|살짝|적게|간단히|간단하게|가볍게|절반|반|반 ?(?:공기|그릇)"
    r"|(?:한|두|몇|두어|서너) ?(?:술|입|숟갈|숟가락))(?:만|씩|씩만|은| ?정도| ?쯤)?(?! ?많| 아까)"
    r"|(?:많이|별로|잘|얼마|제대로|다|그다지)[는은]? ?[안못])"
)
_ENDS_COMPOUNDS = {"약": "만예계절요치", "밥": "김", "점": "지장단시관", "숨": "한"}
"""Syllables that keep their sense at the end of a word, as in 혈압약, except after these."""

_BEFORE_EATING = "(?:챙겨|차려|끓여|해|사|타)"
_NOT_BEFORE = re.compile(r"(?:(?<![미동불편집방입])안|못) ?$")
# 안 and 못 reach over the first of two verbs that act as one: 안 재 봤어, 못 챙겨 먹었어.
_NOT_BEFORE_PAIR = re.compile(
    r"\b[안못] ?(?:\w{0,2}[아어여해가와재써타워라러려겨셔] ?@[봤봐보뒀놨줬]"
    rf"|{_BEFORE_EATING} ?@먹|(?:갔다|다녀) ?@[왔와])"
)
_NOT_AFTER = re.compile(
    r"[가-힣]{0,2}?[지진질][는도가를]? ?(?:않|안[았해]|못|말(?![이입])|마\b|마[요세라])"  # 아프지 않아
    rf"|[가-힣]{{0,2}}? ?[건거것게데적곳날][은는이가도]? ?(?:{ADVERB} )?(?:없|아[니닌냐녀닙])"  # 아픈 데 없어
    r"|(?:까지| ?정도)?(?:은|는|이|가|도|에는|엔) ?아[니닌냐녀닙]"  # 7점은 아니야
    rf"|[은는도이가] ?(?:{ADVERB} )?없"  # 두통은 없어
    r"|[은는만]? ?(?:(?<!고)말고|빼고|아니고|아니라)"  # 내일 말고
)
SUPPOSED = (
    rf"\w{{0,2}}?(?:으?면(?! ?[좋돼되됩괜])|으면|냐|(?<=[{CLOSED_BY_SS}있])(?:나|겠|더라\b|었[지는]|지 않)"
    r"|던가|[는은]지|는가|을까|을 ?[걸거텐테]|을 수[는가] 없|으?려나"
    r"|다고는? \w|어야|다가? (?:[끊말토남])|고는? ?싶| ?척"
    r"| ?건[지가]|(?:긴|기는)$|서 (?:뭐|뭘) ?[해하할])"
)
"""Endings with which a verb states nothing: 먹었으면, 먹었나, 먹었겠지, 먹다 말았어."""
SET_ASIDE = re.compile(
    SUPPOSED
    # 내일은 병원에 가; but not 내일은 좋아
    + r"|(?<!점)(?<![두세네섯곱덟홉열] [번잔])"
    r"(?:날|에)?[은는엔] (?![되돼됩될좋]|(?<=시간은 )[잤자잔]|가능|어때|시간 ?[이돼되있]|아니)"
    r"(?!(?<=[일날레늘시분반][은는] )괜찮)\w"
    r"|(?<=[일날레늘시분반째])[이가도]? ?(?:안 ?[되돼된됩좋]|못|곤란|바[빠쁘]|힘들|어려)"  # 내일 안 돼
    r"|보다|[이가도]? ?싫|지도 \w+지도|(?<=[은한운픈쁜]) \w+ 없"  # 좋지도 나쁘지도; 좋은 일이 없어
)
# A question that is asked only to deny what it asks.
_SCOFF = re.compile(
    r"\b(?:잘 )?(?P<not>[안못] ?)?(?P<first>\w{1,5}?)(?:기는|긴),? (?:뭘|뭐가|어딜|누가|무슨|왜) "
    rf"(?:잘 )?(?(not)[안못] ?)(?P<again>[^\W{CLOSED_BY_SS}]{{1,5}})\b\??"
)


def _without_scoff(match: re.Match[str]) -> str:
    """먹기는 뭘 먹어 is 안 먹어, and 안 먹긴 왜 안 먹어 is 먹어."""
    first, again = (unicodedata.normalize("NFD", match[verb])[0] for verb in ("first", "again"))
    if first != again:
        return match[0]
    return match["again"] if match["not"] else f"안 {match['again']}"


def normalise(text: str) -> str:
    text = tidy(text)
    for pattern, standard in _STANDARD:
        text = pattern.sub(standard, text)
    return _SCOFF.sub(_without_scoff, text)


def _inner_word(word: str) -> str:
    if word == "조금":
        return _A_LITTLE
    if word == "몇":
        return "(?:몇|한두|두어|두세|서너)"
    if len(word) > 1 and word[-1] in ("이은을" if final(word[:-1]) else "가는를"):
        word = word[:-1]
    return ("[데곳거건]" if word in ("데", "곳") else spaced(word)) + "[이가은는을를도만]?"


def _last_word(word: str) -> str:
    if noun := re.fullmatch("(.+?)(?:이에요|예요|입니다|이야|이요)", word):
        word = noun[1]
    elif manner := re.fullmatch("(.+[어아])서", word):  # 걸어서 finds 걸어가요
        return f"{spaced(manner[1])}(?:서|(?= ?[가갈갑갔다와왔]))"
    elif verb := Verb.parse(word):
        return rf"(?:{verb.pattern}|{spaced(word)})"
    if len(word) > 1:
        return spaced(word)
    return re.escape(word) + ("" if word in "안못" else rf"(?={PARTICLE}{{0,3}}(?:\b|[안못먹다잘아]))")


@lru_cache(maxsize=8192)
def phrase(text: str) -> re.Pattern[str]:
    """Particles may differ, adverbs may come between the words, and the verb may be in any form."""
    *leading, last = re.findall(r"\w+", normalise(text)) or [""]
    if not last:
        return re.compile("(?!)")
    whole, ending = "".join([*leading, last]), _last_word(last)
    if leading and leading[-1] in ("안", "못") and (verb := Verb.parse(last)):
        leading.pop()
        short_form = f"[안못] ?(?:{_BEFORE_EATING} ?(?=먹))?{ending}"
        ending = f"(?:{short_form}|{verb.root_pattern}[지진질][는도가를]? ?[않못])"
    body = _GAP.join([*map(_inner_word, leading), ending])
    if whole.isascii():
        return re.compile(rf"(?<![\da-z]){body}(?![\da-z])")
    if len(whole) == 1 and whole not in _ENDS_COMPOUNDS:
        return re.compile(rf"\b{body}")
    return re.compile(f"(?<![까빼{_ENDS_COMPOUNDS.get(whole[0], '')}]){body}")  # 까먹었어 is not 먹었어


def is_negated(text: str, start: int, end: int) -> bool:
    before = _NOT_BEFORE.search(text, max(0, start - 2), start)
    before = before or _NOT_BEFORE_PAIR.search(f"{text[max(0, start - 8) : start]}@{text[start : start + 1]}")
    after = _NOT_AFTER.match(text, end, end + 24)
    return bool(before) != bool(after)
