"""Asks a model for the rest of an answer. Text that was sent is never withdrawn and never sent again."""

from msgspec.structs import replace

from madi.models.interface import AssistantMessage, Request, TextSink, UserMessage
from madi.models.normalize import cut_off_text


def continuation(request: Request, sent: str, feedback: str | None) -> Request:
    """The request for what follows `sent`. `feedback` tells the model what was wrong with its last try."""
    if not (sent or feedback):
        return request
    earlier = cut_off_text(request)
    messages = [*(request.messages[:-1] if earlier else request.messages)]
    if feedback:
        messages.append(UserMessage(f"[{feedback}]"))
    if earlier or sent:
        messages.append(AssistantMessage(earlier + sent))
    return replace(request, messages=tuple(messages))


class RepeatFilter:
    """Drops the old text if a model starts over instead of continuing. Holds deltas while they repeat it."""

    def __init__(self, text: str, send: TextSink) -> None:
        self._text = text
        self._send = send
        self._held: list[str] = []
        self._replayed = 0
        # After a number or a single letter, what looks like a repeat may be new: "1", then "10,000".
        self._comparing = len({*filter(str.isalpha, text)}) > 1

    def take(self, deltas: list[str]) -> None:
        if not self._comparing:
            self._send(deltas)
            return
        for position, delta in enumerate(deltas):
            unseen = len(self._text) - self._replayed
            if not self._text.startswith(delta[:unseen], self._replayed):
                self._held += deltas[position:]
            elif len(delta) >= unseen:
                self._held = [new for new in (delta[unseen:], *deltas[position + 1 :]) if new]
            else:
                self._held.append(delta)
                self._replayed += len(delta)
                continue
            self.release()
            return

    def release(self) -> None:
        held, self._held, self._comparing = self._held, [], False
        if held:
            self._send(held)
