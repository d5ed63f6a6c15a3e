"""Comparing what clients saw with what is stored. It does no I/O."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bench.faults.records import Event, Seen, Stored
from bench.faults.script import NEED_APPROVAL

_MAX_CRASHES = 3


def check(seen: Sequence[Seen], stored: Mapping[str, Sequence[Stored]]) -> list[tuple[str, str]]:
    """List each violation, with its turn's command."""
    sent = {turn.plan.command for turn in seen}
    return [(command, "a turn that nobody sent") for command in stored if command not in sent] + [
        (turn.plan.command, violation)
        for turn in seen
        for violation in _violations(turn, stored.get(turn.plan.command, ()))
    ]


def _violations(seen: Seen, copies: Sequence[Stored]) -> Iterator[str]:
    yield from seen.errors
    if len(copies) != 1:
        yield "one message made several turns" if copies else "a turn was lost"
        return
    (stored,) = copies
    yield from _of_effects(seen, stored)
    if stored.done_seq is None:
        yield "a turn was left open"
        return
    yield from _of_events(seen, stored)
    yield from _of_text(seen, stored)
    yield from _of_outcome(seen, stored)


def _of_events(seen: Seen, stored: Stored) -> Iterator[str]:
    numbers = list(range(stored.open_seq, stored.done_seq + 1))
    received = [event.id for event in seen.events if event.id is not None]
    if set(numbers) - set(received):
        yield "an event was lost"
    if len(set(received)) < len(received):
        yield "an event was repeated"
    if received != sorted(received):
        yield "events were reordered"
    if [event.id for event in stored.events] != numbers[1:-1]:
        yield "the journal has a gap or an overlap"
    if [event for event in seen.events if event.name not in ("open", "done")] != stored.events:
        yield "the events seen are not those stored"
    names = Counter(event.name for event in seen.events)
    if names["done"] != 1 or seen.events[-1].name != "done":
        yield "not exactly one done, at the end"
    elif seen.events[-1].data["status"] != stored.status:
        yield "done differs from the stored status"
    if any(event.data["session_id"] != stored.session_id for event in _named("open", seen.events)):
        yield "open named another session"
    if names["tool_use"] != names["tool_result"] or names["input_required"] != names["input_resolved"]:
        yield "a call or a wait has no end"


def _of_text(seen: Seen, stored: Stored) -> Iterator[str]:
    text, answer = "".join(event.data["text"] for event in _named("text", seen.events)), seen.plan.answer
    if stored.messages != [("user", seen.plan.command), ("assistant", text)]:
        yield "the stored messages are not the command and the joined text"
    if not (text == answer if stored.status == "completed" else answer.startswith(text)):
        yield "the text is not the expected answer"


def _of_outcome(seen: Seen, stored: Stored) -> Iterator[str]:
    if stored.status == "failed" and stored.crashes < _MAX_CRASHES:
        yield "a turn failed without three crashes"
    if stored.status == "canceled" and not seen.cancel_sent:
        yield "a turn was cancelled unasked"
    if stored.status == "completed" and seen.cancel_acknowledged:
        yield "an acknowledged cancel was lost"
    if seen.acknowledged_decision and stored.decisions != [seen.acknowledged_decision]:
        yield "an acknowledged decision was lost"
    if stored.status == "completed" and len(_named("tool_result", stored.events)) != bool(seen.plan.tool):
        yield "a call is missing, or was made twice"


def _of_effects(seen: Seen, stored: Stored) -> Iterator[str]:
    count = len(seen.effects) + stored.notices
    succeeded = any(event.data["ok"] for event in _named("tool_result", stored.events))
    if count > 1:
        yield "a side effect happened twice"
    if succeeded and not count:
        yield "a call succeeded without its side effect"
    if stored.notices and not succeeded:
        yield "a notice has no result"
    if seen.effects and seen.plan.tool in NEED_APPROVAL:
        in_time = seen.allowed_at is not None and seen.allowed_at < min(seen.effects)
        if not (in_time and stored.decisions == ["allow"]):
            yield "a side effect happened without approval"


def _named(name: str, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.name == name]
