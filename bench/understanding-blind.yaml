# Model-written, model-labelled answers, written without sight of the rules or of any other set.
# No rule is tuned to them. Keep it so: a fault found here is fixed only together with a fresh set,
# and this one then moves into the tests.
# null means "ask again". Now is Tuesday 10 March 2026, 10:00.
- language: ko
  question: 오늘 물은 좀 드셨어요?
  slot: {type: bool, cues: [물]}
  answers: {
    응 마셨어: true, 네 많이 마셨습니다: true, 그라모 마셨지: true, 보리차 끓여서 먹었어: true,
    아까 한 컵 마셨 어요: true, 예에: true, 물이야 수시로 먹지: true, 아니 참 마셨다: true, 먹었당께: true,
    아니 아직: false, 안 마셨는디: false, 오늘은 한 모금도 안 먹었네: false, 깜박 잊었어요: false, 이제 마실라고: false,
    예 아직 안 마셨어요: false, 아니여: false,
    마셨나 어쨌나: null, 뭘 드셨냐고: null, 화분에는 줬어: null,
  }
- language: ko
  question: 오늘 운동은 하셨어요?
  slot: {type: bool, cues: [운동]}
  answers: {
    했지 그럼: true, 예 아침에 하고 왔어요: true, 동네 한 바퀴 돌았어: true, 어 쪼금 했어: true, 했습니더: true,
    하루도 안 거르고 해요: true, 그럼 그럼: true,
    비가 와서 못 했어: false, 아뇨 오늘은 쉬었어요: false, 운동은 무슨: false, 안했슈: false,
    어제는 했는데 오늘은 못 했네: false, 좀 있다 할 거예요: false, 하려다가 말았어: false,
    그것도 운동인가: null, 했다고 해야 되나: null, 잘 안 들려요: null,
  }
- language: ko
  question: 요즘 기침이 나세요?
  slot: {type: bool, cues: [기침]}
  answers: {
    네 좀 나요: true, 밤에 자꾸 나: true, 기침이 심해: true, 응 며칠 됐어: true, 조금씩 해요: true, 나지 그럼: true,
    안 나요: false, 기침은 없어: false, 아니 이제 다 나았어: false, 기침 같은 건 안 해: false, 아니요 괜찮습니다: false,
    나지는 않아: false,
    콧물이 나: null, 나는 것도 같고 아닌 것도 같고: null,
  }
- language: ko
  question: 집이 춥지는 않으세요?
  slot: {type: bool}
  answers: {
    추워요: false, 아이고 추워 죽겠어: false, 좀 춥네: false, 아니 추워: false,
    안 추워: true, 네 안 추워요: true, 아니 따뜻해: true, 춥지는 않아요: true, 하나도 안 춥다: true,
    글쎄올시다: null, 밖에는 춥대: null,
  }
- language: ko
  question: 담당 선생님께 연락해 드릴까요?
  slot: {type: bool}
  answers: {
    예 그래 주세요: true, 응 해 줘: true, 그러면 좋겠네요: true, 연락 좀 해 주이소: true, 그려: true,
    네 부탁드립니다: true,
    아니 됐어: false, 그럴 필요 없어요: false, 하지 마세요 바쁜 사람을: false, 뭐 하러 놔둬: false,
    아니요 안 하셔도 돼요: false,
    선생님이 누군데: null, 생각 좀 해 보고: null, 알아서 해: null,
  }
- language: ko
  question: 집에 같이 사시는 분이 있으세요?
  slot: {type: bool}
  answers: {
    있어요: true, 예 영감이랑 살아: true, 아들 하나 있지: true, 응 있어 할멈: true,
    없어 나 혼자야: false, 혼자 살아요: false, 아무도 없습니다: false, 아니 다 나가 살지: false,
    있었는데 지금은 없어: false,
    그건 왜 물어요: null,
  }
- language: ko
  question: 요즘 입맛은 어떠세요?
  slot: {type: choice, cues: [입맛], options: {good: [좋아요, 잘 먹어요, 맛있어요], fair: [보통이에요, 그저 그래요, 그냥 그래요], poor: [없어요, 안 좋아요, 못 먹어요]}}
  answers: {
    입맛이야 좋지: good, 뭐든 잘 먹어: good, 다 맛있어: good, 너무 좋아서 탈이야: good, 아주 좋습니다: good,
    그냥 그려: fair, 보통이지 뭐: fair, 그저그래요: fair, 뭐 그냥 그렇습니다: fair,
    통 없어: poor, 입맛이 하나도 없네: poor, 좋지 않아요: poor, 잘 못 먹겠어: poor, 전에는 좋았는데 요새는 없어: poor,
    영 안좋아: poor,
    있다가 없다가 해: null, 이가 시려: null, 김치가 쉬었어: null,
  }
- language: ko
  question: 어디가 제일 아프세요?
  slot: {type: choice, options: {knee: [무릎, 다리], back: [허리, 등], head: [머리, 두통], belly: [배, 속]}}
  answers: {
    무릎이 시큰거려: knee, 다리가 제일 아프지: knee, 무르팍: knee, 허리는 괜찮은데 무릎이 아파: knee,
    허리요 허리: back, 등이 결려: back, 무릎보다 허리가 더 아파: back, 머리 아니 허리: back,
    머리가 지끈지끈해: head, 두통이 있어요: head, 속이 쓰려: belly, 배가 살살 아프네: belly,
    온 삭신이 다 쑤셔: null, 허리도 아프고 무릎도 아프고: null, 머리는 안 아파: null, 어깨: null,
  }
- language: ko
  question: 안내는 전화, 문자, 우편 중에 무엇으로 받으시겠어요?
  slot: {type: choice, options: {phone: [전화, 통화], text: [문자, 메시지], mail: [우편, 편지]}}
  answers: {
    전화로 해 줘: phone, 문자는 볼 줄 몰라 전화로 해: phone, 첫째: phone, 통화하는 게 낫지: phone,
    문자로 보내 주세요: text, 메세지로: text, 전화 말고 문자: text, 두번째 걸로: text,
    편지로 부쳐 줘요: mail, 우편이 좋겠어: mail, 맨 뒤에 거: mail,
    아무거나: null, 문자는 하지 마: null, 전화든 문자든: null,
  }
- language: ko
  question: 오늘 기운은 0점에서 10점 중 몇 점쯤이세요?
  slot: {type: int, min: 0, max: 10, cues: [점]}
  answers: {
    육 점: 6, 한 여섯 점 되겠네: 6, 6점이요: 6, 구 점은 되지: 9, 아홉: 9, 사점 정도: 4, 넉 점: 4, 뭐 한 칠 점 줄까: 7,
    오 점 아니다 칠 점: 7, 열에 일곱: 7,
    오늘은 영 기운이 없어 이 점: 2, 음 오: 5, 딱 중간 오 점: 5, 십 점 만점이야: 10,
    아침엔 팔 점이었는데 지금은 삼 점: 3, 여덟이요: 8,
    칠팔 점: null, 기운이 영 없어: null, 오 점이나 육 점: null, 점수를 어떻게 매겨: null, 이십 점: null,
  }
- language: ko
  question: 하루에 담배는 몇 개비 피우세요?
  slot: {type: int, min: 0, max: 60, options: {"0": [안 피워요, 끊었어요]}}
  answers: {
    열 개비: 10, 한 열 대 피우지: 10, 다섯 개 정도: 5, 하루에 다섯 가치: 5, 스무 개비요: 20, 열 두 개비: 12,
    세 대밖에 안 피워: 3, 전에는 스무 개 피웠는데 지금은 세 개: 3,
    안 펴: 0, 진작 끊었지: 0, 십 년 전에 끊었어: 0, 담배는 안 피웁니다: 0,
    대여섯 개비: null, 대중없어: null, 끊어야 되는데: null,
  }
- language: ko
  question: 아침에 잰 혈당이 얼마였어요?
  slot: {type: int, min: 40, max: 500}
  answers: {
    백이십: 120, 백 이십 나왔어: 120, 120이요: 120, 백삼십오였어요: 135, 일곱 시에 쟀는데 백삼십오: 135, 구십팔: 98,
    아흔여덟: 98, 이백십이나 나왔네: 210, 백오 아니 백팔: 108,
    백 얼마였는데: null, 오늘은 안 쟀어: null, 이백은 안 넘었어: null,
  }
- language: ko
  question: 어젯밤에 몇 시간 주무셨어요?
  slot: {type: number, min: 0, max: 24}
  answers: {
    여섯 시간: 6, 한 여섯시간 잤나 봐: 6, 다섯 시간 반: 5.5, 네 시간밖에 못 잤어: 4, 8시간 푹 잤어요: 8,
    일곱 시간쯤 될 거야: 7,
    열 시에 잤어: null, 네댓 시간: null,
  }
- language: ko
  question: 병원 예약은 며칠로 해 드릴까요?
  slot: {type: date}
  answers: {
    오늘 당장: "2026-03-10", 내일로 해 줘: "2026-03-11", 수요일이요: "2026-03-11", 이틀 뒤: "2026-03-12",
    내일 말고 모레: "2026-03-12", 이번 토요일: "2026-03-14", 십사 일: "2026-03-14", 돌아오는 토요일에: "2026-03-14",
    다음주 목요일: "2026-03-19", 삼월 십구일로: "2026-03-19", 이십오 일 날 해 줘요: "2026-03-25",
    3월 25일: "2026-03-25", 사월 십 일: "2026-04-10", 내달 십일: "2026-04-10", 목요일 아니 금요일: "2026-03-13",
    목요일은 장날이라 안 되고 금요일: "2026-03-13", 이 주 뒤에: "2026-03-24",
    날 풀리면: null, 주말에: null, 금요일만 빼고: null, 내일이나 모레: null, 아들 오는 날: null,
  }
- language: ko
  question: 보통 몇 시에 약을 드세요?
  slot: {type: time}
  answers: {
    아침 여덟 시: "08:00", 아침 먹고 여덟시에: "08:00", 오전 8시요: "08:00", 새벽 여섯 시 반: "06:30",
    밤 아홉 시에 먹어: "21:00", 저녁 아홉시 뉴스 할 때: "21:00", 오후 한 시쯤: "13:00",
    아침 일곱 시 사십 분: "07:40", 저녁 여섯 시 아니 여섯 시 반: "18:30", 낮 열두 시 반에: "12:30", 이십이 시: "22:00",
    밥 먹고 나서: null, 아침 일곱 시나 여덟 시: null, 그때그때 달라: null,
  }
- language: ko
  question: 호박죽, 소고기 미역국, 된장찌개가 있어요. 무엇으로 드릴까요?
  slot: {type: text}
  items: [{value: pumpkin, label: 호박죽}, {value: seaweed, label: 소고기 미역국}, {value: stew, label: 된장찌개}]
  answers: {
    호박죽 줘: pumpkin, 호박 죽이요: pumpkin, 첫 번째: pumpkin, 미역국으로: seaweed, 이 번: seaweed,
    죽은 질렸고 미역국: seaweed, 된장 찌개 먹을래: stew, 된장: stew, 세 번째 거: stew,
    김치찌개: null, 호박죽은 싫은데: null, 주는 대로 먹지: null,
  }
- language: ko
  question: 오전 9시, 오전 11시 30분, 오후 3시 중에 언제 오시겠어요?
  slot: {type: time}
  items: [{value: "09:00", label: 오전 9시}, {value: "11:30", label: 오전 11시 30분}, {value: "15:00", label: 오후 3시}]
  answers: {
    아홉 시에 갈게요: "09:00", 제일 이른 시간: "09:00", 열한 시 반: "11:30", 아홉 시는 너무 이르고 열한시 반: "11:30",
    오후로 해 주세요: "15:00", 세시: "15:00", 마지막 시간: "15:00",
    오전에: null, 다섯 시: null,
  }
- language: en
  question: Have you had your lunch today?
  slot: {type: bool, cues: [lunch]}
  answers: {
    yes love: true, I have thanks: true, just finished it: true, oh aye: true, I had a sandwich: true,
    yep had it at twelve: true, not yet oh no I have: true, I certainly have: true,
    not yet no: false, I haven't got round to it: false, no I wasn't hungry: false, I skipped it: false,
    I'm going to in a minute: false, nope: false,
    is it lunchtime already: null, I had breakfast: null, I'm not sure I have: null, pardon: null,
  }
- language: en
  question: Are you feeling short of breath?
  slot: {type: bool}
  answers: {
    a little bit yes: true, I am rather: true, yeah when I climb the stairs: true, very much so: true,
    not really: false, no I'm fine: false, not in the slightest: false, I was but not any more: false,
    can't say I am: false,
    my sister is: null, I don't know really: null,
  }
- language: en
  question: Don't you have anyone to help you?
  slot: {type: bool}
  answers: {
    I do my daughter comes: true, yes I have a carer: true, no I don't: false, nobody: false, no not a soul: false,
    help with what: null,
  }
- language: en
  question: Shall I send a reminder the day before?
  slot: {type: bool}
  answers: {
    please do: true, that would be kind: true, yes you'd better: true, alright then: true, okay: true,
    if you would: true,
    no need: false, don't bother: false, no thank you I'll remember: false, a what: null, let me ask my son: null,
    it depends: null,
  }
- language: en
  question: Shall we deliver it, post it, or will you collect it?
  slot: {type: choice, options: {deliver: [deliver, delivery, bring it], post: [post, mail], collect: [collect, pick up]}}
  answers: {
    have it delivered please: deliver, could you bring it round: deliver, the first: deliver,
    I can't collect it so delivery: deliver,
    pop it in the post: post, by mail: post, deliver it no actually post it: post, second option: post,
    I'll pick it up: collect, I'll be collecting it: collect, don't post it I'll collect: collect,
    whichever is cheapest: null, not by post: null, post or delivery I don't mind: null,
  }
- language: en
  question: How many cups of water did you drink today?
  slot: {type: int, min: 0, max: 30, options: {"0": [none]}}
  answers: {
    four cups: 4, er about four I think: 4, just the two: 2, only 2: 2, none so far: 0, five no six: 6, half a dozen: 6,
    one: 1, I usually have five but today three: 3, twelve: 12,
    three or four: null, a few: null, not as many as six: null, I had some at eight: null,
  }
- language: en
  question: What was your temperature?
  slot: {type: number, min: 34, max: 43}
  answers: {
    thirty seven point four: 37.4, 37.4 degrees: 37.4, thirty-eight: 38, it said 38 this morning: 38,
    thirty six and a half: 36.5, thirty six eight: 36.8,
    normal: null, just over thirty seven: null, ninety eight point six: null,
  }
- language: en
  question: When should the nurse visit?
  slot: {type: date}
  answers: {
    today please: "2026-03-10", Thursday would be best: "2026-03-12", in two days: "2026-03-12",
    this coming Saturday: "2026-03-14", Friday no make it Saturday: "2026-03-14", a week from today: "2026-03-17",
    the twenty third: "2026-03-23", Monday the 23rd: "2026-03-23", March twenty-third: "2026-03-23",
    next week on Thursday: "2026-03-19", April the sixth: "2026-04-06", not today but tomorrow: "2026-03-11",
    Thursday's no good how about Friday: "2026-03-13",
    whenever she likes: null, at the weekend: null, not Monday: null, the twelfth or thirteenth: null,
  }
- language: en
  question: What time do you usually get up?
  slot: {type: time}
  answers: {
    seven in the morning: "07:00", 7 am sharp: "07:00", six thirty am: "06:30",
    about half past six in the morning: "06:30", quarter past eight a m: "08:15", twenty to six in the morning: "05:40",
    noon: "12:00", "7:45 am": "07:45",
    when it gets light: null, between six and seven: null,
  }
- language: en
  question: There is 8:30 am, 1:00 pm or 4:30 pm. Which suits you?
  slot: {type: time}
  items: [{value: "08:30", label: "8:30 am"}, {value: "13:00", label: "1:00 pm"}, {value: "16:30", label: "4:30 pm"}]
  answers: {
    eight thirty: "08:30", the morning one: "08:30", one o'clock please: "13:00", the one in the middle: "13:00",
    half past four: "16:30", the latest one: "16:30", not the first one the last one: "16:30",
    in the afternoon: null, none of those: null,
  }
