# Model-written, model-labelled answers, written without sight of the rules but after they existed.
# No rule is tuned to them. Keep it so: a fault found here is fixed only together with a fresh set,
# and this one then moves into the tests.
# null means "ask again". Now is Tuesday 10 March 2026, 10:00.
- language: ko
  question: 오늘 아침 혈압약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    예: true, 네 먹었어요: true, 응 먹었지: true, 아 그럼 먹었지 그거는 안 빼먹어: true, 예예 아까 먹었습니다: true,
    밥 먹고 바로 먹었어: true, 묵었다: true, 어 일어나자마자 한 알 먹었어요: true, 그럼요: true,
    먹었지요 매일 먹는 건데: true, 요양사가 챙겨줘서 먹었어: true, 아니 아 먹었다 먹었어: true, 네 네: true,
    먹었슈: true, 약은 꼬박꼬박 잘 먹어요: true,
    아니요: false, 아직 안 먹었어: false, 아이고 깜빡했네: false, 인제 먹어야지: false,
    약이 떨어져서 못 먹었어요: false, 어제는 먹었는데 오늘은 아직이야: false, 아직요: false, 밥 먹고 먹을라고: false,
    먹었나 안 먹었나 모르겠네: null, 뭐라고요: null, 영감은 먹었는데: null,
  }
- language: ko
  question: 어지러우신 적 있으세요?
  slot: {type: bool}
  answers: {
    네: true, 있어요: true, 예 좀 어지러워요: true, 일어날 때 가끔 어지러워: true, 어 있지: true,
    응 어제도 어지러워서 혼났어: true, 조금 있어요: true, 앉았다 일어나면 핑 돌아: true,
    없어요: false, 아니: false, 그런 건 없어: false, 아니요 괜찮아요: false, 어지럽지는 않아요: false,
    없습니다: false, 아뇨 그런 적 없는데: false, 안 어지러워: false, 예전에는 그랬는데 요새는 없어: false,
    글쎄요: null, 잘 안 들려: null,
  }
- language: ko
  question: 어젯밤에 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    예 잘 잤어요: true, 잘 잤지: true, 응 푹 잤어: true, 네 덕분에요: true, 한 번도 안 깨고 잘 잤네: true,
    어: true, 뭐 잘 잤어요: true, 잘 잤습니다 고마워요: true,
    아니 못 잤어: false, 한숨도 못 잤어요: false, 잠을 설쳤어: false, 아유 다리가 저려서 통 못 잤어: false,
    아니요 자꾸 깨요: false, 잠이 안 와서 혼났네: false, 별로 못 잤어: false,
    그냥 그렇지 뭐: null, 잠깐만요 가스 불 좀 끄고: null,
  }
- language: ko
  question: 어디 불편하신 데는 없으세요?
  slot: {type: bool}
  answers: {
    없어요: true, 네 없어요: true, 아니 없어: true, 예 불편한 데 없습니다: true, 딱히 없어: true,
    응 없어 다 괜찮아: true,
    있지 왜 없어: false, 무릎이 좀 불편해요: false, 아니 있어요: false, 허리가 불편하지: false,
    늙으면 다 그렇지 뭐: null, 누구라고요: null,
  }
- language: ko
  question: 내일 복지사가 방문해도 될까요?
  slot: {type: bool}
  answers: {
    네 오세요: true, 그래요: true, 예 그렇게 하세요: true, 돼요: true, 좋지: true, 아이고 오면 좋지요: true,
    응 그려: true, 네 괜찮습니다: true, 그러세요: true, 예 알겠습니다: true,
    안 돼요: false, 내일은 안 되는데 병원 가야 돼: false, 아니요 됐어요: false, 오지 마세요: false,
    아니 필요 없어: false, 싫어요: false,
    딸한테 물어봐야 되는데: null, 몇 시에 오는데요: null, 생각 좀 해 보고: null,
  }
- language: ko
  question: 이번 주에 병원 다녀오셨어요?
  slot: {type: bool}
  answers: {
    예 다녀왔어요: true, 어제 갔다 왔어: true, 응 월요일에: true, 네 아들이 데려다줘서 갔다 왔지: true,
    다녀왔습니다: true, 어 댕겨왔어: true,
    아니 안 갔어: false, 못 갔어요: false, 아니요 다음 주에 가요: false, 아직 안 갔는데: false,
    내일 갈 거야: false, 아뇨: false, 갈라고 했는데 비가 와서 못 갔어: false,
    병원이요: null, 그게 이번 주였나 지난주였나: null,
  }
- language: ko
  question: 김순자 님 맞으세요?
  slot: {type: bool}
  answers: {
    네 맞아요: true, 예 그런데요: true, 맞습니다: true, 네 전데요: true, 어 맞어: true, 예 말씀하세요: true,
    아닌데요: false, 아니요 저는 딸이에요: false, 전화 잘못 거셨어요: false, 아닙니다: false,
    여보세요: null, 어디시라고요: null,
  }
- language: ko
  question: 오늘 식사는 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    예 먹었어요: full, 먹었지: full, 네 잘 먹었습니다: full, 된장국 끓여서 먹었어: full, 응 방금 먹었어: full,
    한 그릇 다 먹었어요: full, 경로당에서 먹고 왔어: full, 아주 든든하게 먹었네: full, 네 했어요: full,
    밥 묵었다: full, 딸이 와서 같이 맛있게 먹었어요: full, 많이 먹었어: full, 먹었죠 시간이 몇 신데: full,
    조금 먹었어: little, 입맛이 없어서 쪼끔 먹었어요: little, 몇 숟갈 떴어: little, 그냥 대충 때웠지 뭐: little,
    물 말아서 두어 숟갈 먹었어: little, 먹기는 먹었는데 조금밖에 못 먹었어: little, 조금요: little,
    먹는 둥 마는 둥 했어: little,
    안 먹었어: none, 아직 못 먹었어요: none, 아니 아직: none, 속이 안 좋아서 굶었어: none, 아무것도 안 먹었어요: none,
    아직 식전이야: none, 입맛이 없어 가지고 안 먹었어: none,
    선생님은 식사하셨어요: null, 오늘 날이 춥네: null, 뭐라 그랬어: null,
  }
- language: ko
  question: 요즘 기분은 어떠세요?
  slot: {type: choice, cues: [기분, 마음], options: {good: [좋아요, 괜찮아요, 즐거워요, 편해요], fair: [보통이에요, 그저 그래요, 그냥 그래요, 그럭저럭], low: [우울해요, 안 좋아요, 외로워요, 힘들어요, 별로]}}
  answers: {
    좋아요: good, 괜찮아: good, 손주가 왔다 가서 기분이 좋네: good, 마음이 편해요: good, 아주 좋습니다: good,
    요새는 뭐 괜찮아요: good, 노래 교실 다니니까 즐겁지: good,
    그냥 그래: fair, 보통이지 뭐: fair, 그럭저럭 지내요: fair, 그저 그렇지 뭐: fair,
    좋지도 않고 나쁘지도 않고 그냥 그래요: fair, 맨날 똑같지 뭐: fair,
    좀 우울해: low, 별로예요: low, 혼자 있으니까 외롭지: low, 안 좋아: low, 사는 게 힘들어요: low,
    썩 좋지는 않아요: low, 영 별로 안 좋네: low,
    좋았다 나빴다 해요: null, 날씨는 좋네: null, 그런 건 왜 물어요: null,
  }
- language: ko
  question: 어디가 제일 아프세요?
  slot: {type: choice, options: {knee: [무릎], back: [허리, 등], head: [머리, 두통], belly: [배, 속]}}
  answers: {
    무릎이요: knee, 무릎이 제일 아프지: knee, 오른쪽 무릎이 쑤셔: knee, 허리는 괜찮은데 무릎이 아파: knee,
    허리: back, 아이고 허리가 끊어질 것 같아: back, 허리가 아파서 못 살겠어: back, 등이 결려요: back,
    머리가 지끈지끈해: head, 두통이 있어요: head,
    배가 살살 아파요: belly, 속이 쓰려: belly,
    여기저기 다 아파: null, 허리도 아프고 무릎도 아프고: null, 어깨요: null,
  }
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    안 아파요: 0, 하나도 안 아파: 0, 0점: 0, 오늘은 아픈 데 없어: 0, 빵점이야: 0,
    1점이요: 1,
    한 2점: 2, 이 점 정도: 2,
    3점: 3, 삼 점이요: 3, 뭐 한 3점 될라나: 3, 어제는 7점이었는데 오늘은 3점이야: 3, 많이는 안 아프고 한 3 정도: 3,
    4점 정도 되는 것 같아요: 4, 사 점: 4,
    5점: 5, 한 오 점쯤: 5, 다섯: 5, 글쎄 한 5점: 5, 중간쯤 5점: 5,
    6점이요: 6, 5점 아니 6점: 6, 여섯 점 정도 돼: 6,
    칠 점: 7, 한 7 정도요: 7, 무릎이 쑤셔서 7점은 되겠어: 7,
    8점: 8, 아이고 팔 점은 돼요: 8, 10점 만점에 8점: 8,
    구 점: 9,
    10점이야 10점 아파 죽겠어: 10,
    많이 아파요: null, 한 오륙 점: null, 3점이나 4점: null, 점수로는 잘 모르겠어: null, 그냥 조금 아파: null,
    진통제 두 알 먹었어: null,
  }
- language: ko
  question: 이번 주에 밖에는 몇 번 나가셨어요?
  slot: {type: int, min: 0, max: 50, cues: [외출], options: {"0": [안 나갔어요, 집에만 있었어요], "7": [매일, 날마다]}}
  answers: {
    안 나갔어: 0, 한 번도 안 나갔어요: 0, 추워서 집에만 있었지: 0, 못 나갔어요: 0,
    한 번: 1, 병원 가느라고 한 번 나갔어: 1, 딱 한 번이요: 1,
    두 번: 2, 2번 나갔어요: 2, 한 두 번 아니 딱 두 번 나갔네: 2,
    세 번이요: 3, 한 세 번 나갔나: 3, 3번 정도: 3,
    네 번: 4, 네 네 번 나갔어요: 4,
    다섯 번쯤 될 거야: 5,
    매일 나가지: 7, 날마다 경로당 가요: 7,
    두세 번: null, 몇 번 안 돼: null, 자주 나가요: null, 서너 번 나갔지: null,
  }
- language: ko
  question: 오늘 물은 몇 잔 드셨어요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    한 잔: 1, 약 먹을 때 한 잔 마셨어: 1,
    두 잔이요: 2, 2잔 먹었어: 2,
    석 잔: 3, 세 컵 마셨어요: 3,
    한 다섯 잔 마셨나 봐: 5,
    여섯 잔 정도: 6,
    많이 마셨어: null, 안 세어 봤어: null, 한두 잔: null,
  }
- language: ko
  question: 연세가 어떻게 되세요?
  slot: {type: int, min: 40, max: 120}
  answers: {
    여든둘: 82, 82살이요: 82, 팔십둘이야: 82,
    일흔여덟이에요: 78, 올해 칠십팔 세: 78,
    아흔: 90, 딱 구십이여: 90,
    여든 다섯 먹었어: 85, 만으로 85세입니다: 85,
    팔십 넘었어: null, 42년생이에요: null, 먹을 만큼 먹었지: null,
  }
- language: ko
  question: 체온이 몇 도 나왔어요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    "36.5": 36.5, 삼십육 점 오: 36.5, 36도 5부: 36.5, "36.5도 나왔어요": 36.5,
    삼십칠 점 이 도요: 37.2, "37.2도요": 37.2,
    38도: 38, 삼십팔 도 나왔네: 38,
    "아까 재니까 37.8이더라고": 37.8, 삼십칠 도 팔 부: 37.8,
    "36 점 8": 36.8,
    안 재 봤어: null, 열은 없어요: null, 정상이래요: null,
  }
- language: ko
  question: 몸무게가 몇 킬로세요?
  slot: {type: number, min: 25, max: 200}
  answers: {
    58킬로: 58, 오십팔 키로 나가요: 58, 전에는 62였는데 지금은 58이야: 58,
    "63.5kg": 63.5, 육십삼 점 오요: 63.5,
    한 60 나가: 60, 육십 킬로쯤: 60,
    오십 몇 킬로 되는데: null, 살이 많이 빠졌어: null,
  }
- language: ko
  question: 방문은 어느 날이 좋으세요?
  slot: {type: date}
  answers: {
    내일: "2026-03-11", 내일이 좋겠어요: "2026-03-11", 낼 와요: "2026-03-11",
    오늘은 안 되고 내일: "2026-03-11",
    모레요: "2026-03-12", 목요일: "2026-03-12", 내일모레 오세요: "2026-03-12",
    수요일은 병원 가니까 목요일에 와: "2026-03-12",
    금요일이 좋아요: "2026-03-13", 이번 주 금요일: "2026-03-13", 13일이요: "2026-03-13",
    목요일 아니 금요일로 해 줘요: "2026-03-13",
    다음 주 월요일: "2026-03-16", 담주 월요일에 오셔: "2026-03-16",
    다음 주 수요일이 괜찮겠네: "2026-03-18",
    3월 20일: "2026-03-20", 삼월 이십일이요: "2026-03-20", 20일 날: "2026-03-20",
    4월 2일로 해 주세요: "2026-04-02", 다음 달 2일: "2026-04-02",
    오늘 와도 돼요: "2026-03-10",
    아무 때나 와요: null, 다음 주쯤: null, 주말에: null, 내일은 안 돼요: null, 목요일이나 금요일: null,
    달력 좀 보고: null,
  }
- language: ko
  question: 전화는 몇 시에 드릴까요?
  slot: {type: time}
  answers: {
    아침 9시: "09:00", 오전 아홉 시에 해 줘요: "09:00",
    오전 10시 반: "10:30", 아침 열 시 반쯤이 좋아: "10:30",
    오후 2시: "14:00", 오후 두 시쯤 해요: "14:00", 점심 먹고 두 시에: "14:00",
    오후 세 시 반이요: "15:30", 오후 3시 30분: "15:30",
    저녁 7시: "19:00", 저녁 일곱 시에 주세요: "19:00",
    낮 12시: "12:00",
    오후 3시 말고 4시: "16:00", 오전에는 바쁘고 오후 네 시: "16:00",
    밤 여덟 시: "20:00",
    아무 때나: null, 점심 먹고: null, 오후에: null, 두세 시쯤: null, 아침 일찍은 하지 마: null,
  }
- language: ko
  question: 도시락은 불고기, 고등어구이, 야채죽이 있어요. 뭘로 드릴까요?
  slot: {type: text}
  items: [{value: beef, label: 불고기}, {value: fish, label: 고등어구이}, {value: porridge, label: 야채죽}]
  answers: {
    불고기: beef, 불고기로 줘요: beef, 첫 번째 거: beef, 나는 불고기가 좋더라: beef,
    고등어: fish, 고등어구이 주세요: fish, 두 번째 걸로: fish, 불고기 말고 고등어: fish,
    야채죽이요: porridge, 이가 없어서 죽으로 할게: porridge, 마지막 거: porridge, 3번: porridge,
    아무거나 줘: null, 고등어는 싫어: null, 뭐뭐 있다고요: null,
  }
- language: ko
  question: 오전 9시 30분, 오전 11시, 오후 2시가 비어 있어요. 언제가 좋으세요?
  slot: {type: time}
  items: [{value: "09:30", label: 오전 9시 30분}, {value: "11:00", label: 오전 11시}, {value: "14:00", label: 오후 2시}]
  answers: {
    9시 반: "09:30", 아홉 시 반으로 해 주세요: "09:30", 제일 빠른 걸로: "09:30",
    11시요: "11:00", 열한 시가 좋겠네: "11:00", 두 번째요: "11:00",
    2시: "14:00", 오후 두 시로 할게요: "14:00", 오후가 좋아: "14:00",
    오전에요: null, 4시는 없어요: null, 다 안 되는데: null,
  }
- language: en
  question: Have you taken your tablets this morning?
  slot: {type: bool, cues: [tablets]}
  answers: {
    yes: true, yes i have: true, i have dear: true,
    yeah took them with my breakfast: true, oh yes i never miss them: true,
    i did yes: true, yep all done: true, i've just taken them: true,
    no wait yes i did: true, of course: true,
    no: false, not yet: false, no i haven't: false, oh i forgot: false,
    i was just about to: false, i took them yesterday but not today: false,
    no i've run out: false,
    i can't remember: null, sorry what was that: null,
    my husband has taken his: null,
  }
- language: en
  question: Are you in any pain today?
  slot: {type: bool}
  answers: {
    yes a bit: true, i am yes: true, yeah my hip's playing up: true, a little: true,
    i'm afraid so: true,
    no: false, no i'm fine thank you: false, not really: false, not today: false,
    no pain at all: false, um no i don't think so: false, nope: false,
    it comes and goes: null, who's calling: null,
  }
- language: en
  question: A cleaning on Friday at ten. Shall I book that?
  slot: {type: bool}
  answers: {
    yes please: true, yeah that's fine: true, go ahead: true,
    perfect thank you: true, that would be lovely: true, okay: true,
    sure why not: true, sounds good to me: true,
    no thanks: false, no that's the wrong day: false, actually no: false,
    no don't book it: false,
    hang on let me check my diary: null, how much does it cost: null,
    yes but can we make it eleven: null,
  }
- language: en
  question: You haven't had a fall this week, have you?
  slot: {type: bool}
  answers: {
    no: false, no i haven't: false, no nothing like that: false,
    no thank goodness: false,
    yes i have actually: true, i had a fall on sunday: true,
    pardon: null,
  }
- language: en
  question: Would you like a check-up, a cleaning or a filling?
  slot: {type: choice, options: {checkup: [check-up, exam, routine visit], cleaning: [cleaning, hygienist, polish], filling: [filling, cavity]}}
  answers: {
    a check up please: checkup, just a checkup: checkup,
    um i'm due for my routine exam: checkup,
    i don't need a cleaning just a check-up: checkup, the first one: checkup,
    cleaning: cleaning, i'd like to see the hygienist: cleaning,
    scale and polish please: cleaning, i want to get my teeth cleaned: cleaning,
    a filling: filling, i think i've got a cavity: filling,
    my filling's come out and i need a new one: filling,
    i've got toothache: null, a check-up and a cleaning: null,
    what's the difference: null,
  }
- language: en
  question: How have you been sleeping?
  slot: {type: choice, options: {well: [well, fine, good], fair: [so-so, okay, not bad], badly: [badly, poorly, not well, terrible]}}
  answers: {
    very well thank you: well, oh fine: well, pretty good actually: well,
    like a log: well,
    not too bad: fair, so so: fair, well okay i suppose: fair,
    not very well: badly, terribly: badly, well badly to be honest: badly,
    not good: badly,
    well it depends: null, the neighbours have got a new dog: null,
  }
- language: en
  question: From 0 to 10, how bad is the pain?
  slot: {type: int, min: 0, max: 10, options: {"0": [no pain]}}
  answers: {
    zero: 0, no pain at all: 0,
    "2": 2, only about a two: 2,
    three: 3, it was a seven yesterday but today it's a three: 3,
    i'd say four: 4, um maybe a 4: 4,
    about a five i think: 5, five out of ten: 5,
    five no make that six: 6,
    seven: 7, oh it's a good seven: 7,
    "8 out of 10": 8, eight when i walk on it: 8,
    ten: 10,
    six or seven: null, pretty bad: null, i took two paracetamol: null,
    hard to say: null,
  }
- language: en
  question: How many people are coming?
  slot: {type: int, min: 1, max: 20}
  answers: {
    just one: 1, just me: 1,
    two: 2, two of us: 2, "2 people please": 2,
    there'll be four of us: 4, four adults: 4,
    a table for six: 6,
    twelve: 12,
    three maybe four: null, a few: null, i'm not sure yet: null,
  }
- language: en
  question: What was your temperature?
  slot: {type: number, min: 34, max: 43}
  answers: {
    "37.5": 37.5, thirty seven point five: 37.5, thirty seven and a half: 37.5,
    "it was 36.8 this morning": 36.8, thirty six point eight degrees: 36.8,
    thirty eight: 38, "38 on the dot": 38,
    normal: null, i haven't got a thermometer: null,
  }
- language: en
  question: Which day would suit you?
  slot: {type: date}
  answers: {
    tomorrow: "2026-03-11", tomorrow would be great: "2026-03-11",
    can you do wednesday: "2026-03-11",
    thursday please: "2026-03-12", the day after tomorrow: "2026-03-12",
    i'm busy tomorrow so thursday: "2026-03-12",
    this friday: "2026-03-13", um friday if you've got anything: "2026-03-13",
    thursday no sorry friday: "2026-03-13",
    march 20th: "2026-03-20", the twentieth of march: "2026-03-20",
    friday the 20th: "2026-03-20",
    monday: "2026-03-16", monday next week: "2026-03-16",
    april the third: "2026-04-03",
    today if possible: "2026-03-10",
    any day really: null, sometime next week: null, not friday: null,
    thursday or friday: null,
  }
- language: en
  question: What time shall we call?
  slot: {type: time}
  answers: {
    "9 a.m.": "09:00", nine in the morning: "09:00",
    half past ten in the morning: "10:30", "10:30 am please": "10:30",
    "2 pm": "14:00", about two in the afternoon: "14:00",
    two o'clock after lunch: "14:00",
    noon: "12:00", midday would be fine: "12:00",
    quarter past four in the afternoon: "16:15",
    seven in the evening: "19:00",
    whenever you like: null, in the morning: null, any time after 3 pm: null,
  }
- language: en
  question: I have 9:30 am, 11:00 am and 2:15 pm. Which would you like?
  slot: {type: time}
  items: [{value: "09:30", label: "9:30 am"}, {value: "11:00", label: "11:00 am"}, {value: "14:15", label: "2:15 pm"}]
  answers: {
    nine thirty: "09:30", the first one please: "09:30", half nine: "09:30",
    the earliest: "09:30",
    eleven: "11:00", "11 o'clock is fine": "11:00", i'll take the eleven: "11:00",
    "2:15": "14:15", the last one: "14:15", quarter past two please: "14:15",
    the afternoon one: "14:15",
    none of those work: null, have you got anything at four: null,
    either is fine: null,
  }
- language: ko
  question: 집에 난방은 잘 되세요?
  slot: {type: bool}
  answers: {
    예 잘 돼요: true, 응 따뜻해: true, 잘 되지: true, 네 보일러 새로 고쳤어요: true, 어 뜨끈뜨끈해: true,
    예 걱정 없어요: true, 잘 됩니다: true,
    안 돼요: false, 아니 보일러가 고장 났어: false, 잘 안 돼서 추워: false, 아뇨 영 시원찮아: false,
    어제부터 안 되네: false,
    되다 안 되다 해: null, 기름값이 너무 올랐어: null,
  }
- language: ko
  question: 기침이 나세요?
  slot: {type: bool}
  answers: {
    네 좀 나요: true, 밤에 많이 나: true, 예 며칠 됐어요: true, 응 콜록콜록해: true, 기침이 자꾸 나네: true,
    안 나요: false, 아니요: false, 기침은 안 해: false, 아니 콧물만 좀 나: false, 이제 다 나았어: false,
    전혀요: false,
    예 뭐라고요: null, 손주가 기침을 하던데: null,
  }
- language: ko
  question: 지난달에 몇 번 넘어지셨어요?
  slot: {type: int, min: 0, max: 30, options: {"0": [안 넘어졌어요, 없어요]}}
  answers: {
    안 넘어졌어: 0, 그런 적 없어요: 0, 한 번도 없어: 0,
    한 번: 1, 화장실에서 한 번 그랬어: 1, 1번이요: 1,
    두 번인가 그래: 2, 두 번 넘어졌지: 2,
    여러 번: null, 기억이 안 나: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 24}
  answers: {
    다섯 시간: 5, 한 5시간 잤나: 5, 열 시에 누워서 다섯 시간 잤어: 5,
    여섯 시간 반: 6.5,
    7시간이요: 7, 일곱 시간은 잤지: 7,
    네 시간밖에 못 잤어: 4,
    대여섯 시간: null, 자다 깨다 해서 몰라: null, 열한 시에 잤어: null,
  }
- language: ko
  question: 병원에는 어떻게 가세요?
  slot: {type: choice, options: {bus: [버스], taxi: [택시], walk: [걸어서, 걸어요], family: [가족 차, 아들, 딸]}}
  answers: {
    버스 타고 가요: bus, 마을버스: bus, 택시는 비싸서 버스 타: bus,
    택시 불러서 가: taxi, 다리가 아파서 택시 타지: taxi,
    걸어가요: walk, 가까워서 걸어서 가: walk, 살살 걸어 다녀: walk,
    아들이 태워다 줘: family, 딸이 데리러 와요: family,
    그때그때 달라: null, 버스도 타고 택시도 타고: null,
  }
- language: en
  question: Is your heating working?
  slot: {type: bool}
  answers: {
    yes it is: true, it's working fine: true, oh yes lovely and warm: true,
    it is now: true, yeah no problems: true,
    no it isn't: false, it's not working: false, no it packed up last night: false,
    i'm afraid not: false,
    on and off: null, i haven't tried it: null,
  }
- language: en
  question: How many hours did you sleep?
  slot: {type: number, min: 0, max: 24}
  answers: {
    about six hours: 6, six: 6,
    seven and a half: 7.5,
    i went to bed at eleven and got five hours: 5,
    a good eight hours: 8,
    five or six: null, not many: null,
  }
