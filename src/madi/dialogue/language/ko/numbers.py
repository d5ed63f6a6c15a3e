"""Korean numbers. Most are other words too (팔 is an arm, 이 a tooth), so each needs a reason to count."""

import re
from collections.abc import Iterator

from madi.dialogue.language.grammar import MIDDLE, Mention, Question
from madi.dialogue.language.ko.words import PARTICLE
from madi.dialogue.language.ko.yes_no import denies_doing

_DIGITS = {digit: value for value, digit in enumerate("영일이삼사오육칠팔구")} | {"공": 0, "빵": 0, "륙": 6}
_POWERS = {"십": 10, "백": 100, "천": 1000}
_TENS = {
    word: 10 * value
    for value, words in enumerate(
        ["열", "스물 스무", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"], 1
    )
    for word in words.split()
}
_ONES = {
    word: value
    for value, words in enumerate(
        ["하나 한", "둘 두", "셋 세 석", "넷 네 넉", "다섯", "여섯", "일곱", "여덟 여덜 여덞", "아홉"], 1
    )
    for word in words.split()
}
_SAME_UNIT = (  # noqa: SIM905
    "점, 잔 컵, 살 세, 명 사람 분, 번 회 차례, 개 알 정 봉지 봉, 시간, 초, 시, 일, 주일 주, 개월 달, "
    "년생, 년, 월, 도, 킬로그램 킬로 키로 kg, 센티 cm, 인치, 미터, 리터, 원, 끼, 그릇 공기, 병, "
    "층, 호, 걸음 보, 개비 개피 가치 대, 갑, 장, 마리, 박, 퍼센트 프로, 등, 번째, 군데, "
    "가지 종류, 숟갈 숟가락"
).split(", ")
_IMPLIED_UNIT = {
    "연세|나이": "살",
    "체온|온도": "도",
    "몸무게|체중": "킬로",
    "인원": "명",
    "며칠": "일",
    "금액|가격": "원",
}
_DAYS = dict(enumerate("하루 이틀 사흘 나흘 닷새 엿새 이레 여드레 아흐레 열흘".split(), 1)) | {15: "보름"}  # noqa: SIM905
_PLAINER_UNIT = {"끼": "번", "개비": "개"}
_UNIT = "|".join(sorted({unit for units in _SAME_UNIT for unit in units.split()}, key=lambda u: (-len(u), u)))

_D = "[일이삼사오육륙칠팔구]"
_BELOW_MYRIAD = (
    rf"(?:(?:{_D}?천 ?)?(?:{_D}?백 ?)?(?:(?:(?:{_D} ?)?십 ?)?{_D}|(?:{_D} ?)?십)"
    rf"|(?:{_D}?천 ?)?{_D}?백|{_D}?천)"
)
_COPULA = "[요야지네여유죠다고라래던]"
"""What follows the 이 of "to be", which is also the number 2."""
_COUNTED = "하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉"
_NATIVE = "(?:(?:{0})(?: ?(?:{1}))?|{1})".format("|".join(_TENS), "|".join(_ONES))
_MIXED = (  # 육십여덟, 백스물다섯
    rf"((?:{_D}?백 ?)?{_D}십|{_D}?백) ?((?:{'|'.join(_TENS)})(?: ?(?:{'|'.join(_ONES)}))?|{_COUNTED})"
)
_WHOLE = (
    rf"(?:{_MIXED}|\d{{1,15}}(?:\.\d{{1,6}})?(?: ?[만천백](?: ?\d{{1,4}}[만천백]?){{0,3}}만?)?|{_NATIVE}"
    rf"|{_BELOW_MYRIAD}?만(?: ?{_BELOW_MYRIAD})?|{_BELOW_MYRIAD}|[영공빵])"
)
_VAGUE = (
    rf"(?:(?:{'|'.join(_TENS)}) ?)?"
    r"(?:한두|두세|두서너|두어|서너|너덧|네댓|너댓|대여섯|예닐곱|일고여덟|일여덟|여남은|댓)"
)
_ENDING = (
    r"(?=(?<=점)[만이인]| ?(?:쯤|정도|가량)|(?<=일) ?[분치]"
    rf"|{PARTICLE}{{0,3}}(?:\b|[돼되됩먹마잤아같]|더라))"
)
_ENDS_STATEMENT = re.compile(
    r"[은는]? ?(?:쯤|정도|가량|[돼되됩될]|찍|나[오와왔옵가갑]|아니|말고|같|넘|먹었|$|[,.?])"
    r"|이?(?:[요야지다네죠여유고]"
    r"|[에예]요|[었였래]|더라|라고|던[데디]|으?로 |까지 올|나 ?[될되돼]|입니|인[데가 ]|일 ?[거까])"
)
_NUMBER = re.compile(
    rf"(?:(?<![\w.])|(?<=[은는한])|(?<=[가-힣])(?=\d)|(?<=아마|그냥|지금|오늘|증이))"
    rf"(?:(?P<vague>{_VAGUE}|{_D}{{2}}십?(?= ?(?:{_UNIT})))|(?P<minus>-"
    rf"|마이너스 ?|영하 ?)?(?P<whole>{_WHOLE})(?!(?<=[십백]이)[었에더]|\.?\d)"
    r"(?: ?[점쩜] ?(?!이[요야에지다네었여유나고라랑구면]|이 정|일 ?[거걸것까])"
    r"(?P<decimals>\d{1,6}|[영공일이삼사오육칠팔구]{1,3})(?<!점이)(?! ?점)(?!\d)"
    rf"(?!(?<={_D}이)(?:{_COPULA}|[에었더])))?)"
    rf"(?: ?(?!정도|[세일] ?(?:{_UNIT}))(?P<unit>{_UNIT})"
    rf"(?: ?(?P<half>반)| ?(?P<tenths>\d|{_D}) ?부)?)?{_ENDING}"
)
_SCALE = re.compile(
    r"(?:\d+|십|열|백|오|다섯) ?점? ?(?:만점|중)(?:에서|에|으로|이\w+)?|(?<=\d) ?/ ?(?:10|100|5)\b"
)
_INEXACT = re.compile(
    r"\w{0,2} ?(?:(?:좀|조금|훨씬) )?(?:넘(?!어[지져졌진질집])|이상|이하|미만|안 ?[되돼됐]|못 ?[되돼미]"
    r"|보다|남짓|아래|가까[이워]|올[라랐](?<!까지 올라)|내[려렸]|늘었|줄었)|(?<!점)\w? (?:더 |몇)"
    r"|(?<=시간) ?\w+ ?분|이 (?:제일|가장|뭐)"
)
_SLEEPLESS = re.compile(r"한 ?[숨잠]도 [안못] ?[잤자]\w*$")
_RATE = re.compile(r"(하루|이틀|사흘|시간|주일|달)에 (?:한 )?$")
_LACKING = re.compile(
    r"(?:(?:오늘|지금)은 )?(?P<thing>\w\w+?)[은는이가]? (?:전혀 |하나도 )?없(?:어요?|네요?|습니다)"
)
_ALONE = re.compile(
    r"(?:(?:어|음|아|네|예|응|뭐|그러니까|글쎄요?|그냥|아마|딱|한|아니요?|오늘은|지금은)\W+)*@(?:이?요"
    r"|입니다|이?야|이?지|이?에요|예요|이다|이여)?\W*"
)
_ORDINAL = re.compile(
    rf"\b(?:(?P<first>첫 ?(?:번 ?)?째|처음|첫|맨 ?앞|앞에? ?[거것걸분]|(?:제일|가장) ?(?:이른|빠른|일찍))"
    r"|(?P<middle>가운데|중간)"
    rf"|(?P<last>마지막|맨 ?(?:[뒤끝]|나중)|[뒤끝]에? ?[거것걸분]|(?:제일|가장) ?늦[은게])"
    rf"|(?P<native>{_NATIVE}) ?(?:번 ?)?째|(?P<numbered>\d{{1,3}}|{_D}) ?번(?: ?째)?)"
)


def _value(word: str) -> float:
    word = word.replace(" ", "")
    if mixed := re.fullmatch(_MIXED, word):
        return _value(mixed[1]) + _value(mixed[2])
    if re.fullmatch(_NATIVE, word):
        tens = next((each for each in _TENS if word.startswith(each)), "")
        return _TENS.get(tens, 0) + _ONES.get(word.removeprefix(tens), 0)
    total = digit = 0.0
    for part in re.findall(r"[\d.]+|\D", word):
        if part == "만":
            total, digit = (total + digit or 1) * 10_000, 0
        elif part in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[part], 0
        else:
            digit = _DIGITS[part] if part in _DIGITS else float(part)
    return total + digit


def _expected_units(question: Question) -> set[str]:
    named = {*re.findall(rf"(?:몇|\d) ?({_UNIT})", question.wording), *question.cues}
    named |= {unit for topic, unit in _IMPLIED_UNIT.items() if re.search(topic, question.wording)}
    if counted := re.search(rf"몇 ?({_UNIT})", question.wording):  # "지난 2주 동안 몇 번" counts no weeks
        named = {counted[1], *question.cues}
    named |= {plain for unit, plain in _PLAINER_UNIT.items() if unit in named}
    return {unit for units in _SAME_UNIT if named & set(units.split()) for unit in units.split()}


def _is_meant(match: re.Match[str], units: set[str]) -> bool:
    text, word, unit = match.string, match["whole"] or "", match["unit"]
    alone = bool(_ALONE.fullmatch(f"{text[: match.start()]}@{text[match.end() :]}".strip(" ,")))
    if unit:
        if match[0] in ("이번", "이분", "사원", "공원", "일정", "일대", "만점", "만일"):
            return False
        if re.match(r"이 ?점[은이에을] (?![되돼])", text[match.start() :]):  # "this point"
            return False
        return unit in units or (not units and (unit == "점" or (alone and unit not in "시일월년생대")))
    if match["vague"] or match["decimals"]:
        return True
    if word in ("한", "두", "세", "네", "석", "넉", "만", "빵") or not _ENDS_STATEMENT.match(
        text, match.end()
    ):
        return False
    if len(word) > 1 or word.isdigit() or word in "둘셋넷삼육칠":
        return alone or word not in ("오만", "이만", "천만", "하나")
    return alone or bool(re.match(" ?(?:쯤|정도)", text[match.end() :]) and word != "이")


def _days(text: str) -> Iterator[Mention]:
    """Short spans of days have names of their own, and longer ones are given in weeks."""
    for days, name in _DAYS.items():
        for match in re.finditer(rf"(?:\b|(?<=한)){name}(?!에|도| 종일)", text):
            yield Mention(*match.span(), None if _INEXACT.match(text, match.end()) else days)
    for match in _NUMBER.finditer(text):
        if match["unit"] in ("주", "주일") and not text.startswith("에", match.end()):
            is_exact = match["whole"] and not (match["half"] or _INEXACT.match(text, match.end()))
            yield Mention(*match.span(), 7 * _value(match["whole"]) if is_exact else None)


def numbers(text: str, question: Question) -> Iterator[Mention]:
    units = _expected_units(question)
    if "일" in units:
        yield from (each for each in _days(text) if text[each.start : each.end] not in question.wording)
    if "시간" in units and (sleepless := _SLEEPLESS.search(text)):
        yield Mention(*sleepless.span(), 0)
    if units & {"번", "잔", "개"} and denies_doing(text, question):
        yield Mention(0, len(text), 0)
    if (lacking := _LACKING.fullmatch(text)) and lacking["thing"] in question.cues:
        yield Mention(0, len(text), 0)
    text = _SCALE.sub(lambda scale: " " * len(scale[0]), text)
    for match in _NUMBER.finditer(text):
        if not _is_meant(match, units):
            # The first half of "삼 사 점" or "오 아니면 육" makes the second unsure.
            if not match["unit"] and match["whole"] not in ("한", "네", "이", "만"):
                rest = re.sub(r"^(?:이?나|에서)?[ ,~-]*(?:아니면 )?", "", text[match.end() :])
                if (
                    (second := _NUMBER.match(rest))
                    and _is_meant(second, units)
                    and second["whole"] != match["whole"]
                ):
                    yield Mention(*match.span(), None)
            continue
        rate = _RATE.search(text, 0, match.start())
        if match["vague"] or _INEXACT.match(text, match.end()) or (rate and rate[1] not in question.wording):
            yield Mention(*match.span(), None)
            continue
        if re.fullmatch(r".*[십백] ?이", match[0]) and re.match(_COPULA, text[match.end() :]):
            yield Mention(*match.span(), None)  # "백삼십이요" is 130 or 132
            continue
        value = _value(match["whole"]) + (0.5 if match["half"] else 0)
        if decimals := match["decimals"] or match["tenths"]:
            value += float("0." + "".join(str(_DIGITS.get(digit, digit)) for digit in decimals))
        if value == 1 and re.match(
            r"도 ?(?:[안못](?! ?[세셌])|없)", text[match.end() :]
        ):  # "한 잔도 안 마셨어"
            yield Mention(match.start(), len(text), 0)
        else:
            yield Mention(*match.span(), round(-value if match["minus"] else value, 6))


def ordinals(text: str) -> Iterator[Mention]:
    for match in _ORDINAL.finditer(text):
        if match[0] != "이번":
            counted = match["native"] or match["numbered"]
            named = -1 if match["last"] else MIDDLE if match["middle"] else 1
            yield Mention(*match.span(), int(_value(counted)) if counted else named)
