import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madi.models.interface import ModelError, Request, ToolMessage
from madi.models.normalize import storable_calls
from madi.models.openai.chat import ChatReader
from madi.models.openai.responses import ResponsesReader
from testkit.scripted_model import chunk, event

DONE = b"data: [DONE]\n\n"
ASK = Request("", ())


def read(*reads, request=ASK, kind=ChatReader):
    batches = []
    reader = kind(batches.append, api_key=None)
    for data in reads:
        reader.feed(data)
    reader.end()
    message = reader.message("origin")
    return msgspec.structs.replace(message, tool_calls=storable_calls(message.tool_calls, request)), batches


def text(delta):
    return event(chunk({"content": delta}))


def fragment(index=None, id=None, name=None, arguments=None):
    call = {"index": index, "id": id, "function": {"name": name, "arguments": arguments}}
    return event(chunk({"tool_calls": [call]}))


def test_the_deltas_of_one_read_are_handed_over_together():
    assert read(text("a") + text("b"), text("c"), DONE)[1] == [["a", "b"], ["c"]]


def test_every_spelling_of_a_stream_reads_the_same_wherever_it_is_cut():
    body = b"".join(
        [
            b"\xef\xbb\xbf" + text("한\u2028"),
            b": keep-alive\r\n\r\nevent: message\nid: 4\ndata:\n\n",
            text("\u2029글").replace(b"\n", b"\r\n"),
            text("\x85").replace(b"data: ", b"data:"),
            text(None) + text("") + event({"choices": []}) + event({"choices": None, "error": None}),
            event(chunk({"refusal": "No."})),
            b"data:[DONE]",
        ]
    )
    for cut in range(len(body)):
        message, batches = read(body[:cut], body[cut:])
        assert [delta for batch in batches for delta in batch] == ["한\u2028", "\u2029글", "\x85", "No."]
        assert message.text == "한\u2028\u2029글\x85No."


@pytest.mark.parametrize(
    ("deltas", "expected"),
    [
        (["a\0b"], "a\ufffdb"),
        (["a\ud83d", "\ude00b"], "a😀b"),
        (["\ud83d", "b"], "\ufffdb"),
        (["\ude00"], "\ufffd"),
        (["a", "\ud83d"], "a\ufffd"),
    ],
)
def test_what_cannot_be_stored_is_mended(deltas, expected):
    assert read(*map(text, deltas), DONE)[0].text == expected


def test_bad_utf8_is_replaced():
    assert read(text("aXb").replace(b"X", b"\xff"), DONE)[0].text == "a\ufffdb"


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    st.lists(st.text(st.sampled_from("a한😀\0\n\u2028\ud83d\ude00"), max_size=3), max_size=5),
    st.integers(1, 300),
)
def test_whatever_a_model_sends_comes_out_storable(pieces, read_size):
    body = b"".join(
        text(piece) + fragment(0, piece, piece, piece) + event(chunk({"reasoning_content": piece}))
        for piece in pieces
    )

    message, batches = read(*(body[at : at + read_size] for at in range(0, len(body), read_size)), DONE)

    assert all(batch and all(batch) for batch in batches)
    assert message.text == "".join(map("".join, batches))
    strings = [message.text, *(call.id + call.name + call.arguments for call in message.tool_calls)]
    assert b"\\u0000" not in json.dumps([strings, message.opaque], ensure_ascii=False).encode()


junk = st.recursive(
    st.sampled_from([None, True, 0, -1, 2**70, 0.5, "", "{", "a\0\ud83d", "error", "429", "reasoning.text"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["error", "message", "code", "type", "text", "index"]), inner, max_size=3
        )
    ),
    max_leaves=4,
)


def some_of(**fields):
    return st.fixed_dictionaries({}, optional=fields)


words = st.sampled_from([None, "", "f", "{}", "\ud83d"])
calls = some_of(
    index=st.integers(-1, 1), id=words, function=some_of(name=words, arguments=junk), extra_content=junk
)
details = some_of(type=junk, text=junk, index=junk, signature=junk)
deltas = some_of(content=words, tool_calls=st.lists(calls, max_size=2), reasoning_details=st.lists(details))
choices = st.lists(some_of(delta=deltas, finish_reason=words), min_size=1, max_size=2)
events = (some_of(choices=choices) | some_of(choices=junk, usage=junk, error=junk)).map(event)
items = some_of(
    type=st.sampled_from(["reasoning", "message", "function_call"]),
    **dict.fromkeys(("id", "call_id", "name", "encrypted_content"), words),
    **dict.fromkeys(("arguments", "summary"), junk),
)
kinds = ["output_text.delta", "output_item.added", "output_item.done", "completed", "incomplete", "failed"]
events |= some_of(
    type=st.sampled_from([f"response.{kind}" for kind in kinds]),
    delta=words,
    item=items,
    response=some_of(usage=junk, error=junk, incomplete_details=junk),
).map(event)
lines = st.builds(b"%s%s\n".__mod__, st.tuples(st.sampled_from([b"", b"data:", b"error:"]), st.binary()))


@pytest.mark.parametrize("kind", [ChatReader, ResponsesReader])
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(events | lines, max_size=4).map(b"".join), st.integers(1, 300))
def test_any_body_gives_a_message_or_a_model_error_that_can_be_stored(kind, body, read_size):
    try:
        outcome, _ = read(
            *(body[at : at + read_size] for at in range(0, len(body), read_size)), DONE, kind=kind
        )
    except ModelError as error:
        outcome = str(error)
    assert b"\\u0000" not in msgspec.json.encode(outcome).replace(b"\\\\", b"")


def test_text_ahead_of_an_error_is_handed_over():
    deltas = []
    with pytest.raises(ModelError):
        ChatReader(deltas.extend, api_key=None).feed(text("a") + event({"error": {"message": "Oops"}}))
    assert deltas == ["a"]


A, B = '{"p": {"q": 1}}', '{"p": 2}'
TWO_CALLS = {
    "interleaved": [
        (0, "a", "f"),
        (1, "b", "f"),
        (0, None, None, A[:3]),
        (1, None, None, B),
        (0, None, None, A[3:]),
    ],
    "no index": [(None, "a", "f"), (None, None, None, A), (None, "b", "f"), (None, None, None, B)],
    "index only at first": [(0, "a", "f"), (None, None, None, A), (1, "b", "f"), (None, None, None, B)],
    "reused index": [(0, "a", "f", A), (0, "b", "f", B[:2]), (0, None, None, B[2:])],
    "reused index, interleaved": [(0, "a", "f"), (0, "b", "f"), (0, "a", None, A), (0, "b", None, B)],
    "no id": [(0, None, "f", A), (1, "", "f", B)],
    "neither": [(None, None, "f", A), (None, None, "f"), (None, None, None, B)],
    "one id for all": [(0, "a", "f", A), (1, "a", "f", B)],
    "one id and index for all": [(0, "a", "f", A), (0, "a", "f", B)],
    "a new id in each fragment": [(0, "a", "f"), (0, "x", None, A), (1, "b", "f"), (1, "y", "", B)],
    "repeated name": [(0, "a", "f", A[:6]), (0, "a", "f", A[6:]), (0, "a", "f", ""), (1, "b", "f", B)],
    "arguments as an object": [(0, "a", "f", json.loads(A)), (1, "b", "f", json.loads(B))],
}


@pytest.mark.parametrize("fragments", TWO_CALLS.values(), ids=TWO_CALLS)
def test_two_calls_stay_two_calls(fragments):
    first, second = read(*(fragment(*fields) for fields in fragments), DONE)[0].tool_calls

    assert [json.loads(call.arguments) for call in (first, second)] == [json.loads(A), json.loads(B)]
    assert first.name == second.name == "f"
    assert len({first.id, second.id, ""}) == 3


def test_an_id_from_an_earlier_step_is_replaced():
    request = Request("", (ToolMessage("call_0", "f", True, ""),))

    (call,) = read(fragment(0, "call_0", "f", "{}"), DONE, request=request)[0].tool_calls

    assert call.id not in ("", "call_0")
