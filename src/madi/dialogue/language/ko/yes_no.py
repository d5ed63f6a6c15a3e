"""Yes and no in Korean, which are mostly said by echoing the question's verb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from madi.dialogue.language.grammar import Mention, Question, any_of
from madi.dialogue.language.ko.hangul import Verb
from madi.dialogue.language.ko.words import ADVERB, SUPPOSED, is_negated, normalise

_INTERJECTION, _HINT, _VERB = range(3)

_YES_WORD = any_of(
    "[네예넵넹옙응웅]{1,4} 네에 예에 으응 ᄋᄋ 오냐 오케이 ok yes 그치 하모[요예]? 암만 아무렴",
    r"그래[요유]? 그려[요유]? 그럼[요유]? 그라[지제모믄요] 그러[지죠]요? 물론\w* 당연\w*",
    r"그렇(?:지요?|죠|습니다|다|소|고\s?말고|다니까|네요?) 맞(?:[아어네지][요유]?|습니다|심더|[다죠소슈])",
)
_NO_WORD = any_of(
    r"아\s?니(?:[요오야유여다지네죠]|[에예지]요|라예|라니까|올시다|구먼|여라|[었였]\w+)? 아닙니[다더]",
    r"아뇨 아냐 아뉴 아녀[유요]? 아닌데요? 아닌\s?[것거]\s?같\w+ 아이다 아이라\w* 아입니[다더] 아임더",
    r"어데예 언지예 노 no ᄂᄂ 천만에요? 틀[렸려]\w*",
)
# Neither the 네 of "네 시" nor "아 맞다" (someone remembering) nor "그냥 그래" (so-so).
_YES = re.compile(
    rf"\b(?!(?<=아 )맞|(?<=그냥 |그저 )그){_YES_WORD}\b(?! (?:[시개번잔명점살알]"
    rf"|시간)\w?\b)|^(?:어 ?){{1,3}}$|^암$"
)
_NO = re.compile(rf"\b{_NO_WORD}\b")
_COURTESY = re.compile(r"고[마맙]\w+|감사\w*|덕분\w*|걱정 ?(?:마|하지 ?마)\w*|괜찮\w*|됐\w*")
_SENTENCE = re.compile(r"\w[요어아네다지고해야데돼려파와워줘봐유슈]\b|그래서")
_ACCEPT = re.compile(
    r"좋(?=[아습지죠네다소겠])|그럽시다|그렇게 ?[해하합]|부탁|해 ?[줘주]"
    r"|합시다|(?<![내제]가 |중에 |음에 )[할갈]게|알겠|알았|그러[세시]|\b하[세자]"
)
_DECLINE = re.compile(r"싫|안 ?[돼되된됩할]|하지 ?[마말]|필요 ?없|곤란")
_LAPSE = re.compile(
    r"깜빡|까먹|잊(?=[어었고지아])|이자 ?[뿌삐]|빼먹|빠뜨|빠트|걸렀|거르|놓쳤|건너뛰었|굶|설쳤|뒤척"
    r"|(?<=약[이은] )(?:다 )?떨어졌|(?<=잠이 )안 ?[와왔오]|수[가는]? 없"
)
_OF_NOTHING_ELSE = r"(?!\w? (?:\w+ )?\w+[이가은는] \w)"  # unlike "이따 딸이 온대"
_NOT_YET = re.compile(rf"(?:아직|이따|나중에){_OF_NOTHING_ELSE}")
_HARDLY = re.compile(
    rf"\b(?:별로|전혀|하나도|그다지|딱히){_OF_NOTHING_ELSE}|[안못] ?(?:했|해|그[래렇랬](?!도))"
    r"|그렇지[는도]? ?[않못]|그런 ?[거건것적일]\w? ?없"
)
_SOMEWHAT = re.compile(r"^(?:조금|좀|약간|많이|가끔|자주|살짝|벌써)요?$")
_FINE = re.compile(r"괜찮|멀쩡|말짱")
_AILMENT = re.compile(r"아[프파픈팠]|불편|어지[럽러]|편찮|통증|힘[들드]|다[치쳤친]|열[이은] |기침|증상|걱정")
_UNSAID = re.compile(rf"{SUPPOSED}|면|\w{{0,3}}\?")


@dataclass(frozen=True)
class _Asked:
    echo: re.Pattern[str]
    intention: re.Pattern[str]
    past: bool
    negative: bool
    """As in "없으세요?", where to agree is to deny the verb."""


@lru_cache(maxsize=4096)
def _parse(wording: str) -> _Asked:
    sentences = re.findall(r"[^.?]+\??", normalise(wording)[:2000]) or [""]
    sentence = next((each for each in sentences if each.endswith("?")), sentences[-1])
    words = re.findall(r"\w+", sentence)[-5:] or [""]
    main = Verb.parse(words[-1]) or Verb(frozenset({"하"}), past=False)
    roots = set(main.roots)
    negative = bool(roots & {"없", "않"}) or words[-2:-1] in (["안"], ["못"])
    for word in words[:-1]:  # "아프신 데 있으세요?", "어지럽지 않으세요?", "드시고 계세요?"
        inner = re.fullmatch(r"(.+)(?:신|시[고는]|[지진]는?)|(불편|아픈)한?", word)
        if inner and roots & {"있", "없", "않"}:
            stem = {"불편": "불편하", "아픈": "아프"}.get(inner[2], inner[1])
            verb = Verb.parse(stem + ("네요" if word.endswith(("지", "지는")) else "세요"))
            roots |= verb.roots if verb else set()
        if word.endswith("해") and roots & {"드리", "주", "보"}:  # "연결해 드릴까요?"
            roots.add(word[:-1] + "하")
    if roots & {"없", "나"}:
        roots.add("있")
    if "약" in sentence and "먹" in roots:
        roots |= {"챙기", "삼키"}
    if any(root.endswith("하") for root in roots):
        roots.update(re.sub("(?<=..)[은는을를도]$", "", word) + "하" for word in words[-2:-1])
        if re.search("식사|끼니|복용|복약", sentence):
            roots.add("먹")
        if not _AILMENT.search(sentence):
            roots.add("하")
    if "통증" in sentence:
        roots.add("아프")
    if "기침" in sentence:
        roots.add("나")
    # "어지러우셨어요?" is answered as well by "어지럽네", but "드셨어요?" is not by "먹네".
    past = main.past and not _AILMENT.search(sentence)
    verb = Verb(frozenset(roots - {"없", "않"}) or frozenset({"그렇"}), past)
    echo = verb.pattern + ("|없" if "있" in roots else "")
    return _Asked(re.compile(echo), re.compile(verb.intention_pattern), main.past, negative)


def _echoes(text: str, asked: _Asked) -> Iterator[Mention]:
    for match in asked.echo.finditer(text):
        start, end = match.span()
        inside_word = not re.search(rf"(?:^|\W|[안못은는도을를]|{ADVERB})$", text[max(0, start - 5) : start])
        if (inside_word and len(match[0]) == 1) or text.endswith(("까", "빼", "려고 ", "라고 "), 0, start):
            continue
        if re.match(r"나[는도]? \w", text[start:]):
            continue  # the pronoun
        after_noun = re.search(r"(?:[건거것게데적곳][은는이가도]?|[입밥]맛[이도]?) ?$", text[:start])
        if match[0] == "없" and after_noun and len(asked.echo.findall(text)) > 1:
            continue  # it negates the verb before it
        affirmed = (match[0] != "없") != is_negated(text, start, end)
        yield Mention(start, end, None if _UNSAID.match(text, end) else affirmed != asked.negative, _VERB)


def yes_no(text: str, question: Question) -> Iterator[Mention]:
    asked = _parse(question.wording)
    about_ailment = bool(_AILMENT.search(question.wording))

    def found(pattern: re.Pattern[str], value: bool, strength: int) -> Iterator[Mention]:
        for match in pattern.finditer(text):
            if not pattern.search(question.wording):
                yield Mention(*match.span(), value != is_negated(text, *match.span()), strength)

    yield from _echoes(text, asked)
    if asked.past and not about_ailment:
        yield from found(_LAPSE, asked.negative, _VERB)
        for match in (*_NOT_YET.finditer(text), *asked.intention.finditer(text)):
            yield Mention(*match.span(), None if text.endswith("?") else asked.negative, _HINT)
    if not question.asked:
        return
    if about_ailment:
        yield from found(_FINE, asked.negative, _HINT)
    elif not asked.past:
        yield from found(_ACCEPT, True, _HINT)
        yield from found(_DECLINE, False, _HINT)
        if re.search("[까래]요", question.wording) and (polite_no := re.search("괜찮|됐", text)):
            yield Mention(*polite_no.span(), False if _NO.search(text) else None, _INTERJECTION)
    for pattern, value in ((_HARDLY, asked.negative), (_SOMEWHAT, not asked.negative)):
        for match in pattern.finditer(text):
            yield Mention(*match.span(), value, _HINT)
    yield from _interjections(text, question)


def _interjections(text: str, question: Question) -> Iterator[Mention]:
    """Before a sentence about something else, 네 or 아니 may only mean that the caller is listening."""
    for pattern, value in ((_YES, True), (_NO, False)):
        for match in pattern.finditer(text):
            rest = _COURTESY.sub("", _NO.sub("", _YES.sub("", text[match.end() :])))
            unasked = " ".join(word for word in rest.split() if word[:2] not in question.wording)
            if match[0] in ("아니요", "아니오", "아뇨") or not _SENTENCE.search(unasked):
                yield Mention(*match.span(), value and not is_negated(text, *match.span()), _INTERJECTION)
