# Model-written, model-labelled answers, written before the rules. Do not tune the rules to them:
# a fault found here is fixed only together with a fresh set. null means "ask again".
# "Now" is Tuesday 10 March 2026, 10:00.
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers:
    예 먹었습니다: true
    응 아까 먹었지: true
    그럼요 꼬박꼬박 챙겨 먹어요: true
    아침에 일어나자마자 먹었어: true
    묵었다: true
    하모 묵었지: true
    먹었슈: true
    어 그래 먹었어 먹었어: true
    네네: true
    약이야 벌써 먹었지 뭐: true
    안 빼먹고 먹었어요: true
    밥 먹고 바로 먹었어요: true
    방금 복용했습니다: true
    아이고 먹었고말고: true
    먹 었 어 요: true
    당연하지: true
    아니 아직 안 먹었어: false
    아이고 깜박했네: false
    안묵었다: false
    못 먹었어 약이 떨어져서: false
    이따가 먹을 거야: false
    아직이요: false
    어 안 먹었는데: false
    까먹었어요: false
    아뇨: false
    먹는 걸 잊어버렸네: false
    이제 먹으려고: false
    먹지 않았습니다: false
    예 아직 못 먹었어요: false
    오늘은 걸렀어: false
    어제는 먹었는데 오늘은 안 먹었어: false
    먹었나 안 먹었나 모르겠네: null
    글쎄 기억이 안 나: null
    무슨 약: null
    밥은 먹었어: null
    어제 먹었어: null
    먹었던가: null
    날씨가 참 좋네: null
    음: null
    아침 약은 먹었는데 점심 약은 안 먹었어: null
- language: ko
  question: 어젯밤에 잘 주무셨어요?
  slot: {type: bool}
  answers:
    푹 잤어요: true
    응 잘 잤어: true
    예 아주 잘 잤습니다: true
    잘 잤지 그럼: true
    잘잤어유: true
    한숨도 못 잤어: false
    아니 자꾸 깨서: false
    잠을 설쳤어: false
    통 잠이 안 와: false
    별로: false
    잘 못 잤어요: false
    그냥 그래: null
    잔 것 같기도 하고 아닌 것 같기도 하고: null
    손주가 왔다 갔어: null
- language: ko
  question: 어디 불편하신 데 있으세요?
  slot: {type: bool}
  answers:
    없어요: false
    아니 괜찮아: false
    그런 거 없어: false
    불편한 데는 없습니다: false
    없슈: false
    하나도 안 불편해: false
    있지: true
    네 좀 있어요: true
    무릎이 좀 불편해: true
    응 허리가: true
    네 없어요: false
    잘 모르겠어요: null
- language: ko
  question: 오늘 어지러우셨어요?
  slot: {type: bool}
  answers:
    좀 어지러웠어: true
    어지럽지는 않아: false
    안 어지러워요: false
    네 아침에 조금: true
    아니요 전혀요: false
    많이 어지럽네: true
    어지러운 건 없었어: false
    뭐 먹을까: null
- language: ko
  question: 내일 오후 세 시로 예약할까요?
  slot: {type: bool}
  answers:
    네 그렇게 해 주세요: true
    좋아요: true
    그래 그럽시다: true
    예 부탁해요: true
    응 해 줘: true
    아니 하지 마: false
    안 돼요: false
    싫어: false
    아니요 그날은 바빠요: false
    생각 좀 해 볼게: null
    네 시요: null
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers:
    한 여덟 점쯤 돼: 8
    삼 점: 3
    오점이요: 5
    다섯: 5
    글쎄 한 육 점 되나: 6
    "4점 정도 되는 것 같아요": 4
    십 점이야 십 점: 10
    빵점: 0
    영 점이요: 0
    하나도 안 아파: 0
    아픈 데는 없어: 0
    두 점: 2
    이 점이요: 2
    일곱이요: 7
    구: 9
    팔이요: 8
    어 그러니까 음 셋: 3
    오늘은 한 넷쯤: 4
    칠점정도: 7
    열 점 만점에 여섯 점: 6
    삼 점 아니 오 점: 5
    여 덟 점: 8
    한 점: 1
    "2": 2
    아홉 점은 되겠다: 9
    어제는 칠 점이었는데 오늘은 삼 점: 3
    무릎이 쑤셔서 오 점은 돼: 5
    일 점이나 될까: 1
    서너 점: null
    대여섯: null
    오륙 점: null
    삼 점이나 사 점: null
    팔이 아파: null
    이가 아파요: null
    열이 나: null
    십오 점: null
    많이 아파: null
    약을 두 알 먹었어: null
    세 시부터 아팠어: null
    칠 점 오: null
    천천히 말해 봐: null
    오 점은 아니야: null
    영 안 좋아: null
    네: null
    사 일 전부터 아파: null
    안 아픈 데가 없어: null
- language: ko
  question: 연세가 어떻게 되세요?
  slot: {type: int, min: 0, max: 120}
  answers:
    여든둘이야: 82
    올해 일흔 여섯 살: 76
    팔십삼 세입니다: 83
    아흔: 90
    칠십 구: 79
    나 예순다섯 먹었어: 65
    "88살이에요": 88
    백 살: 100
    팔십 넘었어: null
    먹을 만큼 먹었지: null
    사십오 년생: null
- language: ko
  question: 체온이 몇 도였어요?
  slot: {type: number, min: 34, max: 43}
  answers:
    삼십육 점 오: 36.5
    "37.2도": 37.2
    삼십칠 도: 37
    삼십팔 도 오 부: 38.5
    삼십육점팔도요: 36.8
    안 재 봤어: null
- language: ko
  question: 오늘 물은 몇 잔 드셨어요?
  slot: {type: int, min: 0, max: 30}
  answers:
    네 잔: 4
    석 잔 마셨어: 3
    한 다섯 잔: 5
    한 잔: 1
    네 두 잔 마셨어요: 2
    여섯 컵쯤: 6
    한 잔도 안 마셨어: 0
    두세 잔: null
    한두 잔: null
- language: ko
  question: 오늘 식사는 하셨어요?
  slot:
    type: choice
    cues: [밥, 식사, 끼니]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers:
    응 잘 먹었어: full
    든든하게 먹었습니다: full
    밥 먹었지: full
    마이 묵었다: full
    아주 맛있게 먹었어요: full
    네 했어요: full
    한 그릇 다 먹었어: full
    먹었지라: full
    조금 먹었어: little
    쪼끔 먹었어: little
    몇 숟갈 떴어: little
    그냥 대충 때웠지 뭐: little
    입맛이 없어서 조금밖에 못 먹었어: little
    조금만 먹었네요: little
    조금: little
    못 먹었어: none
    아직 안 먹었는데: none
    하루 종일 굶었어: none
    안먹었슈: none
    아무것도 먹지 못했어요: none
    입맛이 없어서 못 묵었다: none
    네 안 먹었어요: none
    약은 먹었어: null
    뭐 그냥 그렇지: null
    먹었는지 모르겠어: null
    이따 딸이 온대: null
    아침은 먹었고 점심은 안 먹었어: null
- language: ko
  question: 요즘 기분은 어떠세요?
  slot:
    type: choice
    options:
      good: [좋아요, 즐거워요, 기뻐요]
      fair: [보통이에요, 그저 그래요, 그럭저럭]
      low: [우울해요, 안 좋아요, 외로워요, 힘들어요]
  answers:
    좋지: good
    아주 좋습니다: good
    요새 참 즐겁네: good
    보통이야: fair
    그저 그렇지 뭐: fair
    그럭저럭 지내: fair
    좀 우울하네: low
    좋지 않아요: low
    별로 안 좋아: low
    혼자 있으니 외롭지: low
    힘듭니다: low
    우울하지는 않아: null
    좋았다 우울했다 해: null
    밥 먹는 중이야: null
- language: ko
  question: 언제가 좋으세요?
  slot: {type: date}
  answers:
    내일: "2026-03-11"
    모레요: "2026-03-12"
    낼 모레: "2026-03-12"
    오늘 할게요: "2026-03-10"
    이번 주 금요일: "2026-03-13"
    다음 주 월요일이 좋겠어: "2026-03-16"
    담주 수요일: "2026-03-18"
    삼월 이십 일: "2026-03-20"
    "4월 2일이요": "2026-04-02"
    유월 육 일: "2026-06-06"
    사흘 뒤에: "2026-03-13"
    목요일날: "2026-03-12"
    다음 달 오 일: "2026-04-05"
    내일 말고 모레: "2026-03-12"
    이십오일에: "2026-03-25"
    다음 주쯤: null
    아무 때나: null
    내일이나 모레: null
    내일은 안 돼: null
    "2월 30일": null
- language: ko
  question: 몇 시에 전화드릴까요?
  slot: {type: time}
  answers:
    오후 세 시: "15:00"
    아침 아홉 시 반에: "09:30"
    저녁 일곱시요: "19:00"
    오전 열한 시 이십 분: "11:20"
    "14시": "14:00"
    낮 열두 시: "12:00"
    밤 열 시쯤: "22:00"
    오후 두 시 십 분 전: "13:50"
    정오에: "12:00"
    새벽 다섯 시: "05:00"
    점심 먹고: null
    오후에: null
    오후 두세 시: null
    여덟 시: null
- language: ko
  question: 오전 10시, 오후 2시, 오후 4시 30분 중에 언제가 좋으세요?
  slot: {type: text}
  items: [{value: a, label: 오전 10시}, {value: b, label: 오후 2시}, {value: c, label: 오후 4시 30분}]
  answers:
    첫 번째: a
    두 번째 걸로: b
    마지막 거: c
    열 시: a
    두 시가 좋겠어: b
    네 시 반: c
    "3번": c
    오전이 좋아: a
    오후: null
    다섯 시: null
    두 시는 안 돼: null
- language: en
  question: Have you taken your medicine today?
  slot: {type: bool, cues: [medicine, pills]}
  answers:
    yes i have: true
    yeah took it this morning: true
    i did: true
    uh huh: true
    oh yes dear with my breakfast: true
    of course: true
    i've taken them: true
    sure did: true
    yep all done: true
    i never miss it: true
    no i haven't: false
    not yet: false
    nope: false
    oh i forgot: false
    i didnt take it: false
    i'm afraid not: false
    i'll take it later: false
    yeah no i haven't: false
    i don't think so: false
    i don't know: null
    i can't remember: null
    maybe: null
    which one: null
    i took the dog out: null
    i took it yesterday: null
    no idea: null
- language: en
  question: Shall I book that for you?
  slot: {type: bool}
  answers:
    yes please: true
    go ahead: true
    that's fine: true
    sounds good: true
    okay book it: true
    why not: true
    no problem: true
    no thanks: false
    please don't: false
    that's not right: false
    absolutely not: false
    let me think: null
    i'm not sure: null
- language: en
  question: From 0 to 10, how bad is the pain?
  slot: {type: int, min: 0, max: 10, cues: [pain], options: {"0": [no pain, none]}}
  answers:
    seven: 7
    about a four i'd say: 4
    it's an eight: 8
    "3": 3
    six out of ten: 6
    zero: 0
    no pain at all: 0
    oh maybe a five: 5
    two no three: 3
    um nine today: 9
    one: 1
    three or four: null
    it's a bad one: null
    eleven: null
    pretty bad: null
    i took two pills: null
    not a ten: null
    seven and a half: null
    someone is at the door: null
    more than five: null
- language: en
  question: How many people is the table for?
  slot: {type: int, min: 1, max: 200}
  answers:
    four people: 4
    just the two of us: 2
    twenty five: 25
    a hundred and twenty: 120
    there'll be 6 of us: 6
    a dozen: 12
    thirty-two: 32
    a few: null
- language: en
  question: Is it for a check-up, a cleaning or a toothache?
  slot:
    type: choice
    options:
      checkup: [check-up, exam, routine visit]
      cleaning: [cleaning, hygienist]
      toothache: [toothache, tooth hurts, pain]
  answers:
    a checkup please: checkup
    just a check up: checkup
    i need my teeth cleaned: cleaning
    to see the hygienist: cleaning
    my tooth is hurting: toothache
    tooth ache: toothache
    not a cleaning an exam: checkup
    no pain just a routine visit: checkup
    for example: null
    not a cleaning: null
    cleaning or exam whichever: null
- language: en
  question: Which day suits you?
  slot: {type: date}
  answers:
    tomorrow: "2026-03-11"
    the day after tomorrow: "2026-03-12"
    friday please: "2026-03-13"
    march twentieth: "2026-03-20"
    the 2nd of april: "2026-04-02"
    april twenty first: "2026-04-21"
    in three days: "2026-03-13"
    monday next week: "2026-03-16"
    on the fifteenth: "2026-03-15"
    today if you may: "2026-03-10"
    "2026-05-01": "2026-05-01"
    "4/5": null
    sometime next month: null
    not tomorrow: null
    thursday or friday: null
- language: en
  question: What time shall we call?
  slot: {type: time}
  answers:
    three pm: "15:00"
    "9:30 a.m.": "09:30"
    half past two in the afternoon: "14:30"
    noon: "12:00"
    quarter to eight in the morning: "07:45"
    seven fifteen in the evening: "19:15"
    "16:45": "16:45"
    ten o'clock at night: "22:00"
    after lunch: null
    eight: null
- language: en
  question: I have 9:00 am, 11:30 am or 2:00 pm. Which would you like?
  slot: {type: text}
  items: [{value: a, label: "9:00 am"}, {value: b, label: "11:30 am"}, {value: c, label: "2:00 pm"}]
  answers:
    the first one: a
    second: b
    the last one please: c
    nine: a
    eleven thirty: b
    two o'clock: c
    half past eleven: b
    the afternoon one: c
    the earliest: a
    in the morning: null
    four pm: null
    just a second: null
    none of those: null
