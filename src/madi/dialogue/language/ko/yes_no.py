"""Yes and no in Korean, which are mostly said by echoing the question's verb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from madi.dialogue.language.grammar import Mention, Question, any_of
from madi.dialogue.language.ko.hangul import CLOSED_BY_SS, Verb
from madi.dialogue.language.ko.words import ADVERB, SUPPOSED, is_negated, normalise

_INTERJECTION, _HINT, _VERB = range(3)

_YES_WORD = any_of(
    "[네예넵넹옙응웅]{1,4} 네에 예에 으응 ᄋᄋ 오냐 오케이 ok yes 그치 하모[요예]? 암만 아무렴",
    r"그래[요유]? 그려[요유]? 그럼[요유]? 그라[지제모믄요] 그러[지죠]요?(?!\s?[마말않])",
    r"암요 물론\w* 당연\w*",
    r"그렇(?:지요?|죠|습니다|다|소|고\s?말고|다니까|네요?) 맞(?:[아어네지][요유]?|습니다|심더|[다죠소슈])",
)
_NO_WORD = any_of(
    r"아\s?니(?:[요오야유여다지네죠예]|[에예지]요|라예|라니까|올시다|구먼|여라|[었였]\w+)? 아닙니[다더]",
    r"아뇨 아냐 아뉴 아녀[유요]? 아닌데요? 아닌\s?[것거]\s?같\w+ 아이다 아이라\w* 아입니[다더] 아임더",
    r"어데예 언지예 노 no ᄂᄂ 천만에요? 틀[렸려]\w*",
)
# Neither the 네 of "네 시" nor "아 맞다" (someone remembering) nor "그냥 그래" (so-so).
_YES = re.compile(
    rf"\b(?!(?<=아 )맞|(?<=그냥 |그저 )그){_YES_WORD}\b(?! (?:[시개번잔명점살알]"
    rf"|시간)\w?\b)|^(?:어 ?){{1,3}}$|^암$"
)
_NO = re.compile(rf"\b{_NO_WORD}\b")
_COURTESY = re.compile(r"고[마맙]\w+|감사\w*|덕분\w*|걱정 ?(?:마|하지 ?마|없)\w*|괜찮\w*|됐\w*")
# A delay, a question or a new subject.
_TURN = re.compile(
    r"이따|나중|잠[깐시]|\?|뭐(?!든| *$)|왜|누구|어[디떡]|여보|말씀|[듣들][고려리]|그게|그런데|그래서|근데"
    r"|\w(?<!요새|요즘|오늘|지금|정도|아직)(?<![많같없끗내제])[이가은는만] "
)
_DENIAL = re.compile(
    r"\b[안못]|않|(?<!상관)(?<!문제)(?<!문제 )없|바[빠쁘]|[어아해여사가]야|려고|[을할] ?[거게]"
)
_WELL = re.compile(r"좋|\b편|튼튼|건강|나[았아]")
_SEVERE = re.compile(r"심[해하]|부터|많이|자꾸|계속|혼났|(\w\w)\1")
_ELABORATES = re.compile(  # how well or how often
    r"\b(?:잘|꼭|늘|항상|매일|맨날|자주|많이|아주|열심히)\b|마다"
    r"|\b(?:좋|그대로|그거|정확|충분|넉넉|상관|문제)"
)
_SENTENCE = re.compile(r"\w[요어아네다지고해야데돼려파와워줘봐유슈]\b|그래서")
_ACCEPT = re.compile(
    r"(?<!으면 )좋(?=[아습지죠네다소겠]|고 ?말고)|그러면 좋|그럽시다|그(?:렇게|리) ?[해하합]|부탁|합시다"
    r"|해 ?[줘주](?!면 안)|그래 ?[줘주]|(?<![내제]가 |중에 |음에 )(?<!사양)[할갈]게|알겠|알았"
    r"|그러[세시셔슈]|\b하[세자]"
)
_PERMIT = re.compile(r"^(?:[어아음] )?(?:괜찮|돼|됩니다|상관 ?없)")
_DECLINE = re.compile(
    r"싫|안 ?[돼되된됩할]|(?<!걱정 )(?<!걱정)(?:하|그러|오|보내)지 ?[마말]"
    r"|(?:\b\w{1,2} )?필요[는가]? ?없|곤란|놔 ?[둬두]|사양|\b안 ?\w{1,3}도 ?[돼되됩]"
)
_LAPSE = re.compile(
    r"깜빡(?!할|하면)|까먹|잊(?=[어었고지아])|이자 ?[뿌삐]|빼먹|빠뜨|빠트|걸렀|거르|놓쳤"
    r"|건너뛰었|굶(?!을|으면)|설쳤|뒤척|관뒀|(?<=려다 |다가 )말았|(?:손|입)도 안 ?댔"
    r"|(?<=약[이은] )(?:다 )?떨어졌|(?<=잠이 )안 ?[와왔오]|수[가는]? 없"
)
_OF_NOTHING_ELSE = r"(?!\w? (?:\w+ )?\w+[이가은는] \w)"  # unlike "이따 딸이 온대"
_NOT_YET = re.compile(rf"(?:아직|이따|나중에){_OF_NOTHING_ELSE}")
_HARDLY = re.compile(
    rf"\b(?:별로|전혀|하나도|그다지|딱히){_OF_NOTHING_ELSE}|[안못] ?(?:했|해|그[래렇랬](?!도))"
    r"|그렇[지진][는도]? ?[않못]|그런 ?[거건것적일]\w? ?없"
)
_SOMEWHAT = re.compile(r"^(?:조금|좀|약간|많이|가끔|자주|살짝|벌써)씩?요?$|^(?:좀 )?그런 (?:편|[것거] 같)")
_OFFER = re.compile(r"[까래]요|[려어아해]도 (?:괜찮|되)|가능")
_ASKS_LEAVE = re.compile(r"(?:도 될|괜찮을)까요")  # 괜찮아 turns down an offer, but grants leave
_FINE = re.compile(r"괜찮|멀쩡|말짱|끄떡 ?없|(?<=다 )나았")
_AILMENT = re.compile(
    r"아[프파픈팠]|불편|어지[럽러]|편찮|통증|힘[들드]|다[치쳤친]|열[이은] |기침|증상|걱정"
    r"|쓰[리려]|저[리려]|쑤[시셔]|결리|부[으었]|붓|가[렵려]|메스|답답|숨[이차]|우울|외[롭로]|불안|피곤|변비|설사|죽겠"
)
_HAS_TIME = "(?:통화|시간).{0,4}(?:괜찮|가능|되)"
_IS_THE_PERSON = "(?:본인|님|어르신)이? ?(?:맞|이?[세신])"
# Answers that echo no verb: words of a question, words of the answer, and what these mean.
_IDIOMS = [
    (re.compile(asked), re.compile(said), answer)
    for asked, said, answer in (
        ("잘 주무", rf"잠\w{{0,2}} (?:{ADVERB} )?안 ?[와왔오옵]|설[쳐쳤치]|뒤척|뜬 ?눈", False),
        ("잘 주무", r"잠\w{0,2} 잘 [와왔오옵]|[곯골]아 ?떨어", True),
        ("어지[러럽]", r"어질어질|어찔|핑핑? ?[돌도]|빙빙 ?[돌도]|현기증", True),
        ("아[프픈]|편찮|통증", r"쑤[셔시신]|결[려리린]|욱신|시큰", True),
        ("잘 (?:[되돼]|돌아|작동|나오)", r"고장|먹통", False),
        ("잘 (?:돌아|작동|나오)", r"\b잘 (?:돼|되네|됩니다)", True),
        ("나갔|외출|나가셨", r"(?:집|방)에만 있|종일 집에 있", False),
        ("통화하셨|연락", r"전화[가는]? ?(?:왔|했)", True),
        ("통화하셨", r"(?:연락|전화|소식)[이가도] 없", False),
        ("도 될까요", r"[오주]시?면 (?:고맙|좋)|언제든", True),
        ("기침", r"기침[이은] 안 ?(?:떨어|멎|멈|그[치쳐])", True),
        ("기침", rf"기침[이은도] (?:{ADVERB} )?심[해하]", True),
        ("(?:같이|함께) (?:사|지내|계)", r"혼자(?= ?(?:살|사[는네]|지내|있|[야요예여]))", False),
        (_HAS_TIME, r"(?:말씀|말|얘기) ?(?:하세|하셔|해)", True),
        (_HAS_TIME, r"바[빠쁘쁜]|이따가? (?:다시 )?(?:해|하[세자]|전화)", False),
        (_IS_THE_PERSON, r"\b(?:[전난]데요?|접니다|[저나](?:예요|요|야|여))$", True),
        (_IS_THE_PERSON, r"^[네예] (?:그런데요|말씀 ?하세요)$", True),
        (_IS_THE_PERSON, r"(?:전화 )?잘못 ?[거걸]", False),
    )
]
_BEFORE_A_WORD = re.compile(rf"(?:^|\W|[안못은는도을를]|(?!(?<=\w)다){ADVERB})$")
_OF_ANOTHER_VERB = ("까", "빼", "려고 ", "라고 ", "다고 ", "야지 ")  # 까먹었어, 한다고 했어
_UNSAID = re.compile(rf"{SUPPOSED}|면|야 ?[되돼하해]| ?주면 안| ?봐|\w{{0,3}}\?")


@dataclass(frozen=True)
class _Asked:
    echo: re.Pattern[str]
    intention: re.Pattern[str]
    past: bool
    ever: bool
    """As in "…적 있으세요?", which a past tense answers."""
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
        inner = re.fullmatch(r"(.+)(?:신|시?고|시는|[지진]는?)|(불편|아픈)한?", word)
        if inner and roots & {"있", "없", "않"}:
            stem = {"불편": "불편하", "아픈": "아프"}.get(inner[2], inner[1])
            verb = Verb.parse(stem + ("세요" if re.search("신|시[고는]|[한픈]$", word) else "네요"))
            roots |= verb.roots if verb else set()
        if word.endswith("운") and "있" in roots:  # "어지러운 증상이 있으세요?"
            verb = Verb.parse(word[:-1] + "우세요")
            roots |= verb.roots if verb else set()
        if word == words[-2] and word.endswith("갔다") and "오" in roots:  # "나갔다 오셨어요?"
            roots |= {word[:-2] + "가", "다녀오"}
        # "외롭다고 느끼세요?", "가실 수 있으세요?"
        if word.endswith("다고") or (word.endswith("실") and "수" in words):
            verb = Verb.parse(word.removesuffix("고"))
            roots |= verb.roots if verb else set()
        if word == words[-2] and roots & {"보", "드리"} and word[-1] in "아어여가와재내써타겨":
            # "재 보셨어요?", "보내 드릴까요?"
            verb = Verb.parse(word + "요")
            roots |= verb.roots if verb else set()
        if word.endswith("해") and roots & {"드리", "주", "보"}:  # "연결해 드릴까요?"
            roots.add(word[:-1] + "하")
    if roots & {"없", "나"}:
        roots.add("있")
    if "마시" in roots or ("먹" in roots and re.search(r"\b물[은을도]? ", sentence)):
        roots |= {"마시", "먹"}
    if "약" in sentence and "먹" in roots:
        roots |= {"챙기", "삼키"}
    if any(root.endswith("하") for root in roots):
        roots.update(re.sub("(?<=..)[은는을를도]$", "", word) + "하" for word in words[-2:-1])
        if re.search("식사|끼니|복용|복약", sentence):
            roots.add("먹")
        if not _AILMENT.search(sentence):
            roots.add("하")
    if re.search("통증|불편[하한]신? ?[데곳]", sentence):
        roots.add("아프")
    if "다녀오" in roots:  # "산책은 다녀오셨어요?"
        roots.update(re.sub("(?<=..)[은는을를도]$", "", word) + "하" for word in words[-2:-1])
    if re.search(r"기침|\b열[이은] ", sentence):
        roots |= {"나", "나오", "있"}
    if "받" in roots and re.search("배달|택배|도시락|반찬|우편|문자", sentence):
        roots.add("오")
    if re.search("[대소]변", sentence):
        roots |= {"나오", "누"}
    if "넘어지" in roots:
        roots |= {"자빠지", "미끄러지", "엎어지"}
    # "어지러우셨어요?" is answered as well by "어지럽네", but "드셨어요?" is not by "먹네".
    past = main.past and not _AILMENT.search(sentence)
    verb = Verb(frozenset(roots - {"없", "않"}) or frozenset({"그렇"}), past)
    echo = verb.pattern + ("|없" if "있" in roots else "")
    ever = bool(re.search(r"\b적[이은]? ", sentence))
    return _Asked(re.compile(echo), re.compile(verb.intention_pattern), main.past, ever, negative)


def _echoes(text: str, asked: _Asked) -> Iterator[Mention]:
    for match in asked.echo.finditer(text):
        start, end = match.span()
        inside_word = not _BEFORE_A_WORD.search(text[max(0, start - 5) : start])
        if (inside_word and len(match[0]) == 1) or text.endswith(_OF_ANOTHER_VERB, 0, start):
            continue
        if re.match(r"나[는도]? \w", text[start:]) or text.startswith(" 사람", end):
            continue  # the pronoun, or people at large
        if match[0] == "됐" and not asked.past:
            continue  # "never mind", not "it may"
        after_noun = re.search(r"(?:[건거것게데적곳][은는이가도]?|[입밥]맛[이도]?) ?$", text[:start])
        if match[0] == "없" and after_noun and len(asked.echo.findall(text)) > 1:
            continue  # it negates the verb before it
        affirmed = (match[0] != "없") != is_negated(text, start, end)
        is_over = re.match(rf".*[{CLOSED_BY_SS}](?:는데$|다가)", text[start : end + 3])
        is_unsaid = (is_over and not (asked.past or asked.ever)) or _UNSAID.match(text, end)
        # "먹어요" tells of a habit, and does not outweigh an 아니 to "드셨어요?".
        is_habit = asked.past and affirmed and match[0][-1] in "어아해"
        strength = _INTERJECTION if is_habit else _VERB
        yield Mention(start, end, None if is_unsaid else affirmed != asked.negative, strength)


def denies_doing(text: str, question: Question) -> bool:
    """Whether the text is nothing but the question's verb, denied: "안 갔어요"."""
    echo = _parse(question.wording).echo.pattern
    opening = r"아니요?|아뇨|전혀|아예|이번 ?\w+" + ("|오늘은" if "오늘" in question.wording else "")
    return bool(re.fullmatch(rf"(?:(?:{opening}) )*[안못] ?(?:{echo})\w{{0,3}}", text))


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
    for topic, idiom, answer in _IDIOMS:
        for match in idiom.finditer(text) if topic.search(question.wording) else ():
            if not (is_negated(text, *match.span()) or _UNSAID.match(text, match.end())):
                yield Mention(*match.span(), answer != asked.negative, _HINT)
    if not question.asked:
        return
    if about_ailment:
        yield from found(_FINE, asked.negative, _HINT)
    elif not asked.past:
        yield from found(_ACCEPT, True, _HINT)
        yield from (each for each in found(_DECLINE, False, _HINT) if not each.value)  # 싫지는 않아 is no yes
        grants_leave = _ASKS_LEAVE.search(question.wording) and not _NO.search(text)
        polite_no = re.search("됐" if grants_leave else "괜찮|됐", text)
        if polite_no and re.search("[까래]요", question.wording):
            yield Mention(*polite_no.span(), False if _NO.search(text) else None, _INTERJECTION)
        elif _OFFER.search(question.wording):
            yield from found(_PERMIT, True, _HINT)
    for pattern, value in ((_HARDLY, asked.negative), (_SOMEWHAT, not asked.negative)):
        for match in pattern.finditer(text):
            yield Mention(*match.span(), value, _HINT)
    yield from _interjections(text, question)


def _is_borne_out(answer: bool, rest: str, wording: str) -> bool:
    """Before a sentence about something else, 네 or 아니 may only mean that the caller is listening."""
    if not _SENTENCE.search(rest):
        return True
    if _TURN.search(rest) or _parse(wording).negative:
        return False
    if not answer:
        return True
    if _DENIAL.search(rest):
        return False
    is_one_word = " " not in rest  # and so names nothing new: "응 적적해"
    if _AILMENT.search(wording):
        return not _WELL.search(rest) and bool(is_one_word or _AILMENT.search(rest) or _SEVERE.search(rest))
    if _AILMENT.search(rest):
        return False
    if _parse(wording).past:  # any other verb tells of something else that was done
        return bool(re.search(r"(?:\b했\w+|\b하고 있\w+|(?<!이)에요|터요)$", rest))
    return bool(is_one_word or _OFFER.search(wording) or _ELABORATES.search(rest))


def _interjections(text: str, question: Question) -> Iterator[Mention]:
    for pattern, value in ((_YES, True), (_NO, False)):
        for match in pattern.finditer(text):
            rest = _COURTESY.sub("", _NO.sub("", _YES.sub("", text[match.end() :])))
            unasked = " ".join(word for word in rest.split() if word[:2] not in question.wording)
            if match[0] in ("아니요", "아니오", "아뇨") or _is_borne_out(value, unasked, question.wording):
                yield Mention(*match.span(), value and not is_negated(text, *match.span()), _INTERJECTION)
