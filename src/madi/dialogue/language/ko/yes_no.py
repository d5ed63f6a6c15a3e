"""Yes and no in Korean, which are mostly said by echoing the question's verb."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from madi.dialogue.language.grammar import Mention, Question
from madi.dialogue.language.ko.asked import Asked, asked
from madi.dialogue.language.ko.clauses import Words, before, clause_at, is_negated, is_statement, within
from madi.dialogue.language.ko.phrases import found
from madi.dialogue.language.ko.vocabulary import PHRASES, WORDS
from madi.dialogue.language.ko.words import Word

_INTERJECTION, _HINT, _VERB = range(3)
_NO = WORDS["disagreeing"] | WORDS["refusing"]


def yes_no(text: str, question: Question) -> Iterator[Mention]:
    ask = asked(question)
    figures = (
        word for word in within(text) if word.tag == "NR" or word.lemma[0].isdigit() or "요일" in word.lemma
    )
    asks_for_another = ask.offer and not all(map(ask.names, figures))  # 네, 다섯 시로 해 주세요
    return (each for each in _mentions(text, question, ask) if not (each.value and asks_for_another))


def _mentions(text: str, question: Question, ask: Asked) -> Iterator[Mention]:
    reply, holds, fails = _Reply(text, ask), not ask.negative, ask.negative
    yield from reply.echoes()
    yield from reply.phrases(ask.topic.agree, holds, is_weak=False)
    yield from reply.phrases(ask.topic.deny, fails, _VERB if ask.past else _HINT, is_weak=False)
    if ask.past:
        yield from reply.phrases(PHRASES["lapse"], fails, _VERB)
        yield from reply.phrases(PHRASES["not_yet"], fails)
    if not question.asked:
        return
    if ask.ailment:
        yield from reply.phrases(PHRASES["fine"], fails)
    if ask.offer or ask.words.have("맞"):
        yield from reply.to_offer()
    yield from reply.phrases(PHRASES["hardly"], fails)
    if not ask.offer:
        bare = (each for each in reply.phrases(PHRASES["somewhat"], holds) if reply.says_only(each))
        yield from bare
    yield from reply.phrases(PHRASES["correct"], True, _INTERJECTION)
    yield from reply.phrases(PHRASES["incorrect"], False, _INTERJECTION)
    yield from reply.interjections()


def _whole(verb: Word, value: bool | None, strength: int) -> Mention:
    """The verb with its negations, but without a "but", which belongs between two clauses."""
    end = max(verb.stem_end, verb.end - 2) if verb.ends("contrasting") else verb.end
    return Mention(min([verb.start, *(at for at, _ in verb.negations)]), end, value, strength)


@dataclass(frozen=True)
class _Reply:
    text: str
    ask: Asked

    def echoes(self) -> Iterator[Mention]:
        for verb in within(self.text).verbs:
            if verb.lemma in self.ask.verbs and (mention := self._echo(verb)):
                is_weak = verb.among("light") or mention.strength < _VERB or verb.mood != "stated"
                if mention.value is None or not is_weak or self._stands_alone(mention):
                    yield mention

    def _echo(self, verb: Word) -> Mention | None:
        ask, value = self.ask, verb.negated == self.ask.negative
        asking = (word for word in before(self.text, verb.start) if word.among("asking") and word.tag != "IC")
        if any(not (ask.names(word) or word.ends("도")) for word in asking) or self._is_never_mind(verb):
            return None  # 왜 안 먹어 denies nothing
        if verb.mood in ("asked", "reported") and not (ask.offer and verb.ends("라", "라고")):
            return _whole(verb, None, _VERB)
        if "잘못" in self.text[max(0, verb.start - 3) : verb.start]:  # "not well", or "wrongly"
            return _whole(verb, ask.negative if ask.words.have("잘") else None, _VERB)
        if ask.offer:
            is_welcome = verb.ends("면") and found(
                PHRASES["welcome"], self.text[verb.end :]
            )  # 오시면 고맙지요
            is_meant = is_welcome or verb.mood in ("planned", "requested") or is_statement(self.text, verb)
            return _whole(verb, value, _VERB) if is_meant else None
        if verb.mood == "planned":  # 먹을 거야 is a no to 드셨어요?, but a wish or 먹어도 돼 is none
            is_wish = "싶" in verb.auxiliaries or "도 " in self.text[verb.start : verb.end]
            is_no = not (is_wish or verb.ends("어야")) and (ask.past or verb.negated)
            return _whole(verb, ask.negative, _HINT) if is_no else None
        if not is_statement(self.text, verb):
            return None
        if ask.past and not (verb.past or verb.negations or verb.auxiliaries or verb.ends("고")):
            return _whole(
                verb, value, _INTERJECTION
            )  # 먹어요 tells of a habit, and does not outweigh an 아니
        is_over = (
            verb.past and verb.end == len(self.text) and (verb.ends("contrasting") or "웠었" in self.text)
        )
        is_unsure = is_over and not (ask.past or verb.negated or " 적" in ask.wording)  # 있었는데
        return _whole(verb, None if is_unsure else value, _VERB)

    def _is_never_mind(self, verb: Word) -> bool:
        return verb.lemma == "되" and verb.past and not (self.ask.past or verb.negations or verb.auxiliaries)

    def _stands_alone(self, mention: Mention) -> bool:
        """A weak sign, such as 했어 or 아직, answers only if nothing else is spoken of up to there."""
        text, ask = self.text, self.ask
        start, end = clause_at(text, mention.start)
        clause, earlier = within(text, start, end), within(text, 0, start)
        others = clause.outside([(mention.start, mention.end)]).but("그러", "그렇")
        others = Words(word for word in others if not word.ends("게"))
        if any(ask.names(noun) for noun in within(text, 0, end).nouns.but("background")):
            return not ask.unknown(others.verbs)
        if ask.unknown(others) or "?" in text[start:end]:
            return False
        leads_on = clause[-1].ends("linking", "contrasting", "어도") and ask.unknown(within(text, end))
        is_reason = earlier and (earlier[-1].ends("linking") or "가지" in earlier[-1].auxiliaries)
        is_reason = is_reason and (
            ask.ailment or not mention.value or clause.have("잘")
        )  # people explain a no
        is_contrast = earlier and earlier[-1].ends("contrasting") and clause.nouns.end("ㄴ")
        is_fresh = not ask.unknown(earlier.but("courteous", "그렇", "되")) or is_reason or is_contrast
        return bool(is_fresh and (not leads_on or (clause[-1].negated and clause[-1].ends("어서"))))

    def says_only(self, mention: Mention) -> bool:
        others = within(self.text).outside([(mention.start, mention.end)])
        return not (others.nouns or others.verbs.but("이"))

    def phrases(
        self, phrases: Iterable[str], value: bool, strength: int = _HINT, *, is_weak: bool = True
    ) -> Iterator[Mention]:
        moods = ("stated", "planned", "requested") if self.ask.offer else ("stated",)
        for start, end in found((each for each in phrases if not found([each], self.ask.wording)), self.text):
            last, is_denied = within(self.text, start, end)[-1], is_negated(self.text, start, end)
            # 안 잊었어 is a yes, but 싫지는 않아 is none. 아 맞다 is someone remembering.
            if (is_denied and self.ask.offer and not value) or self.text.endswith("아 ", 0, start):
                continue
            mention = Mention(start, end, value != is_denied, min(strength, _HINT) if is_denied else strength)
            is_said = last.mood in moods or (last.mood == "requested" and not is_weak)
            if is_said and not last.ends("어도") and (not is_weak or self._stands_alone(mention)):
                yield mention

    def to_offer(self) -> Iterator[Mention]:
        yield from self.phrases(PHRASES["accepting"], True)
        yield from self.phrases(PHRASES["declining"], False)
        refuses = not _NO.isdisjoint(re.findall(r"\w+", self.text))
        asks_leave = self.ask.words.have("가능하", "괜찮") or "되" in self.ask.verbs
        for verb in within(self.text).verbs:
            if verb.negated and verb.among("그러", "주", "하", "오") and {"말", "되"} & set(verb.auxiliaries):
                mention = _whole(verb, False, _HINT)  # 그러지 마, 안 줘도 돼
            elif self._is_never_mind(verb) or (verb.lemma == "괜찮" and (refuses or not asks_leave)):
                mention = _whole(verb, False if refuses else None, _INTERJECTION)  # it turns down an offer
            elif verb.among("괜찮", "되") and asks_leave and verb.mood == "stated":
                mention = _whole(verb, not verb.negated, _HINT)  # but grants leave
            else:
                continue
            if self._stands_alone(mention):
                yield mention

    def interjections(self) -> Iterator[Mention]:
        for match in re.finditer(r"\w+", self.text):
            said, (start, end) = re.sub(r"^(네|예|응|어)\1+$", r"\1", match[0]), match.span()
            earlier, rest = within(self.text, 0, start), within(self.text, end)
            is_yes = said in WORDS["agreeing"] or (said in ("어", "암") and not rest)
            is_four = said == "네" and Words(rest[:1]).have("counters")
            if (
                not (is_yes or said in _NO)
                or is_four
                or earlier.have("그냥", "그저")
                or is_negated(self.text, start, end)
            ):
                continue
            is_reply = said in WORDS["refusing"] or self._bears_out(is_yes, rest)
            if is_reply and not self.ask.unknown(earlier.but("courteous")):
                yield Mention(start, end, None if self.text.startswith("?", end) else is_yes, _INTERJECTION)
            if not (is_yes or rest) and any(
                not verb.negated and verb.lemma in self.ask.verbs for verb in earlier
            ):
                yield Mention(start, end, None, _VERB)  # 먹었어. 아니다

    def _bears_out(self, is_yes: bool, rest: Words) -> bool:
        """Before a sentence about something else, 네 or 아니 may only mean that the caller is listening."""
        ask = self.ask
        if rest.have("courteous"):
            rest = rest.but("courteous", "있", "말", "아무", "하")
        rest = Words(
            w for w in rest.but("agreeing", "그렇", "그러", "맞") if w.tag != "IC" and not ask.names(w)
        )
        is_denying = any(verb.negated or verb.tag == "VCN" or verb.among("unwilling") for verb in rest.verbs)
        if ask.offer and is_yes:
            return not (is_denying or rest.have("putting_off"))
        is_asking = Words(rest[:-1]).have("asking") and not rest.end("든", "든지")
        if (
            is_asking
            or rest.have("putting_off")
            or rest.end("asked", "라고")
            or (rest.have("아니") and rest.end("고"))
        ):
            return False
        if not rest.verbs:
            return len(rest) <= 4
        subjects = rest.nouns.but("background").end("subject", "만")
        if (
            ask.negative
            or any(verb.mood == "asked" for verb in rest)
            or (subjects and not (ask.ailment and is_yes))
        ):
            return False
        if not is_yes:
            return len(rest.nouns + rest.verbs) <= 4 and not found(ask.topic.unless, self.text)
        if is_denying or any(verb.mood in ("planned", "requested") for verb in rest):
            return False
        is_brief = len(rest) == 1  # and so names nothing new: 응 적적해
        if ask.ailment:
            return not rest.have("well") and (is_brief or rest.have("ailments", "severe") or rest.end("부터"))
        if rest.have("ailments"):
            return False
        if ask.past:  # any other verb tells of something else that was done
            return rest.verbs[-1].lemma == "하" or not ask.unknown(rest)
        return is_brief or rest.have("elaborating") or rest.end("마다")
