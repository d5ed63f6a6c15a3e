"""Yes and no in Korean, which are mostly said by echoing the question's verb."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from madi.dialogue.language.grammar import Mention, Question
from madi.dialogue.language.ko.asked import Asked, parse
from madi.dialogue.language.ko.clauses import Words, before, clause_at, is_negated, is_statement, within
from madi.dialogue.language.ko.interjections import HINT, INTERJECTION, NO, VERB, interjections
from madi.dialogue.language.ko.phrases import found
from madi.dialogue.language.ko.vocabulary import PHRASES
from madi.dialogue.language.ko.words import Mood, Word


def yes_no(text: str, question: Question) -> tuple[Mention, ...]:
    return _yes_no(text, question.wording, tuple(question.cues), question.asked)


@lru_cache(maxsize=2048)  # a choice's options are read as a yes or no too, for every message
def _yes_no(text: str, wording: str, cues: tuple[str, ...], is_asked: bool) -> tuple[Mention, ...]:
    ask, said = parse(wording, cues), within(text)
    reply = _Reply(text, ask)
    mentions = [*reply.statements(), *(reply.responses() if is_asked else ())]
    # An offer is not accepted by 아니요 다른 날로 해 주세요, nor by 네 다섯 시로 해 주세요 if it named three.
    is_detailed = _figures(ask.words) or "대로" in ask.wording
    is_changed = said.have("refusing") or (is_detailed and not all(map(ask.names, _figures(said))))
    return tuple(each for each in mentions if not (ask.offer and is_changed and each.value))


def _figures(said: Words) -> Words:
    return said.where(lambda word: word.tag == "NR" or re.match(r"\d|.요일", word.lemma))


def _whole(verb: Word, value: bool | None, strength: int) -> Mention:
    """The verb with its negations, but without a "but", which belongs between two clauses."""
    end = max(verb.stem_end, verb.end - 2) if verb.ends("contrasting") else verb.end
    return Mention(min([verb.start, *(at for at, _ in verb.negations)]), end, value, strength)


@dataclass(frozen=True)
class _Reply:
    text: str
    ask: Asked

    def statements(self) -> Iterator[Mention]:
        """What answers the question whenever it is said."""
        ask = self.ask
        for verb in within(self.text).where(ask.is_echo):
            if mention := self._echo(verb):
                is_weak = verb.among("light") or mention.strength < VERB or verb.mood != "stated"
                if mention.value is None or not is_weak or self._stands_alone(mention):
                    yield mention
        yield from self._phrases(ask.topic.agree, not ask.negative, is_weak=False)
        yield from self._phrases(ask.topic.deny, ask.negative, VERB if ask.past else HINT, is_weak=False)
        if ask.past:
            yield from self._phrases(PHRASES["lapse"], ask.negative, VERB)
            yield from self._phrases(PHRASES["not_yet"], ask.negative)

    def responses(self) -> Iterator[Mention]:
        """What answers only the question just asked."""
        ask = self.ask
        yield from interjections(self.text, ask)
        yield from self._phrases(PHRASES["correct"], True, INTERJECTION)
        yield from self._phrases(PHRASES["incorrect"], False, INTERJECTION)
        yield from self._phrases(PHRASES["hardly"], ask.negative)
        if ask.ailment:
            yield from self._phrases(PHRASES["fine"], ask.negative)
        if ask.offer or ask.words.have("맞"):
            yield from self._phrases(PHRASES["accepting"], True)
            yield from self._phrases(PHRASES["declining"], False)
            yield from filter(self._stands_alone, self._polite_replies())
            return
        for mention in self._phrases(PHRASES["somewhat"], not ask.negative):
            others = within(self.text).outside([mention]).but("이")
            if not (others.nouns or others.verbs):
                yield mention

    def _echo(self, verb: Word) -> Mention | None:
        ask, text, value = self.ask, self.text, verb.negated == self.ask.negative
        lead = before(text, verb.start).where(lambda word: word.tag != "IC" and not ask.names(word))
        if (lead.have("asking") and not lead.end("도")) or self._is_never_mind(verb):
            return None  # 왜 안 먹어 denies nothing
        if verb.mood in ("asked", "reported") and not (ask.offer and verb.ends("라", "라고")):
            return None if verb.negated and verb.mood == "reported" else _whole(verb, None, VERB)
        if "잘못" in text[max(0, verb.start - 3) : verb.start]:  # "not well", or "wrongly"
            return _whole(verb, ask.negative if ask.words.have("잘") else None, VERB)
        if ask.offer:
            return _whole(verb, value, VERB) if self._settles_offer(verb) else None
        if verb.mood == "planned":  # 먹을 거야 is a no to 드셨어요?, but a wish or 먹어도 돼 is none
            is_wish = {"싶", "있"} & set(verb.auxiliaries) or "도 " in text[verb.start : verb.end]
            is_no = not (is_wish or verb.ends("어야")) and (ask.past or verb.negated)
            return _whole(verb, ask.negative, HINT) if is_no else None
        if not is_statement(text, verb):
            return None
        # 먹어요 tells of a habit, and does not outweigh an 아니. 있었는데 may be over.
        is_habit = ask.past and not (verb.past or verb.negations or verb.auxiliaries or verb.ends("고"))
        is_over = verb.past and verb.end == len(text) and (verb.ends("contrasting") or "웠었" in text)
        if is_over and not (ask.past or verb.negated or " 적" in ask.wording):
            return _whole(verb, None, VERB)
        return _whole(verb, value, INTERJECTION if is_habit else VERB)

    def _settles_offer(self, verb: Word) -> bool:
        if verb.ends("면"):  # 오시면 고맙지요
            return bool(found(PHRASES["welcome"], self.text[verb.end :]))
        if verb.lemma == "하" and (verb.past or {"보", "있"} & set(verb.auxiliaries)):  # 해 보세요
            return False
        return verb.mood in ("planned", "requested") or is_statement(self.text, verb)

    def _polite_replies(self) -> Iterator[Mention]:
        """괜찮아 turns down an offer, but grants leave. 그러지 마 and 안 줘도 돼 refuse either."""
        refuses = not NO.isdisjoint(re.findall(r"\w+", self.text))
        asks_leave = self.ask.words.have("가능하", "괜찮") or "되" in self.ask.verbs
        for verb in within(self.text).verbs:
            if verb.negated and verb.among("그러", "주", "하", "오") and {"말", "되"} & set(verb.auxiliaries):
                yield _whole(verb, False, HINT)
            elif self._is_never_mind(verb) or (verb.lemma == "괜찮" and (refuses or not asks_leave)):
                yield _whole(verb, False if refuses else None, INTERJECTION)
            elif verb.among("괜찮", "되") and asks_leave and verb.mood == "stated":
                yield _whole(verb, not verb.negated, HINT)

    def _is_never_mind(self, verb: Word) -> bool:
        return verb.lemma == "되" and verb.past and not (self.ask.past or verb.negations or verb.auxiliaries)

    def _phrases(
        self, phrases: Iterable[str], value: bool, strength: int = HINT, *, is_weak: bool = True
    ) -> Iterator[Mention]:
        ask, text = self.ask, self.text
        moods: list[Mood] = ["planned", "requested"] if ask.offer or not is_weak else []
        said = (each for each in phrases if found([each], text) and not found([each], ask.wording))
        for start, end in found(said, text):
            last, is_denied = within(text, start, end).last, is_negated(text, start, end)
            # 안 잊었어 is a yes, but 싫지는 않아 is none. 아 맞다 is someone remembering.
            if (is_denied and ask.offer and not value) or text.endswith("아 ", 0, start):
                continue
            mention = Mention(start, end, value != is_denied, min(strength, HINT) if is_denied else strength)
            is_said = last.moods("stated", *moods) and not last.end("어도")
            if is_said and (not is_weak or self._stands_alone(mention)):
                yield mention

    def _stands_alone(self, mention: Mention) -> bool:
        """A weak sign, such as 했어 or 아직, answers only if nothing else is spoken of up to there."""
        ask, text = self.ask, self.text
        start, end = clause_at(text, mention.start)
        clause, earlier = within(text, start, end), within(text, 0, start)
        others = clause.outside([mention]).but("그러", "그렇").where(lambda word: not word.ends("게"))
        if any(map(ask.names, within(text, 0, end).nouns.but("background"))):  # the subject is named
            return not ask.unknown(others.verbs)
        if ask.unknown(others) or others.end("면") or "?" in text[start:end]:
            return False
        is_cause = clause.last.end("어서") and clause[-1].negated  # 안 돼서 추워
        if clause.last.end("linking", "contrasting", "어도") and ask.unknown(within(text, end)):
            return is_cause
        # People give a reason for a no or an ailment, but seldom for a yes.
        is_explained = earlier.last.end("linking") or any("가지" in verb.auxiliaries for verb in earlier.last)
        if is_explained and (ask.ailment or not mention.value or clause.have("잘")):
            return True
        is_contrast = earlier.last.end("contrasting") and clause.nouns.end("ㄴ")
        return is_contrast or not ask.unknown(earlier.but("courteous", "그렇", "되"))
