"""Whatever an author writes or a caller says, the parsers answer: they neither raise nor hang."""

import json
import re
from datetime import date, time
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from madi.dialogue import manager
from madi.dialogue.language import LANGUAGES
from madi.dialogue.manager.state import UserInput
from madi.dialogue.source import parse
from madi.dialogue.validator import validate, validate_text
from testkit.labelled_answers import NOW, labelled_answers
from testkit.scenario_caller import example
from testkit.scenario_documents import assign, document, either, senior_care

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
cached_example = cache(example)
ODD_NUMBERS = ["0", "-1", "24", "60", "0000", "9999", "1.5.2", "1e999", "9" * 16, "9" * 400, "٣", "²", "½"]


def jumbles(words):
    word = st.sampled_from(words)
    piece = st.one_of(word, word, word, st.sampled_from(ODD_NUMBERS), st.text(max_size=2))
    return st.lists(st.tuples(piece, st.sampled_from([" ", ""])).map("".join), max_size=8).map("".join)


SLOTS = {
    kind: {"type": kind, "input": True} for kind in ("int", "number", "bool", "date", "time", "text", "list")
}
LITERALS = [*ODD_NUMBERS, "0.5", "true", "''", "'2026-02-30'", "'0001-01-01'", "'9999-12-31'", "'23:59'"]
slots, literals = st.sampled_from(list(SLOTS)), st.sampled_from(LITERALS)
conditions = st.recursive(
    st.builds("{} {} {}".format, slots, st.sampled_from(["==", "!=", "<", ">="]), literals)
    | st.builds("{} in [{}, {}]".format, slots, literals, literals)
    | st.builds("has({})".format, slots),
    lambda inner: (
        st.builds("not ({})".format, inner)
        | st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=3,
)


@seeded
@given(conditions | jumbles([*SLOTS, *LITERALS, *"()[],<'\"", "==", "and", "or", "not", "in", "has"]))
def test_any_condition_is_accepted_or_explained_where_it_stands(condition):
    report = validate(document({"test": assign(either(condition, "done"))}, SLOTS))
    assert all(
        each.pointer.startswith("/graph/nodes/test/next/")
        for each in report.findings
        if each.severity == "error"
    )


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.just("끝\n"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text('a"\\[{:, \t끝', max_size=3), inner),
    max_leaves=8,
)


@seeded
@given(json_values, st.booleans(), st.sampled_from([None, 2, "\t"]))
def test_json_reads_as_the_standard_library_reads_it(value, escaped, indent):
    assert parse(json.dumps(value, ensure_ascii=escaped, indent=indent)).document == value


WORDS = re.split(r"(\W)", senior_care())


@settings(seeded, max_examples=100)
@given(st.integers(0, len(WORDS)), st.integers(0, 3), jumbles(sorted(set(WORDS))))
def test_any_edit_of_a_scenario_gives_findings_that_point_into_it(at, cut, typed):
    text = "".join([*WORDS[:at], typed, *WORDS[at + cut :]])
    source = parse(text)
    for finding in validate_text(text).findings:
        assert finding.message.encode()
        assert source.position(finding.pointer).line <= source.text.count("\n") + 1


@cache
def table(language):
    """A way to ask each labelled question, and jumbles of the words that answer it."""
    questions = {}
    for group, stored, text, _ in labelled_answers(Path(__file__).parent / "language" / f"{language}.yaml"):
        questions.setdefault(stored, (group["slot"], set()))[1].update(re.findall(r"\d+|[^\d\s]+", text))
    return [(stored, slot, jumbles(sorted(words))) for stored, (slot, words) in questions.items()]


@pytest.mark.parametrize("language", LANGUAGES)
@settings(seeded, max_examples=400)
@given(st.data())
def test_any_answer_gives_a_value_of_the_slots_type_or_none(language, data):
    stored, slot, answers = table(language)[data.draw(st.integers(0, len(table(language)) - 1))]
    if (value := stored(data.draw(answers))) is None:
        return
    match slot["type"]:
        case "int" | "number":
            assert slot.get("min", -1e16) <= value <= slot.get("max", 1e16)
        case "date":
            assert date.fromisoformat(value).isoformat() == value
        case "time":
            assert time.fromisoformat(value).isoformat("minutes") == value
        case "bool":
            assert isinstance(value, bool)
        case "choice" if "options" in slot:
            assert value in slot["options"]


@pytest.mark.parametrize(("name", "language"), [("senior-care", "ko"), ("booking", "en")])
@settings(seeded, max_examples=50)
@given(st.data())
def test_any_talk_gets_a_reply_or_moves_the_run_on(name, language, data):
    scenario, talk = cached_example(name), st.one_of([answers for _, _, answers in table(language)])
    move = manager.start(scenario, {"name": "어머님", "medicine": "약"} if language == "ko" else {})
    for text in data.draw(st.lists(talk, min_size=3, max_size=5)):
        if move.state.status == "waiting":
            move = manager.advance(scenario, move.state, UserInput(text, NOW))
            assert move.speech or move.state.status != "waiting"
