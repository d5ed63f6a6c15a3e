"""What a message does to the node that is waiting for it."""

from dataclasses import dataclass

from madi.dialogue.manager import understanding
from madi.dialogue.manager.hearing import Heard, Listener
from madi.dialogue.manager.run import Run
from madi.dialogue.manager.state import Chatted, Message, Understood, Wait
from madi.dialogue.scenario import Ask, Exit, Talk
from madi.dialogue.slots import Scalar

_FREE_REPEATS = 2  # further requests use up tries, or a question could be asked for ever


@dataclass
class Reaction:
    run: Run
    wait: Wait
    node: Ask | Talk

    def to_message(self, message: Message, understood: Understood | None = None) -> Exit | None:
        run = self.run
        listener = Listener(run.scenario, run.state, self.wait, self.node, message)
        heard = listener.hear()
        is_urgent = heard.interrupt or run.scenario.triggered(heard.values, run.state.handling)
        if understood:
            understanding.add_reading(listener, heard, understood.reply)
        elif message.has_model and not is_urgent and (request := understanding.request(listener, heard)):
            run.state.effect, run.state.message = request, message
            return None
        return self.to_heard(heard, message)

    def to_heard(self, heard: Heard, message: Message) -> Exit | None:
        """A message is an interrupt, a correction, an answer, a command or unclear, in that order."""
        run, state = self.run, self.run.state
        if alarm := self._alarm(heard.values):
            return alarm
        if heard.interrupt:
            return run.interrupt(heard.interrupt, self.wait, {})

        own = [self.node.slot] if isinstance(self.node, Ask) else self.node.fills
        answered = {each.slot for each in state.answers}
        early = {
            name: value for name, value in heard.values.items() if name not in answered and name not in own
        }
        has_news = bool(early.keys() - state.early.keys())
        state.early.update(early)
        if heard.correction and (index := self._correctable(heard.correction, heard)) is not None:
            return self._correct(heard.correction, heard, index)
        if isinstance(self.node, Talk):
            return self._in_talk(self.node, heard, message)
        return self._at_question(self.node, heard, is_free=has_news or bool(heard.correction))

    def to_chat(self, talk: Talk, chatted: Chatted, message: Message | None) -> Exit | None:
        run, wait = self.run, self.wait
        if not chatted.read_only:
            run.make_answers_final()
        if not chatted.ok:
            return run.fail(talk)
        wait.last_said = chatted.text
        if message is None:
            return None
        fills = understanding.checked_fills(
            Listener(run.scenario, run.state, wait, talk, message), chatted.fills, talk.fills
        )
        if alarm := self._alarm(fills):
            wait.used = min(wait.used, talk.turns - 1)  # a turn is left to resume with
            return alarm
        wait.heard.update(fills)
        has_all = bool(talk.fills) and wait.heard.keys() == set(talk.fills)
        return self._leave(talk) if has_all or wait.used >= talk.turns else None

    def _alarm(self, values: dict[str, Scalar]) -> Exit | None:
        interrupt = self.run.scenario.triggered(values, self.run.state.handling)
        if not (interrupt and interrupt.when):
            return None
        name = interrupt.when.slots[0]
        return self.run.interrupt(interrupt, self.wait, {name: values[name]})

    def _correctable(self, name: str, heard: Heard) -> int | None:
        """Which answer to rewind to. If none, the user is told why."""
        run, answers = self.run, self.run.state.answers
        index = max(index for index, each in enumerate(answers) if each.slot == name)
        # Rewinding out of a handler would drop what it has yet to do. Only taking back its alarm may.
        handler = next(
            (each for each in run.scenario.graph.interrupts if each.id == run.state.handling), None
        )
        is_held = (
            handler
            and answers[index].handling != handler.id
            and not (handler.when and name in handler.when.slots)
        )
        if name in heard.values and not answers[index].final and not is_held:
            return index
        run.speech.append(run.voice.remark("too_late" if answers[index].final else "not_corrected"))
        return None

    def _correct(self, name: str, heard: Heard, index: int) -> Exit | None:
        run, state = self.run, self.run.state
        ask = run.scenario.graph.nodes[state.answers[index].node]
        assert isinstance(ask, Ask)
        if not ask.confirm:
            run.remember_label(ask, heard.values[name])
            run.speech.append(run.voice.remark("corrected", run.voice.value(name, heard.values[name])))
        later = {each.slot for each in state.answers[index:]}
        if isinstance(self.node, Ask) and not self.node.from_:
            later.add(self.node.slot)
        state.early.update({slot: value for slot, value in heard.values.items() if slot in later})
        state.wants_to_stop = heard.command == "cancel"
        return run.rewind(index)

    def _at_question(self, ask: Ask, heard: Heard, *, is_free: bool) -> Exit | None:
        run, wait = self.run, self.wait
        value = wait.heard[ask.slot] if heard.confirmed else heard.values.get(ask.slot)
        if value is not None and (heard.confirmed or not ask.confirm):
            run.state.wants_to_stop = heard.command == "cancel"
            return run.accept(ask, wait, value)
        if heard.command == "cancel":
            return run.cancel(wait)
        if value is None and heard.command == "skip":
            return run.fail(ask)
        if value is None and self._repeats(heard):
            return None
        is_first_answer = value is not None and not wait.heard
        if not (is_first_answer or is_free):
            run.state.misses[wait.node] = run.state.misses.get(wait.node, 0) + 1
            wait.used += 1
            if wait.used >= ask.tries:
                return run.fail(ask)
        if heard.confirmed is False and value == wait.heard[ask.slot]:
            value = None
        if value is not None:
            run.propose(ask, wait, value)
        elif heard.confirmed is False:
            wait.heard = {}
        if heard.answer.needs_half_of_day:
            run.speech.append(run.voice.remark("which_half"))
        run.put_question(ask, wait)
        return None

    def _in_talk(self, talk: Talk, heard: Heard, message: Message) -> Exit | None:
        run, wait = self.run, self.wait
        wait.heard.update({name: value for name, value in heard.values.items() if name in talk.fills})
        if heard.command == "cancel":
            return run.cancel(wait)
        if heard.command == "skip":
            return self._leave(talk)
        if heard.correction or self._repeats(heard):
            return None
        if not message.has_model:
            return run.fail(talk)
        wait.used += 1
        if message.text.strip():
            run.state.message = message
            run.chat(talk, wait, message.text)
            return None
        run.state.misses[wait.node] = run.state.misses.get(wait.node, 0) + 1
        if wait.used >= talk.turns:
            return self._leave(talk)
        run.say_again(wait)
        return None

    def _repeats(self, heard: Heard) -> bool:
        if heard.command != "repeat" or self.wait.repeats >= _FREE_REPEATS:
            return False
        self.wait.repeats += 1
        self.run.say_again(self.wait)
        return True

    def _leave(self, talk: Talk) -> Exit:
        self.run.store({**self.run.state.values, **self.wait.heard})
        return talk.next
