# Model-labelled answers that the rules are tuned to. null means "ask again". Now is Tuesday 10 March 2026.
- language: ko
  question: 오늘 혈압약은 드셨어요?
  slot: {type: bool, cues: [약]}
  answers: {
    네: true, 예: true, 응: true, 어: true, ㅇㅇ: true, 넵!: true, 그럼: true, 그려: true, 먹었어: true, 네먹었어요: true,
    먹었습니다: true, 먹었지라: true, 묵었어예: true, 약은먹었어요: true, 먹엇어: true, 챙겨 먹었지: true, 다 먹었어: true,
    아니 먹었어: true, 물이랑 같이 먹었어: true, 안 까먹고 먹었어: true, 잊지 않고 먹었어요: true, 먹긴 먹었어: true,
    먹은 것 같아: true, 딸이 챙겨 줘서 먹었어: true, 아까 일곱 시에 먹었어: true, 네 했어요: true, 먹었다니까: true,
    어제는 깜빡했는데 오늘은 먹었어: true, 먹었다고: true, 물론이죠: true, 먹고 왔어: null, 두 알 먹었어: true,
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
    청소는 했어: null, 그만 해: null, 뭐라고 했어: null, 피곤했어: null, 응 산책했어: true, 전화했어: null}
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
    쪼매 묵었다: little, 두어 숟가락 먹었어: little, 먹긴 먹었는데 조금 먹었어: little, 대충: little, 조금요: little,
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
    화요일: null, 다음 금요일: null, 주말에: null, 음력 3월 5일: null, 3월 32일: null, 금요일 이후: null, 이제: null,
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
    혼자 살아: true, 네 혼자예요: true, 아들이랑 살아: null, 아니 영감이랑 살아: false, 혼자 안 살아: false}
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
