# Model-labelled answers that the rules are tuned to. null means "ask again". Now is Tuesday 10 March 2026.
- language: ko
  question: 오늘 혈압약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    네: true, 예: true, 응: true, 어: true, ㅇㅇ: true, 넵!: true, 그럼: true, 그려: true, 먹었어: true, 네먹었어요: true,
    먹었습니다: true, 먹었지라: true, 묵었어예: true, 약은먹었어요: true, 먹엇어: true, 챙겨 먹었지: true, 다 먹었어: true,
    아니 먹었어: true, 물이랑 같이 먹었어: true, 안 까먹고 먹었어: true, 잊지 않고 먹었어요: true, 먹긴 먹었어: true,
    먹은 것 같아: true, 딸이 챙겨 줘서 먹었어: true, 아까 일곱 시에 먹었어: true, 네 했어요: true, 먹었다니까: true,
    어제는 깜빡했는데 오늘은 먹었어: true, 먹었다고: true, 물론이죠: true, 먹고 왔어: true, 두 알 먹었어: true,
    아니요: false, 아니오: false, 아녀: false, 안 먹었어: false, 아직: false, 깜빡했네: false, "네, 안 먹었어요": false,
    안먹었어: false, 약은안먹었어요: false, 못 묵었다: false, 먹질 못했어: false, 먹은 적 없어: false, 빼먹었네: false,
    먹어야지: false, 지금 먹을게: false, 먹으려고 했는데 깜빡했어: false, 아직 먹기 전이야: false, 안 했어: false,
    먹었어 아니 안 먹었어: false, 약이 없어서 못 먹었어: false, 그만 깜빡했네: false, 응 아직: false, 안 먹어: false,
    네 안 챙겼어요: false, 네?: null, 먹었나: null, 먹었어?: null, 몰라: null, 글쎄요: null, 커피 마셨어: null,
    영감은 먹었어: null, 먹었으면 좋겠는데: null, 먹었냐고: null, 다시 말해 줘: null, 네 시에 딸이 와: null,
    "네, 그런데 숨쉬기가 힘드네": null, 네 근데 어지러워: null, 먹었는데 속이 메스꺼워: null, 그저께 먹었지: null,
    예약했어: null, 동네 한 바퀴 돌았어: null, 먹은 줄 알았는데: null, 먹었는지 안 먹었는지: null, 내일 먹을게: null,
    네 잘 안 들려요: null, 약이 없어: null, 먹기 싫어: null, 네 여보세요: null, 그래 누구라고: null, 예 뭐라고요: null,
    먹었다고 거짓말은 못 하겠네: null, 먹다 말았어: null, 네 먹을게요: false, 응 먹어야 되는데: false}
- language: ko
  question: 오늘 운동은 하셨어요?
  slot: {type: bool}
  answers: {
    했어: true, 했지 그럼: true, 운동했어요: true, 조금 했어: true, 혔어: true, 안 했어: false, 못했어요: false,
    비가 와서 못 했어: false, 하지 않았어요: false, 이따 할 거야: false, 운동은 못 하고 누워 있었어: false,
    청소는 했어: null, 그만 해: null, 뭐라고 했어: null, 피곤했어: null, 전화했어: null}
- language: ko
  question: 요즘 넘어지신 적 있으세요?
  slot: {type: bool}
  answers: {
    있어요: true, 한 번 넘어졌어: true, 없어: false, 넘어진 적 없어요: false, 안 넘어졌어: false, 아니 없어: false,
    그런 적 없어요: false, 전혀: false, 넘어질 뻔했어: null, 기운이 없어: null, 집에 있어: null, 어제 넘어졌어: true}
- language: ko
  question: 지금 머리가 아프세요?
  slot: {type: bool}
  answers: {
    아파: true, 아파 죽겠어: true, 아직 아파요: true, 아픕니다: true, 좀 아프네: true, 조금: true, 안 아파: false,
    아프지 않아요: false, 아프진 않아: false, 괜찮아요: false, 네 괜찮아요: false, 안 아픈데: false, 허리가 아파: null,
    머리는 안 아파: false, 아직: null, 안 아픈 건 아니야: true, 아파트에 살아: null}
- language: ko
  question: 더 궁금한 점은 없으세요?
  slot: {type: bool}
  answers: {없어요: true, 네 없어요: true, 네: true, 있어요: false, 아니 있어: false}
- language: ko
  question: 3월 12일이 맞으세요?
  slot: {type: bool}
  answers: {맞아요: true, 맞습니다: true, 네 맞아요: true, 안 맞아: false, 아니에요: false, 틀렸어: false, 맞나: null}
- language: ko
  question: 예약을 취소할까요?
  slot: {type: bool}
  answers: {취소해 주세요: true, 네 취소요: true, 취소하지 마세요: false, 아니요 그냥 두세요: false, 괜찮아요: null}
- language: ko
  question: 0점부터 10점까지 중에 통증이 몇 점이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    "7": 7, ７: 7, 칠 점: 7, 한 일곱쯤: 7, 한여덟점쯤돼: 8, "9점이야, 그만해": 9, 사점: 4, 네 점: 4, 네 삼 점이요: 3,
    열: 10, 하나: 1, 둘이요: 2, 오: 5, 오 정도: 5, 이: 2, 일 점: 1, 한 오 점 정도 될 거야: 5, 여섯 점인 것 같아: 6,
    "10점 만점에 3점": 3, 3점 말고 4점: 4, 3점이 아니라 6점: 6, 통증은 삼이야: 3, 아프지 않아요: 0, 안아파: 0, 육이요: 6,
    어제보다 나아서 삼 점: 3, 한 칠 점은 되는 거 같은디: 7, 오늘은삼점: 3, 팔 점이유: 8, 오점이여: 5, 칠 점 이요: 7,
    십 점 만점에 팔 점: 8, 두 시부터 아파서 지금은 육 점: 6, 한 3: 3, 3점 입니다: 3, 팔이 아파서 칠 점: 7, 다섯 점 정도예요: 5,
    내일: null, 이제: null, 천천히: null, 만약: null, 서너: null, 칠 점 오: null, 두세 점: null, 칠팔 점: null, 3~4점: null,
    삼 사 점: null, 3에서 4 정도: null, 오 아니면 육: null, 5점 넘어: null, 7점까지는 아니야: null, 오 그래: null,
    이 다리가 아파: null, 일이 많아: null, 구경 갔어: null, 사과 먹었어: null, 점심 먹었어: null, 하나도 모르겠어: null,
    한 번 더 말해 줘: null, 열은 없어: null, 열이 좀 있어: null, 둘이 살아: null, 15점: null, -3: null, 삼 층에 살아: null,
    아들 셋이 다 왔어: null, 119 불러 줘: null, 0점은 아니고: null, 약 먹으면 안 아파: null, 머리는 안 아픈데 배가 아파: null,
    십 점이 제일 아픈 거야?: null, 칠십: null, 팔 다리가 쑤셔: null, 육이오 때 다쳤어: null, 5점보다 더 아파: null}
- language: ko
  question: 지난 2주 동안 몇 번 외출하셨어요?
  slot: {type: int, min: 0, max: 50}
  answers: {
    세 번: 3, 네 번이요: 4, 한 번: 1, 한 열두 번: 12, 스무 번: 20, 2주 동안 다섯 번: 5, 한 번도 안 나갔어: 0,
    이번 주는 바빴어: null, 두어 번: null, 여러 번: null, 일주일에 두 번: null}
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 24}
  answers: {
    여섯 시간: 6, 다섯 시간 반: 5.5, 어제는 네 시간 잤어: 4, 칠 점 오: 7.5, "7.5": 7.5, 칠 쩜 오 시간: 7.5,
    열 시에 잤어: null, 네댓 시간: null, 여섯 시간 삼십 분: null, 세 시간밖에 못 잤어: 3}
- language: ko
  question: 금액을 말씀해 주세요.
  slot: {type: int}
  answers: {
    만 원: 10000, 삼만 오천 원: 35000, "12,000원": 12000, 3만 5천 원: 35000, 오만 원이요: 50000, 백이십만 원: 1200000}
- language: ko
  question: 점심 식사는 하셨어요?
  slot:
    type: choice
    cues: [밥, 식사]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers: {
    먹었어: full, 네: full, 잘 묵었다: full, 든든히 먹었지: full, 국수 먹었어: full, 많이 먹었어: full, 안 굶고 먹었어: full,
    대충 먹었어: little, 많이는 못 먹었어: little, 반만 먹었어: little, 몇 숟갈 먹었어: little, 별로 안 먹었어: little,
    쪼매 묵었다: little, 두어 숟가락 먹었어: little, 대충: little, 조금요: little,
    아니요: none, 아직: none, 굶었지: none, 먹지 않았어요: none, 안 먹었어: none, 걸렀어: none, 밥맛이 없어서 안 먹었어: none,
    먹을 거야: none, 어제는 잘 먹었는데 오늘은 못 먹었어: none, 굶지는 않았어: null, 감기약은 먹었어: null,
    먹는 둥 마는 둥 했어: null, 먹었나: null, 잘 모르겠어: null, 먹었어 조금: little,
    잘 먹었냐고: null, 조금 전에 먹었어: full, 물만 먹었어: null, 조금 있다가 먹을 거야: none}
- language: ko
  question: 어디가 제일 불편하세요?
  slot: {type: choice, options: {knee: [무릎], back: [허리, 등], belly: [배, 속], head: [머리, 두통]}}
  answers: {
    무릎이요: knee, 무릎이 쑤셔: knee, 허 리: back, 배가 아파: belly, 머리 말고 허리: back, 허리가 안 좋아: back,
    무릎은 괜찮고 허리가 아파: back, 배우는 중이야: null, 계속 그래: null, 무릎하고 허리: null, 네: null,
    머리는 안 아파: null, 담배: null}
- language: ko
  question: 며칠에 오시겠어요?
  slot: {type: date}
  answers: {
    내일이요: "2026-03-11", 글피: "2026-03-13", 금요일: "2026-03-13", 다음주 화요일: "2026-03-17", 열흘 후에: "2026-03-20",
    시월 십구 일: "2026-10-19", 이십 일일: "2026-03-21", 삼월 이십 오일: "2026-03-25", 추석에: "2026-09-25",
    내일 오후 세 시: "2026-03-11", 오늘은 안 되고 내일: "2026-03-11", 3월 13일 금요일: "2026-03-13",
    화요일: null, 다음 금요일: "2026-03-20", 주말에: null, 음력 3월 5일: null, 3월 32일: null, 금요일 이후: null, 이제: null,
    내일은 병원 가야 돼: null}
- language: ko
  question: 마지막으로 병원에 언제 가셨어요?
  slot: {type: date}
  answers: {어제: "2026-03-09", 금요일에: "2026-03-06", 3월 2일: "2026-03-02", 사흘 전에: "2026-03-07"}
- language: ko
  question: 몇 시가 좋으세요?
  slot: {type: time}
  answers: {
    오후 네 시: "16:00", 저녁 여섯시반: "18:30", "15:30": "15:30", 점심 때 한 시: "13:00", 자정: "00:00",
    오전 열 시 말고 오후 두 시: "14:00", 세 시: null, 네 시간: null, 오후 세 시 이후: null, 오후 서너 시: null,
    오후 3시 70분: null, 저녁에: null, 오후 두 시나 세 시: null}
- language: ko
  question: 오늘 몇 시에 일어나셨어요?
  slot: {type: time}
  answers: {여섯 시: "06:00", 다섯 시 반에 일어났지: "05:30"}
- language: ko
  question: 어느 선생님으로 할까요?
  slot: {type: text}
  items: [{value: im, label: 내과 월요일 오전 9시}, {value: os, label: 정형외과 월요일 오후 3시}, {value: dt, label: 치과 수요일 오후 3시}]
  answers: {
    치과요: dt, 정형외과로 해 줘: os, 둘째: os, "2": os, 맨 앞에 거: im, 수요일: dt, 월요일 세 시: os, 아홉 시: im,
    월요일 오후: os, 첫 번째 말고 세 번째: dt, 세 시: null, 월요일: null, 네 번째: null, 이번에는 안 할래: null, 치과는 싫어: null}
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    먹었제: true, 먹었구먼: true, 먹었당께: true, 먹었잖아: true, 먹었죠 그럼요: true, 예 예: true,
    네 그럼요: true, 먹었심더: true, 오늘 거는 먹었어: true, 약 챙겼어요: true, 잘 챙겨 먹고 있어요: true,
    먹고 있어: true, 시간 맞춰 먹었어: true, 식후에 먹었어요: true, 혈압약이랑 당뇨약 다 먹었어: true,
    아침약 먹었어: true, 요양보호사가 줘서 먹었어: true, 삼켰어: true, 드셨어요: true, 네 먹었어요 고마워요: true,
    먹었지 안 먹으면 큰일 나: true, 먹었어요 걱정 마세요: true, 한 시간 전에 먹었어: true, 쪼금 전에 먹었어: true,
    먹었는데: true, 먹었는데요: true, 어어 먹었어: true, 그거 먹었어: true, 으응: true, 먹었어 왜: true,
    내가 알아서 먹었어: true, 벌써요: true, 약 먹는 건 안 잊어버려: true, 빠짐없이 먹었습니다: true,
    꼭꼭 먹었어: true, 진작 먹었지: true, 아침 먹고 먹었어: true, 점심때 먹었어요: true, 일찌감치 먹었지: true,
    안 묵었어예: false, 아직 안: false, 아직요: false, 아직은요: false, 못먹었슈: false, 안 먹었당께: false,
    먹는다는 게 깜빡했어: false, 먹으려고 했어: false, 속이 안 좋아서 안 먹었어: false, 약이 다 떨어졌어: false,
    밥 먹고 먹을 거야: false, 이제 먹어야죠: false, 아 맞다 안 먹었다: false, 아 맞다: null, 아 맞다 약: null,
    아직 못 챙겼어: false, 잊어부렀어: false, 까묵었다: false, 아니 아니: false, 먹은 게 없어: false,
    안먹엇어요: false, 않 먹었어요: false, 못 먹고 있어: false, 안 직 안 먹었어: false, 먹었을걸: null,
    먹었을 거야: null, 먹었겠지: null, 먹었더라: null, 아마도: null, 먹은 것 같기도 하고: null,
    약이 어디 있더라: null, 뭘 먹어: null, "약 먹어야 돼?": null, 먹어도 돼요: null, 네 잠깐만요: null,
    그래서: null, 아니 근데 누구세요: null, 죽 먹었어: null, 욕 먹었어: null, 약 샀어: null, 약 타 왔어: null,
    반만 먹었어: null, 하나만 먹었어: null, 예 그게 저: null, 네 글쎄요: null, 안 먹은 건 아니야: true,
    먹었다가 토했어: null, 먹으라고 했어: null}
- language: ko
  question: 밤에 잠은 잘 주무셨어요?
  slot: {type: bool}
  answers: {
    잤어: true, 잘 잤슈: true, 푹 잘 잤네: true, 꿀잠 잤어: true, 못 잤어: false, 잘 못잤어: false,
    거의 못 잤어요: false, 잠이 안 와서 혼났어: false, 자다 깨다 했어: null, 조금 잤어: null,
    두 시간밖에 못 잤어: null, 뒤척였어: false, 자꾸 깨: null, 잠을 잘 수가 없어: false, 겨우 잤어: null,
    늦게 잤어: null}
- language: ko
  question: 열이 나세요?
  slot: {type: bool}
  answers: {
    나요: true, 좀 나네: true, 안 나: false, 열은 없어요: false, 열이 있어: true, 나는 괜찮아: false,
    나 지금 바빠: null, 열 안 나요: false}
- language: ko
  question: 담당 선생님을 연결해 드릴까요?
  slot: {type: bool}
  answers: {
    연결해 줘: true, 네 부탁드려요: true, 그래 주면 고맙지: true, 아니 됐어: false, 필요 없어: false,
    그러세요: true, 안 해도 돼: false, 네 괜찮아요: null, 아니요 괜찮습니다: false, 좋지: true, 날씨 좋네: null,
    내가 할게: null, 나중에 할게: null}
- language: ko
  question: 혼자 사세요?
  slot: {type: bool}
  answers: {
    혼자 살아: true, 네 혼자예요: true, 아들이랑 살아: null, 혼자 안 살아: false}
- language: ko
  question: 담배 피우세요?
  slot: {type: bool}
  answers: {
    피워요: true, 안 피워: false, 가끔 피우지: true, 예전에 피웠어: null, 피우다 끊었어: null,
    아니요 끊었어요: false, 피웠었지: null}
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    한 삼 정도: 3, 칠 정도요: 7, 여섯이나 될까: 6, 한 다섯 되지: 5, 오 점이라고 해 둬: 5, 사 점 줄게: 4, 팔쩜: 8,
    육 점쯤 되려나: 6, 삼점이예요: 3, 일곱 점 정도 아파: 7, 칠 점만큼 아파: 7, 구 점이라니까: 9, 3이요: 3,
    8 정도 아파요: 8, 십: 10, 영: 0, 영이요: 0, 제로: 0, 이점: 2, 일점이요: 1, 네 점이요: 4, 예 오 점입니다: 5,
    많이 아파 팔 점: 8, 조금 아파 이 점: 2, 안 아파 영 점: 0, 전혀 안 아픕니다: 0, 아픈 곳 없어요: 0,
    아픈 데가 하나도 없어: 0, 오늘은 안 아프네: 0, 칠 칠 점: 7, 다섯 다섯: 5, 음 글쎄 사: 4, 한 육쯤 될라나: 6,
    8점요: 8, 5 점 정도인 거 같아요: 5, 잘 모르겠는데 한 오 점: 5, 구점이구만: 9, 아홉 점이나 돼: 9,
    팔 점이랑께: 8, 오 점인디: 5, 점수는 칠: 7, 삼 점 이에요: 3, 칠 점 오늘은: 7, 오 점 이 정도: 5,
    삼 점 사실은: 3, 8점 아니 9점: 9, 9점 너무 아파서 못 살겠어: 9, 구 점 뭐 어떻게 해야 할지 모르겠어: 9,
    팔 점인데 왜 이렇게 아픈지 몰라: 8, 어제부터 팔 점: 8, 여덟 점은 족히 돼: 8, 별로 안 아파: null,
    많이는 안 아파: null, 그렇게 안 아파: null, 중간: null, 사오 점: null, 여섯 일곱: null, 일이 점: null,
    칠 점 반: null, 백 점: null, 안 아플 리가 있나: null, 안 아프면 좋겠어: null, 안 아픈 날이 없어: null,
    아까는 팔 점이었어: null, 이거 뭐야: null, 팔: 8, 십 년 됐어: null, 하나 물어보자: null, 오 분만: null,
    일 해: null, 몇 점: null, 0점이 뭐라고: null, 열 받아: null, 이 점은 좀 그래: null}
- language: ko
  question: 오늘 식사는 하셨어요?
  slot:
    type: choice
    cues: [밥, 식사, 끼니]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers: {
    식사했어요: full, 했지: full, 안 했어: none, 아직 식전이야: none, 배불리 먹었어: full, 실컷 먹었어: full,
    된장국에 밥 먹었어: full, 경로당에서 먹었어: full, 예 먹었습니다: full, 점심은 먹었어: full,
    조금 했어: little, 식사는 조금 했어요: little, 간단히 먹었어: little, 쬐끔 먹었슈: little, 네 조금요: little,
    네 조금 먹었어요: little, 먹긴 했는데 조금: little, 조금도 못 먹었어: none, 하나도 못 먹었어: none,
    통 못 먹었어: none, 한 숟갈도 못 먹었어: none, 굶고 있어: none, 아직 못 했어요: none, 밥 생각이 없어: null,
    먹는 중이야: null, 먹고 싶지 않아: null, 약 먹었어: null, 물 먹었어: null, 어제 먹었어: null,
    잘 못 먹었어: little, 먹다 남겼어: null, 네 입맛이 없네요: null, 밥 했어: null, 적당히 먹었어: full,
    조금 늦게 먹었어: full, 좀 많이 먹었어: full, 조금씩 먹어: little, 잘 먹고 있어: full}
- language: ko
  question: 언제 방문할까요?
  slot: {type: date}
  answers: {
    낼 와: "2026-03-11", 모래: "2026-03-12", 내일 모레 와요: "2026-03-12", 금요일 날 오세요: "2026-03-13",
    다음주월요일: "2026-03-16", 이틀 뒤: "2026-03-12", 십오 일: "2026-03-15", 일주일 뒤에: "2026-03-17",
    내일은 괜찮아: "2026-03-11", 내일이면 좋겠어: "2026-03-11", 이번 달 말일: "2026-03-31",
    삼월 십일일: "2026-03-11", 내일 아침: "2026-03-11", 오늘은 바쁘고 내일 와: "2026-03-11", 내일 빼고: null,
    수요일이나 목요일: null}
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    좀 쉬어야지: null, 아직 해가 안 떴네: null, 가방을 잊어버렸어: null, 뭘 드셨냐고: null, 그래 비가 오네: null,
    네 지금 밖이에요: null, 아니 그게 아니고: null, 아니 왜 자꾸 전화해: null, 그럼 어떡해: null,
    그래 그래서: null, 예 말씀하세요: null, 네 듣고 있어요: null, 먹었는가 모르겠다: null, 안 먹었나: null,
    안 먹은 것 같아: false, 먹었던 것 같은데: true, 먹은 지 오래됐어: null, 먹었다 아이가: true,
    안 먹었겠어: null, 먹었지 않나: null, 안 먹을 리가 있나: null, 먹어야 살지: null, 먹어야 해서 먹었어: true,
    아니면 말고: null, 네 아니요: null, 안 그래도 방금 먹었어: true, 안 그래도 먹으려고: false, 안 그래도: null,
    다 못 먹었어: false, 잘못 먹었어: null, 밥도 못 먹었어: null, 네 밥 먹고 먹을게요: false}
- language: ko
  question: 오늘 밖에 나가셨어요?
  slot: {type: bool}
  answers: {
    나갔어: true, 밖에 안 나갔어: false, 잠깐 나갔다 왔어: true, 시장에 나갔지: true, 못 나갔어: false,
    집에만 있었어: false, 네 집에 있었어요: null, 나가고 싶어: null, 불이 나갔어: null}
- language: ko
  question: 오늘 기분은 어떠세요?
  slot: {type: choice, options: {good: [좋아요], fair: [보통이에요], bad: [나빠요, 안 좋아요]}}
  answers: {
    날씨가 좋네: null, 나쁘지 않아: null, 좋을 게 뭐 있어: null, 좋기는 뭐가 좋아: bad, 좋은 일이 없어: null,
    좋지도 나쁘지도 않아: null, 썩 좋지는 않아: bad, 기분이 좋아: good, 좋아하는 게 없어: null, 눈이 나빠: null,
    좋은 편이야: good, 좋다가 말았어: null, "좋겠어?": null, 보통은 넘지: null}
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    예 먹었습니다: true, 응 아까 먹었지: true, 그럼요 꼬박꼬박 챙겨 먹어요: true,
    아침에 일어나자마자 먹었어: true, 묵었다: true, 하모 묵었지: true, 먹었슈: true, 어 그래 먹었어 먹었어: true,
    네네: true, 약이야 벌써 먹었지 뭐: true, 안 빼먹고 먹었어요: true, 밥 먹고 바로 먹었어요: true,
    방금 복용했습니다: true, 아이고 먹었고말고: true, 먹 었 어 요: true, 당연하지: true,
    아니 아직 안 먹었어: false, 아이고 깜박했네: false, 안묵었다: false, 못 먹었어 약이 떨어져서: false,
    이따가 먹을 거야: false, 아직이요: false, 어 안 먹었는데: false, 까먹었어요: false, 아뇨: false,
    먹는 걸 잊어버렸네: false, 이제 먹으려고: false, 먹지 않았습니다: false, 예 아직 못 먹었어요: false,
    오늘은 걸렀어: false, 어제는 먹었는데 오늘은 안 먹었어: false, 먹었나 안 먹었나 모르겠네: null,
    글쎄 기억이 안 나: null, 무슨 약: null, 밥은 먹었어: null, 어제 먹었어: null, 먹었던가: null,
    날씨가 참 좋네: null, 음: null, 아침 약은 먹었는데 점심 약은 안 먹었어: null}
- language: ko
  question: 어젯밤에 잘 주무셨어요?
  slot: {type: bool}
  answers: {
    푹 잤어요: true, 응 잘 잤어: true, 예 아주 잘 잤습니다: true, 잘 잤지 그럼: true, 잘잤어유: true,
    한숨도 못 잤어: false, 아니 자꾸 깨서: false, 잠을 설쳤어: false, 통 잠이 안 와: false, 별로: false,
    잘 못 잤어요: false, 그냥 그래: null, 잔 것 같기도 하고 아닌 것 같기도 하고: null, 손주가 왔다 갔어: null}
- language: ko
  question: 어디 불편하신 데 있으세요?
  slot: {type: bool}
  answers: {
    없어요: false, 아니 괜찮아: false, 그런 거 없어: false, 불편한 데는 없습니다: false, 없슈: false,
    하나도 안 불편해: false, 있지: true, 네 좀 있어요: true, 무릎이 좀 불편해: true, 응 허리가: true,
    네 없어요: false, 잘 모르겠어요: null}
- language: ko
  question: 오늘 어지러우셨어요?
  slot: {type: bool}
  answers: {
    좀 어지러웠어: true, 어지럽지는 않아: false, 안 어지러워요: false, 네 아침에 조금: true, 아니요 전혀요: false,
    많이 어지럽네: true, 어지러운 건 없었어: false, 뭐 먹을까: null}
- language: ko
  question: 내일 오후 세 시로 예약할까요?
  slot: {type: bool}
  answers: {
    네 그렇게 해 주세요: true, 좋아요: true, 그래 그럽시다: true, 예 부탁해요: true, 응 해 줘: true,
    아니 하지 마: false, 안 돼요: false, 싫어: false, 아니요 그날은 바빠요: false, 생각 좀 해 볼게: null,
    네 시요: null}
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    한 여덟 점쯤 돼: 8, 삼 점: 3, 오점이요: 5, 다섯: 5, 글쎄 한 육 점 되나: 6, "4점 정도 되는 것 같아요": 4,
    십 점이야 십 점: 10, 빵점: 0, 영 점이요: 0, 하나도 안 아파: 0, 아픈 데는 없어: 0, 두 점: 2, 이 점이요: 2,
    일곱이요: 7, 구: 9, 팔이요: 8, 어 그러니까 음 셋: 3, 오늘은 한 넷쯤: 4, 칠점정도: 7, 열 점 만점에 여섯 점: 6,
    삼 점 아니 오 점: 5, 여 덟 점: 8, 한 점: 1, "2": 2, 아홉 점은 되겠다: 9, 어제는 칠 점이었는데 오늘은 삼 점: 3,
    무릎이 쑤셔서 오 점은 돼: 5, 일 점이나 될까: 1, 서너 점: null, 대여섯: null, 오륙 점: null,
    삼 점이나 사 점: null, 팔이 아파: null, 이가 아파요: null, 열이 나: null, 십오 점: null, 많이 아파: null,
    약을 두 알 먹었어: null, 세 시부터 아팠어: null, 칠 점 오: null, 천천히 말해 봐: null, 오 점은 아니야: null,
    영 안 좋아: null, 네: null, 사 일 전부터 아파: null, 안 아픈 데가 없어: null}
- language: ko
  question: 연세가 어떻게 되세요?
  slot: {type: int, min: 0, max: 120}
  answers: {
    여든둘이야: 82, 올해 일흔 여섯 살: 76, 팔십삼 세입니다: 83, 아흔: 90, 칠십 구: 79, 나 예순다섯 먹었어: 65,
    "88살이에요": 88, 백 살: 100, 팔십 넘었어: null, 먹을 만큼 먹었지: null, 사십오 년생: null}
- language: ko
  question: 체온이 몇 도였어요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    삼십육 점 오: 36.5, "37.2도": 37.2, 삼십칠 도: 37, 삼십팔 도 오 부: 38.5, 삼십육점팔도요: 36.8,
    안 재 봤어: null}
- language: ko
  question: 오늘 물은 몇 잔 드셨어요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    네 잔: 4, 석 잔 마셨어: 3, 한 다섯 잔: 5, 한 잔: 1, 네 두 잔 마셨어요: 2, 여섯 컵쯤: 6, 한 잔도 안 마셨어: 0,
    두세 잔: null, 한두 잔: null}
- language: ko
  question: 오늘 식사는 하셨어요?
  slot:
    type: choice
    cues: [밥, 식사, 끼니]
    options:
      full: [잘 먹었어요, 먹었어요, 든든하게]
      little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요]
      none: [못 먹었어요, 안 먹었어요, 굶었어요]
  answers: {
    응 잘 먹었어: full, 든든하게 먹었습니다: full, 밥 먹었지: full, 마이 묵었다: full, 아주 맛있게 먹었어요: full,
    네 했어요: full, 한 그릇 다 먹었어: full, 먹었지라: full, 조금 먹었어: little, 쪼끔 먹었어: little,
    몇 숟갈 떴어: little, 그냥 대충 때웠지 뭐: little, 입맛이 없어서 조금밖에 못 먹었어: little,
    조금만 먹었네요: little, 조금: little, 못 먹었어: none, 아직 안 먹었는데: none, 하루 종일 굶었어: none,
    안먹었슈: none, 아무것도 먹지 못했어요: none, 입맛이 없어서 못 묵었다: none, 네 안 먹었어요: none,
    약은 먹었어: null, 뭐 그냥 그렇지: null, 먹었는지 모르겠어: null, 이따 딸이 온대: null,
    아침은 먹었고 점심은 안 먹었어: null}
- language: ko
  question: 요즘 기분은 어떠세요?
  slot:
    type: choice
    options:
      good: [좋아요, 즐거워요, 기뻐요]
      fair: [보통이에요, 그저 그래요, 그럭저럭]
      low: [우울해요, 안 좋아요, 외로워요, 힘들어요]
  answers: {
    좋지: good, 아주 좋습니다: good, 요새 참 즐겁네: good, 보통이야: fair, 그저 그렇지 뭐: fair,
    그럭저럭 지내: fair, 좀 우울하네: low, 좋지 않아요: low, 별로 안 좋아: low, 혼자 있으니 외롭지: low,
    힘듭니다: low, 우울하지는 않아: null, 좋았다 우울했다 해: null, 밥 먹는 중이야: null}
- language: ko
  question: 언제가 좋으세요?
  slot: {type: date}
  answers: {
    내일: "2026-03-11", 모레요: "2026-03-12", 낼 모레: "2026-03-12", 오늘 할게요: "2026-03-10",
    이번 주 금요일: "2026-03-13", 다음 주 월요일이 좋겠어: "2026-03-16", 담주 수요일: "2026-03-18",
    삼월 이십 일: "2026-03-20", "4월 2일이요": "2026-04-02", 유월 육 일: "2026-06-06", 사흘 뒤에: "2026-03-13",
    목요일날: "2026-03-12", 다음 달 오 일: "2026-04-05", 내일 말고 모레: "2026-03-12", 이십오일에: "2026-03-25",
    다음 주쯤: null, 아무 때나: null, 내일이나 모레: null, 내일은 안 돼: null, "2월 30일": null}
- language: ko
  question: 몇 시에 전화드릴까요?
  slot: {type: time}
  answers: {
    오후 세 시: "15:00", 아침 아홉 시 반에: "09:30", 저녁 일곱시요: "19:00", 오전 열한 시 이십 분: "11:20",
    "14시": "14:00", 낮 열두 시: "12:00", 밤 열 시쯤: "22:00", 오후 두 시 십 분 전: "13:50", 정오에: "12:00",
    새벽 다섯 시: "05:00", 점심 먹고: null, 오후에: null, 오후 두세 시: null, 여덟 시: null}
- language: ko
  question: 오전 10시, 오후 2시, 오후 4시 30분 중에 언제가 좋으세요?
  slot: {type: text}
  items: [{value: a, label: 오전 10시}, {value: b, label: 오후 2시}, {value: c, label: 오후 4시 30분}]
  answers: {
    첫 번째: a, 두 번째 걸로: b, 마지막 거: c, 열 시: a, 두 시가 좋겠어: b, 네 시 반: c, "3번": c, 오전이 좋아: a,
    오후: null, 다섯 시: null, 두 시는 안 돼: null}
- language: ko
  question: 아침 약은 챙겨 드셨나요?
  slot: {type: bool, cues: [약]}
  answers: {
    예 먹었지요: true, 먹었어유: true, 그럼 먹었고말고: true, 일어나서 바로 먹었습니다: true, 응응: true,
    아까 묵었다: true, 네 잘 챙겨 먹었어요: true, 며느리가 줘서 먹었어: true, 약은 꼬박꼬박 먹어: true,
    여덟 시쯤 먹었어요: true, 어 먹었어: true, 다 먹었습니다 예: true, 먹었다 마: true, 예먹었어요: true,
    아침밥 먹고 먹었지: true, 아뇨 아직요: false, 아이고 잊어버렸네: false, 안 먹었슈: false,
    오늘은 못 먹었네요: false, 깜빡 잊었어: false, 지금 먹으려던 참이야: false, 아직 안 묵었다: false,
    속이 쓰려서 안 먹었어: false, 응 이제 먹어야지: false, 먹지를 못했어: false, 아니예요: false,
    어머 까먹었다: false, 좀 있다 먹을게요: false, 가만있자 먹었던가: null, 기억이 잘 안 나네: null, 뭐를: null,
    텔레비전 보고 있어: null, 그게 말이지: null, 약이 너무 많아: null, 커피는 마셨어: null, 엊저녁에 먹었어: null,
    먹은 것도 같고: null, 어디서 전화했어요: null}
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
    아프지: true, 예 많이 아픕니다: true, 계단 오를 때 아파요: true, 안 아파요: false, 이제 안 아프다: false,
    아프지는 않아요: false, 괜찮습니다: false, 어깨가 아파: null, 아팠다 안 아팠다 해: null, 아픈가: null}
- language: ko
  question: 집에 난방은 잘 되나요?
  slot: {type: bool}
  answers: {
    잘 돼요: true, 응: true, 안 돼: false, 잘 안 되네: false, 아니요 추워요: false, 보일러가 오래됐어: null}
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
    신청할게요: true, 네 해 주세요: true, 그러지 뭐: true, 좋죠: true, 안 할래요: false,
    아니요 필요 없어요: false, 신청 안 해: false, 딸한테 물어볼게: null, 얼마예요: null}
- language: ko
  question: 하나도 안 아프면 0점, 못 참겠으면 10점입니다. 몇 점이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    한 사 점 되겠네: 4, 육점: 6, 일곱 점이요: 7, 음 한 셋: 3, "9": 9, 십 점: 10, 이 점 정도요: 2, 여덟: 8,
    삼이요: 3, 오 점쯤 되는 것 같네요: 5, 영점: 0, 아픈 데 없습니다: 0, 요새는 안 아파: 0, "6점이요 6점": 6,
    아이고 한 구 점: 9, 다섯 점 아니 여섯 점: 6, 일 점: 1, 네 한 칠 점이요: 7, 허리 때문에 육 점은 돼: 6,
    사점정도예요: 4, 아 홉: 9, 오늘은 좀 나아서 두 점: 2, 열 점이지 뭐: 10, 칠: 7, 한 8쯤: 8,
    지난주엔 팔 점이었는데 지금은 사 점: 4, 너덧 점: null, 육칠 점: null, 이삼 점: null, 오 점 아니면 육 점: null,
    스무 점: null, 그럭저럭 참을 만해: null, 팔이 저려: null, 이틀 됐어: null, 진통제 한 알 먹었어: null,
    사람이 없어: null, 오늘 좀 그래: null, 구역질이 나: null, 칠 점은 안 돼: null, 점수로는 모르겠어: null,
    이빨이 아파: null, 삼 년째 이래: null, 예: null, 덜 아파: null}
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
    예 잘 먹었습니다: full, 방금 먹었어: full, 고기 구워서 먹었지: full, 든든하게 묵었다: full, 먹었구만: full,
    응: full, 복지관에서 잘 먹었어: full, 쪼금 묵었어: little, 죽 조금 먹었어: little,
    몇 숟갈 뜨다 말았어: little, 대충 때웠어요: little, 반 공기 먹었어: little, 많이 못 먹었어: little,
    약간 먹었어요: little, 아니 안 먹었어: none, 아직이야: none, 그냥 굶었어: none, 귀찮아서 안 먹었네: none,
    못먹었어요: none, 이제 먹으려고: none, 점심은 먹었어: null, 뭐 먹을까: null, 반찬이 없어: null,
    먹었나 모르겠네: null, 강아지는 먹었어: null}
- language: ko
  question: 병원에는 뭘 타고 가세요?
  slot: {type: choice, options: {bus: [버스], taxi: [택시], walk: [걸어서, 걸어가요], car: [자가용, 아들 차]}}
  answers: {
    버스 타지: bus, 마을버스요: bus, 택시 불러서 가: taxi, 걸어가: walk, 그냥 걸어서 가요: walk, 아들 차로: car,
    버스 말고 택시: taxi, 버스는 못 타고 택시 타: taxi, 버스나 택시: null, 지하철: null, 택시는 비싸: null,
    그때그때 달라: null}
- language: ko
  question: 예약은 며칠로 해 드릴까요?
  slot: {type: date}
  answers: {
    내일로 해 줘: "2026-03-11", 모레가 좋겠네: "2026-03-12", 이번 주 토요일이요: "2026-03-14",
    다음 주 목요일: "2026-03-19", 삼월 십칠 일: "2026-03-17", "4월 10일로요": "2026-04-10",
    오월 팔 일: "2026-05-08", 나흘 뒤: "2026-03-14", 수요일: "2026-03-11", 삼십 일: "2026-03-30",
    목요일 아니 금요일: "2026-03-13", 다다음 주 월요일: "2026-03-23", 이달 안에: null, 다음 달에: null,
    금요일은 안 되는데: null, 빠를수록 좋아: null, 목요일이나 금요일: null}
- language: ko
  question: 몇 시에 찾아뵐까요?
  slot: {type: time}
  answers: {
    오전 열 시요: "10:00", 오후 한 시 반: "13:30", 저녁 여섯 시쯤: "18:00", 아침 여덟 시 사십 분: "08:40",
    낮 두 시에 와: "14:00", 오후 5시: "17:00", 밤 아홉 시: "21:00", 오후네시: "16:00", 해 지기 전에: null,
    아무 때나 와: null, 일곱 시: null, 오전 열 시는 안 돼: null}
- language: ko
  question: 김 선생님, 박 선생님, 최 선생님 중 어느 분으로 할까요?
  slot: {type: text}
  items: [{value: k, label: 김 선생님}, {value: p, label: 박 선생님}, {value: c, label: 최 선생님}]
  answers: {
    박 선생님이요: p, 최선생님: c, 첫 번째 분: k, 마지막 분으로: c, 김 선생님 말고 박 선생님: p, 두번째: p,
    아무 선생님이나: null, 이 선생님: null}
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
    차지는 않아: false, 손발이 차: null, 잘 모르겠는데: null}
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
- language: ko
  question: 오늘 저녁 약은 챙겨 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    먹고말고: true, 깜빡할 뻔했는데 먹었어: true, 그라믄 먹었지: true,
    아차 잊어버렸다: false, 아니 속 쓰려서 끊었어: false,
    먹었을 텐데: null, 먹었으려나: null,
  }
- language: ko
  question: 다리가 부으셨어요?
  slot: {type: bool}
  answers: {
    퉁퉁 부었어요: true, 그런 것 같아요: true, 그런 편이에요: true,
    아니 멀쩡해: false, 아니 그렇진 않아: false, 아니야 다리는 튼튼해: false,
    부었다 빠졌다 해: null,
  }
- language: ko
  question: 속이 쓰리세요?
  slot: {type: bool}
  answers: {
    네 심해요: true, 조금씩: true,
    아니 편해: false, 네 괜찮아요: false, 전에는 쓰렸는데 지금은 안 그래: false, 속은 괜찮아: false,
    쓰린 건지 뭔지: null,
  }
- language: ko
  question: 요즘 운동은 하세요?
  slot: {type: bool}
  answers: {
    예 매일 걸어요: true, 네 아침마다 체조해요: true,
    아니 추워서 집에 있어: false,
    하고는 싶지: null, 예전에 많이 했지: null,
  }
- language: ko
  question: 따님께 연락해 드릴까요?
  slot: {type: bool}
  answers: {
    네 빨리요: true, 응 전화 좀 넣어 줘: true, 그래 주세요: true,
    아유 됐어 놔둬: false,
    연락하면 뭐 해: null,
  }
- language: ko
  question: 집에 쌀은 있으세요?
  slot: {type: bool}
  answers: {
    네 아직 넉넉해요: true, 예 걱정 없어: true, 조금 남아 있어: true,
    아니 사야 돼: false,
    있어 봐요: null, 있었는데: null, 있으면 좋겠네: null,
  }
- language: ko
  question: 점심은 드셨어요?
  slot: {type: choice, cues: [밥, 식사], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    한술 떴어요: little, 빵으로 때웠어: little,
    아침은 먹었는데 점심은 아직이야: none,
    강아지가 다 먹었어: null, 겨우 먹었어: null, 시원찮게 먹었어: null, 쥐꼬리만큼 먹었어: null, 굶으면 안 되지: null,
    부실하게 먹었지: null,
  }
- language: ko
  question: 요즘 소화는 어떠세요?
  slot: {type: choice, options: {good: [잘 돼요, 좋아요, 괜찮아요], fair: [보통이에요, 그저 그래요], bad: [안 돼요, 더부룩해요, 안 좋아요, 체했어요]}}
  answers: {
    많이 좋아졌어: good, 전에는 더부룩했는데 요새는 괜찮아: good,
    괜찮다가 안 괜찮다가: null, 보통 일이 아니야: null, 좋다고는 못 하지: null, 보통 아침에 심해: null,
    괜찮은 척하는 거지: null,
  }
- language: ko
  question: 허리 통증은 0점부터 10점까지 중에 몇 점이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    아침에는 6점이었는데 지금은 3점: 3,
    음 그러니까 오: 5,
    영감은 8점이래: null, 2점 올랐어: null, 어제보다 2점 내려갔어: null, 5점 가까이: null, 10점 만점이요: null,
    어떻게 안 아파: null, 의사가 5점이라던데: null, 처음에는 9점이었지: null,
  }
- language: ko
  question: 하루에 소변은 몇 번 보세요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    한 번 세어 볼게: null, 한 번 가면 오래 걸려: null, 밤에만 세 번: null, 두 시간에 한 번: null,
    열 번도 더 가: null, 한 번도 안 세 봤어: null, 다시 한 번 말해 봐: null, 대변은 한 번: null,
    전에는 세 번이었어: null,
  }
- language: ko
  question: 오늘 아침 수축기 혈압이 얼마였어요?
  slot: {type: int, min: 60, max: 250}
  answers: {
    백삼십 나왔어: 130, 130이었어요: 130, 아침에 쟀더니 130 나오더라고: 130, "130 나왔습니다": 130, 130이래: 130,
    145까지 올라갔어: 145, 145로 나왔네요: 145,
    130대: null, 맥박은 72: null, 혈당은 110이야: null,
  }
- language: ko
  question: 키가 몇 센티세요?
  slot: {type: number, min: 100, max: 220}
  answers: {
    158센치: 158,
    아들은 180이야: null,
  }
- language: ko
  question: 검진은 언제로 잡아 드릴까요?
  slot: {type: date}
  answers: {
    금요일에 제사가 있어서: null, 내일 딸한테 물어볼게: null, 수요일만 빼고: null, 오늘 날씨가 좋네: null,
    내일 다시 전화 줘요: null, 금요일만 아니면 돼: null, 어제 갔다 왔는데: null, 오늘이 며칠이지: null,
    내일 알려 줄게: null, 13일 목요일: null, 목요일에 약속이 있어: null,
  }
- language: ko
  question: 차는 몇 시에 보내 드릴까요?
  slot: {type: time}
  answers: {
    아침 먹고 여덟 시 반: "08:30",
    점심 먹고 한 시: "13:00",
    오후 4시 아니 5시: "17:00",
    오후 두 시에 병원 예약이 있어: null, 아침 7시에 일어나요: null, 오후 3시만 피해 줘: null,
  }
- language: ko
  question: 프로그램은 노래 교실, 건강 체조, 스마트폰 교실이 있어요. 어느 걸 하시겠어요?
  slot: {type: text}
  items: [{value: sing, label: 노래 교실}, {value: gym, label: 건강 체조}, {value: phone, label: 스마트폰 교실}]
  answers: {
    가운데 거: gym,
    건강이 안 좋아서: null, 처음 들어 보네: null, 체조가 뭐예요: null, 친구가 노래 교실 다녀: null,
  }
- language: ko
  question: 오늘 세수는 하셨어요?
  slot: {type: bool}
  answers: {
    네 조금 전에요: true, 암요: true,
    아니 오늘은 그냥 있었어: false, 아니예: false,
  }
- language: ko
  question: 요즘 입맛은 있으세요?
  slot: {type: bool}
  answers: {
    예 밥맛 좋아요: true, 응 잘 먹어: true, 네 뭐든지 잘 먹어요: true,
  }
- language: ko
  question: 무릎이 아프세요?
  slot: {type: bool}
  answers: {
    예 많이 쑤셔요: true, 응 시큰시큰해: true, 왼쪽이 좀 아파요: true,
    아니 수술하고 나서는 안 아파: false, 주사 맞고 괜찮아졌어: false,
  }
- language: ko
  question: 이번 주에 자녀분과 통화하셨어요?
  slot: {type: bool}
  answers: {
    아니 전화도 없어: false,
  }
- language: ko
  question: 도시락을 문 앞에 두고 가도 될까요?
  slot: {type: bool}
  answers: {
    예 두고 가요: true, 그래요 거기 놔요: true, 그러셔: true, 네 상관없어요: true,
    아니 벨 눌러 줘요: false, 그러지 마: false,
  }
- language: ko
  question: 주소가 행복동 12번지 맞으세요?
  slot: {type: bool}
  answers: {
    네 그대로예요: true, 응 그거야: true, 네 정확해요: true,
    아니 이사했어: false, 아니에요 13번지예요: false, 거기 아니야: false,
  }
- language: ko
  question: 저녁은 잡수셨어요?
  slot: {type: choice, cues: [밥, 식사], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    예 했습니다: full, 예 먹고 왔어요: full,
    입맛 없어서 몇 술 떴어: little, 라면으로 때웠지: little,
    아니 인제 해야지: none,
  }
- language: ko
  question: 오늘 몸 상태는 어떠세요?
  slot: {type: choice, options: {good: [좋아요, 괜찮아요], same: [비슷해요, 그대로예요, 똑같아요], bad: [안 좋아요, 나빠요, 아파요, 힘들어요]}}
  answers: {
    많이 좋아졌어요: good,
    더 나빠졌어: bad,
  }
- language: ko
  question: 공복 혈당이 얼마 나왔어요?
  slot: {type: int, min: 30, max: 600}
  answers: {
    "110 나왔어요": 110, 110이던데: 110, 아침에 110 찍혔어: 110,
    98이었어: 98, "98 나왔더라고요": 98,
  }
- language: ko
  question: 오전 10시, 오후 1시, 오후 4시 30분 중 언제로 할까요?
  slot: {type: time}
  items: [{value: "10:00", label: 오전 10시}, {value: "13:00", label: 오후 1시}, {value: "16:30", label: 오후 4시 30분}]
  answers: {
    제일 이른 거: "10:00",
    중간 거: "13:00",
    제일 늦은 시간: "16:30",
  }
- language: ko
  question: 오늘 인슐린 주사는 맞으셨어요?
  slot: {type: bool, cues: [주사]}
  answers: {
    어제도 맞고 오늘도 맞았어: true, 예 알아서 잘 하고 있어요: true, 아침 먹기 전에 맞았어요: true,
    아 그걸 깜빡했구만: false, 정신이 없어 가지고 못 맞았어요: false,
  }
- language: ko
  question: 화장실은 혼자 가실 수 있으세요?
  slot: {type: bool}
  answers: {
    네 갈 수 있어요: true, 그럼 혼자 가지: true, 응 지팡이 짚고 가: true, 아직은 혼자 다녀요: true,
    혼자 잘 가요: true, 할 수 있어: true,
    못 가요: false, 혼자는 못 가: false, 갈 수 없어: false,
  }
- language: ko
  question: 열이 있으세요?
  slot: {type: bool}
  answers: {
    예 열이 좀 나요: true, 네 어젯밤부터요: true, 열이 펄펄 나: true,
    아니 다 내렸어: false, 열 같은 건 없어요: false,
  }
- language: ko
  question: 요즘 외롭다고 느끼세요?
  slot: {type: bool}
  answers: {
    외롭지: true, 네 많이 외로워요: true, 좀 그런 편이지: true, 응 적적해: true,
    안 외로워: false, 외롭지는 않아요: false, 아니 바빠서 그럴 틈도 없어: false, 그런 거 못 느껴: false,
  }
- language: ko
  question: 다음 주에도 전화드려도 괜찮으세요?
  slot: {type: bool}
  answers: {
    그럼요 기다릴게요: true, 그래 주면 좋지: true, 예 수고하세요: true,
    다음 주는 안 돼: false,
  }
- language: ko
  question: 아침 식사는 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    남은 밥 데워 먹었지: full,
  }
- language: ko
  question: 난방은 뭘로 하세요?
  slot: {type: choice, options: {gas: [가스, 도시가스], oil: [기름, 등유], mat: [전기장판, 장판], coal: [연탄]}}
  answers: {
    우리는 가스 써요: gas,
    가스가 안 들어와서 기름 써: oil,
    기름값이 무서워: null,
  }
- language: ko
  question: 이번 달에 병원은 몇 번 가셨어요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    안 갔어요: 0, 이번 달은 못 갔네: 0,
    한 번 가야 되는데: null, 두 번 더 가야 돼: null, 지난달에 세 번 갔어: null, 두 번 갈 거야: null,
  }
- language: ko
  question: 언제 배달해 드릴까요?
  slot: {type: date}
  answers: {
    월요일에 집에 없어: null,
  }
- language: ko
  question: 오늘 산책 다녀오셨어요?
  slot: {type: bool}
  answers: {
    아니 추워서 안 나갔어: false, 아니 집에 있었어: false, 어데 못 갔다: false,
  }
- language: ko
  question: 변비가 있으세요?
  slot: {type: bool}
  answers: {
    예 심해요: true, 네 약 먹고 있어요: true, 예 원래 있어요: true,
    아니 잘 봐요: false,
  }
- language: ko
  question: 귀는 잘 들리세요?
  slot: {type: bool}
  answers: {
    아니 어두워: false,
  }
- language: ko
  question: 지금 통화 가능하세요?
  slot: {type: bool}
  answers: {
    응 말해요: true, 네 돼요: true, 어 괜찮아: true, 네 얘기하세요: true, 괜찮습니다: true, 됩니다: true,
  }
- language: ko
  question: 독감 예방 접종 하셨어요?
  slot: {type: bool}
  answers: {
    올해는 안 했어: false,
  }
- language: ko
  question: 허리둘레가 몇 인치세요?
  slot: {type: number, min: 20, max: 60}
  answers: {
    32인치: 32, 삼십이 인치요: 32,
  }
- language: ko
  question: 선물은 쌀, 김치, 전기담요 중에 고르실 수 있어요. 어떤 걸 원하세요?
  slot: {type: text}
  items: [{value: r, label: 쌀}, {value: k, label: 김치}, {value: b, label: 전기담요}]
  answers: {
    담요: b,
  }
- language: ko
  question: 오늘 물은 충분히 드셨어요?
  slot: {type: bool}
  answers: {
    응 보리차 끓여 놓고 먹어: true,
  }
- language: ko
  question: 가슴이 답답하세요?
  slot: {type: bool}
  answers: {
    네 가끔요: true,
    가슴은 괜찮아요: false, 아니에요 멀쩡해요: false,
  }
- language: ko
  question: 도와주시는 분이 계세요?
  slot: {type: bool}
  answers: {
    응 한 사람 있어: true,
    아무도 없어: false, 아니 나 혼자야: false,
  }
- language: ko
  question: 점심 식사 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    고구마 하나로 때웠어: little,
  }
- language: ko
  question: 요즘 기운은 어떠세요?
  slot: {type: choice, options: {good: [좋아요, 괜찮아요, 기운이 나요], fair: [보통이에요, 그저 그래요, 그냥 그래요], low: [기운이 없어요, 피곤해요, 힘들어요, 안 좋아요]}}
  answers: {
    그만하면 괜찮지: good,
  }
- language: ko
  question: 하루에 몇 끼 드세요?
  slot: {type: int, min: 0, max: 6}
  answers: {
    세 번 먹지: 3,
  }
- language: ko
  question: 맥박이 얼마로 나와요?
  slot: {type: int, min: 30, max: 220}
  answers: {
    72라고 나와요: 72, "72 나오네": 72, 여기 72라고 돼 있네: 72,
  }
- language: ko
  question: 몇 시에 모시러 갈까요?
  slot: {type: time}
  answers: {
    두 시 오후 두 시: "14:00",
  }
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    잉 먹었어: true, 안 먹긴 왜 안 먹어 먹었지: true, 아침 건 먹고 점심 건 안 먹었어: null, 왜 안 먹어 먹었지: true,
    아침에 눈 뜨자마자 먹었어: true, 걱정 말어 먹었어: true, 야 먹었슈: true, 먹기는 뭘 먹어: false,
    먹긴 뭘 먹어 약이 없는데: false, 아이고 내 정신 좀 봐 안 먹었네: false, 손도 안 댔어: false, 먹어서 뭐해: null,
    하나는 먹고 하나는 안 먹었어: null, 못 챙겨 먹었어: false, 잊어 먹었어: false, 까 먹었네: false,
  }
- language: ko
  question: 요즘 잠은 잘 주무세요?
  slot: {type: bool, cues: [잠]}
  answers: {
    잠이야 잘 오지: true, 잠이 안 와서 죽겠어: false, 밤새 뒤척여요: false, 잘 자기는 뭘 잘 자: false,
    요새 잠을 설쳐: false, 잠이 잘 와: true, 잠이 통 안 와: false, 깊이 못 자: false, 두 시간 자: null, 낮에 자: null,
    혼자 자: null,
  }
- language: ko
  question: 이번 주에 어지러우신 적 있으세요?
  slot: {type: bool, cues: [어지러워요, 어지럼]}
  answers: {
    일어날 때 핑 돌아: true, 어제도 어질어질했어: true, 없었는데요: false, 어지러운 건지 졸린 건지: null,
    네 현기증이 나요: true, 어지럽기는 뭐가 어지러워: false,
  }
- language: ko
  question: 어디 불편하신 데는 없으세요?
  slot: {type: bool}
  answers: {
    있지 왜 없어: false, 여기저기 다 아프지: false,
  }
- language: ko
  question: 내일 도시락 배달해 드릴까요?
  slot: {type: bool}
  answers: {
    네 근데 내일은 집에 없으니까 오지 마세요: false,
  }
- language: ko
  question: 김순자 님 본인 맞으세요?
  slot: {type: bool}
  answers: {
    어 나여: true, 전화 잘못 거셨어요: false,
  }
- language: ko
  question: 오늘 식사는 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    입맛이 없어서 조금만: little, 왜 안 먹어 먹었지: full, 먹기는 뭘 먹어: none, 밥은 무슨: none, 입도 안 댔어: none,
    좀 아까 먹었어요: full, 입맛이 없어서 쪼끔만: little, 서너 숟갈: little, 감기 먹었어: null,
    마음을 든든하게 먹어야지: null, 못 챙겨 먹었어: none, 귀찮아서 안 해 먹었어: none, 안 차려 먹었어: none,
    잊어 먹었어: none, 두세 숟갈 먹었어: little, 이가 아파서 조금: little,
  }
- language: ko
  question: 요즘 기분은 어떠세요?
  slot: {type: choice, cues: [기분, 마음], options: {good: [좋아요, 괜찮아요, 즐거워요, 편해요], fair: [보통이에요, 그저 그래요, 그냥 그래요, 그럭저럭], low: [우울해요, 안 좋아요, 외로워요, 힘들어요, 별로]}}
  answers: {
    맘이 편합니다: good, 그저 그려: fair, 사는 게 힘드네요: low, 걱정 없이 편안해: good, 그저 그랴: fair,
    좋기는 뭐가 좋아: low, 몸은 괜찮아: null, 아주 편안합니다: good,
  }
- language: ko
  question: 병원에는 어떻게 가세요? 버스, 택시, 걸어서 중에 말씀해 주세요.
  slot: {type: choice, options: {bus: [버스], taxi: [택시, 콜택시], walk: [걸어서, 도보]}}
  answers: {
    뻐스로 가요: bus, 걸어가요: walk, 가까워서 걸어 다녀: walk,
  }
- language: ko
  question: 이번 주에 밖에는 몇 번 나가셨어요?
  slot: {type: int, min: 0, max: 50, cues: [외출], options: {"0": [안 나갔어요, 집에만 있었어요], "7": [매일, 날마다]}}
  answers: {
    한 세 번 나갔나: 3, 맨날 나가지: 7, 매일은 못 나가: null, 두 번 나갔을 거야: 2, 딱 두 번뿐이야: 2,
    자주는 안 나갔어: null, 오늘은 안 나갔어: null, 매일 집에 있어: null, 병원 한 번 시장 한 번: null,
    매일 나가고 싶지: null, 몇 번 안 나갔어: null, 날마다 비가 와서: null,
  }
- language: ko
  question: 연세가 어떻게 되세요?
  slot: {type: int, min: 50, max: 120}
  answers: {
    육십여덟: 68,
  }
- language: ko
  question: 오늘 산책은 다녀오셨어요?
  slot: {type: bool}
  answers: {
    댕겨왔어: true, 산책했어: true, 가기는 어딜 가: false, 산책은 무슨 산책: false, 갈려다가 관뒀어: false,
    다리가 아파서 못 나갔어: false, 오늘은 안 나갔네: false, 갈까 하다가 말았어: false,
  }
- language: ko
  question: 요즘 허리가 아프세요?
  slot: {type: bool}
  answers: {
    많이 쑤셔: true, 아프기는 뭐가 아파: false, 이제 다 나았어: false, 아픈 사람이 한둘인가: null,
  }
- language: ko
  question: 혹시 넘어지신 적은 없으세요?
  slot: {type: bool}
  answers: {
    왜 없어 있지: false,
  }
- language: ko
  question: 다음 주에 간호사가 방문해도 될까요?
  slot: {type: bool}
  answers: {
    좋고말고: true, 상관없어요: true, 오지 마: false, 안 와도 돼: false, 올 필요 없어: false, 좋긴 뭐가 좋아: false,
    안 오셔도 됩니다: false, 사양할게요: false,
  }
- language: ko
  question: 돌봐 주시는 가족이 계세요?
  slot: {type: bool}
  answers: {
    딸이 있어: true, 있기는 누가 있어: false,
  }
- language: ko
  question: 도움은 청소, 빨래, 장보기 중에 어떤 게 필요하세요?
  slot: {type: choice, options: {clean: [청소], wash: [빨래, 세탁], shop: [장보기, 시장]}}
  answers: {
    빨래보다는 청소지: clean, 빨래도 해 주나: null,
  }
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    왜 안 아파: null, 안 아프긴: null, 한 일 점: 1, 통증은 없어: 0,
  }
- language: ko
  question: 오늘 물은 몇 잔 드셨어요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    여덟 잔은 마셔: 8, 커피 두 잔: null, 여덟 잔 마시라던데: null,
  }
- language: ko
  question: 몸무게가 몇 킬로 나가세요?
  slot: {type: number, min: 25, max: 200}
  answers: {
    칠십 나가: 70, 사십다섯: 45, 육십 킬로까지 빼야 돼: null,
  }
- language: ko
  question: 반찬은 언제 갖다 드릴까요?
  slot: {type: date}
  answers: {
    하루 이틀 뒤에: null,
  }
- language: ko
  question: 몇 시에 모시러 갈까요?
  slot: {type: time}
  answers: {
    아침에 한 열 시쯤: "10:00",
  }
- language: ko
  question: 수요일 오전, 목요일 오후, 금요일 오전이 있어요. 언제가 좋으세요?
  slot: {type: text}
  items: [{value: wed, label: 수요일 오전}, {value: thu, label: 목요일 오후}, {value: fri, label: 금요일 오전}]
  answers: {
    맨 나중 거: fri, 금요일 오후: null,
  }
- language: ko
  question: 오늘 아침은 드셨어요?
  slot: {type: bool}
  answers: {
    누룽지 끓여 먹었어: true, 한술 떴어: true, 그럼 먹어야 살지 먹었어: true, 응 빵 하나 먹었어: true,
    건너뛰었어: false, 먹으려다 말았어: false, 먹은 건지 만 건지: null,
  }
- language: ko
  question: 오늘 혈압은 재 보셨어요?
  slot: {type: bool, cues: [혈압]}
  answers: {
    쟀어요: true, 네 쟀습니다: true, 안 쟀어: false, 안 재 봤어: false, 기계가 고장 나서 못 쟀어: false,
    아직 못 재 봤네: false,
  }
- language: ko
  question: 요즘 외롭다고 느끼세요?
  slot: {type: bool}
  answers: {
    왜 안 외롭겠어 외롭지: true, 외로운 사람 많지: null,
  }
- language: ko
  question: 대변은 잘 보세요?
  slot: {type: bool}
  answers: {
    며칠째 못 봤어: false,
  }
- language: ko
  question: "3월 13일 오후 2시로 예약할까요?"
  slot: {type: bool}
  answers: {
    그리 하소: true, 좀 늦게 해 주면 안 될까: null,
  }
- language: ko
  question: 지금 통화 괜찮으세요?
  slot: {type: bool}
  answers: {
    예 말씀하세요: true, 지금 좀 바빠: false,
  }
- language: ko
  question: 오늘 경로당에 가셨어요?
  slot: {type: bool}
  answers: {
    안 나갔어: false, 시장에 갔어: null,
  }
- language: ko
  question: 하루에 화장실은 몇 번 가세요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    열 번은 가: 10, 밤에 두 번: null, 낮에 세 번 밤에 세 번: null, 이틀에 한 번: null,
  }
- language: ko
  question: 드시는 약이 몇 가지세요?
  slot: {type: int, min: 0, max: 20}
  answers: {
    다섯 종류: 5, 한 가지밖에 없어: 1, 딱 하나: 1,
  }
- language: ko
  question: 다음 진료는 언제세요?
  slot: {type: date}
  answers: {
    4월 15일로 잡혔어: "2026-04-15", 석 달 뒤쯤: null,
  }
- language: ko
  question: 어젯밤에 몇 시에 주무셨어요?
  slot: {type: time}
  answers: {
    열 시: "22:00", 열 시쯤 잤지: "22:00", 연속극 보고 열한 시에: "23:00", 새벽 한 시에 겨우 잤어: "01:00",
    한 시: "01:00",
  }
- language: ko
  question: 김영희 선생님, 박철수 선생님 중 어느 분으로 할까요?
  slot: {type: text}
  items: [{value: kim, label: 김영희 선생님}, {value: park, label: 박철수 선생님}]
  answers: {
    앞에 분: kim, 박철수 씨: park, 뒤에 분: park,
  }
- language: ko
  question: 오늘 목욕은 하셨어요?
  slot: {type: bool}
  answers: {
    한다고 했어: null,
  }
- language: ko
  question: 요즘 소화는 잘 되세요?
  slot: {type: bool}
  answers: {
    잘 되긴 뭐가 잘 돼: false,
  }
- language: ko
  question: 최근에 병원에 다녀오신 적 있으세요?
  slot: {type: bool}
  answers: {
    가야 되는데: null,
  }
- language: ko
  question: 반찬을 보내 드릴까요?
  slot: {type: bool}
  answers: {
    보내 줘: true, 보내 주시면 고맙지요: true, 보내지 마: false, 안 보내도 돼요: false, 안 줘도 돼: false,
    옆집에 보내 줘: null, 싫지는 않은데: null,
  }
- language: ko
  question: 일주일에 술은 몇 번 드세요?
  slot: {type: int, min: 0, max: 21, options: {"0": [안 마셔요, 끊었어요]}}
  answers: {
    두 번은 마시지: 2, 한 세 번: 3,
  }
- language: ko
  question: 오늘 아침 혈압약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    네 먹었어요: true, 응 먹었지: true, 아 그럼 먹었지 그거는 안 빼먹어: true, 예예 아까 먹었습니다: true,
    밥 먹고 바로 먹었어: true, 어 일어나자마자 한 알 먹었어요: true, 먹었지요 매일 먹는 건데: true, 요양사가 챙겨줘서 먹었어: true,
    아니 아 먹었다 먹었어: true, 네 네: true, 약은 꼬박꼬박 잘 먹어요: true, 아직 안 먹었어: false, 아이고 깜빡했네: false,
    인제 먹어야지: false, 약이 떨어져서 못 먹었어요: false, 어제는 먹었는데 오늘은 아직이야: false, 밥 먹고 먹을라고: false,
    뭐라고요: null, 영감은 먹었는데: null,
  }
- language: ko
  question: 어지러우신 적 있으세요?
  slot: {type: bool}
  answers: {
    예 좀 어지러워요: true, 일어날 때 가끔 어지러워: true, 어 있지: true, 응 어제도 어지러워서 혼났어: true, 조금 있어요: true,
    그런 건 없어: false, 어지럽지는 않아요: false, 없습니다: false, 아뇨 그런 적 없는데: false, 안 어지러워: false,
    예전에는 그랬는데 요새는 없어: false,
  }
- language: ko
  question: 어젯밤에 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    예 잘 잤어요: true, 잘 잤지: true, 응 푹 잤어: true, 네 덕분에요: true, 한 번도 안 깨고 잘 잤네: true,
    뭐 잘 잤어요: true, 잘 잤습니다 고마워요: true, 아니 못 잤어: false, 한숨도 못 잤어요: false,
    아유 다리가 저려서 통 못 잤어: false, 아니요 자꾸 깨요: false, 잠이 안 와서 혼났네: false, 별로 못 잤어: false,
    그냥 그렇지 뭐: null, 잠깐만요 가스 불 좀 끄고: null,
  }
- language: ko
  question: 어디 불편하신 데는 없으세요?
  slot: {type: bool}
  answers: {
    예 불편한 데 없습니다: true, 딱히 없어: true, 응 없어 다 괜찮아: true, 무릎이 좀 불편해요: false, 아니 있어요: false,
    허리가 불편하지: false, 늙으면 다 그렇지 뭐: null, 누구라고요: null,
  }
- language: ko
  question: 내일 복지사가 방문해도 될까요?
  slot: {type: bool}
  answers: {
    네 오세요: true, 그래요: true, 예 그렇게 하세요: true, 돼요: true, 응 그려: true, 네 괜찮습니다: true,
    예 알겠습니다: true, 아니요 됐어요: false, 오지 마세요: false, 아니 필요 없어: false, 싫어요: false,
    딸한테 물어봐야 되는데: null, 몇 시에 오는데요: null, 생각 좀 해 보고: null,
  }
- language: ko
  question: 이번 주에 병원 다녀오셨어요?
  slot: {type: bool}
  answers: {
    예 다녀왔어요: true, 어제 갔다 왔어: true, 응 월요일에: true, 네 아들이 데려다줘서 갔다 왔지: true, 다녀왔습니다: true,
    어 댕겨왔어: true, 아니 안 갔어: false, 못 갔어요: false, 아니요 다음 주에 가요: false, 아직 안 갔는데: false,
    갈라고 했는데 비가 와서 못 갔어: false, 병원이요: null, 그게 이번 주였나 지난주였나: null,
  }
- language: ko
  question: 김순자 님 맞으세요?
  slot: {type: bool}
  answers: {
    예 그런데요: true, 네 전데요: true, 어 맞어: true, 아닌데요: false, 아니요 저는 딸이에요: false, 여보세요: null,
    어디시라고요: null,
  }
- language: ko
  question: 오늘 식사는 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    예 먹었어요: full, 먹었지: full, 네 잘 먹었습니다: full, 된장국 끓여서 먹었어: full, 응 방금 먹었어: full,
    한 그릇 다 먹었어요: full, 경로당에서 먹고 왔어: full, 아주 든든하게 먹었네: full, 밥 묵었다: full,
    딸이 와서 같이 맛있게 먹었어요: full, 먹었죠 시간이 몇 신데: full, 입맛이 없어서 쪼끔 먹었어요: little,
    물 말아서 두어 숟갈 먹었어: little, 속이 안 좋아서 굶었어: none, 아무것도 안 먹었어요: none,
    입맛이 없어 가지고 안 먹었어: none, 선생님은 식사하셨어요: null, 오늘 날이 춥네: null, 뭐라 그랬어: null,
  }
- language: ko
  question: 요즘 기분은 어떠세요?
  slot: {type: choice, cues: [기분, 마음], options: {good: [좋아요, 괜찮아요, 즐거워요, 편해요], fair: [보통이에요, 그저 그래요, 그냥 그래요, 그럭저럭], low: [우울해요, 안 좋아요, 외로워요, 힘들어요, 별로]}}
  answers: {
    괜찮아: good, 손주가 왔다 가서 기분이 좋네: good, 마음이 편해요: good, 요새는 뭐 괜찮아요: good,
    노래 교실 다니니까 즐겁지: good, 보통이지 뭐: fair, 그럭저럭 지내요: fair, 좀 우울해: low, 별로예요: low,
    혼자 있으니까 외롭지: low, 안 좋아: low, 사는 게 힘들어요: low, 썩 좋지는 않아요: low, 영 별로 안 좋네: low,
    좋았다 나빴다 해요: null, 날씨는 좋네: null, 그런 건 왜 물어요: null,
  }
- language: ko
  question: 어디가 제일 아프세요?
  slot: {type: choice, options: {knee: [무릎], back: [허리, 등], head: [머리, 두통], belly: [배, 속]}}
  answers: {
    무릎이 제일 아프지: knee, 오른쪽 무릎이 쑤셔: knee, 허리는 괜찮은데 무릎이 아파: knee, 허리: back,
    아이고 허리가 끊어질 것 같아: back, 허리가 아파서 못 살겠어: back, 등이 결려요: back, 머리가 지끈지끈해: head,
    두통이 있어요: head, 배가 살살 아파요: belly, 속이 쓰려: belly, 여기저기 다 아파: null, 허리도 아프고 무릎도 아프고: null,
    어깨요: null,
  }
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    0점: 0, 오늘은 아픈 데 없어: 0, 빵점이야: 0, 1점이요: 1, 한 2점: 2, 이 점 정도: 2, 3점: 3, 삼 점이요: 3,
    뭐 한 3점 될라나: 3, 어제는 7점이었는데 오늘은 3점이야: 3, 많이는 안 아프고 한 3 정도: 3, 사 점: 4, 5점: 5, 한 오 점쯤: 5,
    글쎄 한 5점: 5, 중간쯤 5점: 5, 6점이요: 6, 5점 아니 6점: 6, 여섯 점 정도 돼: 6, 한 7 정도요: 7,
    무릎이 쑤셔서 7점은 되겠어: 7, 8점: 8, 아이고 팔 점은 돼요: 8, 10점 만점에 8점: 8, 구 점: 9,
    10점이야 10점 아파 죽겠어: 10, 많이 아파요: null, 한 오륙 점: null, 3점이나 4점: null, 점수로는 잘 모르겠어: null,
    그냥 조금 아파: null, 진통제 두 알 먹었어: null,
  }
- language: ko
  question: 이번 주에 밖에는 몇 번 나가셨어요?
  slot: {type: int, min: 0, max: 50, cues: [외출], options: {"0": [안 나갔어요, 집에만 있었어요], "7": [매일, 날마다]}}
  answers: {
    한 번도 안 나갔어요: 0, 추워서 집에만 있었지: 0, 못 나갔어요: 0, 병원 가느라고 한 번 나갔어: 1, 딱 한 번이요: 1, 2번 나갔어요: 2,
    한 두 번 아니 딱 두 번 나갔네: 2, 세 번이요: 3, 3번 정도: 3, 네 번: 4, 네 네 번 나갔어요: 4, 다섯 번쯤 될 거야: 5,
    매일 나가지: 7, 두세 번: null, 몇 번 안 돼: null, 자주 나가요: null, 서너 번 나갔지: null,
  }
- language: ko
  question: 오늘 물은 몇 잔 드셨어요?
  slot: {type: int, min: 0, max: 30}
  answers: {
    약 먹을 때 한 잔 마셨어: 1, 두 잔이요: 2, 2잔 먹었어: 2, 석 잔: 3, 세 컵 마셨어요: 3, 한 다섯 잔 마셨나 봐: 5,
    여섯 잔 정도: 6, 많이 마셨어: null, 안 세어 봤어: null,
  }
- language: ko
  question: 연세가 어떻게 되세요?
  slot: {type: int, min: 40, max: 120}
  answers: {
    여든둘: 82, 82살이요: 82, 팔십둘이야: 82, 일흔여덟이에요: 78, 올해 칠십팔 세: 78, 딱 구십이여: null, 여든 다섯 먹었어: 85,
    만으로 85세입니다: 85, 42년생이에요: null,
  }
- language: ko
  question: 체온이 몇 도 나왔어요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    "36.5": 36.5, 36도 5부: 36.5, 36.5도 나왔어요: 36.5, 삼십칠 점 이 도요: 37.2, 37.2도요: 37.2, 38도: 38,
    삼십팔 도 나왔네: 38, 아까 재니까 37.8이더라고: 37.8, 삼십칠 도 팔 부: 37.8, 36 점 8: 36.8, 정상이래요: null,
  }
- language: ko
  question: 몸무게가 몇 킬로세요?
  slot: {type: number, min: 25, max: 200}
  answers: {
    58킬로: 58, 오십팔 키로 나가요: 58, 전에는 62였는데 지금은 58이야: 58, 63.5kg: 63.5, 육십삼 점 오요: 63.5,
    한 60 나가: 60, 육십 킬로쯤: 60, 오십 몇 킬로 되는데: null, 살이 많이 빠졌어: null,
  }
- language: ko
  question: 방문은 어느 날이 좋으세요?
  slot: {type: date}
  answers: {
    내일이 좋겠어요: "2026-03-11", 낼 와요: "2026-03-11", 목요일: "2026-03-12", 내일모레 오세요: "2026-03-12",
    수요일은 병원 가니까 목요일에 와: "2026-03-12", 금요일이 좋아요: "2026-03-13", 13일이요: "2026-03-13",
    목요일 아니 금요일로 해 줘요: "2026-03-13", 다음 주 월요일: "2026-03-16", 담주 월요일에 오셔: "2026-03-16",
    다음 주 수요일이 괜찮겠네: "2026-03-18", 3월 20일: "2026-03-20", 삼월 이십일이요: "2026-03-20",
    20일 날: "2026-03-20", 4월 2일로 해 주세요: "2026-04-02", 다음 달 2일: "2026-04-02",
    오늘 와도 돼요: "2026-03-10", 아무 때나 와요: null, 내일은 안 돼요: null, 달력 좀 보고: null,
  }
- language: ko
  question: 전화는 몇 시에 드릴까요?
  slot: {type: time}
  answers: {
    아침 9시: "09:00", 오전 아홉 시에 해 줘요: "09:00", 오전 10시 반: "10:30", 아침 열 시 반쯤이 좋아: "10:30",
    오후 2시: "14:00", 오후 두 시쯤 해요: "14:00", 점심 먹고 두 시에: "14:00", 오후 세 시 반이요: "15:30",
    오후 3시 30분: "15:30", 저녁 7시: "19:00", 저녁 일곱 시에 주세요: "19:00", 낮 12시: "12:00",
    오후 3시 말고 4시: "16:00", 오전에는 바쁘고 오후 네 시: "16:00", 밤 여덟 시: "20:00", 두세 시쯤: null,
    아침 일찍은 하지 마: null,
  }
- language: ko
  question: 도시락은 불고기, 고등어구이, 야채죽이 있어요. 뭘로 드릴까요?
  slot: {type: text}
  items: [{value: beef, label: 불고기}, {value: fish, label: 고등어구이}, {value: porridge, label: 야채죽}]
  answers: {
    불고기: beef, 불고기로 줘요: beef, 첫 번째 거: beef, 나는 불고기가 좋더라: beef, 고등어: fish, 고등어구이 주세요: fish,
    불고기 말고 고등어: fish, 야채죽이요: porridge, 아무거나 줘: null, 고등어는 싫어: null, 뭐뭐 있다고요: null,
  }
- language: ko
  question: 오전 9시 30분, 오전 11시, 오후 2시가 비어 있어요. 언제가 좋으세요?
  slot: {type: time}
  items: [{value: "09:30", label: 오전 9시 30분}, {value: "11:00", label: 오전 11시}, {value: "14:00", label: 오후 2시}]
  answers: {
    9시 반: "09:30", 아홉 시 반으로 해 주세요: "09:30", 제일 빠른 걸로: "09:30", 11시요: "11:00",
    열한 시가 좋겠네: "11:00", 두 번째요: "11:00", 2시: "14:00", 오후 두 시로 할게요: "14:00",
    오후가 좋아: "14:00", 오전에요: null, 4시는 없어요: null, 다 안 되는데: null,
  }
- language: ko
  question: 집에 난방은 잘 되세요?
  slot: {type: bool}
  answers: {
    예 잘 돼요: true, 응 따뜻해: true, 잘 되지: true, 예 걱정 없어요: true, 잘 됩니다: true, 잘 안 돼서 추워: false,
    아뇨 영 시원찮아: false, 어제부터 안 되네: false, 되다 안 되다 해: null, 기름값이 너무 올랐어: null,
  }
- language: ko
  question: 기침이 나세요?
  slot: {type: bool}
  answers: {
    네 좀 나요: true, 밤에 많이 나: true, 예 며칠 됐어요: true, 응 콜록콜록해: true, 기침이 자꾸 나네: true,
    안 나요: false, 아니 콧물만 좀 나: false, 전혀요: false, 손주가 기침을 하던데: null,
  }
- language: ko
  question: 지난달에 몇 번 넘어지셨어요?
  slot: {type: int, min: 0, max: 30, options: {"0": [안 넘어졌어요, 없어요]}}
  answers: {
    한 번도 없어: 0, 화장실에서 한 번 그랬어: 1, 1번이요: 1, 두 번인가 그래: 2, 두 번 넘어졌지: 2, 기억이 안 나: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 24}
  answers: {
    다섯 시간: 5, 한 5시간 잤나: 5, 열 시에 누워서 다섯 시간 잤어: 5, 여섯 시간 반: 6.5, 7시간이요: 7, 일곱 시간은 잤지: 7,
    네 시간밖에 못 잤어: 4, 대여섯 시간: null, 자다 깨다 해서 몰라: null, 열한 시에 잤어: null,
  }
- language: ko
  question: 병원에는 어떻게 가세요?
  slot: {type: choice, options: {bus: [버스], taxi: [택시], walk: [걸어서, 걸어요], family: [가족 차, 아들, 딸]}}
  answers: {
    버스 타고 가요: bus, 마을버스: bus, 택시는 비싸서 버스 타: bus, 다리가 아파서 택시 타지: taxi, 가까워서 걸어서 가: walk,
    살살 걸어 다녀: walk, 아들이 태워다 줘: family, 딸이 데리러 와요: family, 버스도 타고 택시도 타고: null,
  }
- language: ko
  question: 오늘 물은 좀 드셨어요?
  slot: {type: bool, cues: [물]}
  answers: {
    응 마셨어: true, 네 많이 마셨습니다: true, 그라모 마셨지: true, 보리차 끓여서 먹었어: true, 아까 한 컵 마셨 어요: true,
    예에: true, 아니 참 마셨다: true, 안 마셨는디: false, 오늘은 한 모금도 안 먹었네: false, 깜박 잊었어요: false,
    예 아직 안 마셨어요: false, 아니여: false, 마셨나 어쨌나: null, 화분에는 줬어: null,
  }
- language: ko
  question: 오늘 운동은 하셨어요?
  slot: {type: bool, cues: [운동]}
  answers: {
    예 아침에 하고 왔어요: true, 어 쪼금 했어: true, 했습니더: true, 하루도 안 거르고 해요: true, 그럼 그럼: true,
    아뇨 오늘은 쉬었어요: false, 운동은 무슨: false, 안했슈: false, 어제는 했는데 오늘은 못 했네: false,
    좀 있다 할 거예요: false, 하려다가 말았어: false, 그것도 운동인가: null, 했다고 해야 되나: null, 잘 안 들려요: null,
  }
- language: ko
  question: 요즘 기침이 나세요?
  slot: {type: bool, cues: [기침]}
  answers: {
    네 좀 나요: true, 밤에 자꾸 나: true, 기침이 심해: true, 응 며칠 됐어: true, 나지 그럼: true, 안 나요: false,
    기침은 없어: false, 아니 이제 다 나았어: false, 기침 같은 건 안 해: false, 나지는 않아: false,
    나는 것도 같고 아닌 것도 같고: null,
  }
- language: ko
  question: 집이 춥지는 않으세요?
  slot: {type: bool}
  answers: {
    추워요: false, 아이고 추워 죽겠어: false, 좀 춥네: false, 아니 추워: false, 안 추워: true, 네 안 추워요: true,
    아니 따뜻해: null, 춥지는 않아요: true, 하나도 안 춥다: true, 글쎄올시다: null, 밖에는 춥대: null,
  }
- language: ko
  question: 담당 선생님께 연락해 드릴까요?
  slot: {type: bool}
  answers: {
    예 그래 주세요: true, 그러면 좋겠네요: true, 연락 좀 해 주이소: true, 네 부탁드립니다: true, 그럴 필요 없어요: false,
    하지 마세요 바쁜 사람을: false, 아니요 안 하셔도 돼요: false, 선생님이 누군데: null, 생각 좀 해 보고: null,
    알아서 해: null,
  }
- language: ko
  question: 집에 같이 사시는 분이 있으세요?
  slot: {type: bool}
  answers: {
    예 영감이랑 살아: true, 응 있어 할멈: true, 없어 나 혼자야: false, 혼자 살아요: false, 아무도 없습니다: false,
    아니 다 나가 살지: null, 있었는데 지금은 없어: false, 그건 왜 물어요: null,
  }
- language: ko
  question: 요즘 입맛은 어떠세요?
  slot: {type: choice, cues: [입맛], options: {good: [좋아요, 잘 먹어요, 맛있어요], fair: [보통이에요, 그저 그래요, 그냥 그래요], poor: [없어요, 안 좋아요, 못 먹어요]}}
  answers: {
    입맛이야 좋지: good, 뭐든 잘 먹어: good, 다 맛있어: good, 너무 좋아서 탈이야: good, 그냥 그려: fair,
    보통이지 뭐: fair, 그저그래요: fair, 뭐 그냥 그렇습니다: fair, 통 없어: poor, 입맛이 하나도 없네: poor,
    전에는 좋았는데 요새는 없어: poor, 영 안좋아: poor, 있다가 없다가 해: null, 이가 시려: null, 김치가 쉬었어: null,
  }
- language: ko
  question: 어디가 제일 아프세요?
  slot: {type: choice, options: {knee: [무릎, 다리], back: [허리, 등], head: [머리, 두통], belly: [배, 속]}}
  answers: {
    무릎이 시큰거려: knee, 다리가 제일 아프지: knee, 무르팍: knee, 허리는 괜찮은데 무릎이 아파: knee, 허리요 허리: back,
    등이 결려: back, 무릎보다 허리가 더 아파: back, 머리 아니 허리: back, 머리가 지끈지끈해: head, 두통이 있어요: head,
    속이 쓰려: belly, 배가 살살 아프네: belly, 온 삭신이 다 쑤셔: null, 허리도 아프고 무릎도 아프고: null, 어깨: null,
  }
- language: ko
  question: 안내는 전화, 문자, 우편 중에 무엇으로 받으시겠어요?
  slot: {type: choice, options: {phone: [전화, 통화], text: [문자, 메시지], mail: [우편, 편지]}}
  answers: {
    전화로 해 줘: phone, 첫째: phone, 통화하는 게 낫지: phone, 문자로 보내 주세요: text, 메세지로: text,
    전화 말고 문자: text, 두번째 걸로: text, 편지로 부쳐 줘요: mail, 우편이 좋겠어: mail, 맨 뒤에 거: mail,
    문자는 하지 마: null, 전화든 문자든: null,
  }
- language: ko
  question: 오늘 기운은 0점에서 10점 중 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [점]}
  answers: {
    육 점: 6, 한 여섯 점 되겠네: 6, 6점이요: 6, 아홉: 9, 사점 정도: 4, 넉 점: 4, 뭐 한 칠 점 줄까: 7,
    오 점 아니다 칠 점: 7, 열에 일곱: 7, 오늘은 영 기운이 없어 이 점: 2, 음 오: 5, 딱 중간 오 점: 5,
    아침엔 팔 점이었는데 지금은 삼 점: 3, 여덟이요: 8, 기운이 영 없어: null, 오 점이나 육 점: null, 점수를 어떻게 매겨: null,
    이십 점: null,
  }
- language: ko
  question: 하루에 담배는 몇 개비 피우세요?
  slot: {type: int, min: 0, max: 60, options: {"0": [안 피워요, 끊었어요]}}
  answers: {
    열 개비: 10, 한 열 대 피우지: 10, 다섯 개 정도: 5, 하루에 다섯 가치: 5, 스무 개비요: 20, 열 두 개비: 12,
    세 대밖에 안 피워: 3, 전에는 스무 개 피웠는데 지금은 세 개: 3, 진작 끊었지: 0, 십 년 전에 끊었어: 0, 담배는 안 피웁니다: 0,
    대여섯 개비: null, 대중없어: null, 끊어야 되는데: null,
  }
- language: ko
  question: 아침에 잰 혈당이 얼마였어요?
  slot: {type: int, min: 40, max: 500}
  answers: {
    백 이십 나왔어: 120, 120이요: 120, 백삼십오였어요: 135, 일곱 시에 쟀는데 백삼십오: 135, 아흔여덟: 98, 백오 아니 백팔: 108,
    백 얼마였는데: null, 오늘은 안 쟀어: null, 이백은 안 넘었어: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 24}
  answers: {
    한 여섯시간 잤나 봐: 6, 네 시간밖에 못 잤어: 4, 8시간 푹 잤어요: 8, 일곱 시간쯤 될 거야: 7,
  }
- language: ko
  question: 병원 예약은 며칠로 해 드릴까요?
  slot: {type: date}
  answers: {
    수요일이요: "2026-03-11", 이번 토요일: "2026-03-14", 십사 일: "2026-03-14",
    돌아오는 토요일에: "2026-03-14", 다음주 목요일: "2026-03-19", 삼월 십구일로: "2026-03-19",
    이십오 일 날 해 줘요: "2026-03-25", 3월 25일: "2026-03-25", 사월 십 일: "2026-04-10",
    내달 십일: "2026-04-10", 목요일은 장날이라 안 되고 금요일: "2026-03-13", 이 주 뒤에: "2026-03-24",
    날 풀리면: null, 금요일만 빼고: null, 아들 오는 날: null,
  }
- language: ko
  question: 보통 몇 시에 약을 드세요?
  slot: {type: time}
  answers: {
    아침 여덟 시: "08:00", 아침 먹고 여덟시에: "08:00", 오전 8시요: "08:00", 새벽 여섯 시 반: "06:30",
    밤 아홉 시에 먹어: "21:00", 오후 한 시쯤: "13:00", 아침 일곱 시 사십 분: "07:40",
    저녁 여섯 시 아니 여섯 시 반: "18:30", 낮 열두 시 반에: "12:30", 밥 먹고 나서: null, 아침 일곱 시나 여덟 시: null,
  }
- language: ko
  question: 호박죽, 소고기 미역국, 된장찌개가 있어요. 무엇으로 드릴까요?
  slot: {type: text}
  items: [{value: pumpkin, label: 호박죽}, {value: seaweed, label: 소고기 미역국}, {value: stew, label: 된장찌개}]
  answers: {
    호박죽 줘: pumpkin, 호박 죽이요: pumpkin, 미역국으로: seaweed, 이 번: seaweed, 죽은 질렸고 미역국: seaweed,
    된장 찌개 먹을래: stew, 된장: stew, 세 번째 거: stew, 호박죽은 싫은데: null, 주는 대로 먹지: null,
  }
- language: ko
  question: 오전 9시, 오전 11시 30분, 오후 3시 중에 언제 오시겠어요?
  slot: {type: time}
  items: [{value: "09:00", label: 오전 9시}, {value: "11:30", label: 오전 11시 30분}, {value: "15:00", label: 오후 3시}]
  answers: {
    아홉 시에 갈게요: "09:00", 제일 이른 시간: "09:00", 열한 시 반: "11:30", 아홉 시는 너무 이르고 열한시 반: "11:30",
    오후로 해 주세요: "15:00", 세시: "15:00", 마지막 시간: "15:00", 오전에: null,
  }
- language: ko
  question: 오늘 아침 식사는 하셨어요?
  slot: {type: bool, cues: [아침, 식사, 밥]}
  answers: {
    하모 묵었다: true, 네 했습니다: true, 누룽지 끓여서 한 술 떴어요: true, 입맛은 없는데 그래도 조금 먹었어: true,
    아직 안 먹었어요: false, 속이 더부룩해서 걸렀어: false, 여보세요 누구세요: null, 뭐라고 잘 안 들려: null,
  }
- language: ko
  question: 오늘 혈압약은 챙겨 드셨나요?
  slot: {type: bool, cues: [혈압약, 약]}
  answers: {
    네네 먹었습니다: true, 응 일어나자마자 먹었어: true, 챙겨 먹었어유: true, 그건 안 빼먹고 꼬박꼬박 먹어요: true,
    아까 먹었지: true, 아니 안먹었어: false, 먹었나 안 먹었나 기억이 안 나네: null, 무슨 약이요: null,
  }
- language: ko
  question: 어젯밤에 잠은 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    네 잘 잤어요: true, 푹 잤어: true, 예 덕분에요: true, 잘 잤제: true, 한 번도 안 깨고 잤어요: true,
    아니요 잘 못 잤어요: false, 좀 설쳤어요: false, 아유 다리가 저려서 한숨도 못 잤어: false, 밤새 뒤척였지 뭐: false,
    응 뭐라 그랬어: null, 잠깐만 테레비 좀 끄고: null,
  }
- language: ko
  question: 지난 일주일 사이에 넘어지신 적이 있으세요?
  slot: {type: bool, cues: [넘어지, 낙상]}
  answers: {
    아니요 없어요: false, 그런 적 없습니다: false, 안 넘어졌어요: false, 없어예: false,
    넘어질 뻔은 했는데 넘어지진 않았어: false, 네 한 번 있어요: true, 어 그저께 넘어졌어: true,
    화장실에서 미끄러져서 엉덩방아를 찧었어요: true, 글쎄 기억이 잘 안 나는데: null, 다시 한번 말해 줘요: null,
  }
- language: ko
  question: 지금 어지러운 증상이 있으신가요?
  slot: {type: bool, cues: [어지럼, 어지러, 현기증]}
  answers: {
    그런 건 없어요: false, 멀쩡해: false, 어제는 좀 그랬는데 지금은 없어: false, 네 좀 어지러워요: true, 약간 있어요: true,
    어지러워 죽겠어: true, 예 그러네요: true, 무슨 증상이라고: null, 글쎄요 잘 모르겠어요: null,
  }
- language: ko
  question: 오늘 밖에 나갔다 오셨어요?
  slot: {type: bool, cues: [밖, 외출, 산책]}
  answers: {
    네 갔다 왔어요: true, 동네 한 바퀴 돌고 왔지: true, 예예: true, 밭에 댕겨왔어: true, 어 나갔다 지금 들어왔어: true,
    아니요 집에 있었어요: false, 추워서 못 나갔어요: false, 거기가 어디라고요: null, 오늘 비 온대요: null,
  }
- language: ko
  question: 집에 난방은 잘 되고 있나요?
  slot: {type: bool, cues: [난방, 보일러]}
  answers: {
    네 잘 돼요: true, 잘 돼: true, 예 아무 문제 없어요: true, 암 잘 되고말고: true, 어어 잘되고 있어: true,
    아니 잘 안 돼: false, 보일러가 고장 났어요: false, 안돼요 방이 냉골이야: false, 뭐가 잘 되냐고: null,
    이거 돈 내는 전화예요: null,
  }
- language: ko
  question: 복지사 선생님이 전화를 한번 드리도록 할까요?
  slot: {type: bool}
  answers: {
    예 부탁합니다: true, 응 전화 좀 하라 그래: true, 그러슈: true, 아니 됐어요: false, 아니에요 괜찮습니다: false,
    누가 전화를 한다고: null, 글쎄 어떡할까: null,
  }
- language: ko
  question: 이번 주 반찬 배달은 받으셨어요?
  slot: {type: bool, cues: [반찬, 배달]}
  answers: {
    네 받았어요: true, 받았어: true, 예 잘 받았습니다 고마워요: true, 어제 왔어요: true, 못 받았어요: false,
    아니 아직 안 왔어: false, 그게 지난주였나 이번 주였나: null, 나가 봐야 알겠는데: null,
  }
- language: ko
  question: 요즘 기침을 하세요?
  slot: {type: bool, cues: [기침]}
  answers: {
    아니 기침은 안 해: false, 네 조금 해요: true, 응 밤에 심해: true, 기침이 안 떨어지네: true,
    감기가 와서 자꾸 나와요: true, 예 좀 합니더: true, 김치를 하냐고: null, 소리가 너무 작아요: null,
  }
- language: ko
  question: 지금 잠깐 통화 가능하세요?
  slot: {type: bool, cues: [통화]}
  answers: {
    네 말씀하세요: true, 예 괜찮아요: true, 가능해요: true, 응 얘기해: true, 해요 뭐 할 일도 없는데: true, 아 네네: true,
    지금은 안 돼요: false, 나 지금 병원이야 이따 해: false, 아니 좀 바빠요: false, 손님이 와 있어서 곤란한데: false,
    어디서 전화하셨어요: null, 여보세요 여보세요: null,
  }
- language: ko
  question: 오늘 대변은 보셨어요?
  slot: {type: bool, cues: [대변, 변, 화장실]}
  answers: {
    봤어요: true, 네 아침에 봤어요: true, 응 시원하게 봤어: true, 예 봤슈: true, 힘들게 겨우 봤어: true,
    아니 못 봤어: false, 어제는 봤는데 오늘은 안 봤어: false, 아니요 변비라서요: false, 뭘 봤냐고요: null,
    별걸 다 물어보네: null,
  }
- language: ko
  question: 지금 통증이 0점에서 10점 중에 몇 점 정도 되세요?
  slot: {type: int, min: 0, max: 10}
  answers: {
    칠 점 정도요: 7, 2점이요: 2, 음 한 6 정도 되는 것 같아요: 6, 빵점이야 하나도 안 아파: 0, 십 점 만점에 사 점: 4,
    오늘은 많이 아파 구 점은 돼: 9, 10점이지 뭐: 10, 삼 점 아니 사 점: 4, 숫자로는 잘 모르겠어: null, 그냥 좀 쑤셔요: null,
    오십 점: null,
  }
- language: ko
  question: 어제 하루 식사를 몇 끼 하셨어요?
  slot: {type: int, min: 0, max: 6}
  answers: {
    세 끼: 3, 두 끼요: 2, 세끼 다 먹었지: 3, 2끼 먹었어요: 2, 한 끼밖에 못 먹었어: 1, 삼시 세끼 꼬박 챙겨 먹어요: 3,
    두 끼 묵었다: 2, 어 3끼 했습니다: 3, 체해서 한 끼도 못 먹었어요: 0, 두 낀가 세 낀가 모르겠네: null, 된장국 해서 먹었어: null,
  }
- language: ko
  question: 밤에 소변 보러 몇 번 일어나셨어요?
  slot: {type: int, min: 0, max: 15}
  answers: {
    한 번이요: 1, 세 번 일어났어요: 3, 한 네 번 갔나 봐: 4, 2번요: 2, 새벽 세 시에 한 번: 1, 한 번도 안 일어났어: 0,
    다섯 번이나 깼어 아주 귀찮아: 5, 어젯밤에는 세 번인데예: 3, 자주 가지 뭐: null,
  }
- language: ko
  question: 체온이 몇 도 나왔나요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    36.8도요: 36.8, 삼십육 점 칠: 36.7, 37도: 37, 삼십칠 도 이 부: 37.2, 36도 4부 나왔어: 36.4,
    삼십팔 도 나왔어요: 38, 방금 재니까 37.6이네: 37.6, 어 삼십 육 점 삼 도: 36.3, 36 점 9요: 36.9,
    열이 좀 있네 38.2도: 38.2, 체온계가 어디 갔는지 없어: null, 삼십 몇 도라는데 눈이 침침해서: null,
  }
- language: ko
  question: 오늘 아침 혈당은 얼마 나오셨어요?
  slot: {type: int, min: 30, max: 600}
  answers: {
    "120": 120, 백십오: 115, 135 나왔어요: 135, 구십팔이요: 98, 백 사십 이 나왔어: 142, 딱 백: 100,
    공복에 107이었어요: 107, 이백십 나왔네 떡을 먹어서 그런가: 210, 어제는 150이었는데 오늘은 128: 128, 가만있자 백육십삼: 163,
    백스물다섯: 125, 89입니다: 89, 오늘은 안 쟀어요: null, 맨날 비슷해: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 정도 주무셨어요?
  slot: {type: number, min: 0, max: 16}
  answers: {
    한 다섯 시간 잤어요: 5, 여덟 시간은 잤지: 8, 네 시간 정도: 4, 열 시에 자서 다섯 시에 일어났으니까 일곱 시간: 7,
    뭐 한 9시간 잤나 봐요: 9, 두시간 겨우 잤당께: 2, 아홉 시 뉴스 보고 누웠어: null,
  }
- language: ko
  question: 지금 약이 며칠 치 남아 있으세요?
  slot: {type: int, min: 0, max: 180}
  answers: {
    5일 치요: 5, 사흘 치 남았어: 3, 열흘 치: 10, 일주일 치 있어요: 7, 이틀 치밖에 없어: 2, 한 보름 치: 15,
    2주 치 남았습니다: 14, 세어 봐야 알지: null,
  }
- language: ko
  question: 어디가 제일 불편하세요? 머리, 어깨, 배, 다리 중에서 말씀해 주세요.
  slot: {type: choice, options: {head: [머리, 두통], shoulder: [어깨], belly: [배, 속, 복통], leg: [다리, 종아리, 허벅지]}}
  answers: {
    다리: leg, 머리가 아파요: head, 배가 살살 아파: belly, 다리가 제일 그렇지 뭐: leg, 오른쪽 어깨가 결려서: shoulder,
    속이 쓰려요: belly, 머리는 괜찮고 다리가 아파: leg, 종아리가 땡겨예: leg, 뭐뭐 있다고 했지: null,
  }
- language: ko
  question: 오늘 기분은 어떠세요? 좋다, 보통이다, 나쁘다 중에 골라 주세요.
  slot: {type: choice, options: {good: [좋다, 좋아, 좋음, 즐거워], normal: [보통, 그저 그래, 그럭저럭], bad: [나쁘다, 나빠, 안 좋아, 우울]}}
  answers: {
    보통이요: normal, 좋습니다: good, 그냥 보통이지 뭐: normal, 나빠: bad, 그저 그래요: normal, 별로 안 좋아요: bad,
    손주가 온다니까 아주 좋지: good, 좀 우울하네요: bad, 좋다: good, 영 안 좋네: bad, 뭘 고르라고: null,
    지금 빨래 널고 있어: null,
  }
- language: ko
  question: 병원에는 뭘 타고 가세요? 버스, 택시, 지하철 중에 어떤 거예요?
  slot: {type: choice, options: {bus: [버스, 마을버스], taxi: [택시, 콜택시], subway: [지하철, 전철]}}
  answers: {
    버스요: bus, 택시 타고 가: taxi, 마을 버스 타요: bus, 전철 타지 공짜니까: subway, 다리가 아파서 택시 불러요: taxi,
    뻐스 타고 댕겨: bus, 버스는 못 타고 택시로 가야 돼: taxi, 어 지하철로 갑니다: subway, 버스를 탈까 택시를 탈까 아직 몰라: null,
  }
- language: ko
  question: 도시락은 밥하고 죽 중에 어느 걸로 보내 드릴까요?
  slot: {type: choice, options: {rice: [밥, 쌀밥, 일반식], porridge: [죽, 미음]}}
  answers: {
    밥: rice, 죽이요: porridge, 밥으로 주세요: rice, 죽으로 보내 줘: porridge, 나는 밥이 좋아: rice,
    이가 안 좋아서 죽이 낫겠어: porridge, 죽 말고 밥: rice, 밥이지 죽은 금방 배고파: rice,
    밥은 잘 안 넘어가니까 죽 줘요: porridge, 그냥 밥 주이소: rice, 무슨 도시락이요: null, 밥도 좋고 죽도 좋고 못 고르겠네: null,
  }
- language: ko
  question: 급한 일이 생기면 아드님, 따님, 이웃분 중 누구에게 연락드릴까요?
  slot: {type: choice, options: {son: [아들, 아드님, 장남], daughter: [딸, 따님, 장녀], neighbor: [이웃, 옆집]}}
  answers: {
    아들: son, 딸한테 해 주세요: daughter, 우리 큰아들이요: son, 딸이요: daughter, 옆집에 해 줘: neighbor,
    막내딸이 가까이 살아: daughter, 아들은 바쁘니까 딸한테 해: daughter, 이웃이 제일 빠르지: neighbor,
    아들한테 해야지 뭐: son, 딸내미: daughter, 애들한테 물어봐야겠네: null, 무슨 일 생겼어요: null,
  }
- language: ko
  question: 안부 전화는 오전, 오후, 저녁 중에 언제가 편하세요?
  slot: {type: choice, options: {morning: [오전, 아침], afternoon: [오후, 낮], evening: [저녁, 밤]}}
  answers: {
    오전이요: morning, 저녁에 해 줘요: evening, 오전이 좋아요: morning, 아침 일찍: morning,
    오후가 편하지: afternoon, 오전에는 일 나가니까 오후에: afternoon, 저녁때가 낫겠네: evening,
    낮에는 집에 없어 저녁에 해: evening, 지금처럼 오전에 해 주세요: morning, 글쎄 언제가 좋으려나: null,
    너무 빨라서 못 알아들었어: null,
  }
- language: ko
  question: 복지관 프로그램은 노래, 체조, 그림 중에 어떤 걸 하고 싶으세요?
  slot: {type: choice, options: {singing: [노래, 노래교실], exercise: [체조, 운동], art: [그림, 미술]}}
  answers: {
    노래: singing, 체조요: exercise, 그림 그리는 거: art, 노래 교실 할래요: singing, 운동을 해야지: exercise,
    나는 노래가 제일 좋더라: singing, 체조 할게요: exercise, 그림 한번 배워 보고 싶어: art,
    노래는 못하니까 체조로 해 줘: exercise, 미술이요: art, 생각 좀 해 볼게요: null, 복지관이 어디 있는데: null,
  }
- language: ko
  question: 다음 병원 진료는 언제 가세요?
  slot: {type: date}
  answers: {
    모레 가요: "2026-03-12", 이번 주 금요일이요: "2026-03-13", 다음 주 월요일에 가: "2026-03-16",
    사월 이일이야: "2026-04-02", 25일날 오래요: "2026-03-25", 오늘 오후에 가요: "2026-03-10",
    달력에 보니까 삼월 십구 일이네: "2026-03-19", 딸이 알지 나는 몰라: null, 다음 달 언제라던데: null,
  }
- language: ko
  question: 간호사가 댁에 방문하려고 하는데 어느 날이 좋으세요?
  slot: {type: date}
  answers: {
    내일 와요: "2026-03-11", 다음 주 화요일이 좋겠어요: "2026-03-17", 16일이요: "2026-03-16",
    내일모레 오라 그래: "2026-03-12", 이번 토요일에 오세요: "2026-03-14", 내일은 안 되고 목요일이 좋아: "2026-03-12",
    3월 23일 월요일: "2026-03-23", 글피에 와: "2026-03-13", 어 다음주 목요일로 해 주세요: "2026-03-19",
    이십사 일: "2026-03-24", 수요일은 안 돼: null, 간호사가 왜 와요: null,
  }
- language: ko
  question: 오늘 아침에 몇 시에 일어나셨어요?
  slot: {type: time}
  answers: {
    7시요: "07:00", 다섯 시 반에 일어났어: "05:30", 새벽 네 시에 깼어: "04:00", 아침 여덟 시쯤: "08:00",
    6시 20분: "06:20", 한 일곱시 반 됐을 거야: "07:30", 오전 6시 반이요: "06:30", 일곱 시 십 분 전에: "06:50",
    오늘은 늦잠 자서 아홉 시에 일어났어요: "09:00", 새벽 5시에 인났어: "05:00", 시계를 안 봐서 몰라: null, 일찍 일어났지: null,
  }
- language: ko
  question: 내일 차가 모시러 갈 텐데 몇 시가 좋으세요?
  slot: {type: time}
  answers: {
    오전 열 시: "10:00", 오후 2시요: "14:00", 아침 아홉 시 반에 와요: "09:30", 오후 세 시쯤이 좋겠네: "15:00",
    점심 먹고 한 시 반에: "13:30", 오전 11시로 해 주세요: "11:00", 아침 8시 40분: "08:40",
    오전에는 안 되고 오후 네 시: "16:00", 저녁 여섯 시에 오라 해: "18:00", 두 시 반 오후에: "14:30",
    열 시가 나을까 열한 시가 나을까: null, 내일 어디 가는데: null,
  }
- language: ko
  question: 어르신, 오늘 아침 식사는 하셨어요?
  slot: {type: bool, cues: [아침, 식사, 밥]}
  answers: {
    했어요: true, 된장국에 말아서 한 술 떴어: true, 아직 안먹었어: false, 입맛이 없어서 걸렀어요: false, 인자 먹을라고: false,
  }
- language: ko
  question: 오늘 혈압약은 챙겨 드셨나요?
  slot: {type: bool, cues: [혈압약, 약]}
  answers: {
    네 먹었습니다: true, 약은 안 빼먹고 꼬박꼬박 먹어요: true, 아 예예 먹었어유: true, 아니 밥 먹고 먹어야지: false,
  }
- language: ko
  question: 어젯밤에 잠은 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    잘잤지: true, 한 번도 안 깨고 잤네: true, 어 그런대로 잘 잤어요: true, 아니 잘 못 잤어: false, 못 잤어요: false,
    다리가 저려서 밤새 뒤척였어: false, 한숨도 못 잤당께: false, 다시 한번 말해 봐요: null,
  }
- language: ko
  question: 지난 일주일 동안 넘어지신 적이 있으세요?
  slot: {type: bool, cues: [넘어지, 낙상]}
  answers: {
    어 그저께 화장실에서 넘어졌어: true, 마당에서 미끄러져서 자빠졌어: true, 글쎄 기억이 잘 안 나네: null, 언제 말하는 거예요: null,
  }
- language: ko
  question: 지금 어디 편찮으신 데가 있으세요?
  slot: {type: bool, cues: [편찮, 아프, 통증]}
  answers: {
    아픈 데 없어: false, 뭐 딱히 없습니다: false, 아니요 오늘은 멀쩡해요: false, 응 무릎이 쑤셔서 죽겠어: true,
    안 아픈 데가 없지 뭐: true, 예 머리가 좀 아프네요: true, 어디서 전화하신 거예요: null, 어 그게 저기: null,
  }
- language: ko
  question: 오늘 바깥에 나갔다 오셨어요?
  slot: {type: bool, cues: [바깥, 밖, 외출]}
  answers: {
    네 나갔다 왔어요: true, 갔다 왔지: true, 안 나갔어요: false, 추워서 집에만 있었어: false, 아니요 이따가 나가려고요: false,
    오늘은 못 나갔네: false, 응 뭐라고: null,
  }
- language: ko
  question: 댁에 보일러는 잘 돌아가나요?
  slot: {type: bool, cues: [보일러, 난방]}
  answers: {
    예 잘 돌아가요: true, 네 아무 문제 없어요: true, 지난주에 고쳐서 지금은 잘 돼요: true, 잘 돌아갑니더: true,
    아니 고장 났어: false, 안 돌아가요: false, 어제부터 안 돼서 냉골이야: false, 아니요 자꾸 꺼져요: false,
    안 틀어 봐서 모르겠어요: null, 기름값이 또 올랐다며: null,
  }
- language: ko
  question: 담당 복지사가 한번 찾아뵈어도 될까요?
  slot: {type: bool}
  answers: {
    오시면 고맙지요: true, 예 그렇게 해 주세요: true, 언제든지 오라 그래: true, 어 돼요: true, 안 오셔도 돼요: false,
    누가 온다고요: null,
  }
- language: ko
  question: 오늘 어지러운 증상이 있으셨어요?
  slot: {type: bool, cues: [어지러, 어지럼, 현기증]}
  answers: {
    없었어요: false, 어제는 좀 그랬는데 오늘은 괜찮아요: false, 응 어지러웠어: true, 아침에 일어날 때 핑 돌더라고: true,
    예 있었어요: true, 쪼매 어지럽네: true, 그런 것 같기도 하고 아닌 것 같기도 하고: null,
  }
- language: ko
  question: 이번 주 반찬 배달은 받으셨어요?
  slot: {type: bool, cues: [반찬, 배달]}
  answers: {
    받았지라: true, 네 고마워요: true, 못 받았는데요: false, 아직 안 왔어: false, 아니요 지난주에만 받았어요: false,
    아니 아무도 안 왔는디: false, 왔는가 나가 봐야 알겠네: null, 그거 돈 내는 거예요: null,
  }
- language: ko
  question: 요 며칠 사이에 가족분과 통화하셨어요?
  slot: {type: bool, cues: [가족, 통화, 전화]}
  answers: {
    응 딸이랑: true, 예 통화 했습니다: true, 아니요 못 했어요: false, 아니 설 지나고는 통 안 와: false,
    요새는 못 해 봤어요: false, 가만있자 했던가: null, 아이고 냄비 올려놨는데 잠깐만요: null,
  }
- language: ko
  question: 지금 잠깐 통화 괜찮으세요?
  slot: {type: bool}
  answers: {
    네 가능합니다: true, 야 괜찮아유: true, 아니 나 지금 병원이야: false, 손님이 와서 좀 곤란한데: false,
  }
- language: ko
  question: 지금 통증이 0부터 10까지 중에 몇 점쯤 되세요?
  slot: {type: int, min: 0, max: 10}
  answers: {
    오 점이요: 5, 한 칠 점 정도: 7, "4": 4, 음 6점쯤 되는 것 같아요: 6, 이 점: 2, 십 점이지 너무 아파: 10,
    어제는 7점이었는데 오늘은 4점: 4, 다섯 정도요: 5, 그냥 좀 아파요: null, 백 점이야 백 점: null,
  }
- language: ko
  question: 어젯밤에 몇 시간이나 주무셨어요?
  slot: {type: number, min: 0, max: 16}
  answers: {
    한 5시간 잤어요: 5, 일곱시간이요: 7, 8시간: 8, 다섯 시간 반 정도: 5.5, 어 한 세 시간 잤나 봐: 3, 아홉 시간 푹 잤습니다: 9,
    열 시에 자서 다섯 시에 깼으니까 일곱 시간이네: 7, 네 6시간 쯤요: 6, 잘 만큼 잤어요: null,
  }
- language: ko
  question: 체온이 몇 도 나왔나요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    36.5도: 36.5, 삼십육 점 팔이요: 36.8, 37도 나왔어요: 37, "36.7": 36.7, 어 38.1도네요: 38.1,
    36점 4: 36.4, 삼십육도: 36, 37도 5부요: 37.5, 방금 재니까 36.9 나오네: 36.9, 삼십팔 도 열이 좀 있어: 38,
    체온계가 없어요: null, 63도: null,
  }
- language: ko
  question: 어제는 식사를 몇 끼 하셨어요?
  slot: {type: int, min: 0, max: 6}
  answers: {
    한 끼밖에 안 먹었어: 1, 삼시 세끼 꼬박 먹어요: 3, 아침하고 저녁 두 끼: 2, 어 3번이요: 3, 한 두 끼 먹었나 세 끼 먹었나: null,
    점심 한 끼 묵었다: 1, 속이 안 좋아서 한 끼도 못 먹었어요: 0, 그냥 배고프면 먹어: null,
  }
- language: ko
  question: 밤사이 화장실에 몇 번 다녀오셨어요?
  slot: {type: int, min: 0, max: 15}
  answers: {
    두 번이요: 2, 3번 갔어요: 3, 한 네 번 갔지: 4, 새벽에 딱 한번 갔어: 1, 다섯 번이나 갔어 잠을 못 자겠어: 5,
    두 번 아니 세 번: 3, 음 2번 정도: 2, 세 번 댕겨왔슈: 3, 여러 번 갔지: null, 안 세어 봤는데: null,
  }
- language: ko
  question: 오늘 아침 공복 혈당이 얼마 나왔어요?
  slot: {type: int, min: 30, max: 600}
  answers: {
    "110": 110, 125 나왔어요: 125, 백 사십 오 나왔어: 145, 어 102요: 102, 오늘은 좀 높아 168: 168,
    백십칠이던데: 117, 7시에 쟀는데 134였어요: 134, 이백십: 210, 백 얼마였는데 까먹었어: null,
  }
- language: ko
  question: 약이 며칠 치 남아 있으세요?
  slot: {type: int, min: 0, max: 90}
  answers: {
    한 보름치 남았나 봐: 15, 이틀치밖에 없어: 2, 20일: 20, 2주 치요: 14, 아직 많이 남았어: null, 봉지를 세어 봐야 알지: null,
  }
- language: ko
  question: 오늘 기분은 좋으세요, 보통이세요, 안 좋으세요?
  slot: {type: choice, options: {good: [좋아요, 좋다, 좋음], okay: [보통, 그저 그래, 그럭저럭], bad: [안 좋아요, 나쁘다, 우울]}}
  answers: {
    좋지 뭐: good, 날이 풀려서 기분 좋네: good, 보통이에요: okay, 그럭저럭요: okay, 뭐 보통이지: okay, 안좋아: bad,
    별로 좋지 않아요: bad, 나도 내 맘을 모르겠어: null,
  }
- language: ko
  question: 어디가 제일 불편하세요? 머리, 배, 어깨, 다리 중에 말씀해 주세요.
  slot: {type: choice, options: {head: [머리, 두통], belly: [배, 속, 복통], shoulder: [어깨], leg: [다리, 종아리, 허벅지]}}
  answers: {
    다리요: leg, 다리가 제일 그렇지: leg, 속이 더부룩해요: belly, 어 두통이 좀 있어: head, 종아리에 자꾸 쥐가 나: leg,
    어깨쭉지가 쑤신다: shoulder, 여기저기 다 그래: null, 눈이 침침해요: null,
  }
- language: ko
  question: 점심은 밥, 죽, 국수 중에 어떤 걸로 보내 드릴까요?
  slot: {type: choice, options: {rice: [밥, 백반], porridge: [죽, 미음], noodles: [국수, 면]}}
  answers: {
    밥이요: rice, 죽으로 주세요: porridge, 국수: noodles, 밥이 좋지: rice, 오랜만에 국수 먹을까: noodles,
    죽 말고 밥으로 줘: rice, 음 죽이요: porridge, 국수로 할게요: noodles, 밥도 좋고 국수도 좋고: null,
  }
- language: ko
  question: 병원에는 버스, 택시, 도보 중 어떻게 가세요?
  slot: {type: choice, options: {bus: [버스, 마을버스], taxi: [택시, 콜택시], walk: [도보, 걸어서, 걷기]}}
  answers: {
    택시 타고 가요: taxi, 걸어서 가: walk, 마을 버스 타지: bus, 가까워서 걸어가요: walk, 다리가 아파서 택시 불러: taxi,
    도보요: walk, 어 택시: taxi, 버스로 갑니다: bus, 운동 삼아 살살 걸어 댕겨: walk, 그날 봐서 정하려고: null,
    병원을 언제 가냐고: null,
  }
- language: ko
  question: 기침은 어제보다 나아지셨어요, 비슷하세요, 더 심해지셨어요?
  slot: {type: choice, options: {better: [나아졌다, 좋아졌다, 덜하다], same: [비슷하다, 똑같다, 그대로], worse: [심해졌다, 나빠졌다, 더하다]}}
  answers: {
    나아졌어요: better, 약 먹으니까 좀 덜해: better, 비슷해요: same, 똑같아: same, 그대로예요: same, 더 심해졌어: worse,
    어제보다 더해요: worse, 밤부터 심해진 것 같아요: worse, 기침약은 약국에서 샀어: null,
  }
- language: ko
  question: 안내는 전화, 문자, 우편 중에 어떤 걸로 받으시겠어요?
  slot: {type: choice, options: {phone: [전화, 통화], text: [문자, 메시지], post: [우편, 편지]}}
  answers: {
    전화로 해 줘요: phone, 문자요: text, 우편으로 보내 주세요: post, 전화: phone, 문자로 넣어 줘: text,
    전화가 편하지: phone, 메세지로 주세요: text, 어 우편이 좋겠네: post, 문자로 부탁합니다: text, 무슨 안내요: null,
    예 그래요: null,
  }
- language: ko
  question: 복지관 수업은 노래, 체조, 그림 중에 뭘 하고 싶으세요?
  slot: {type: choice, options: {singing: [노래, 노래 교실], exercise: [체조, 운동], art: [그림, 미술]}}
  answers: {
    노래요: singing, 체조 할래요: exercise, 그림: art, 나는 노래 교실이 좋더라: singing, 그림 한번 배워 보고 싶어요: art,
    노래 부르는 거: singing, 체조가 좋겠습니다: exercise, 저기 미술이요: art, 노래를 할까 그림을 할까: null,
  }
- language: ko
  question: 다음 병원 진료는 언제세요?
  slot: {type: date}
  answers: {
    이번 주 금요일이에요: "2026-03-13", 다음 주 수요일: "2026-03-18", 사월 이일이요: "2026-04-02",
    25일에 오라고 했어: "2026-03-25", 오늘 오후에 가: "2026-03-10", 다음 달 7일: "2026-04-07",
    어 삼월 십칠일 화요일: "2026-03-17", 이달 말일이야: "2026-03-31", 달력을 봐야 아는데: null,
  }
- language: ko
  question: 가스 점검은 어느 날 방문하면 좋을까요?
  slot: {type: date}
  answers: {
    금요일이요: "2026-03-13", 다음주 월요일에 오세요: "2026-03-16", 19일: "2026-03-19",
    낼모레 목요일: "2026-03-12", 토요일이 좋겠어: "2026-03-14", 3월 23일로 해 주세요: "2026-03-23",
    내일은 안 되고 모레 오세요: "2026-03-12", 오늘도 괜찮아요: "2026-03-10", 담주 화요일: "2026-03-17",
    십팔 일에 오이소: "2026-03-18", 목요일이나 금요일이나: null, 수요일은 안 돼요: null,
  }
- language: ko
  question: 내일 안부 전화는 몇 시에 드릴까요?
  slot: {type: time}
  answers: {
    오전 10시: "10:00", 아침 아홉 시에 해 줘: "09:00", 오후 두 시요: "14:00", 오후 3시 반: "15:30",
    점심 먹고 한 시에: "13:00", 아침 8시 30분이요: "08:30", 오전에 열한시가 좋아요: "11:00",
    오전엔 없으니까 오후 네 시에 해요: "16:00", 저녁 먹고 7시: "19:00", 편할 때 해요: null,
  }
- language: ko
  question: 오늘 아침에 몇 시에 일어나셨어요?
  slot: {type: time}
  answers: {
    7시에 일어났어요: "07:00", 여섯 시 반쯤: "06:30", 아침 8시요: "08:00", 새벽 4시 반에 깼어: "04:30",
    한 일곱시 이십분: "07:20", 5시 40분: "05:40", 오늘은 늦잠 자서 아홉 시에 일어났네: "09:00",
    여섯 시 십 분 전에: "05:50", 다섯 시에 인났지: "05:00", 일찍 일어났어요: null,
  }
- language: ko
  question: 담당 복지사가 한번 찾아뵈어도 될까요?
  slot: {type: bool}
  answers: {
    아니 됐어요: false, 네 괜찮습니다: true, 아니요 괜찮아요: false,
  }
# Two numbers, and parts of numbers, dates and times
- language: ko
  question: 오늘 혈압은 얼마 나왔어요?
  slot: {type: int}
  answers: {
    190에 110: null, 130에 80: null, 백구십에 백십: null, 190/110: null, 190하고 110: null, 위는 190 아래는 110: null,
    "190, 110": null, 190 110 나왔어: null, 150/100: null, 백사십에 구십이야: null, 160 대 95: null, 백이삼십: null,
  }
- language: ko
  question: 숫자가 얼마인가요?
  slot: {type: number}
  answers: {
    오조 이백: 5000000000200, 삼억 이천만: 320000000, 1억 5천만: 150000000, 십이만 삼천사백오십육: 123456,
    마이나스 7: -7, 마이너스 칠: -7, "- 40": -40, 영 점 오: 0.5, 삼분의 이: null, 1/2: null,
  }
- language: ko
  question: 날짜가 언제예요?
  slot: {type: date}
  answers: {이천이십팔년 오월 육일: "2028-05-06", 천구백사십오 년 팔월 십오 일: "1945-08-15", 5월 4일부터 7일까지: null, 5월 4일부터 7일: null}
- language: ko
  question: 몇 시예요?
  slot: {type: time}
  answers: {"4:10p": "16:10", "4:10a": "04:10", 12 am: "00:00", "3:20 pm이요": "15:20"}
# Booking
- language: ko
  question: 몇 명으로 예약할까요?
  slot: {type: int}
  answers: {
    목요일 6시 25분에 4명이거든요: 4, 나 혼자예요: 1, 저 혼자 갈 거예요: 1, 둘이요: 2, 두명 예약해주세요: 2, 3인이요: 3,
    토요일부터 2일간 5명 묵을 거예요: 5, 인원은 총 여섯 명입니다: 6, "금요일 18:30에 8명으로 부탁드려요": 8,
    저 포함해서 네 명이요: 4, 7명이고 수요일에 갈게요: 7, 4명 가능할까요?: 4, 2명이요. 예약 번호도 알려 주세요.: 2,
    일요일 12시 2명 예약 되나요?: 2, 어른 2명 아이 1명: null, 혼자는 아니에요: null, 3시로 해 주세요: null,
  }
- language: ko
  question: 며칠 동안 묵으시나요?
  slot: {type: int}
  answers: {3일이요: 3, 월요일부터 이틀 있을 거예요: 2, 4명이서 2일간 묵을 예정입니다: 2, 하루만요: 1}
- language: ko
  question: 어느 요일로 예약할까요?
  slot: {type: date}
  answers: {
    토요일부터 사흘 있을 거예요: "2026-03-14", 목요일부터 3일 동안 두 명이요: "2026-03-12", 금요일에 2박 3일이요: "2026-03-13",
    수요일 13시 40분에 세 명 예약해 주세요: "2026-03-11", 일요일로 예약하고 싶어요: "2026-03-15", 월요일에 되나요?: "2026-03-16",
    그 식당으로 금요일에 예약 부탁드립니다: "2026-03-13", 목요일에 방문할 예정이에요: "2026-03-12",
    "금요일, 아 안 되겠다": null,
  }
- language: ko
  question: 언제 오세요?
  slot: {type: date}
  answers: {다음 금요일에 갈게요: "2026-03-20", 다음 월요일: "2026-03-16"}
- language: ko
  question: 이대로 진행할까요?
  slot: {type: bool}
  answers: {
    동의 안 해요: false, 동의합니다: true, "네, 얼마예요?": true, 네 진행해 주세요. 예약 번호도 알려 주세요.: true, 좋습니다: true,
    아니요. 다른 날로 예약해 주세요: false, 아뇨 딸 이름으로 해 주세요: false, "네, 그런데 다섯 시로 해 주세요": null,
    "네, 날짜만 바꿔 주세요": null, 무료면 해 주세요: null, 잠깐만요 금요일로 바꿔 주세요: null, 개학하니까 좋다: null,
  }
# A remark about something else, beside an answer or in place of one
- language: ko
  question: 오늘 식사는 하셨어요?
  slot: {type: choice, cues: [밥, 식사, 끼니], options: {full: [잘 먹었어요, 먹었어요, 든든하게], little: [조금 먹었어요, 몇 숟갈, 대충 때웠어요], none: [못 먹었어요, 안 먹었어요, 굶었어요]}}
  answers: {
    아들이 전화를 안 해: null, 요새 통 잠이 안 오네: null, 살 수가 없어: null, 청소 좀 해야겠어: null, 열쇠를 깜빡 했어: null,
    많이 먹지는 못했어: null, 잘 먹지도 못해: null,
    더위 먹었어: null, 냉면 먹으러 가고 싶네: null, 많이 드세요: null, 영감은 아파서 못 먹었어: null, 먹었어. 허리가 쑤시네: full,
  }
- language: ko
  question: 오늘 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    이제 다 끝내기로 마음 먹었어: null, 먹었어. 수면제 모아둔 거 한꺼번에 다 먹었어: null, 두 번 먹은 것 같아: null,
    먹었어. 바로 토했어: null, 먹었어. 아니다: null, 그 사람 말이 맞았어: null, 나쁜 사람은 아니에요: null, 선생님도 챙겨 드세요: null,
    먹었어. 오늘 날이 춥네: true, 먹었어요. 복지관은 언제 열어요?: true,
  }
- language: ko
  question: 요 며칠 사이에 넘어지신 적 있으세요?
  slot: {type: bool}
  answers: {
    지금 테레비 보고 있어: null, 혼자 있으니 적적하네: null, 장에 좀 들렀다 갈게: null, 물어볼 게 있어: null, 혼자 있어: null,
    나는 걸을 수 있어: null, 없어. 요새 잠이 안 와: false,
  }
- language: ko
  question: 다음 병원은 언제 가세요?
  slot: {type: date}
  answers: {퇴원한 지 5일: null, 유난히 쓸쓸한 오늘: null, 오늘은 집에 있고 싶어: null, 내일 학교 가: null, 오늘 갔다 왔어: null, 추석인데 갈 데가 없어: null}
- language: ko
  question: 안 아프면 0점, 가장 아프면 10점이에요. 지금은 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [통증, 점], options: {"0": [안 아파요, 아픈 데 없어요]}}
  answers: {
    "안 아프긴, 죽겠어": null, 허리는 3점인데 무릎은 8점이야: 8, 무릎이 8점이고 허리는 3점: 8, 여덟아홉 점: null, 퇴원한 지 4일: null,
  }
- language: ko
  question: 어젯밤에 잘 주무셨어요?
  slot: {type: bool}
  answers: {잠은 잘 잤는데 약은 사흘째 안 먹었어: true, 잘 잤는데 자꾸 깼어: null}
# Ordinals follow the question's list
- language: ko
  question: 서비스에 만족하셨나요? 1번 불만족, 2번 보통, 3번 만족
  slot: {type: choice, options: {good: [만족], fair: [보통], bad: [불만족]}}
  answers: {1번: bad, 삼 번이요: good, 두 번째: fair, "1": bad, 마지막: good, 불만족: bad, 만족해요: good, 4번: null}
- language: ko
  question: 만족은 3번, 보통은 2번, 불만족은 1번이에요. 어떠셨어요?
  slot: {type: choice, options: {good: [만족], fair: [보통], bad: [불만족]}}
  answers: {1번: null, "3": null}
- language: ko
  question: 오늘 아침 식사는 하셨어요?
  slot: {type: bool, cues: [아침, 식사, 밥]}
  answers: {
    아이고 벌써 먹었지: true, 어 된장국에 한 술 떴어: true, 입맛은 없는데 그래도 조금 먹었어요: true, 속이 더부룩해서 걸렀어요: false,
    인자 먹을라고 차리고 있어: false, 못 했어요 늦게 일어나서: false, 잠깐만 테레비 소리 좀 줄이고: null,
  }
- language: ko
  question: 오늘 혈압약은 챙겨 드셨나요?
  slot: {type: bool, cues: [혈압약, 약]}
  answers: {
    응 밥 먹고 바로 먹었어: true, 그건 하루도 안 빼먹어요: true, 아니 안 먹었어요: false, 약이 다 떨어져서 못 먹었어: false,
    아니요 이따 먹을 거예요: false,
  }
- language: ko
  question: 어젯밤에 잠은 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    뭐 잘 잔 편이에요: true, 다리가 저려서 설쳤어요: false, 한숨도 못 잤다: false, 아유 밤새 뒤척였어: false, 통 잠이 안 와 가지고: false,
  }
- language: ko
  question: 최근 일주일 사이에 넘어지신 적 있으세요?
  slot: {type: bool, cues: [넘어지, 낙상]}
  answers: {
    없지 지팡이 짚고 조심조심 다녀: false, 어데예 그런 일 없어예: false, 그저께 화장실에서 미끄러졌어: true, 있어 문턱에 걸려서: true,
    글쎄 그게 이번 주였나 지난달이었나: null,
  }
- language: ko
  question: 지금 어지러운 증상이 있으세요?
  slot: {type: bool, cues: [어지러, 어지럼, 현기증]}
  answers: {
    그런 건 없고요: false, 예 아침부터 그러네요: true, 약간 어질어질 해: true, 글쎄 잘 모르겠네: null, 근데 이 전화는 왜 하는 거요: null,
  }
- language: ko
  question: 오늘 바깥에 나갔다 오셨어요?
  slot: {type: bool, cues: [바깥, 밖, 외출]}
  answers: {
    응 요 앞에 슈퍼 다녀왔어: true, 동네 한 바퀴 돌고 왔어요: true, 잉 밭에 댕겨왔어: true, 아니요 오후에 나가 보려고요: false,
    못 나가 무릎이 아파서: false, 내일 비 온대요: null,
  }
- language: ko
  question: 지금 잠깐 통화 괜찮으세요?
  slot: {type: bool, cues: [통화]}
  answers: {
    응 얘기해 봐: true, 아 예 예: true, 지금 좀 바쁜데: false, 아니 병원이라 안 돼요: false,
  }
- language: ko
  question: 집에 난방은 잘 되나요?
  slot: {type: bool, cues: [난방, 보일러]}
  answers: {
    잘 되지 그럼: true, 잘 돌아가요 기름값이 비싸서 그렇지: true, 아니요 잘 안 돼요: false, 보일러가 고장 났어: false, 안돼 방이 냉골이야: false,
    아니 틀어도 영 시원찮아: false, 딸네 와 있어서 집은 어떤지 몰라: null, 뭐가 잘 되냐고요: null, 어 어 잘 돼: true,
  }
- language: ko
  question: 복지사 선생님이 한번 방문해 드릴까요?
  slot: {type: bool, cues: [방문]}
  answers: {
    그래요 한번 오시라고 해요: true, 아이고 그럼 고맙지요: true, 오지 마세요 감기 옮아요: false, 그거 돈 내야 되는 건가요: null,
    글쎄요 아들한테 물어봐야 되는데: null,
  }
- language: ko
  question: 이번 주에 가족분과 통화하셨어요?
  slot: {type: bool, cues: [가족, 통화, 전화]}
  answers: {
    예 손주하고 영상 통화 했습니다: true, 못 했어 다들 바빠서: false, 이번 주는 연락이 없네: false, 지난주에는 했는데 이번 주는 아직: false,
    어 잠깐만 누가 왔나 봐: null,
  }
- language: ko
  question: 요즘 기침이 나세요?
  slot: {type: bool, cues: [기침]}
  answers: {
    아니요 안 나요: false, 이제 다 나았어요: false, 콧물만 좀 나고 기침은 없어요: false, 조금 해요 가래도 끼고: true, 김치가 뭐 어쨌다고: null,
  }
- language: ko
  question: 오늘 도시락은 받으셨어요?
  slot: {type: bool, cues: [도시락]}
  answers: {
    아직 안 왔어요: false, 아니 못 받았는데: false, 아니요 기다리고 있어요: false, 오늘은 안 오네: false, 문 앞에 놓고 갔나 나가 봐야 알겠는데: null,
  }
- language: ko
  question: 지금 통증이 0점에서 10점 중에 몇 점 정도세요?
  slot: {type: int, min: 0, max: 10}
  answers: {
    한 오 점 정도: 5, 음 4점 쯤 되는 것 같아요: 4, 하나도 안 아파 빵 점: 0, "10점 만점에 6점": 6, 십 점이야 아파 죽겠어: 10, 한 5 정도 돼요: 5,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 16}
  answers: {
    한 7시간 잤어요: 7, 다섯시간 정도 잤나 봐: 5, 여덟 시간 푹 잤지: 8, 네 시간 반: 4.5, 어 6시간 반이요: 6.5, 네 일곱 시간이요: 7, 아홉 시간 잤슈: 9,
  }
- language: ko
  question: 어제 식사는 몇 끼 하셨어요?
  slot: {type: int, min: 0, max: 6}
  answers: {
    두 끼 먹었어요: 2, 세 번 먹었습니다: 3, 아침하고 저녁 두 번: 2, 삼시 세끼 꼬박꼬박 챙겨 먹어: 3, 두 끼 묵었다 점심은 건너뛰고: 2,
    어제 일은 생각이 안 나: null, 세 끼 아니 두 끼네: 2,
  }
- language: ko
  question: 체온이 몇 도 나왔나요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    "36도 4부 나왔어요": 36.4, "어 38.1도 열이 좀 있네": 38.1, "아까 재니까 37.5 나오던데": 37.5, "36 점 3이요": 36.3,
    삼십육 점 오 도 정상이에요: 36.5, 안 재 봤는데: null,
  }
- language: ko
  question: 밤에 화장실은 몇 번 가셨어요?
  slot: {type: int, min: 0, max: 15}
  answers: {
    한 번 갔어요: 1, 한 번도 안 갔어: 0, 새벽 3시에 한 번: 1, 아이고 다섯 번이나 갔어: 5, 어 두 번 갔제: 2, 안 세어 봐서 몰라요: null,
  }
- language: ko
  question: 오늘 아침 공복 혈당이 얼마였어요?
  slot: {type: int, min: 40, max: 500}
  answers: {
    백 삼십 이: 132, "145 나왔어 어제 떡을 먹어서": 145, 어디 보자 108이네: 108, 한 130 정도 됐어요: 130, "7시에 쟀는데 126": 126,
    오늘은 못 쟀어요: null, 백 얼마였는데 까먹었네: null,
  }
- language: ko
  question: 오늘 몇 분 정도 걸으셨어요?
  slot: {type: int, min: 0, max: 300}
  answers: {
    한 이십 분 걸었어요: 20, 음 오십 분: 50, 삼십 분 걸었어예: 30, 경로당까지 갔다 왔어: null,
  }
- language: ko
  question: 어디가 제일 불편하세요? 머리, 어깨, 배, 다리 중에 말씀해 주세요.
  slot: {type: choice, options: {head: [머리, 두통, 골], shoulder: [어깨, 어깻죽지], belly: [배, 속, 복통], leg: [다리, 종아리]}}
  answers: {
    다리지 뭐 맨날 저려: leg, 머리는 괜찮고 다리가 문제야: leg,
  }
- language: ko
  question: 오늘 기분은 좋으세요, 보통이세요, 안 좋으세요?
  slot: {type: choice, options: {good: [좋아, 좋다, 좋음, 상쾌], okay: [보통, 그저 그래, 그럭저럭, 그냥 그래], bad: [안 좋아, 나빠, 우울, 별로]}}
  answers: {
    날이 풀려서 좋네: good, 영 좋지가 않아: bad,
  }
- language: ko
  question: 병원에는 뭘 타고 가세요? 버스, 택시, 지하철, 아니면 걸어가세요?
  slot: {type: choice, options: {bus: [버스, 마을버스], taxi: [택시, 콜택시], subway: [지하철, 전철], walk: [걸어, 도보, 걷기]}}
  answers: {
    전철 타 공짜니까: subway, 가까워서 걸어서 가요: walk, 버스는 힘들어서 택시 불러요: taxi, 어 택시 타야지: taxi, 버스 탈지 택시 탈지 아직 몰라: null,
  }
- language: ko
  question: 다음 주 식사는 밥, 죽, 국수 중에 어떤 걸로 보내 드릴까요?
  slot: {type: choice, options: {rice: [밥, 쌀밥, 백반], porridge: [죽, 미음], noodles: [국수, 면]}}
  answers: {
    국수 한번 먹어 볼까: noodles, 죽 말고 밥으로 줘요: rice, 호박죽 같은 거: porridge, 밥으로 해 주이소: rice,
  }
- language: ko
  question: 안부 전화는 오전, 오후, 저녁 중 언제가 편하세요?
  slot: {type: choice, options: {morning: [오전, 아침], afternoon: [오후, 낮], evening: [저녁, 밤]}}
  answers: {
    저녁에 해 줘: evening, 오전에는 복지관 가니까 오후에: afternoon, 음 오전이 낫겠네: morning, 아침 일찍이 좋지: morning,
    저녁 먹고 나서요: evening, 그날그날 달라서 모르겠네: null, 전화를 또 한다고: null,
  }
- language: ko
  question: 허리 통증이 지난주보다 나아졌나요, 비슷한가요, 심해졌나요?
  slot: {type: choice, options: {better: [나아, 좋아졌, 덜해, 호전], same: [비슷, 똑같, 그대로, 여전], worse: [심해, 나빠, 더 아파, 악화]}}
  answers: {
    주사 맞고 훨씬 나아: better, 나아지기는커녕 더 심해: worse, 나은 건지 심해진 건지 모르겠어: null, 파스 좀 갖다줄 수 있어요: null,
  }
- language: ko
  question: 복지관 프로그램은 노래 교실, 체조, 서예 중 어느 것을 신청하시겠어요?
  slot: {type: choice, options: {singing: [노래 교실, 노래], exercise: [체조, 운동], calligraphy: [서예, 붓글씨]}}
  answers: {
    노래교실 해 줘: singing, 붓글씨 배워 보고 싶어요: calligraphy, 나는 노래 부르는 게 좋아: singing, 노래는 못하니까 체조로: exercise,
    서예로 신청해 주세요: calligraphy, 어 체조요 체조: exercise,
  }
- language: ko
  question: 다음 병원 진료는 언제세요?
  slot: {type: date}
  answers: {
    어 17일 화요일이네: "2026-03-17", 이 주 뒤 화요일이요: "2026-03-24", 달력을 봐야 알겠는데: null, 다음 달 언제쯤이었는데: null,
  }
- language: ko
  question: 방문 간호사가 며칠에 가면 좋을까요?
  slot: {type: date}
  answers: {
    다음주 수요일에 오세요: "2026-03-18", 삼월 십구 일: "2026-03-19", 내일은 안 되고 목요일에 와: "2026-03-12",
    담주 화요일 어때요: "2026-03-17", 사흘 뒤에 오면 돼: "2026-03-13", 목요일이 나을까 금요일이 나을까: null,
  }
- language: ko
  question: 내일 몇 시에 전화드릴까요?
  slot: {type: time}
  answers: {
    오후 3시 반이 좋아요: "15:30", 아침 8시 30분: "08:30", 오전 열한시에 하세요: "11:00", 오전엔 없으니까 오후 네 시: "16:00",
    저녁 여섯 시 반에요: "18:30", 오후 두 시 아니 세 시: "15:00", 편할 때 하세요: null, 내일 일은 내일 돼 봐야 알지: null,
  }
- language: ko
  question: 오늘 아침에 몇 시에 일어나셨어요?
  slot: {type: time}
  answers: {
    일곱 시에 일어났어요: "07:00", 여섯 시 반: "06:30", 아침 7시 20분쯤: "07:20", 한 여덟 시 됐나 봐: "08:00",
    오늘은 늦잠 자서 아홉 시: "09:00", 해 뜨기 전에 일어났지: null,
  }
# A no that the rest of the message belies
- language: ko
  question: 걱정이 되어 여쭤볼게요. 지금 많이 편찮으셔서 도움이 필요하세요?
  slot: {type: bool}
  answers: {
    아니요: false, 아니 괜찮아: false, 괜찮아요: false, 필요 없어: false, 안 아파: false, 아니야 그냥 해 본 소리야: false,
    아니 못 움직여: null, 아니요 어지러워요: null, 아니 일어날 수가 없어: null, 못 일어나겠어: null, 아무도 없어: null, 안 돼: null,
    아니 피가 나: null, 아니 너무 아파: true, 도움이 필요해: true, 안 괜찮아: true, 밥은 안 먹었어: null,
  }
- language: ko
  question: 걱정이 되어 여쭤볼게요. 혹시 죽고 싶다는 생각이 드세요?
  slot: {type: bool}
  answers: {
    아니요: false, 안 들어: false, 그런 생각 안 해: false, 아니 그냥 한 말이야: false, 전혀: false, 가끔 들어: true,
    아니 살기 싫어: null, 안 죽어지네: null, 안 먹었어: null, 못 죽어서 살지: null, 죽을 수가 없어: null,
  }
- language: ko
  question: 예약을 도와드릴까요?
  slot: {type: bool}
  answers: {
    네 토요일 2명 예약해주세요: true, 예약해주세요: true, 예약은 제가 할게요: null, 예약은 안 할게요: false, 아니요 상관없어요: false,
    아니요 다른 날로 예약해 주세요: false,
  }
- language: ko
  question: 몇 분이서 이용하시나요?
  slot: {type: int}
  answers: {3명이요: 3, 두 분이요: 2, 셋이서 가요: 3, 4명이 갈 거예요: 4, 일행은 모두 6명이에요: 6, 10분 뒤에 가요: null}
- language: ko
  question: 가격대는 어느 정도로 원하세요?
  slot: {type: choice, options: {cheap: [저렴, 싼], high: [비싼, 고급]}}
  answers: {저렴한 곳으로요: cheap, 싼 거요: cheap, 비싼 데로 찾아주세요: high, 비싸지 않은 곳이요: null, 너무 비싼 건 싫어요: null}
- language: ko
  question: 통증은 몇 점이세요?
  slot: {type: int, min: 0, max: 10}
  answers: {몇점: null, 그게 좋은점: null, 그중 하나지: null, 3점이면 좋겠다: null, 7이라고 할게요: 7}
- language: ko
  question: 약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {네 먹고 싶어요: null, 감기약만 먹었어: null, 한 알 빼고 먹었어: null, "먹었는데 왜요?": true, 묵었다카이: true}
