"""Results that fit the caller's schema."""

import pytest

from testkit.api import refusal
from testkit.scripted_model import Call

SCHEMA = {
    "type": "object",
    "properties": {
        "city": {"$ref": "#/$defs/name"},
        "size": {"oneOf": [{"type": "integer"}, {"enum": ["unknown"]}]},
    },
    "required": ["city", "size"],
    "$defs": {"name": {"type": "string", "maxLength": 5}},
}
GOOD = {"city": "서울", "size": 9}


def submit(value):
    return Call("submit_structured_response", value)


def test_tools_come_first_and_the_submission_stays_hidden(api, model):
    model.script(Call("notify", {"message": "hi"}), ["Here it is.", submit(GOOD)])
    frames = api.chat(response_schema=SCHEMA)

    assert frames.names == ["open", "tool_use", "tool_result", "text", "structured", "usage", "done"]
    assert frames.one("structured")["result"] == GOOD
    assert "submit_structured_response" not in repr(frames)
    assert api.chat(session_id=frames.session_id).status == "completed"


def test_the_blocking_reply_holds_the_result(api, model):
    model.script(["Here it is.", submit(GOOD)])
    reply = api.ask(response_schema=SCHEMA)

    assert (reply["output"], reply["structured_result"]) == ("Here it is.", GOOD)


@pytest.mark.parametrize(
    ("written", "prose"),
    [
        ('{"city": "서울", "size": 9}', ""),
        ('\n ```json\n{"city": "서울", "size": 9}\n```', ""),
        ('See [1] and `x`: {"city": "서울", "size": 9} Bye.', "See [1] and `x`: "),
        ('결과예요.\n```\n{"city": "서울", "size": 9}\n```', "결과예요.\n"),
    ],
)
@pytest.mark.parametrize("split", [list, lambda text: [text]], ids=["by-character", "whole"])
@pytest.mark.databases("sqlite")
def test_json_written_as_text_is_taken_and_never_streamed(api, model, written, prose, split):
    model.script(split(written))
    frames = api.chat(response_schema=SCHEMA)

    assert frames.text.strip() == prose.strip()
    assert frames.one("structured")["result"] == GOOD
    assert api.contents(frames.session_id)[1] == frames.text


def test_a_wrong_result_is_explained_and_tried_again(api, model):
    model.script(submit({"city": "Copenhagen", "size": 1}), "Seoul, I think.", submit(GOOD))

    assert api.chat(response_schema=SCHEMA).one("structured")["result"] == GOOD
    assert "$.city" in model.requests[1]["messages"][-1]["content"]
    assert model.refusals == []


@pytest.mark.parametrize(
    "reply",
    [submit({"city": "Copenhagen", "size": 1}), submit({"city": "Rome", "size": 1.5}), submit("{"), "No."],
)
def test_three_failures_end_the_turn_with_no_result(api, model, reply):
    model.respond = lambda body: reply
    frames = api.chat(response_schema=SCHEMA)

    assert (frames.one("error")["code"], frames.one("error")["recoverable"]) == (
        "structured_output_failed",
        False,
    )
    assert len(model.requests) == 3
    assert not {"structured", "tool_use", "tool_result"} & set(frames.names)
    assert api.chat(session_id=frames.session_id, max_turns=1).names[-1] == "done"
    assert model.refusals == []


@pytest.mark.parametrize("reply", [submit({"result": [1, 2]}), "[1, 2]"])
@pytest.mark.databases("sqlite")
def test_the_root_need_not_be_an_object(api, model, reply):
    model.script(reply)
    frames = api.chat(response_schema={"type": "array", "items": {"type": "integer"}})

    assert (frames.one("structured")["result"], frames.text) == ([1, 2], "")


@pytest.mark.parametrize("opening", ["<think>Perhaps ", ""])
@pytest.mark.databases("sqlite")
def test_a_draft_inside_reasoning_does_not_count(api, model, opening):
    model.script(list(opening + '{"city": "Rome", "size": 1}.</think>\n{"city": "서울", "size": 9}'))
    frames = api.chat(response_schema=SCHEMA)

    assert (frames.one("structured")["result"], frames.text) == (GOOD, "")


@pytest.mark.parametrize("root", [{"type": "object"}, {}])
@pytest.mark.parametrize("union", ["anyOf", "oneOf"])
@pytest.mark.databases("sqlite")
def test_a_union_at_the_root_is_offered_in_a_form_that_providers_take_and_checked_as_written(
    api, model, root, union
):
    either = [{"properties": {name: {"type": "array"}}, "required": [name]} for name in "ab"]
    model.script(*(submit(value if root else {"result": value}) for value in ({"c": []}, {"b": []})))

    assert api.chat(response_schema=root | {union: either}).one("structured")["result"] == {"b": []}
    assert model.refusals == []


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"type": "thing"}, "$.type"),
        ({"properties": {"a": {"$ref": "http://127.0.0.1:1/a.json"}}}, "points at nothing"),
        ({"$ref": "#/$defs/missing"}, "points at nothing"),
        ({"pattern": "("}, "$.pattern"),
        ({"pattern": "a{99999999999999999999}"}, "$.pattern"),
        ({"$id": "urn:a", "items": {"$id": "http://[x"}}, "cannot be read"),
        ({"items": {"$schema": "http://json-schema.org/draft-03/schema#", "extends": 5}}, "cannot be read"),
        ({"description": "x" * 70_000}, "65,536 bytes"),
    ],
)
@pytest.mark.databases("sqlite")
def test_an_unusable_schema_is_refused(api, schema, cause):
    response = api.post("messages", {"command": "Hi", "response_schema": schema})

    assert refusal(response) == (400, "invalid_request")
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize(
    "rule",
    [
        {"pattern": "^(a|aa)+$"},
        {"$ref": "#/properties/a"},
        {"$id": "urn:a", "$schema": "https://json-schema.org/draft/2019-09/schema", "$recursiveRef": "#"},
    ],
    ids=["pattern", "loop", "older loop"],
)
@pytest.mark.databases("sqlite")
def test_a_check_that_would_never_end_is_stopped(api, model, rule):
    model.script(submit({"a": "a" * 50 + "!"}), submit({}))
    frames = api.chat(response_schema={"type": "object", "properties": {"a": rule}})

    assert frames.one("structured")["result"] == {}
    assert any(cause in model.requests[1]["messages"][-1]["content"] for cause in ("stopped", "without end"))


@pytest.mark.databases("sqlite")
def test_a_short_schema_that_is_costly_for_a_long_result_is_stopped_too(api, model):
    model.script(submit({"a": [0] * 12_000}), submit({}))
    items = {"anyOf": [*[{"type": "null"}] * 100, True]}
    frames = api.chat(response_schema={"type": "object", "properties": {"a": {"items": items}}})

    assert frames.one("structured")["result"] == {}
    assert "stopped" in model.requests[1]["messages"][-1]["content"]
