# Model-written, model-labelled answers that no rule was tuned to. Keep it so: a fault found here is
# fixed only together with a fresh set, and this one then moves into the tests.
# null means "ask again". Now is Tuesday 10 March 2026, 10:00.
- language: ko
  question: 오늘 당뇨약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    예 묵었습니다: true, 먹었지 그럼: true, 응 먹었다: true, 네 아침에요: true, 밥상 물리고 바로 먹었어: true, 그럼요: true,
    먹었어 먹었어 걱정 마: true, 한참 전에 먹었지: true, 어김없이 먹었어요: true, 예예 먹었어요: true, 약 잘 먹었습니다: true,
    음 먹었어요: true, 방금 물이랑 삼켰어: true, 당뇨약 먹었어: true, 먹었제 그라모: true, 아니 아직: false,
    아차 깜빡했다: false, 오늘은 안 먹었어요: false, 못 묵었어예: false, 먹는 걸 깜박했어: false, 조금 이따 먹으려고요: false,
    약통이 비어서 못 먹었어: false, 안먹었습니다: false, 아직 안 챙겼어: false, 그걸 잊었네: false, 아뇨 안 먹었어요: false,
    예 안 먹었어요: false, 먹었는지 어쨌는지: null, 헷갈리네: null, 그게 어느 거더라: null, 감기 걸렸어: null,
    빵 먹었어: null, 딸이 알 텐데: null, 그저께까지는 먹었어: null, 잘 안 들려: null, 주사는 맞았어: null,
    약이 써: null, 먹어야 하나: null}
- language: ko
  question: 오늘 산책은 하셨어요?
  slot: {type: bool}
  answers: {
    네 했어요: true, 아침에 산책했어: true, 했지: true, 응 공원 한 바퀴: true, 잠깐 했어요: true, 안 했어요: false,
    추워서 못 했어: false, 아직 안 했는데: false, 아니: false, 이따가 하려고: false, 하지는 못했어: false,
    빨래했어: null, 어제 했어: null, 하고 싶은데: null, 다리가 아파: null}
- language: ko
  question: 숨이 차세요?
  slot: {type: bool}
  answers: {
    네 좀 차요: true, 숨이 많이 차: true, 예: true, 조금요: true, 안 차요: false, 숨은 안 차: false, 아니요: false,
    차지는 않아: false, 손발이 차: null, 차 마시고 있어: null, 잘 모르겠는데: null}
- language: ko
  question: 드실 약은 남아 있으세요?
  slot: {type: bool}
  answers: {
    있어요: true, 아직 많이 있어: true, 네 넉넉히 있어요: true, 응: true, 없어: false, 하나도 없어요: false,
    아니 다 먹고 없어: false, 돈이 없어: null, 찾아봐야 돼: null}
- language: ko
  question: 요즘 외로우세요?
  slot: {type: bool}
  answers: {
    외롭지: true, 많이 외로워요: true, 네 좀: true, 안 외로워: false, 외롭지 않아요: false, 별로요: false, 그저 그래: null,
    친구가 이사 갔어: null}
- language: ko
  question: 보호자에게 연락드릴까요?
  slot: {type: bool}
  answers: {
    네 그래 주세요: true, 응 연락해 줘: true, 부탁합니다: true, 예: true, 아니 하지 마세요: false, 안 돼: false,
    아니요 괜찮아요: false, 필요 없습니다: false, 바쁠 텐데: null, 누구한테요: null}
- language: ko
  question: 통증이 0점에서 10점 중에 몇 점쯤 되세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    한 오 점: 5, 팔 점이요: 8, 여섯: 6, 삼 점 정도 돼요: 3, "7점": 7, 어 한 넷: 4, 구 점은 되지: 9, 이 점이야: 2, 영 점: 0,
    안 아픕니다: 0, 지금은 안 아파요: 0, 십 점이요: 10, 글쎄요 한 사 점: 4, 일곱쯤 돼: 7, 육 점 같아요: 6, 오요: 5, "1": 1,
    사 점 아니다 오 점: 5, 밤새 쑤셔서 팔 점: 8, 한칠점: 7, 세 점: 3, 네 오 점이요: 5, 여덟 점쯤 될 거예요: 8, 둘 정도: 2,
    어젠 육 점이었고 오늘은 삼 점: 3, 구요: 9, 다 섯 점: 5, 예닐곱 점: null, 삼사 점: null, 칠 점이나 팔 점: null,
    십이 점: null, 좀 아파: null, 팔꿈치가 아파: null, 사흘째 아파: null, 파스 두 장 붙였어: null, 오래됐어: null,
    이만하면 살 만해: null, 오 점 이상: null, 십 점은 아니고: null, 열이 오르네: null, 그때그때 달라요: null,
    일어날 때 아파: null, 아니요: null, 거의 안 아파: null}
- language: ko
  question: 어젯밤에 화장실은 몇 번 가셨어요?
  slot: {type: int, min: 0, max: 20}
  answers: {
    두 번: 2, 세 번 갔어: 3, 네 번이나 갔어: 4, 딱 한 번: 1, 한 다섯 번: 5, 한 번도 안 갔어요: 0, "3번이요": 3,
    서너 번: null, 자주 갔어: null, 새벽 두 시에 갔어: null, 셀 수가 없어: null}
- language: ko
  question: 오늘 아침 혈당이 얼마였어요?
  slot: {type: int, min: 30, max: 600}
  answers: {
    백이십: 120, 백삼십오요: 135, 구십팔: 98, "142": 142, 이백 십이었어: 210, 한 백오십쯤: 150, 백 넘었어: null,
    안 쟀어: null, 일곱 시에 쟀어: null}
- language: ko
  question: 오늘 식사는 좀 하셨어요?
  slot:
    type: choice
    cues: [밥, 식사, 끼니]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers: {
    그럼 먹었지: full, 잘 먹었네: full, 미역국 끓여서 먹었어요: full, 예 했습니다: full, 배부르게 먹었어: full,
    밥 한 그릇 먹었슈: full, 든든하게 챙겨 먹었어: full, 조금 먹긴 했어: little, 쪼까 먹었어: little, 몇 숟갈만: little,
    대충 먹었지 뭐: little, 반밖에 못 먹었어: little, 조금 묵었다: little, 얼마 못 먹었어요: little, 아직 못 먹었어요: none,
    굶었다: none, 아니요 안 했어요: none, 속이 안 좋아서 안 먹었어: none, 여태 못 먹었네: none, 한 끼도 안 먹었어: none,
    쌀이 떨어졌어: null, 물만 마셨어: null, 밥맛이 없네: null, 어제저녁은 먹었어: null, 먹었던가: null, 손주는 먹었어: null}
- language: ko
  question: 요즘 잠은 어떠세요?
  slot: {type: choice, options: {well: [잘 자요, 푹 자요], wakes: [자주 깨요, 깨요], none: [못 자요, 잠이 안 와요]}}
  answers: {
    잘 자: well, 요새는 푹 잡니다: well, 자주 깨: wakes, 새벽에 자꾸 깨네: wakes, 통 못 자: none, 잠이 잘 안 와: none,
    잘 못 자요: none, 자지 못해요: none, 깨지는 않아: null, 그냥 그래: null, 꿈을 많이 꿔: null}
- language: ko
  question: 언제 오실 수 있으세요?
  slot: {type: date}
  answers: {
    내일 갈게요: "2026-03-11", 모레쯤: "2026-03-12", 토요일에: "2026-03-14", 다음 주 금요일이요: "2026-03-20",
    삼월 이십사 일: "2026-03-24", "3월 31일": "2026-03-31", 사월 일 일: "2026-04-01", 닷새 후에: "2026-03-15",
    오늘이요: "2026-03-10", 수요일 말고 목요일: "2026-03-12", 십팔 일에 갈게: "2026-03-18", 봄에: null,
    다음 주 중에: null, 모레는 못 가: null, 딸한테 물어봐야 돼: null, 토요일 아니면 일요일: null}
- language: ko
  question: 약 알림은 몇 시로 할까요?
  slot: {type: time}
  answers: {
    아침 일곱 시: "07:00", 오전 여덟 시 반으로: "08:30", 저녁 여덟 시에 해 줘: "20:00", 오후 열두 시 삼십 분: "12:30",
    "21시": "21:00", 새벽 여섯 시요: "06:00", 밤 열 시 반: "22:30", 자기 전에: null, 아홉 시: null, 아침 일고여덟 시: null}
- language: ko
  question: 국수, 비빔밥, 된장찌개 중에 뭘로 하시겠어요?
  slot: {type: text}
  items: [{value: n, label: 잔치 국수}, {value: b, label: 비빔밥}, {value: d, label: 된장찌개}]
  answers: {
    비빔밥이요: b, 국수로 할게: n, 된장 찌개: d, 세 번째: d, 처음 거: n, 국수 말고 비빔밥: b, 김치찌개: null,
    국수는 싫어: null, 아무거나: null}
- language: en
  question: Did you go for a walk today?
  slot: {type: bool}
  answers: {
    yes this morning: true, i went round the park: true, i did yes: true, yeah: true, absolutely: true, i went out early: true,
    no it was raining: false, i didn't go: false, not today no: false, nope too cold: false, i'll go later: false,
    i never went: false, i went yesterday: null, i might: null, my son went: null, sorry what: null, it's windy: null}
- language: en
  question: Do you have enough food at home?
  slot: {type: bool}
  answers: {
    yes plenty: true, i do: true, i have enough: true, oh yes thank you: true, not really: false, no i don't: false,
    not enough: false, i'd have to look: null, the shop is closed: null, i don't remember: null}
- language: en
  question: Friday at ten. Is that correct?
  slot: {type: bool}
  answers: {
    that's correct: true, yes that's it: true, exactly: true, yep: true, fine: true, no it isn't: false, wrong: false,
    that's not correct: false, hold on: null, which friday: null}
- language: en
  question: From 0 to 10, how tired are you?
  slot: {type: int, min: 0, max: 10}
  answers: {
    eight: 8, about five: 5, a three i suppose: 3, "0": 0, i'd say a seven today: 7, nine out of ten: 9, oh ten: 10,
    six sorry seven: 7, only a two: 2, four or five: null, very tired: null, i slept six hours: null, a hundred: null,
    over seven: null, one second: null, not a zero: null, i was up at five: null}
- language: en
  question: How many nights will you stay?
  slot: {type: int, min: 1, max: 60}
  answers: {
    three nights: 3, just one night: 1, fourteen: 14, "2 please": 2, twenty one nights: 21, two weeks: null,
    several: null, two adults: null}
- language: en
  question: How was your appetite?
  slot: {type: choice, options: {good: [good, normal, hungry], poor: [poor, not hungry, small], none: [no appetite, nothing]}}
  answers: {
    quite good: good, normal i think: good, rather poor: poor, i wasn't hungry: poor, not very hungry: poor,
    i had no appetite: none, not normal: null, up and down: null, good then poor: null, what do you mean: null}
- language: en
  question: When should we deliver?
  slot: {type: date}
  answers: {
    tomorrow please: "2026-03-11", on saturday: "2026-03-14", march the nineteenth: "2026-03-19", april 7: "2026-04-07",
    the thirtieth: "2026-03-30", in five days: "2026-03-15", this thursday: "2026-03-12", next week monday: "2026-03-16",
    today if possible: "2026-03-10", whenever: null, not on friday: null, end of the month: null, saturday or sunday: null}
- language: en
  question: What time is best?
  slot: {type: time}
  answers: {
    nine am: "09:00", half past three pm: "15:30", "8:45 in the morning": "08:45", six in the evening: "18:00",
    twelve noon: "12:00", "13:30": "13:30", quarter past ten am: "10:15", seven: null, lunchtime: null, any time after two pm: null}
- language: en
  question: There is a single room, a double room or a garden suite.
  slot: {type: text}
  items: [{value: s, label: Single room}, {value: d, label: Double room}, {value: g, label: Garden suite}]
  answers: {
    a double please: d, the suite: g, single: s, the second one: d, the last: g, the garden one: g, a room: null,
    not the suite: null, the cheapest: null, single or double: null}
