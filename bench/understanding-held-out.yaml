# Model-written, model-labelled answers that no rule was tuned to. Keep it so: a fault found here is
# fixed only together with a fresh set, and this one then moves into the tests.
# null means "ask again". Now is Tuesday 10 March 2026, 10:00.
- language: ko
  question: 아침 약은 챙겨 드셨나요?
  slot: {type: bool, cues: [약]}
  answers: {
    예 먹었지요: true, 먹었어유: true, 그럼 먹었고말고: true, 일어나서 바로 먹었습니다: true, 응응: true, 아까 묵었다: true,
    네 잘 챙겨 먹었어요: true, 며느리가 줘서 먹었어: true, 약은 꼬박꼬박 먹어: true, 여덟 시쯤 먹었어요: true,
    어 먹었어: true, 다 먹었습니다 예: true, 그럼요 그걸 왜 안 먹어요: true, 먹었다 마: true, 예먹었어요: true,
    아침밥 먹고 먹었지: true, 아뇨 아직요: false, 아이고 잊어버렸네: false, 안 먹었슈: false, 오늘은 못 먹었네요: false,
    깜빡 잊었어: false, 지금 먹으려던 참이야: false, 아직 안 묵었다: false, 속이 쓰려서 안 먹었어: false,
    응 이제 먹어야지: false, 먹지를 못했어: false, 아니예요: false, 어머 까먹었다: false, 좀 있다 먹을게요: false,
    가만있자 먹었던가: null, 기억이 잘 안 나네: null, 뭐를: null, 텔레비전 보고 있어: null, 그게 말이지: null,
    약이 너무 많아: null, 커피는 마셨어: null, 엊저녁에 먹었어: null, 먹은 것도 같고: null, 어디서 전화했어요: null}
- language: ko
  question: 오늘 병원에 다녀오셨어요?
  slot: {type: bool}
  answers: {
    다녀왔어요: true, 응 갔다 왔어: true, 오전에 갔었어: true, 예: true, 아들하고 다녀왔지: true, 안 갔어: false,
    못 갔어요 비가 와서: false, 아니요 내일 가요: false, 아직 안 갔다 왔어: false, 이따 갈 거야: false,
    약국은 갔어: null, 병원이 멀어: null, 지난주에 갔어: null, 가야 되나: null}
- language: ko
  question: 요즘 기침을 하세요?
  slot: {type: bool}
  answers: {
    네 좀 해요: true, 밤마다 기침해: true, 가끔: true, 기침이 나요: true, 안 해요: false, 기침은 안 해: false,
    아니 그런 건 없어: false, 전혀 안 합니다: false, 콧물이 나: null, 글쎄다: null}
- language: ko
  question: 무릎이 아프신가요?
  slot: {type: bool}
  answers: {
    아프지: true, 말도 마 너무 아파: true, 예 많이 아픕니다: true, 계단 오를 때 아파요: true, 안 아파요: false,
    이제 안 아프다: false, 아프지는 않아요: false, 괜찮습니다: false, 어깨가 아파: null, 아팠다 안 아팠다 해: null,
    아픈가: null}
- language: ko
  question: 집에 난방은 잘 되나요?
  slot: {type: bool}
  answers: {
    잘 돼요: true, 네 따뜻해요: true, 응: true, 안 돼: false, 잘 안 되네: false, 아니요 추워요: false, 보일러가 오래됐어: null}
- language: ko
  question: 금요일 오전 열 시 맞으시죠?
  slot: {type: bool}
  answers: {
    맞아 맞아: true, 예 그렇습니다: true, 그렇지: true, 네네 맞아요: true, 아닌데: false, 아니야 틀려: false,
    아닙니다: false, 가만 보자: null, 몇 시라고: null}
- language: ko
  question: 도시락 배달을 신청하시겠어요?
  slot: {type: bool}
  answers: {
    신청할게요: true, 네 해 주세요: true, 그러지 뭐: true, 좋죠: true, 안 할래요: false, 아니요 필요 없어요: false,
    신청 안 해: false, 딸한테 물어볼게: null, 얼마예요: null}
- language: ko
  question: 하나도 안 아프면 0점, 못 참겠으면 10점입니다. 몇 점이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    한 사 점 되겠네: 4, 육점: 6, 일곱 점이요: 7, 음 한 셋: 3, "9": 9, 십 점: 10, 이 점 정도요: 2, 여덟: 8, 삼이요: 3,
    오 점쯤 되는 것 같네요: 5, 영점: 0, 아픈 데 없습니다: 0, 요새는 안 아파: 0, "6점이요 6점": 6, 아이고 한 구 점: 9,
    다섯 점 아니 여섯 점: 6, 일 점: 1, 네 한 칠 점이요: 7, 허리 때문에 육 점은 돼: 6, 사점정도예요: 4, 아 홉: 9,
    오늘은 좀 나아서 두 점: 2, 열 점이지 뭐: 10, 칠: 7, 한 8쯤: 8, 지난주엔 팔 점이었는데 지금은 사 점: 4,
    너덧 점: null, 육칠 점: null, 이삼 점: null, 오 점 아니면 육 점: null, 스무 점: null, 그럭저럭 참을 만해: null,
    팔이 저려: null, 이틀 됐어: null, 진통제 한 알 먹었어: null, 사람이 없어: null, 오늘 좀 그래: null, 구역질이 나: null,
    칠 점은 안 돼: null, 점수로는 모르겠어: null, 이빨이 아파: null, 삼 년째 이래: null, 예: null, 덜 아파: null}
- language: ko
  question: 하루에 약을 몇 알 드세요?
  slot: {type: int, min: 0, max: 40}
  answers: {
    세 알: 3, 일곱 개 먹어: 7, 네 알이요: 4, 열두 알: 12, 한 알: 1, 한 열 알 되나: 10, 하루에 다섯 알: 5, 둘: 2,
    대여섯 알: null, 세 번 먹어: null, 한 주먹: null, 아침에 두 알 저녁에 세 알: null}
- language: ko
  question: 몸무게가 몇 킬로세요?
  slot: {type: number, min: 20, max: 200}
  answers: {
    오십팔 킬로: 58, 육십이 키로 나가: 62, 쉰다섯: 55, "47.5": 47.5, 칠십 점 오 킬로요: 70.5, 한 육십쯤: 60,
    육십 좀 안 돼: null, 이 킬로 빠졌어: null, 안 달아 봤어: null}
- language: ko
  question: 저녁은 드셨어요?
  slot:
    type: choice
    cues: [밥, 저녁]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers: {
    예 잘 먹었습니다: full, 방금 먹었어: full, 고기 구워서 먹었지: full, 든든하게 묵었다: full, 먹었구만: full, 응: full,
    복지관에서 잘 먹었어: full, 쪼금 묵었어: little, 죽 조금 먹었어: little, 몇 숟갈 뜨다 말았어: little,
    대충 때웠어요: little, 반 공기 먹었어: little, 많이 못 먹었어: little, 약간 먹었어요: little, 아니 안 먹었어: none,
    아직이야: none, 그냥 굶었어: none, 귀찮아서 안 먹었네: none, 못먹었어요: none, 이제 먹으려고: none,
    점심은 먹었어: null, 뭐 먹을까: null, 반찬이 없어: null, 먹었나 모르겠네: null, 강아지는 먹었어: null}
- language: ko
  question: 병원에는 뭘 타고 가세요?
  slot: {type: choice, options: {bus: [버스], taxi: [택시], walk: [걸어서, 걸어가요], car: [자가용, 아들 차]}}
  answers: {
    버스 타지: bus, 마을버스요: bus, 택시 불러서 가: taxi, 걸어가: walk, 그냥 걸어서 가요: walk, 아들 차로: car,
    버스 말고 택시: taxi, 버스는 못 타고 택시 타: taxi, 버스나 택시: null, 지하철: null, 택시는 비싸: null, 그때그때 달라: null}
- language: ko
  question: 예약은 며칠로 해 드릴까요?
  slot: {type: date}
  answers: {
    내일로 해 줘: "2026-03-11", 모레가 좋겠네: "2026-03-12", 이번 주 토요일이요: "2026-03-14", 다음 주 목요일: "2026-03-19",
    삼월 십칠 일: "2026-03-17", "4월 10일로요": "2026-04-10", 오월 팔 일: "2026-05-08", 나흘 뒤: "2026-03-14",
    수요일: "2026-03-11", 삼십 일: "2026-03-30", 목요일 아니 금요일: "2026-03-13", 다다음 주 월요일: "2026-03-23",
    이달 안에: null, 다음 달에: null, 금요일은 안 되는데: null, 빠를수록 좋아: null, 목요일이나 금요일: null}
- language: ko
  question: 몇 시에 찾아뵐까요?
  slot: {type: time}
  answers: {
    오전 열 시요: "10:00", 오후 한 시 반: "13:30", 저녁 여섯 시쯤: "18:00", 아침 여덟 시 사십 분: "08:40", 낮 두 시에 와: "14:00",
    오후 5시: "17:00", 밤 아홉 시: "21:00", 오후네시: "16:00", 해 지기 전에: null, 아무 때나 와: null, 일곱 시: null,
    오전 열 시는 안 돼: null}
- language: ko
  question: 김 선생님, 박 선생님, 최 선생님 중 어느 분으로 할까요?
  slot: {type: text}
  items: [{value: k, label: 김 선생님}, {value: p, label: 박 선생님}, {value: c, label: 최 선생님}]
  answers: {
    박 선생님이요: p, 최선생님: c, 첫 번째 분: k, 마지막 분으로: c, 김 선생님 말고 박 선생님: p, 두번째: p,
    아무 선생님이나: null, 이 선생님: null}
- language: en
  question: Did you have breakfast?
  slot: {type: bool}
  answers: {
    yes i did: true, oh yes: true, i had breakfast at seven: true, yep toast and tea: true, certainly: true, i have: true,
    mhm: true, no i skipped it: false, not this morning: false, i didn't have any: false, no dear: false, not yet no: false,
    i missed breakfast: false, i'm not sure i did: null, what time is it: null, the nurse came round: null,
    perhaps: null, i had a bath: null}
- language: en
  question: Are you feeling dizzy?
  slot: {type: bool}
  answers: {
    a bit dizzy yes: true, i am: true, yes very: true, not dizzy: false, no i'm fine: false, not at all: false,
    i'm not feeling dizzy: false, i was dizzy yesterday: null, hard to say: null, my knee hurts: null}
- language: en
  question: Would you like a reminder the day before?
  slot: {type: bool}
  answers: {
    yes that would be lovely: true, sure: true, please: true, alright: true, i would: true, no thank you: false,
    no need: false, i don't need a reminder: false, don't bother: false, how much is it: null, i'll think about it: null}
- language: en
  question: How would you rate the pain from 0 to 10?
  slot: {type: int, min: 0, max: 10, cues: [pain], options: {"0": [no pain]}}
  answers: {
    six: 6, i'd give it a two: 2, around seven: 7, "10": 10, probably a four: 4, three out of ten: 3, it's a nine today: 9,
    there's no pain: 0, five no six: 6, call it eight: 8, seven or eight: null, between four and five: null,
    it woke me at two: null, twelve: null, not too bad: null, less than three: null, it's been three weeks: null,
    which one do you mean: null}
- language: en
  question: How old are you?
  slot: {type: int, min: 0, max: 120}
  answers: {
    eighty four: 84, i'm 79: 79, ninety one years old: 91, sixty-eight: 68, seventy: 70, nearly ninety: null,
    old enough: null, in my eighties: null}
- language: en
  question: Would you like delivery, collection or a refund?
  slot: {type: choice, options: {deliver: [delivery, deliver, send it], collect: [collection, collect, pick up], refund: [refund, money back]}}
  answers: {
    delivery please: deliver, have it delivered: deliver, i'll collect it: collect, i'll pick it up: collect,
    i want my money back: refund, a refund: refund, not delivery i'll collect: collect, i don't want a refund: null,
    delivery or collection i don't mind: null, "yes": null}
- language: en
  question: What date works for you?
  slot: {type: date}
  answers: {
    thursday: "2026-03-12", tomorrow morning: "2026-03-11", the twenty third: "2026-03-23", june fifth: "2026-06-05",
    18th of march: "2026-03-18", saturday would be good: "2026-03-14", in two weeks: "2026-03-24",
    wednesday next week: "2026-03-18", friday no thursday: "2026-03-12", any day: null, early april: null,
    i can't do friday: null, monday or wednesday: null}
- language: en
  question: What time would you like?
  slot: {type: time}
  answers: {
    ten am: "10:00", two thirty pm: "14:30", "11:15 am": "11:15", midday: "12:00", four in the afternoon: "16:00",
    twenty past nine in the morning: "09:20", "18:00": "18:00", about 7 p.m.: "19:00", five: null, early: null,
    not before ten am: null}
- language: en
  question: I have Monday at 9 am, Wednesday at 1 pm or Friday at 4 pm.
  slot: {type: text}
  items: [{value: m, label: Monday at 9 am}, {value: w, label: Wednesday at 1 pm}, {value: f, label: Friday at 4 pm}]
  answers: {
    wednesday please: w, the friday one: f, the first: m, four pm: f, the morning one: m, last one: f, one o'clock: w,
    tuesday: null, monday or friday: null, friday at nine: null, not monday: null}
