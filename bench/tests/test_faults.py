"""The fault harness: a short run, and its checker on records that were altered."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bench.faults.checker import check
from bench.faults.injector import GROUPS
from bench.faults.records import Event, Seen, Stored
from bench.faults.script import Plan
from bench.faults.unfenced import turn_fencing_off
from madi.journal import store
from testkit.postgres import Postgres


@pytest.mark.timeout(400)
def test_a_short_run_of_every_fault_loses_nothing():
    Postgres()  # skips the test if PostgreSQL is not installed
    # With this seed, the pause and the silent node last about 3 s each: just enough for a takeover.
    command = [sys.executable, "-m", "bench.faults", "--seed=24", "--faults=1", "--turns=25", "--seconds=4"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    assert run.returncode == 0, run.stdout + run.stderr
    faults = re.search(r"^faults: .*", run.stdout, re.MULTILINE)[0]
    assert set(re.findall(r"(\w+): 1\b", faults)) == {kind for shares in GROUPS for kind in shares}
    assert "\nviolations: 0\n" in run.stdout


def test_turning_fencing_off_fits_the_journals_statement(monkeypatch):
    monkeypatch.setattr(store, "_APPEND", store._APPEND)  # to have it restored
    turn_fencing_off()
    assert "entry.attempt" not in store._APPEND


def correct_turn():
    plan = Plan("charge", 7, 0)
    names_and_data = [
        ("open", {"session_id": "s"}),
        ("text", {"text": plan.opening}),
        ("tool_use", {}),
        ("input_required", {}),
        ("input_resolved", {"outcome": "allow"}),
        ("tool_result", {"ok": True}),
        ("text", {"text": plan.answer.removeprefix(plan.opening)}),
        ("done", {"status": "completed"}),
    ]
    events = [Event(number, *each) for number, each in enumerate(names_and_data, 1)]
    messages = [("user", plan.command), ("assistant", plan.answer)]
    return (
        Seen(plan, events, allowed_at=1, acknowledged_decision="allow", effects=[2]),
        Stored("s", "completed", 1, 8, 0, events[1:-1], messages, ["allow"], 0),
    )


def violations(seen, *copies):
    return [violation for _, violation in check([seen], {seen.plan.command: copies})]


def test_a_correct_turn_passes_if_it_is_stored_exactly_once():
    seen, stored = correct_turn()
    assert violations(seen, stored) == []
    assert violations(seen) == ["a turn was lost"]
    assert violations(seen, stored, stored) == ["one message made several turns"]
    assert check([], {"<plain 1>": [stored]}) == [("<plain 1>", "a turn that nobody sent")]


@pytest.mark.parametrize(
    ("order", "violation"),
    [
        ("1245678", "an event was lost"),
        ("122345678", "an event was repeated"),
        ("13245678", "events were reordered"),
        ("1234567", "not exactly one done, at the end"),
        ("123456788", "not exactly one done, at the end"),
        ("12345687", "not exactly one done, at the end"),
        ("1234578", "a call or a wait has no end"),
        ("1234568", "the text is not the expected answer"),
    ],
)
def test_the_checker_finds_events_out_of_place(order, violation):
    seen, stored = correct_turn()
    seen.events = [seen.events[int(number) - 1] for number in order]
    assert violation in violations(seen, stored)


@pytest.mark.parametrize(
    ("of_seen", "of_stored", "violation"),
    [
        ({"effects": [2, 3]}, {}, "a side effect happened twice"),
        ({"effects": []}, {"notices": 2}, "a side effect happened twice"),
        ({"effects": []}, {}, "a call succeeded without its side effect"),
        ({"effects": [0]}, {}, "a side effect happened without approval"),
        ({"allowed_at": None}, {}, "a side effect happened without approval"),
        ({"cancel_acknowledged": True}, {}, "an acknowledged cancel was lost"),
        ({"errors": ["status 500"]}, {}, "status 500"),
        ({}, {"decisions": ["deny"]}, "a side effect happened without approval"),
        ({}, {"decisions": [None]}, "an acknowledged decision was lost"),
        ({}, {"done_seq": None}, "a turn was left open"),
        ({}, {"events": []}, "the journal has a gap or an overlap"),
        ({}, {"events": []}, "a call is missing, or was made twice"),
        ({}, {"events": [], "notices": 1}, "a notice has no result"),
        ({}, {"messages": []}, "the stored messages are not the command and the joined text"),
        ({}, {"session_id": "another"}, "open named another session"),
        ({}, {"status": "canceled"}, "done differs from the stored status"),
        ({}, {"status": "canceled"}, "a turn was cancelled unasked"),
        ({}, {"status": "failed", "crashes": 2}, "a turn failed without three crashes"),
    ],
)
def test_the_checker_finds_an_altered_record(of_seen, of_stored, violation):
    seen, stored = correct_turn()
    vars(seen).update(of_seen)
    vars(stored).update(of_stored)
    assert violation in violations(seen, stored)


def test_the_checker_finds_text_that_was_seen_but_not_stored():
    seen, stored = correct_turn()
    stored.events[0] = Event(2, "text", {"text": "something else"})
    assert violations(seen, stored) == ["the events seen are not those stored"]
