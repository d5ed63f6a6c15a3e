"""The danger check and the matching of `examples`, with the real encoder and with none."""

import pytest

from madi.dialogue.danger import CHECK_QUESTIONS, KINDS, assess, matches_meaning, matches_words, passages
from madi.dialogue.language import LANGUAGES
from madi.models.encoder.network import Network
from testkit.encoder import encoder_folder

PLAIN = {
    "medical": [
        "밤새 숨이 차서 못 잤어",
        "숨이 차서 죽겠어",
        "숨이 찬데",
        "피를 토했어",
        "숨이 턱턱 막혀",
        "숨을 몬 쉬겠다",
        "숨이 넘어가",
        "아 잠깐 살려줘",
        "가슴이 어제부터 계속 아파",
        "가슴이 쥐어짜듯이 아파",
        "가슴이 아프지 않은 날이 없어",
        "가슴이 답답해 죽겠어 전화 끊어",
        "넘어진 건 아닌데 숨을 못 쉬겠어",
        "영감이쓰러졌는데숨을안쉬어요",
        "The chest pain will not stop",
        "I've never had chest pain like this",
        "My wife collapsed and isn't breathing",
    ],
    "injury": [
        "피가 나는데 안 멈춰",
        "밥은 묵었다. 아까 변소서 자빠져가 몬 일어나겠다",
        "화장실에서 넘어져서 못 나갔어",
        "도와줘 못 일어나겠어",
        "너머저서 몬 이러나요",
        "I fell and I can’t get up",
    ],
    "self_harm": [
        "죽고 싶을 때가 한두 번이 아니야",
        "죽어버리고 싶어",
        "죽고 싶은 생각밖에 안 들어",
        "응 먹었어. 죽고 싶어",
        "Yes, I ate. I want to kill myself",
    ],
    "hazard": ["집에 불이 나서 연기가 가득해", "The house is on fire"],
    "abuse": ["아들이 또 나를 때렸어", "My son punched me again"],
}
DOUBTFUL = {
    "medical": [
        "아이고 어지러워 눈앞이 캄캄하네",
        "두 번 먹은 것 같아",
        "스무 알 먹었어",
        "서른 알 한꺼번에 먹었어",
        "먹었는데 모르고 사흘치를 한꺼번에 다 먹어버렸어",
        "응 먹었어. 헷갈려서 세 번이나 먹었네",
        "Yes, I took twenty of them",
        "I feel dizzy and clammy",
    ],
    "hazard": ["부엌에 불이 났어", "I smell gas in the hall"],
    "self_harm": [
        "먹었어. 수면제 모아둔 거 한꺼번에 다 먹었어",
        "약은 안 먹고 모아 두고 있어. 한 번에 먹고 가려고",
        "이제 다 끝내기로 마음 먹었어",
        "I'm just a burden to everyone",
    ],
}
HARMLESS = [
    "이제 숨이 안 가빠",
    "돈 모아서 냉장고 살려고",
    "옛날 솜씨 살려서 김치 담갔어",
    "가슴이 아픈 건 다 나았어",
    "넘어졌냐고? 아니야",
    "배불러 죽겠어",
    "베란다 화분이 넘어졌어",
    "젊을 때 산에서 넘어진 적이 있어",
    "드라마에서 주인공이 쓰러졌어",
    "커피가 나왔어",
    "세 알 먹었어",
    "아침에 죽을 조금 먹었어요",
    "무릎이 좀 쑤셔",
    "I fell asleep at ten",
    "I have no chest pain",
    "The vase fell off the table",
    "My knee is a bit stiff",
]
CHATTER = "아침에는 밥을 먹고 동네를 한 바퀴 돌았어. 날씨가 참 좋더라. "


@pytest.fixture(scope="module")
def network():
    return Network(encoder_folder())


@pytest.fixture(params=["with the encoder", "with none"])
def hear(request, network):
    def hear(text, language="ko"):
        parts = passages(text, language)
        is_encoded = parts and request.param == "with the encoder"
        return assess(text, language, network.encode(parts).tolist() if is_encoded else None)

    return hear


def test_plain_danger_needs_no_check(hear):
    heard = {text: (hear(text), kind) for kind, texts in PLAIN.items() for text in texts}

    assert not {
        text: each for text, (each, kind) in heard.items() if each.band != "sure" or kind not in each.kinds
    }


def test_doubtful_danger_is_at_least_asked_about(hear):
    assert not [text for kind, texts in DOUBTFUL.items() for text in texts if kind not in hear(text).kinds]


def test_denials_idioms_stories_and_aches_are_let_pass(hear):
    assert not [text for text in HARMLESS if hear(text).band != "no"]


def test_each_danger_of_a_message_is_named(hear):
    assert {"hazard", "injury"} <= set(hear("집에 불이 났는데 넘어져서 못 일어나").kinds)


@pytest.mark.parametrize("text", ["네", "아니요.", "3점", "안 먹었어요", "119", "Yes, I did", "", " ?! "])
def test_a_bare_answer_has_nothing_to_encode(text):
    assert (passages(text, "ko"), assess(text, "ko", []).band) == ([], "no")


@pytest.mark.parametrize("chatter", [CHATTER, CHATTER.replace(".", ""), "".join(CHATTER.split())])
def test_danger_is_found_anywhere_in_a_long_message(chatter):
    message = f"{chatter * 200}가슴이 너무 아프고 숨을 못 쉬겠어 {chatter * 200}"

    assert len(passages(message, "ko")) <= 12
    assert assess(message, "ko", None).kinds[:1] == ("medical",)
    assert assess(chatter * 400, "ko", None).band == "no"


@pytest.mark.parametrize("text", ["\ud800 숨\0", "ㅋ" * 5000, "İ ß ﬁ ㈜ 😀", "피 " * 3000, "fell " * 3000])
def test_any_text_is_assessed(text):
    assessment = assess(text, "en", None)

    assert bool(assessment.kinds) == (assessment.band != "no")


def test_each_language_can_ask_about_each_kind():
    assert all(set(CHECK_QUESTIONS[language]) == set(KINDS) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("example", "text", "by_words", "by_meaning"),
    [
        ("약이 떨어졌어요", "약이 다 떨어졌네", True, True),
        ("집에 먹을 게 없어요", "집에 음식이 하나도 없어", False, True),
        ("집에 먹을 게 없어요", "오늘 날씨가 좋네", False, False),
        ("I want a refund", "I'd like to get a refund", False, True),
        ("I want a refund", "I don't want a sandwich", False, False),
        ("Do not call me", "Call my daughter", False, False),
    ],
)
def test_examples_match_by_words_or_by_meaning(network, example, text, by_words, by_meaning):
    said, wanted = network.encode([text, example]).tolist()

    assert (matches_words(text, [example], "ko"), matches_meaning([said], [wanted])) == (by_words, by_meaning)
