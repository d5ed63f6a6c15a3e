import pytest

from madi.dialogue.conditions import Condition
from madi.dialogue.slots import Item
from madi.dialogue.validator import validate
from testkit.scenario_documents import document, either, errors, say

VALUES = {
    "통증": 7,
    "meal": "none",
    "note": False,
    "order": True,
    "day": "2026-03-01",
    "none": (),
    "1번": True,
}
SLOTS = {
    "n": {"type": "int", "input": True},
    "yes": {"type": "bool", "input": True},
    "day": {"type": "date", "input": True},
    "times": {"type": "list", "input": True},
    "meal": {"type": "choice", "input": True, "options": {"little": ["a little"]}},
}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("통증 >= 7", True),
        ("통증>7", False),
        ("통증 < 7.5 and 통증 != -1", True),
        ("order or note and note", True),
        ("(order or note) and note", False),
        ("not note and order", True),
        ("not 통증 == 7", False),
        ("note == false and 1번", True),
        ("meal in ['little', \"none\"]", True),
        ("day < '2026-10-01'", True),
        ("has(note) and has(some)", True),
        ("has(none) or has(unset)", False),
        ("unset != 1", False),
    ],
)
def test_conditions_mean_what_they_say(source, expected):
    values = VALUES | {"some": (Item(1, "one"),)}
    assert Condition.from_written(source, "").evaluate(values) is expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("n = 1", '"= 1"'),
        ("n > 1 && yes", '"&& yes"'),
        ("n > 1 and", "ends too soon"),
        ("", "ends too soon"),
        ("meal == little", "quoted text"),
        ("day > 2026-03-01", "quoted text"),
        ("meal == 'litle'", 'Did you mean "little"?'),
        ("meal > 'little'", "no order"),
        ("n", "not bool"),
        ("n == '1'", "a number"),
        ("yes == 1", "true or false"),
        ("day == '2026-02-30'", "a date"),
        ("times == 1", "has()"),
        pytest.param("not " * 2000 + "yes", "32 levels", id="deep"),
        pytest.param("yes or " * 2000 + "yes", "10,000 characters", id="long"),
    ],
)
def test_a_bad_condition_is_explained(source, cause):
    report = validate(document({"a": say(either(source, "done"))}, SLOTS))
    assert errors(report) == [("bad-condition", "/graph/nodes/a/next/0/if")]
    assert cause in report.findings[0].message


def test_all_conditions_together_have_a_limit_that_is_reported_once():
    nodes = {f"n{i}": say(either("yes" + " " * 9000, "done")) for i in range(40)}
    (finding,) = validate(document(nodes, SLOTS)).findings
    assert "200,000" in finding.message


def test_when_tests_one_slot():
    interrupts = [{"id": "both", "to": "done", "when": "n > 1 and yes"}]
    report = validate(document({"a": say()}, SLOTS, interrupts=interrupts))
    assert errors(report) == [("bad-condition", "/graph/interrupts/0/when")]
