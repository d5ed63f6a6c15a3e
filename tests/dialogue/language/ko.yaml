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
    집에만 있었어: null, 네 집에 있었어요: null, 나가고 싶어: null, 불이 나갔어: null}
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
