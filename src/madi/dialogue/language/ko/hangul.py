"""Syllables, and as much conjugation as it takes to know a verb again in another form."""

import re
from dataclasses import dataclass

_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_CONTRACTED = {"ㅣ": "ㅕ", "ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅚ": "ㅙ"}
_EXPANDED = {"ㅕ": "ㅣ", "ㅘ": "ㅗ", "ㅝ": "ㅜ", "ㅙ": "ㅚ", "ㅏ": "ㅡ", "ㅓ": "ㅡ"}
_SAME_MEANING = {
    "드시": ("먹", "마시", "복용하"),
    "잡수시": ("먹",),
    "복용하": ("먹",),
    "주무시": ("자",),
    "계시": ("있",),
    "일어나": ("깨",),
    "사시": ("살",),
    "편찮": ("아프",),
    "다녀오": ("가", "갔다오", "나가"),
    "편하": ("편안하",),
    "가시": ("다녀오", "다니", "나가"),
    "그러": ("그렇",),
    "그래": ("그렇",),
}


def is_syllable(letter: str) -> bool:
    return "가" <= letter <= "힣"


def final(word: str) -> str:
    """The consonant that closes the last syllable, if any."""
    return _FINALS[(ord(word[-1]) - ord("가")) % 28] if is_syllable(word[-1:]) else ""


def _vowel(word: str) -> str:
    return _VOWELS[(ord(word[-1]) - ord("가")) // 28 % 21] if is_syllable(word[-1:]) else ""


def _respell(word: str, *, vowel: str = "", closing: str = "") -> str:
    if not is_syllable(word[-1:]):
        return word
    initial = (ord(word[-1]) - ord("가")) // (21 * 28)
    code = (initial * 21 + _VOWELS.index(vowel or _vowel(word))) * 28 + _FINALS.index(closing)
    return word[:-1] + chr(ord("가") + code)


CLOSED_BY_SS = "".join(chr(code) for code in range(ord("갔"), ord("힣"), 28) if chr(code) not in "있겠")
"""Every syllable that marks the past tense."""


def _infinitives(root: str) -> set[str]:
    """The form before 요: 먹어, 아파, 외로워."""
    if root.endswith("하"):
        return {root[:-1] + "해", root + "여", root[:-1] + "혀"}
    if final(root):
        irregular = {_respell(root) + "워"} if final(root) == "ㅂ" else set()
        return {root + "아", root + "어"} | irregular
    if _vowel(root) == "ㅡ":
        stem = _respell(root[:-1], closing="ㄹ") + "르" if root[1:].endswith("르") else root
        return {_respell(stem, vowel="ㅏ"), _respell(stem, vowel="ㅓ")}
    if _vowel(root) in _CONTRACTED:
        return {_respell(root, vowel=_CONTRACTED[_vowel(root)]), root + "어"}
    return {root, root + "어"}


def _roots_of_infinitive(word: str) -> set[str]:
    if len(word) > 1 and word[-1] in "아어":
        return {word[:-1]}
    if word.endswith("해"):
        return {word[:-1] + "하"}
    if word.endswith(("라", "러")) and final(word[:-1]) == "ㄹ":
        return {_respell(word[:-1]) + "르"}
    expanded = _respell(word, vowel=_EXPANDED.get(_vowel(word), ""))
    return {word, expanded} if _vowel(word) in ("ㅏ", "ㅓ") else {expanded}


def _plain_roots(word: str) -> set[str]:
    if match := re.fullmatch(r"(.+?)(?:겠.*|습니[다까]|나요|[은는]가요|[죠]|지요|네요|을[까래게]요?)", word):
        return {match[1]}
    if match := re.fullmatch(r"(.+)(?:세요|신가요|십니[다까]|실[까래]요|[신실])", word):
        return {match[1] + "시"}
    for closing, ending in (("ㅂ", "니[다까]"), ("ㄹ", "[까래게]요?"), ("ㄴ", "가요")):
        if (match := re.fullmatch(f"(.+){ending}", word)) and final(match[1]) == closing:
            return {_respell(match[1])}
    if (match := re.fullmatch(r"(.+)[다게]", word)) and (len(match[1]) > 1 or final(match[1])):
        return {match[1]}
    stem = word.removesuffix("요")
    if len(word) > 1 and not final(stem) and _vowel(stem) in tuple("ㅏㅓㅐㅕㅘㅝㅙ"):
        return _roots_of_infinitive(stem)
    return set()


def spaced(word: str) -> str:
    """A pattern for the word with or without spaces inside it."""
    return " ?".join(map(re.escape, word))


def _any_of(words: set[str]) -> str:
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(spaced, longest_first))})" if words else "(?!)"


@dataclass(frozen=True)
class Verb:
    """A verb or adjective. One form can come from several roots, so all are kept."""

    roots: frozenset[str]
    past: bool

    @classmethod
    def parse(cls, word: str) -> "Verb | None":
        if past := re.search(f"[{CLOSED_BY_SS}]", word):
            roots = _roots_of_infinitive(_respell(word[: past.end()]))
        else:
            roots = _plain_roots(word)
        for root in list(roots):
            if root not in ("드시", "마시", "쑤시", "계시") and (polite := re.fullmatch("(.+?)으?시", root)):
                roots.add(polite[1])
        for root in list(roots):
            roots.update(_SAME_MEANING.get(root, ()))
            if len(root) > 1 and root.endswith("우"):
                roots.add(_respell(root[:-1], closing="ㅂ"))
            if len(root) > 1 and root.endswith("드"):
                roots.add(_respell(root, closing="ㄹ"))
        return cls(frozenset(roots), bool(past)) if roots else None

    @property
    def root_pattern(self) -> str:
        return _any_of(set(self.roots))

    @property
    def pattern(self) -> str:
        """Matches up to the ending. What is done is not matched by what is only meant to be done."""
        infinitives = {form for root in self.roots for form in _infinitives(root)}
        past = _any_of({_respell(form, closing="ㅆ") for form in infinitives})
        stems = {self._before_vowel(root) for root in self.roots}
        modifiers = {stem + "은" if final(stem) else _respell(stem, closing="ㄴ") for stem in stems}
        if self.past:
            return (
                f"(?:{past}|{self.root_pattern}(?=[지질진][는도를가]? ?[않못]|긴 |기는 |고 ?(?:있|말고))"
                rf"|(?<=\w ){self.root_pattern}(?=고 ?나?왔)"
                rf"|(?<=[은는건] ){self.root_pattern}(?=고 (?:\w+ )?\w*[은는건] (?:아직 )?[안못])"
                rf"|{_any_of(infinitives)}(?=[요유서]?\b)|(?:(?<=[안못])"
                rf"|(?<=[안못] )){self.root_pattern}(?=고)"
                f"|{_any_of(modifiers)}(?= ?[것거건게적]))"
            )
        formal = {_respell(stem, closing="ㅂ") + "니" for stem in stems if not final(stem)}
        return (
            rf"(?:{past}|{_any_of(infinitives)}(?=\b|[요유예서라여잉줘주죽졌져])|{_any_of(formal)}"
            rf"|{_any_of(modifiers)}(?=\b|[데다것거건게디])"
            f"|{_any_of(stems | self.roots)}(?=[지진질고네는다더습소슈죠제구군긴기게니당세신시십야여요]"
            f"|예요|으[니며]))"
        )

    @property
    def future_pattern(self) -> str:
        """먹을, 갈."""
        return _any_of({root + "을" if final(root) else _respell(root, closing="ㄹ") for root in self.roots})

    @property
    def intention_pattern(self) -> str:
        """먹으려고, 먹을 거야, 먹어야지."""
        infinitives = {form for root in self.roots for form in _infinitives(root)}
        return (
            rf"\b(?:{self.root_pattern}(?:으?려|을라)[고구던는]|{self.future_pattern} ?[거게겨껴참]"
            rf"|{_any_of(infinitives)}야(?:[지죠제겠]| ?[돼되하해]))"
        )

    @staticmethod
    def _before_vowel(root: str) -> str:
        if final(root) == "ㅂ":
            return _respell(root) + "우"
        return _respell(root) if final(root) == "ㄹ" else root
