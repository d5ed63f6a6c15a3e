"""Korean."""

import re

from madi.dialogue.language.grammar import Language, any_of
from madi.dialogue.language.ko import calendar, context, numbers, words, yes_no
from madi.dialogue.language.ko.hangul import CLOSED_BY_SS

_CLAUSE_BREAK = re.compile(
    r"[,.?](?!\d)"
    r"|(?<=[는은한픈인]데|지만|니까|[^에께]서|[먹이하찮프]고) (?![싶있나])"  # after a linking ending
    rf"|(?<=[어아해에네예]요|니다|[이점]야|[{CLOSED_BY_SS}][어고다지네]) (?![싶있나])"  # or a closing one
    r"|(?<=아니[요오]) |(?<=^아니) (?=어제|내일|지난|다음)|(?<= 때) "
    rf"|(?<=[{CLOSED_BY_SS}]고|는데)(?=[약밥오지통])"  # with no spaces
    r"| (?=그런데|근데|그리고|하지만|그래도|오늘은|지금은)"
)
_SET_ASIDE = words.SET_ASIDE

KOREAN = Language(
    normalise=words.normalise,
    clause_ends=lambda text: [match.end() for match in _CLAUSE_BREAK.finditer(text)],
    phrase=words.phrase,
    terms=lambda phrase: (),
    parts=lambda text, start, end: True,
    is_meant=lambda text, places: not words.is_negated(text, *places[0]),
    is_negated=words.is_negated,
    is_set_aside=lambda text, start, end: bool(_SET_ASIDE.match(text, end)),
    is_off_topic=lambda at: context.is_off_topic(at.lead, at.question),
    is_plain=lambda at: context.is_plain(at.lead, at.said, at.tail, at.question),
    is_aside=lambda at, clause: True,
    is_negative_question=lambda wording: yes_no._parse(wording).negative,
    yes_no=yes_no.yes_no,
    numbers=numbers.numbers,
    ordinals=numbers.ordinals,
    dates=calendar.dates,
    times=calendar.times,
    is_filler=re.compile(
        any_of(
            "[어음아에으흠네예응]+ 그 저 저기 뭐 글쎄 그러니까 그니까 아이고 아이구 아휴 에휴 그냥 한 아마",
            "좀 참 인제 이제 오늘 지금 아까 방금 벌써 아직 정도 쯤 것 거 걸로 같아 같네 같습니다 돼 되네",
            r"됩니다 되는 안 못 잘 다 많이 아주 아니 아뇨 그래 그럼 않\w+ 못했\w+ 했\w+ 할게 해 주세요 줘",
            r"좋아 좋겠\w+ 고마워 고맙습니다 감사합니다 제발 잠깐만?",
        )
        + f"{words.PARTICLE}{{0,2}}"
    ).fullmatch,
    doubt=re.compile(
        r"모르(?!고)|몰라|몰러|몰겠|(?:기억|생각)[이은도]? ?(?:잘 )?안|기억[이은도]? ?없|가물|헷갈|긴가민가"
        r"|기도 ?하고|때도 있|[것거]도 같|[는둥] ?마는|둥 ?만|[건는은]지 (?:뭔|어쨌|어떤)"
        r"|다가 안 \w+다|다가? \w+다가? [해하합]|(?:알아서|마음대로|좋을 대로) ?[해하]"
        r"|생각 ?(?:좀 )?해 ?[보볼봐]"
        r"|\b(?:무슨|어떤|어느)\b|누구|뭐가|(?:야 ?[되하]나요?|글쎄요?|잠깐만요?|그게(?: 저)?)$"
    ),
    contrast=re.compile(r"(?:그런데|근데|그란디|근디|하지만|그렇지만|[는은]데|는디|지만)\b"),
    present=re.compile(r"[는은]데 (?:지금|오늘|요새|요즘|이제)[은는] "),
    reason=re.compile(r".*(?:[^에께]서|니까) "),
    repair=re.compile(r"\b아[니냐녀](?!면)|말고|잘못"),
    other_days={
        re.compile(
            r"(?:어제|어젯|어저께|간밤|지난 ?[밤번]|그저께|그제|엊"
            r"|아까는)(?!도)(?!\w{0,2}(?:부터|보다|처럼|랑))"
        ): re.compile(r"어제|어젯|밤|주무|지난|요즘|요새|최근|동안|이번|적[이은]? "),
        re.compile(
            r"(?:예전|옛날|작년|젊[을어]|\b전에는|\b전엔|처음에는)(?!\w{0,2}(?:부터|보다|처럼|랑))"
        ): re.compile(r"예전|옛날|작년|^(?!.*(?:요즘|요새|최근|이번)).*적[이은]? "),
        re.compile(r"(?:지난|저번) ?[주달해](?!\w{0,2}(?:부터|보다|처럼|랑))"): re.compile(
            r"지난|요즘|요새|최근|동안|적[이은]? "
        ),
        re.compile(r"내일|모레"): re.compile(r"내일|모레|[까래]요|[일시분]"),
    },
    morning=re.compile(r"오전|아침|새벽|일어[나났]|기상"),
    afternoon=re.compile(r"오후|저녁"),
    night=re.compile(r"밤|주무[세셨]|잠자리"),
    open_question=re.compile(r"어[떠떤때땠떻느디]|무엇|무슨|뭐|뭘|언제|얼마|몇|아니면"),
    asks_how_many=re.compile(r"몇 ?[번잔개알명회]"),
    offer_to_stop=re.compile(r"(?:취소|그만|끊|종료)[^.?]{0,12}\?"),
    objection=re.compile(
        r"^(?:[아어음참]\W+){0,2}(?:(?P<no>아니[야다요]?|아냐|아뇨)|아참|참|잠깐만?요?|사실은?|실은)\b"
    ),
    topic=re.compile("[은는]"),
    correction=re.compile(
        r"잘못 ?(?:말|얘기|이야기|대답|답|했)|정정|고쳐|고칠|바[꿔꿀]|수정|변경|생각해 ?보니"
        r"|(?:아까|방금|좀 ?전에?) ?(?:그 ?)?(?:거|건|것|말|대답|질문)|다고 ?했|라고 ?했|그게 ?아니"
    ),
    commands={
        "cancel": re.compile(
            r"그만(?:$|[,.]|요| ?(?!하면)(?:[해하할합두둬둘혀]|물어|좀|끊|그만))"
            r"|끊(?:어(?![서져졌야])|을[게래]|겠|자|읍시다|으세요|는다)"
            r"|취소(?:$|요| ?[해할하합])|관[둬두둘]|종료|^됐(?:어요?|다|습니다|네요?)$"
            r"|(?:나중|다음)에 ?(?:다시 )?(?:전화|통화|연락|[해하합])"
            r"|(?:전화|통화|이거) ?(?:하지 ?마|하기 ?싫|안 ?할[래란])"
        ),
        "repeat": re.compile(
            r"[뭐머]라[고구카꼬]|^뭐요?\?*$|^[네예응어잉]\?+$|냐[고구]|여보세요|무슨 ?(?:말|소리)"
            r"|(?:다시|한 ?번 ?만? ?더|크게|천천히) ?(?:한 ?번 ?만? ?"
            r"|좀 )?(?:$|요|말|얘기|이야기|물어|해|들려)"
            r"|안 ?들[려리린]|못 ?(?:알아 ?)?[들듣][었겠]"
        ),
        "skip": re.compile(
            r"넘어[가갈갑]|넘겨|건너 ?[뛰뛸](?!었)|패스|스킵|다음 ?(?:질문|거|으로)|^다음요?$"
            r"|(?:말|대답|답|얘기)(?:하기 ?싫|하고 ?싶지 ?않| ?안 ?할)|비밀"
        ),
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
