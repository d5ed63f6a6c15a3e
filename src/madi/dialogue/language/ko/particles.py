"""Choosing between the two forms of a particle, by the sound that comes before it."""

import re
import unicodedata

_DIGIT_NAMES = "영일이삼사오육칠팔구"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")


def _final(syllable: str) -> str:
    return _FINALS[(ord(syllable) - ord("가")) % len(_FINALS)]


def _closing_sound(word: str) -> str:
    word = re.sub(r"\W", "", unicodedata.normalize("NFKC", word[-40:]))
    if not word:
        return ""
    if "가" <= word[-1] <= "힣":
        return _final(word[-1])
    if word[-1].isdecimal():  # 십, 백, 천 and 만 are closed, as 영 is
        return _final(_DIGIT_NAMES[int(word[-1])])
    if word[-1].isupper():  # spelled out: 엘, 알, 엠, 엔
        return {"L": "ㄹ", "R": "ㄹ", "M": "ㅁ", "N": "ㄴ"}.get(word[-1], "")
    if word.endswith(("l", "le")):
        return "ㄹ"
    return "ㅇ" if word.endswith(("m", "n", "ng", "ck", "p")) else ""


def particle(word: str, after_consonant: str, after_vowel: str) -> str:
    sound = _closing_sound(word)
    if sound == "ㄹ" and after_consonant.startswith("으로"):
        return after_vowel
    return after_consonant if sound else after_vowel
