import json
import random
import unicodedata

import pytest

from madi.dialogue.source import parse
from madi.dialogue.validator import validate_text
from testkit.scenario_documents import errors, senior_care

CLEAN = parse(senior_care()).document


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + senior_care().replace("\n", "\r\n"),
        unicodedata.normalize("NFD", senior_care()),
        "%YAML 1.2\n---\n" + senior_care('"0":', "0:").replace('"pain?"', "pain?"),
        json.dumps(CLEAN, indent="\t", ensure_ascii=False),
        json.dumps(json.loads(unicodedata.normalize("NFD", json.dumps(CLEAN, ensure_ascii=False)))),
    ],
    ids=["BOM and CRLF", "decomposed", "unquoted", "JSON with tabs", "JSON with escapes"],
)
def test_text_as_people_save_it_gives_the_same_document(text):
    source = parse(text)
    assert (source.document, source.faults) == (CLEAN, ())


def test_scalars_follow_yaml_1_2_and_keys_are_always_text():
    text = "{no: no, 007: 010, True: on, null: ~, day: 2026-03-01, at: 09:30, n: 1e3, hex: 0xf, "
    text += "s: !!str 1, q: '1'}"
    assert parse(text).document == {
        "no": "no",
        "007": 10,
        "true": "on",
        "null": None,
        "day": "2026-03-01",
        "at": "09:30",
        "n": 1000.0,
        "hex": 15,
        "s": "1",
        "q": "1",
    }


def test_json_may_hold_what_yaml_may_not():
    assert parse('{"a": "\\ud83d\\ude00\\"\\\\", "b": "\u2028\x7f"}').document == {
        "a": '😀"\\',
        "b": "\u2028\x7f",
    }


def test_aliases_repeat_their_anchors():
    assert parse("a: &x [1]\nb: *x").document == {"a": [1], "b": [1]}


@pytest.mark.parametrize(
    ("text", "pointer", "position"),
    [
        ("가: 😀\n나:\n  - x\n  - {다: 라}", "/나/1/다", (4, 9)),
        ("가: 😀\n나:\n  - x", "/나", (2, 1)),
        ("a:\n  b: 1", "/a/missing/deeper", (1, 1)),
        ('{"a/b": [1,\r\n\t{"c": 2}]}', "/a~1b/1/c", (2, 8)),
    ],
)
def test_a_pointer_leads_to_its_line_and_column(text, pointer, position):
    assert parse(text).position(pointer) == position


@pytest.mark.parametrize(
    "text",
    [
        "graph: {}\nmetadata: {가: 1, 가: 2}",
        "graph: {}\nmetadata: {가: 1, \u1100\u1161: 2}",
        '{"graph": {}, "metadata": {"가": 1, "\\uac00": 2}}',
    ],
)
def test_duplicate_keys_are_findings(text):
    assert errors(validate_text(text)) == [("bad-shape", "/metadata/가")]


BOMB = "graph: {}\nk0: &k0 [x, x]\n" + "".join(f"k{i + 1}: &k{i + 1} [*k{i}, *k{i}]\n" for i in range(50))
REFUSALS = {
    "nothing here": "# only a comment",
    "Expected a mapping": "just words",
    "not valid YAML": "a: [1",
    "Expecting ','": '{"a": 1 "b": 2}',
    "comments": '{\n  // note\n  "a": 1}',
    "U+00A0": "a:\n  b:\xa01\n  c: 2",
    "U+3000": "a:\n  - 이름?:\u3000x\n    c: 2",
    "code fence": "```yaml\na: 1\n```",
    "not tabs": "a:\n\tb: 1",
    "second document": "a: 1\n---\nb: 2",
    "Quote any text": "a: {{name}}",
    "anchor": "a: &a [*a]",
    "tag": "a: !!python/name:os.getcwd",
    "U+0000": "a: \0",
    "U+D800": "a: \ud800",
    "lone surrogate": '{"graph": {}, "metadata": {"a": "\\ud800"}}',
    "stored as JSON": '{"graph": {}, "metadata": {"a": NaN, "b": ' + "9" * 5000 + "}}",
    "aliases expanded": BOMB,
    "1 MiB": "#" + "가" * 350_000,
    "64 levels": "[" * 400_000,
    "at most 64": "- " * 100_000,
    "256 characters": '{"' + "k" * 300 + '": 1}',
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_text_that_cannot_be_a_scenario_is_refused_with_its_cause(cause):
    report = validate_text(REFUSALS[cause])
    assert (report.valid, report.findings[0].code) == (False, "bad-shape")
    assert cause in report.findings[0].message


def test_a_flood_of_combining_marks_is_read():
    assert validate_text('graph: {}\nmetadata: {name: "a' + "\u0301\u0316" * 200_000 + '"}').valid


def test_no_damage_to_the_text_makes_the_validator_raise():
    rng = random.Random(0)
    pieces = [
        *"{}[]:,&*!|>'\"%@`#?-\\\n\t \x85\u2028\ufeff",
        "&a ",
        "*a",
        "!!int ",
        "? ",
        "---\n",
        "\\ud800",
        "1e999",
    ]
    for original in [senior_care(), json.dumps(CLEAN, ensure_ascii=False)] * 150:
        text = original
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]
        source = parse(text)
        for finding in validate_text(text).findings:
            assert source.position(finding.pointer).line <= source.text.count("\n") + 1
