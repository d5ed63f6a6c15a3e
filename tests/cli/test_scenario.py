import json
import re
import unicodedata

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from madi.cli.scenario import app
from madi.dialogue.source import parse
from testkit.scenario_documents import SENIOR_CARE, document, either, say, senior_care
from testkit.scenario_generator import generate_scenario

MISSPELT = senior_care('"오늘 {medicine:은/는}', '"오늘 {medcine:은/는}')


def run(*arguments, locale="C"):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"LC_ALL": locale}, catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "scenario.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def test_a_valid_file_exits_with_zero():
    result = run("validate", SENIOR_CARE, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"valid": True, "findings": []})


@pytest.mark.parametrize(
    "content",
    [
        MISSPELT.encode(),
        MISSPELT.replace("\n", "\r\n").encode("utf-8-sig"),
        MISSPELT.encode("utf-16"),
        MISSPELT.encode("utf-16-be"),
        MISSPELT.encode("cp949"),
        unicodedata.normalize("NFD", MISSPELT).encode(),
    ],
    ids=["UTF-8", "BOM and CRLF", "UTF-16", "UTF-16 without a BOM", "CP949", "decomposed"],
)
def test_json_findings_have_their_file_and_line_however_it_was_saved(saved, content):
    path = saved(content)
    result = run("validate", path, "--json")
    finding = json.loads(result.stdout)["findings"][0]
    assert result.exit_code == 1
    assert (finding["code"], finding["file"]) == ("unknown-reference", str(path))
    assert (finding["line"], finding["column"]) == (33, 14)
    assert MISSPELT.splitlines()[32] in run("validate", path).stdout


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("끝", "utf-8"), ("끝", "cp949"), ("인사", "cp949"), ("café", "utf-8"), ("°C", "utf-8")],
)
def test_one_word_is_enough_to_tell_the_encoding(saved, word, encoding):
    path = saved(f"graph:\n  start: {word}\n  nodes: {{}}\n".encode(encoding))
    assert f'no node "{word}"' in run("validate", path).stdout


def test_the_caret_stands_under_the_fault_even_after_hangul(saved):
    path = saved("graph:\n  start: 인사\n  nodes:\n    인사: {type: set, next: 끗}\n    끝: {type: end}\n")
    assert run("validate", path).stdout.splitlines()[:3] == [
        f'{path}:4:27: error[unknown-reference]: There is no node "끗". Did you mean "끝"?',
        "    4 |     인사: {type: set, next: 끗}",
        "      |                             ^",
    ]


def test_a_witness_is_shown_as_a_conversation(saved):
    output = run("validate", saved(senior_care('when: "pain >= 7"', 'when: "pain > 7"'))).stdout
    assert re.search(r"pain +agent: 안 아프면.*\n +user: 7\n +follow_up +\(notify returns", output)


def test_messages_are_korean_in_a_korean_locale_or_on_request(saved):
    path = saved(MISSPELT)
    assert "슬롯이 없습니다" in run("validate", path, locale="ko_KR.UTF-8").stdout
    assert "검증 실패" in run("validate", path, "--language", "ko").stdout
    assert "no slot" in run("validate", path, "--language", "en", locale="ko_KR.UTF-8").stdout


def test_what_cannot_be_read_exits_with_two(saved, tmp_path):
    for path in (tmp_path / "missing.yaml", tmp_path, saved("a: 1\nb: [")):
        result = run("validate", path, "--json")
        assert (result.exit_code, json.loads(result.stdout)["valid"]) == (2, False)
    assert ":2:4: error" in run("validate", saved("a: 1\nb: @")).stdout
    assert run("validate", saved(bytes(range(256)))).exit_code == 2


def test_an_authors_text_cannot_control_the_terminal(saved):
    nodes = {"a\x1b[2J": say("$resume")}
    output = run("validate", saved(json.dumps(document(nodes, prompts={"p": "\x1b[2J\x9b"})))).stdout
    assert "a\ufffd[2J" in output
    assert not {"\x1b", "\x9b"} & set(output)


def test_graph_draws_nodes_branches_and_interrupts():
    lines = [line.strip() for line in run("graph", SENIOR_CARE).stdout.splitlines()]
    assert lines[0] == "flowchart TD"
    assert {
        'n1[/"meal<br>ask meal"/]',
        "n1 --> n2",
        'n3 -->|"else"| n4',
        "n5 --> resume",
        'i0>"interrupt self_harm<br>danger self_harm"]',
        "i1 -.-> n6",
    } <= set(lines)


def test_graph_keeps_an_authors_text_as_text(saved):
    name = 'end"]\n<img src=x> %%{init}%% `a` | #35; __b__ direction LR'
    slots = {"t": {"type": "text", "input": True}}
    output = run(
        "graph", saved(json.dumps(document({name: say(either("t == '\"|'", "done"))}, slots)))
    ).stdout
    labels = re.findall(r'"([^"\n]*)"', output)
    assert not re.search(r"[<>%`|#\]]|__|direction ", re.sub(r"#\d+;|<br>", "", "".join(labels)))
    decoded = [re.sub(r"#(\d+);", lambda entity: chr(int(entity[1])), label) for label in labels]
    assert decoded == [f"{name}<br>say", "done<br>end completed", "t == '\"|'", "else", "failed"]


def test_graph_of_a_broken_file_prints_findings_and_no_chart(saved):
    result = run("graph", saved(MISSPELT))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "unknown-reference" in result.stderr


def test_the_published_schema_is_the_generated_one():
    published = SENIOR_CARE.parents[1] / "docs" / "scenario.schema.json"
    assert run("schema").stdout == published.read_text(encoding="utf-8")


def test_the_schema_accepts_scenarios_and_refuses_bad_shapes():
    schema = json.loads(run("schema").stdout)
    Draft202012Validator.check_schema(schema)
    accepts = Draft202012Validator(schema).is_valid
    assert accepts(parse(senior_care()).document)
    assert accepts({"metadata": {"layout": {}}, "graph": {}, "slots": None})
    assert all(accepts(generate_scenario(seed)) for seed in range(20))
    for old, new in [("turns: 3", "turn: 3"), ("turns: 3", "turns: 0"), ("type: talk", "type: chat")]:
        assert not accepts(parse(senior_care(old, new)).document)
