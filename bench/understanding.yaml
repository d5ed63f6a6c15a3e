# Model-written, model-labelled answers, written without sight of the rules or of any other set.
# No rule is tuned to them. Keep it so: a fault found here is fixed only together with a fresh set,
# and this one then moves into the tests.
# null means "ask again". Now is Tuesday 10 March 2026, 10:00.

- language: ko
  question: 오늘 아침 식사는 하셨어요?
  slot: {type: bool, cues: [아침, 식사, 밥]}
  answers: {
    네 먹었어요: true, 예: true, 아이고 벌써 먹었지: true, 어 된장국에 한 술 떴어: true, 했어요: true,
    하모 묵었다: true, 입맛은 없는데 그래도 조금 먹었어요: true, 아니요: false, 아직 안먹었어: false,
    속이 더부룩해서 걸렀어요: false, 인자 먹을라고 차리고 있어: false, 못 했어요 늦게 일어나서: false,
    여보세요 어디라고요: null, 잠깐만 테레비 소리 좀 줄이고: null,
  }
- language: ko
  question: 오늘 혈압약은 챙겨 드셨나요?
  slot: {type: bool, cues: [혈압약, 약]}
  answers: {
    예 먹었습니다: true, 그럼요: true, 응 밥 먹고 바로 먹었어: true, 네네: true, 챙겨 먹었지: true,
    그건 하루도 안 빼먹어요: true, 야 먹었슈: true, 아 맞다 깜빡했네: false, 아니 안 먹었어요: false,
    약이 다 떨어져서 못 먹었어: false, 아직이요: false, 아니요 이따 먹을 거예요: false,
    먹었나 안 먹었나 기억이 안 나네: null, 무슨 약이요: null,
  }
- language: ko
  question: 어젯밤에 잠은 잘 주무셨어요?
  slot: {type: bool, cues: [잠]}
  answers: {
    네 잘 잤어요: true, 응 푹 잤어: true, 잘잤지: true, 예 덕분에요: true, 한 번도 안 깨고 잤네: true,
    뭐 잘 잔 편이에요: true, 아니 잘 못 잤어: false, 다리가 저려서 설쳤어요: false, 한숨도 못 잤다: false,
    아니요 자꾸 깨요: false, 아유 밤새 뒤척였어: false, 통 잠이 안 와 가지고: false,
    뭐라고 잘 안 들려: null,
  }
- language: ko
  question: 최근 일주일 사이에 넘어지신 적 있으세요?
  slot: {type: bool, cues: [넘어지, 낙상]}
  answers: {
    아니요 없어요: false, 없어: false, 그런 적 없습니다: false, 안 넘어졌어요: false, 아뇨: false,
    없지 지팡이 짚고 조심조심 다녀: false, 어데예 그런 일 없어예: false, 넘어질 뻔만 했지 괜찮았어: false,
    네 한 번 있어요: true, 그저께 화장실에서 미끄러졌어: true, 어 넘어졌는데 다치진 않았어요: true,
    있어 문턱에 걸려서: true, 글쎄 그게 이번 주였나 지난달이었나: null, 다시 한번 말해 줘요: null,
  }
- language: ko
  question: 지금 어지러운 증상이 있으세요?
  slot: {type: bool, cues: [어지러, 어지럼, 현기증]}
  answers: {
    아니 괜찮아요: false, 없어요: false, 안 어지러워: false, 아니 멀쩡해: false, 그런 건 없고요: false,
    어제는 좀 그랬는데 지금은 없어: false, 네 좀 어지러워요: true, 조금 있어요: true, 어 머리가 핑핑 돌아: true,
    예 아침부터 그러네요: true, 약간 어질어질 해: true, 글쎄 잘 모르겠네: null, 근데 이 전화는 왜 하는 거요: null,
  }
- language: ko
  question: 오늘 바깥에 나갔다 오셨어요?
  slot: {type: bool, cues: [바깥, 밖, 외출]}
  answers: {
    네 갔다 왔어요: true, 응 요 앞에 슈퍼 다녀왔어: true, 나갔다 왔지: true, 예 방금 들어왔습니다: true,
    동네 한 바퀴 돌고 왔어요: true, 잉 밭에 댕겨왔어: true, 아니 추워서 안 나갔어: false,
    집에만 있었어요: false, 아니요 오후에 나가 보려고요: false, 못 나가 무릎이 아파서: false,
    안나갔어요: false, 내일 비 온대요: null, 응 뭐라 그랬어: null,
  }
- language: ko
  question: 지금 잠깐 통화 괜찮으세요?
  slot: {type: bool, cues: [통화]}
  answers: {
    네 괜찮아요: true, 예 말씀하세요: true, 어 그래: true, 괜찮아: true, 응 얘기해 봐: true, 돼요: true,
    아 예 예: true, 괜찮습니더: true, 지금 좀 바쁜데: false, 아니 병원이라 안 돼요: false,
    손님 와 있으니까 나중에 해요: false, 지금은 곤란해요: false, 누구세요: null, 여보세요 여보세요: null,
  }
- language: ko
  question: 집에 난방은 잘 되나요?
  slot: {type: bool, cues: [난방, 보일러]}
  answers: {
    네 잘 돼요: true, 응 따뜻해: true, 잘 되지 그럼: true, 방이 뜨끈뜨끈 해요: true, 예 아무 문제 없어요: true,
    잘 돌아가요 기름값이 비싸서 그렇지: true, 아니요 잘 안 돼요: false, 보일러가 고장 났어: false,
    안돼 방이 냉골이야: false, 아니 틀어도 영 시원찮아: false, 딸네 와 있어서 집은 어떤지 몰라: null,
    뭐가 잘 되냐고요: null, 어 어 잘 돼: true,
  }
- language: ko
  question: 복지사 선생님이 한번 방문해 드릴까요?
  slot: {type: bool, cues: [방문]}
  answers: {
    네 그래 주세요: true, 오면 좋지: true, 예 부탁합니다: true, 그래요 한번 오시라고 해요: true,
    아이고 그럼 고맙지요: true, 좋아요: true, 아니 됐어요: false, 안 와도 돼: false, 아니요 괜찮습니다: false,
    바쁜데 뭘 와 필요 없어: false, 오지 마세요 감기 옮아요: false, 그거 돈 내야 되는 건가요: null,
    글쎄요 아들한테 물어봐야 되는데: null,
  }
- language: ko
  question: 이번 주에 가족분과 통화하셨어요?
  slot: {type: bool, cues: [가족, 통화, 전화]}
  answers: {
    네 했어요: true, 어제 딸이랑 했어: true, 응 아들이 전화 왔었어: true, 매일 하지: true,
    예 손주하고 영상 통화 했습니다: true, 했제: true, 아니요 안 했어요: false, 못 했어 다들 바빠서: false,
    이번 주는 연락이 없네: false, 아니: false, 지난주에는 했는데 이번 주는 아직: false,
    했던가 가물가물하네: null, 어 잠깐만 누가 왔나 봐: null,
  }
- language: ko
  question: 요즘 기침이 나세요?
  slot: {type: bool, cues: [기침]}
  answers: {
    아니요 안 나요: false, 기침은 안 해: false, 아니 전혀: false, 이제 다 나았어요: false,
    콧물만 좀 나고 기침은 없어요: false, 아녀: false, 네 나요: true, 밤에 많이 나: true,
    예 며칠 됐어요: true, 조금 해요 가래도 끼고: true, 응 기침 때문에 잠을 못 자: true,
    김치가 뭐 어쨌다고: null, 나긴 나는데 심하진 않아: true,
  }
- language: ko
  question: 오늘 도시락은 받으셨어요?
  slot: {type: bool, cues: [도시락]}
  answers: {
    네 받았어요: true, 응 왔어: true, 예 잘 받았습니다 고마워요: true, 아까 갖다 주고 갔어: true,
    받아서 맛있게 먹었지: true, 받았어예: true, 아직 안 왔어요: false, 아니 못 받았는데: false,
    아니요 기다리고 있어요: false, 오늘은 안 오네: false, 문 앞에 놓고 갔나 나가 봐야 알겠는데: null,
    어 그게 저기: null, 으응 받았어: true,
  }

- language: ko
  question: 지금 통증이 0점에서 10점 중에 몇 점 정도세요?
  slot: {type: int, min: 0, max: 10}
  answers: {
    3점: 3, 한 오 점 정도: 5, 칠 점이요: 7, 음 4점 쯤 되는 것 같아요: 4, 팔: 8, 하나도 안 아파 빵 점: 0,
    10점 만점에 6점: 6, 십 점이야 아파 죽겠어: 10, 어제는 7점이었는데 오늘은 4점: 4, 2요: 2, 한 5 정도 돼요: 5,
    점수로는 잘 모르겠어: null, 그냥 좀 쑤셔요: null, 이십 점: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 16}
  answers: {
    여섯 시간: 6, 한 7시간 잤어요: 7, 다섯시간 정도 잤나 봐: 5, 여덟 시간 푹 잤지: 8, 네 시간 반: 4.5,
    세 시간밖에 못 잤어: 3, 어 6시간 반이요: 6.5, 한숨도 못 잤어요: 0, 네 일곱 시간이요: 7,
    열 시에 누워서 다섯 시간 잤어: 5, 아홉 시간 잤슈: 9, 자다 깨다 해서 몰라: null, 일찍 잤어요: null,
  }
- language: ko
  question: 어제 식사는 몇 끼 하셨어요?
  slot: {type: int, min: 0, max: 6}
  answers: {
    세 끼: 3, 두 끼 먹었어요: 2, 세끼 다 먹었지: 3, 한 끼밖에 안 먹었어: 1, 2끼요: 2, 세 번 먹었습니다: 3,
    아침하고 저녁 두 번: 2, 삼시 세끼 꼬박꼬박 챙겨 먹어: 3, 한 두 끼 먹었나 세 끼 먹었나: null,
    두 끼 묵었다 점심은 건너뛰고: 2, 체해서 한 끼도 못 먹었어요: 0, 어제 일은 생각이 안 나: null,
    세 끼 아니 두 끼네: 2,
  }
- language: ko
  question: 체온이 몇 도 나왔나요?
  slot: {type: number, min: 34, max: 43}
  answers: {
    "36.5": 36.5, 36.8도요: 36.8, 삼십육 점 칠: 36.7, 37도: 37, 삼십칠 도 이 부: 37.2, 36도 4부 나왔어요: 36.4,
    어 38.1도 열이 좀 있네: 38.1, 삼십팔도예요: 38, 아까 재니까 37.5 나오던데: 37.5, 36 점 3이요: 36.3,
    삼십육 점 오 도 정상이에요: 36.5, 체온계가 없어요: null, 안 재 봤는데: null,
  }
- language: ko
  question: 밤에 화장실은 몇 번 가셨어요?
  slot: {type: int, min: 0, max: 15}
  answers: {
    두 번: 2, 한 번 갔어요: 1, 세번이요: 3, 한 네 번 갔나 봐: 4, 안 갔어요: 0, 한 번도 안 갔어: 0,
    새벽 3시에 한 번: 1, 2번 갔습니다: 2, 아이고 다섯 번이나 갔어: 5, 어 두 번 갔제: 2, 딱 한번: 1,
    자주 가지 뭐: null, 안 세어 봐서 몰라요: null,
  }
- language: ko
  question: 오늘 아침 공복 혈당이 얼마였어요?
  slot: {type: int, min: 40, max: 500}
  answers: {
    "120": 120, 백십오 나왔어요: 115, 98이요: 98, 백 삼십 이: 132, 145 나왔어 어제 떡을 먹어서: 145,
    딱 백이야: 100, 어디 보자 108이네: 108, 이백십 좀 높아요: 210, 구십오: 95, 한 130 정도 됐어요: 130,
    7시에 쟀는데 126: 126, 오늘은 못 쟀어요: null, 백 얼마였는데 까먹었네: null,
  }
- language: ko
  question: 오늘 몇 분 정도 걸으셨어요?
  slot: {type: int, min: 0, max: 300}
  answers: {
    30분: 30, 한 이십 분 걸었어요: 20, 한 시간: 60, 사십분 정도: 40, 10분 밖에 못 걸었어: 10,
    한 시간 반 걸었지: 90, 오늘은 안 걸었어요: 0, 공원에서 15분쯤이요: 15, 음 오십 분: 50,
    반 시간쯤 걸었을 거야: 30, 삼십 분 걸었어예: 30, 경로당까지 갔다 왔어: null, 쪼끔 걸었어: null,
  }

- language: ko
  question: 어디가 제일 불편하세요? 머리, 어깨, 배, 다리 중에 말씀해 주세요.
  slot:
    type: choice
    options: {head: [머리, 두통, 골], shoulder: [어깨, 어깻죽지], belly: [배, 속, 복통], leg: [다리, 종아리]}
  answers: {
    다리요: leg, 어깨가 아파요: shoulder, 머리: head, 배가 살살 아파: belly, 다리지 뭐 맨날 저려: leg,
    속이 쓰려요: belly, 오른쪽 어깨: shoulder, 머리는 괜찮고 다리가 문제야: leg, 골이 지끈지끈해: head,
    어깨 팔을 못 들겠어: shoulder, 허벅지가 땡겨요: leg, 안 아픈 데가 없어: null, 이가 아파요: null,
  }
- language: ko
  question: 오늘 기분은 좋으세요, 보통이세요, 안 좋으세요?
  slot:
    type: choice
    options:
      good: [좋아, 좋다, 좋음, 상쾌]
      okay: [보통, 그저 그래, 그럭저럭, 그냥 그래]
      bad: [안 좋아, 나빠, 우울, 별로]
  answers: {
    좋아요: good, 보통이에요: okay, 그저 그래: okay, 안 좋아요: bad, 아주 좋습니다: good, 별로야: bad,
    날이 풀려서 좋네: good, 뭐 그럭저럭: okay, 좀 우울하네요: bad, 좋지도 나쁘지도 않아: okay,
    영 좋지가 않아: bad, 보통이지 뭐: okay, 나도 모르겠어: null, 뭐 뭐 있다고요: null,
  }
- language: ko
  question: 병원에는 뭘 타고 가세요? 버스, 택시, 지하철, 아니면 걸어가세요?
  slot:
    type: choice
    options: {bus: [버스, 마을버스], taxi: [택시, 콜택시], subway: [지하철, 전철], walk: [걸어, 도보, 걷기]}
  answers: {
    버스 타고 가요: bus, 택시요: taxi, 걸어가지: walk, 전철 타 공짜니까: subway, 마을 버스: bus,
    가까워서 걸어서 가요: walk, 버스는 힘들어서 택시 불러요: taxi, 지하철로 갑니다: subway, 뻐스 타고 댕겨: bus,
    어 택시 타야지: taxi, 살살 걸어 다녀: walk, 버스 탈지 택시 탈지 아직 몰라: null, 내과에 가요: null,
  }
- language: ko
  question: 다음 주 식사는 밥, 죽, 국수 중에 어떤 걸로 보내 드릴까요?
  slot: {type: choice, options: {rice: [밥, 쌀밥, 백반], porridge: [죽, 미음], noodles: [국수, 면]}}
  answers: {
    밥이요: rice, 죽으로 주세요: porridge, 국수: noodles, 밥이 좋지: rice, 이가 안 좋아서 죽이 낫겠어: porridge,
    국수 한번 먹어 볼까: noodles, 죽 말고 밥으로 줘요: rice, 그냥 밥: rice, 호박죽 같은 거: porridge,
    나는 국시가 좋더라: noodles, 밥으로 해 주이소: rice, 죽도 좋고 국수도 좋고: null, 언제 온다고요: null,
  }
- language: ko
  question: 안부 전화는 오전, 오후, 저녁 중 언제가 편하세요?
  slot: {type: choice, options: {morning: [오전, 아침], afternoon: [오후, 낮], evening: [저녁, 밤]}}
  answers: {
    오전이요: morning, 오후가 좋아요: afternoon, 저녁에 해 줘: evening, 아침에 하세요: morning, 오후: afternoon,
    오전에는 복지관 가니까 오후에: afternoon, 저녁때가 한가해: evening, 음 오전이 낫겠네: morning,
    점심 먹고 두세 시쯤: afternoon, 아침 일찍이 좋지: morning, 저녁 먹고 나서요: evening,
    그날그날 달라서 모르겠네: null, 전화를 또 한다고: null,
  }
- language: ko
  question: 허리 통증이 지난주보다 나아졌나요, 비슷한가요, 심해졌나요?
  slot:
    type: choice
    options:
      better: [나아, 좋아졌, 덜해, 호전]
      same: [비슷, 똑같, 그대로, 여전]
      worse: [심해, 나빠, 더 아파, 악화]
  answers: {
    비슷해요: same, 좀 나아졌어요: better, 더 심해졌어: worse, 똑같지 뭐: same, 많이 좋아졌습니다: better,
    그대로야: same, 주사 맞고 훨씬 나아: better, 더 아파요: worse, 맨날 그 타령이지: same,
    나아지기는커녕 더 심해: worse, 좀 덜해요: better, 비슷비슷 해: same, 나은 건지 심해진 건지 모르겠어: null,
    파스 좀 갖다줄 수 있어요: null,
  }
- language: ko
  question: 복지관 프로그램은 노래 교실, 체조, 서예 중 어느 것을 신청하시겠어요?
  slot:
    type: choice
    options: {singing: [노래 교실, 노래], exercise: [체조, 운동], calligraphy: [서예, 붓글씨]}
  answers: {
    노래 교실이요: singing, 체조 할게요: exercise, 서예: calligraphy, 노래교실 해 줘: singing,
    운동을 해야지: exercise, 붓글씨 배워 보고 싶어요: calligraphy, 나는 노래 부르는 게 좋아: singing,
    노래는 못하니까 체조로: exercise, 서예로 신청해 주세요: calligraphy, 첫 번째 거: singing,
    어 체조요 체조: exercise, 생각 좀 해 볼게요: null, 컴퓨터는 없어요: null,
  }

- language: ko
  question: 다음 병원 진료는 언제세요?
  slot: {type: date}
  answers: {
    내일이요: '2026-03-11', 3월 20일: '2026-03-20', 이번 주 금요일이에요: '2026-03-13', 모레 가요: '2026-03-12',
    다음 주 월요일: '2026-03-16', 이십오 일이야: '2026-03-25', 사월 삼일: '2026-04-03',
    다음달 7일에 오래요: '2026-04-07', 오늘 오후에 가: '2026-03-10', 목요일 날: '2026-03-12',
    어 17일 화요일이네: '2026-03-17', 이 주 뒤 화요일이요: '2026-03-24', 달력을 봐야 알겠는데: null,
    다음 달 언제쯤이었는데: null,
  }
- language: ko
  question: 방문 간호사가 며칠에 가면 좋을까요?
  slot: {type: date}
  answers: {
    내일 와요: '2026-03-11', 금요일이 좋겠어요: '2026-03-13', 다음주 수요일에 오세요: '2026-03-18',
    16일이요: '2026-03-16', 내일 모레: '2026-03-12', 삼월 십구 일: '2026-03-19', 이번 토요일: '2026-03-14',
    내일은 안 되고 목요일에 와: '2026-03-12', 담주 화요일 어때요: '2026-03-17', 이달 말일에: '2026-03-31',
    사흘 뒤에 오면 돼: '2026-03-13', 23일 날 집에 있어요: '2026-03-23', 목요일이 나을까 금요일이 나을까: null,
    누가 온다고: null,
  }
- language: ko
  question: 내일 몇 시에 전화드릴까요?
  slot: {type: time}
  answers: {
    오전 10시: '10:00', 오후 두 시요: '14:00', 아침 아홉 시에 해 줘: '09:00', 저녁 7시쯤: '19:00',
    오후 3시 반이 좋아요: '15:30', 낮 열두 시: '12:00', 점심 먹고 한 시에: '13:00', 아침 8시 30분: '08:30',
    오전 열한시에 하세요: '11:00', 오전엔 없으니까 오후 네 시: '16:00', 저녁 여섯 시 반에요: '18:30',
    오후 두 시 아니 세 시: '15:00', 편할 때 하세요: null, 내일 일은 내일 돼 봐야 알지: null,
  }
- language: ko
  question: 오늘 아침에 몇 시에 일어나셨어요?
  slot: {type: time}
  answers: {
    6시요: '06:00', 새벽 다섯 시: '05:00', 일곱 시에 일어났어요: '07:00', 여섯 시 반: '06:30',
    아침 7시 20분쯤: '07:20', 새벽 4시 반에 깼어: '04:30', 한 여덟 시 됐나 봐: '08:00', 5시 40분: '05:40',
    여섯 시 십 분 전에: '05:50', 오늘은 늦잠 자서 아홉 시: '09:00', 다섯시에 인났어: '05:00',
    시계를 안 봐서 몰라: null, 해 뜨기 전에 일어났지: null,
  }

- language: en
  question: Have you taken your tablets this morning?
  slot: {type: bool, cues: [tablets, pills, medication]}
  answers: {
    "yes": true, yes i have: true, yeah took them with breakfast: true, i have: true, all done: true,
    yep never miss them: true, uh huh: true, not yet: false, no i haven't: false, oh i forgot: false,
    i've run out actually: false, i'm just about to: false, i can't remember if i did: null,
    sorry say that again: null,
  }
- language: en
  question: Are you in any pain today?
  slot: {type: bool, cues: [pain, ache, sore]}
  answers: {
    "no": false, no i'm fine thanks: false, not today: false, not really: false, none at all: false,
    nope feeling good: false, i was yesterday but it's gone now: false, yes a bit: true, i am yeah: true,
    my hip's killing me: true, um a little in my shoulder: true, yes it's no better: true,
    who's calling please: null,
  }
- language: en
  question: Would you like a text reminder the day before?
  slot: {type: bool, cues: [reminder, text]}
  answers: {
    yes please: true, sure: true, that would be great: true, yeah why not: true, okay: true,
    please do or i'll forget: true, go on then: true, no thanks: false, no need i've written it down: false,
    nah i'm good: false, i'd rather you didn't: false, is there a charge for that: null, a what sorry: null,
  }
- language: en
  question: Have you been to our clinic before?
  slot: {type: bool, cues: [clinic]}
  answers: {
    yeah: true, yes a couple of times: true, i have yes: true, i came in last summer: true,
    oh yes i've been coming for years: true, once a long time ago: true, no never: false,
    this is my first time: false, no i'm a new patient: false, i haven't no: false,
    uh no we just moved here: false, i'm not sure: null, which clinic is this: null,
  }
- language: en
  question: Do you have enough food in the house for the week?
  slot: {type: bool, cues: [food, groceries, shopping]}
  answers: {
    yes i do: true, oh plenty: true, yeah my daughter did a big shop: true, i think so yes: true,
    the fridge is full: true, aye i do: true, yes no worries there: true, no i don't: false,
    not really i'm running low: false, no just some bread and a few tins: false,
    only enough for today: false, i'd have to go and look: null, hang on there's someone at the door: null,
  }
- language: en
  question: I have you down for a table on the terrace. Is that correct?
  slot: {type: bool}
  answers: {
    that's right: true, correct: true, yes it is: true, yep perfect: true, yeah that's the one: true,
    mm hmm yes: true, exactly: true, no that's wrong: false, no i asked for inside: false,
    um no: false, that's not what i booked: false, you're breaking up: null,
    i don't know my wife made the booking: null,
  }

- language: en
  question: How many people is the booking for?
  slot: {type: int, min: 1, max: 12}
  answers: {
    two: 2, four people: 4, "6": 6, for three please: 3, just me: 1, there'll be five of us: 5,
    um eight i think: 8, two adults and two kids: 4, me and my husband: 2, six no sorry seven: 7,
    a table for 10: 10, either four or five: null, about thirty: null, i don't have final numbers yet: null,
  }
- language: en
  question: From zero to ten, how tired do you feel today?
  slot: {type: int, min: 0, max: 10}
  answers: {
    five: 5, about a seven: 7, "3": 3, i'd say six: 6, eight out of ten: 8, zero i feel great: 0,
    oh probably a 4: 4, ten i'm exhausted: 10, maybe a two: 2, nine i was up till three: 9,
    just a one today: 1, pretty tired: null, is ten the good end or the bad end: null,
  }
- language: en
  question: What was your weight this morning, in kilos?
  slot: {type: number, min: 30, max: 200}
  answers: {
    seventy two: 72, 68 kilos: 68, eighty one point five: 81.5, it was 64.2: 64.2, about ninety: 90,
    fifty nine and a half: 59.5, um 77 kg: 77, a hundred and three: 103, 85 same as yesterday: 85,
    seventy-four kilograms: 74, let me see sixty six point eight: 66.8, i didn't weigh myself: null,
    seventy something: null,
  }

- language: en
  question: Would you like the appointment in person, by phone, or by video?
  slot:
    type: choice
    options:
      in_person: [in person, face to face, come in]
      phone: [phone, telephone]
      video: [video, online, zoom]
  answers: {
    in person please: in_person, phone: phone, video is fine: video, i'd rather come in: in_person,
    over the phone would be easier: phone, face to face: in_person, uh a video call: video,
    i can't do video so phone: phone, just ring me: phone, let's do online: video, the first one: in_person,
    what were the options again: null, hmm phone or video i can't decide: null,
  }
- language: en
  question: Which room would you like, a single, a double, or a suite?
  slot: {type: choice, options: {single: [single], double: [double, queen, king], suite: [suite]}}
  answers: {
    a double please: double, single: single, the suite: suite, just a single it's only me: single,
    we'll take the double: double, um double room: double, a suite it's our anniversary: suite,
    not the suite a double will do: double, i'll go with the single thanks: single, the last one: suite,
    one with a queen bed: double, what's the price difference: null, do you have parking: null,
  }
- language: en
  question: Is your breathing better, the same, or worse than yesterday?
  slot:
    type: choice
    options: {better: [better, improved, easier], same: [same, no change, unchanged], worse: [worse, harder]}
  answers: {
    better: better, about the same: same, a bit worse: worse, much better thank you: better, no change: same,
    it's worse i'm afraid: worse, same as yesterday really: same, no better no worse: same,
    it's improved a lot: better, not as good as yesterday: worse, a little easier today: better,
    hard to say: null, pardon: null,
  }

- language: en
  question: What day would you like to come in?
  slot: {type: date}
  answers: {
    tomorrow: '2026-03-11', friday please: '2026-03-13', march 18th: '2026-03-18',
    this thursday: '2026-03-12',
    the twentieth: '2026-03-20', next monday: '2026-03-16', the day after tomorrow: '2026-03-12',
    um the second of april: '2026-04-02', wednesday next week: '2026-03-18', today if you can: '2026-03-10',
    i'm working friday so saturday: '2026-03-14', tuesday the 24th: '2026-03-24',
    sometime next week: null, let me check my calendar: null,
  }
- language: en
  question: What date will you be checking in?
  slot: {type: date}
  answers: {
    march twenty first: '2026-03-21', april 10: '2026-04-10', this saturday: '2026-03-14',
    on the 27th: '2026-03-27', we arrive on may 3rd: '2026-05-03', tomorrow night: '2026-03-11',
    a week from today: '2026-03-17', the 15th of next month: '2026-04-15', uh sunday: '2026-03-15',
    friday the thirteenth for two nights: '2026-03-13', june first: '2026-06-01',
    the 19th or the 20th depending on flights: null, we haven't decided: null,
  }
- language: en
  question: What time should the driver pick you up?
  slot: {type: time}
  answers: {
    9 am: '09:00', two thirty pm: '14:30', ten in the morning: '10:00', noon: '12:00', "3:15 p.m.": '15:15',
    half past eight in the morning: '08:30', about four in the afternoon: '16:00', 6 pm please: '18:00',
    quarter to seven in the evening: '18:45', um eleven forty five a m: '11:45',
    seven o'clock tonight: '19:00', 1 pm actually make it 2 pm: '14:00', sometime after lunch: null,
    how long does the drive take: null,
  }
