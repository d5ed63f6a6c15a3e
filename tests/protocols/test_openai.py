"""The OpenAI-compatible API, through the `openai` package."""

import base64
from concurrent.futures import ThreadPoolExecutor

import httpx
import openai
import pytest
from pydantic import BaseModel

from testkit import protocols
from testkit.protocols import said_to
from testkit.scripted_model import Call, Fail, Gate
from testkit.tool_calls import put_secret

pytestmark = pytest.mark.databases("sqlite")  # a test of a protocol's own queries asks for both

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def client_of(api):
    return openai.OpenAI(base_url=protocols.url_of(api, "openai"), api_key=api.key, max_retries=0)


@pytest.fixture
def client(api):
    with client_of(api) as client:
        yield client


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def ask(client, *messages, model="madi", **fields):
    return client.chat.completions.create(model=model, messages=list(messages), **fields)


def text(completion):
    return completion.choices[0].message.content


def session(completion):
    return completion.madi["session_id"]


def test_an_answer_streams_as_it_is_written(client, model):
    model.script(["안녕", gate := Gate(), "하세요"])
    model.usage = (11, 2)
    stream = ask(client, user("Hi"), stream=True, stream_options={"include_usage": True})

    assert next(stream).choices[0].delta.role == "assistant"
    assert next(stream).choices[0].delta.content == "안녕"
    gate.open()
    rest, last, usage = stream
    assert rest.choices[0].delta.content == "하세요"
    assert (last.choices[0].finish_reason, last.madi["output"]) == ("stop", "안녕하세요")
    assert (usage.choices, usage.usage.prompt_tokens, usage.usage.total_tokens) == ([], 11, 13)


@pytest.mark.databases("sqlite", "postgresql")
def test_a_follow_up_continues_the_session_with_what_its_tools_found(client, api, model):
    model.script(protocols.NOTIFY, "Told them.", "Yes.")
    system = {"role": "system", "content": "Be brief."}
    first = ask(client, system, user("Tell them"), model="gpt-4o", user="mina")
    second = ask(client, system, user("Tell them"), assistant(text(first)), user("Done?"), user="mina")

    assert session(second) == session(first)
    assert api.contents(session(first)) == ["Tell them", "Told them.", "Done?", "Yes."]
    sent = model.requests[-1]["messages"]
    assert "tool" in [message["role"] for message in sent]
    assert sent[0]["content"].endswith("Be brief.")
    assert api.data(f"sessions/{session(first)}")["caller_id"] == "mina"


@pytest.mark.parametrize("last", ["Two", "Two, edited"])
def test_a_regenerated_or_edited_message_branches_off_and_the_branch_goes_on(client, api, model, last):
    model.script("A", "B", "C", "D")
    history = [user("One"), assistant("A")]
    ask(client, user("One"))
    original = ask(client, *history, user("Two"))

    branch = ask(client, *history, user(last))
    assert said_to(model) == ["One", "A", last]
    assert session(ask(client, *history, user(last), assistant("C"), user("Three"))) == session(branch)
    assert said_to(model) == ["One", "A", last, "C", "Three"]
    assert api.contents(session(original)) == ["One", "A", "Two", "B"]


def test_an_edited_answer_is_what_the_model_reads_and_secrets_in_history_are_masked(client, api, model):
    put_secret(api, "TOKEN", "hunter2-hunter2")
    model.script("Paris")
    ask(client, user("Capital?"))
    ask(client, user("Capital?"), assistant("Seoul hunter2-hunter2"), user("Sure?"))

    assert said_to(model)[1].startswith("Seoul")
    assert "hunter2" not in str(model.requests[-1])


@pytest.mark.parametrize(
    "difference",
    [{"user": "jun"}, {"messages": [{"role": "system", "content": "The user is Jun."}]}],
)
def test_the_same_words_from_someone_else_never_join_a_session(client, model, difference):
    first = ask(client, user("Hi"))
    fields = dict(difference)
    other = ask(client, *fields.pop("messages", ()), user("Hi"), assistant(text(first)), user("Go"), **fields)
    assert session(other) != session(first)


@pytest.mark.databases("sqlite", "postgresql")
def test_nameless_users_who_begin_alike_get_a_session_each_even_at_once(client, api):
    answer = [text(ask(client, user("Hi"))) for _ in range(3)][-1]
    with ThreadPoolExecutor(6) as pool:
        replies = list(
            pool.map(lambda n: ask(client, user("Hi"), assistant(answer), user(f"I am {n}")), range(6))
        )

    for number, reply in enumerate(replies):
        assert [each for each in api.contents(session(reply)) if "I am" in each] == [f"I am {number}"]
    assert len(api.data("sessions")) == 6


def test_nameless_users_who_begin_alike_never_get_each_others_tool_results(client, model):
    model.script(protocols.NOTIFY, "Done.", protocols.WRITE_REPORT, "Done.")
    begun = {session(ask(client, user("Go"))) for _ in range(2)}

    assert session(ask(client, user("Go"), assistant("Done."), user("And?"))) not in begun
    assert said_to(model) == ["Go", "Done.", "And?"]


def test_hanging_up_cancels_and_what_was_heard_of_the_answer_continues_the_session(client, api, model):
    model.script(["It's sunny, and ", "warm", Gate()])
    with ask(client, user("Weather?"), stream=True) as stream:
        session_id = session(next(stream))
        next(stream)

    assert protocols.outcome_of(api, session_id) == "canceled"
    assert session(ask(client, user("Weather?"), assistant("its sunny"), user("Wait"))) == session_id


def test_giving_up_on_a_blocking_call_cancels_it_and_more_words_continue_the_session(client, api, model):
    model.script([gate := Gate()])
    with pytest.raises(openai.APITimeoutError):
        ask(client, user("I want"), timeout=1)
    gate.wait_reached()

    session_id = protocols.only_session(api)
    assert protocols.outcome_of(api, session_id) == "canceled"
    assert session(ask(client, user("I want"), user("a taxi"))) == session_id
    assert api.contents(session_id)[2] == "a taxi"


def test_the_chat_api_follows_approves_and_cancels_its_turn(client, api, model):
    api.configure(tool_policy={"notify": "ask"})
    model.script(protocols.NOTIFY, ["Sent", Gate()])
    stream = ask(client, user("Tell them"), stream=True)
    native = api.resume(session_id := session(next(stream)))

    api.post(native.until("input_required")["decide_url"], {"decision": "allow"})
    assert next(stream).choices[0].delta.content == "Sent"
    assert api.cancel(session_id)["canceled"]
    assert list(stream)[-1].madi["error"] == native.finish().status == "canceled"


def test_a_scenario_is_a_model_that_speaks_first_and_continues_across_requests(client, api):
    protocols.publish_survey(api)
    assert [each.id for each in client.models.list()] == ["madi", "scenario:survey"]
    assert client.models.retrieve("scenario:survey").owned_by == "madi"

    def survey(*messages):
        clock = {"role": "system", "content": f"It is {len(messages)} o'clock."}
        return ask(client, clock, *messages, model="scenario:survey", extra_body={"slots": {"week": 2}})

    history = [assistant(text(opening := survey())), user("yes")]
    assert text(opening) == "Week 2: did you sleep?"
    assert text(survey(*history)) == text(survey(*history)) == "How bad is the pain?"
    with pytest.raises(openai.ConflictError, match="rewound"):
        survey(history[0], user("no"), assistant("How bad is the pain?"), user("7"))

    last = survey(*history, assistant("How bad"), user("7"))
    assert (text(last), last.madi["scenario"]["status"]) == ("Noted 7.", "ended")
    assert api.contents(protocols.only_session(api))[2::2] == ["yes", "7"]
    with pytest.raises(openai.NotFoundError):
        ask(client, model="scenario:draft")


def test_callers_who_open_a_scenario_alike_get_a_run_each(client, api):
    protocols.publish_survey(api)
    opening = [assistant("Welcome!"), user("Hi")]
    first, second = (ask(client, *opening, model="scenario:survey") for _ in range(2))
    spoken_to = ask(client, model="scenario:survey")
    speaking = ask(client, user("yes"), model="scenario:survey")
    assert len({session(each) for each in (first, second, spoken_to, speaking)}) == 4


def test_a_named_session_is_continued_whatever_the_history(client, api, model):
    session_id = api.ask("Native")["session_id"]
    ask(client, user("Other"), assistant("Words"), user("Next"), extra_body={"session_id": session_id})
    assert said_to(model)[::2] == ["Native", "Next"]


def test_a_response_format_gives_checked_json_alone_and_the_session_goes_on(client, model):
    class Count(BaseModel):
        count: int

    model.script(["Counting. ", protocols.SUBMIT_COUNT])
    first = client.chat.completions.parse(model="madi", messages=[user("Count")], response_format=Count)
    assert first.choices[0].message.parsed == Count(count=3)
    assert session(ask(client, user("Count"), assistant(text(first)), user("Thanks"))) == session(first)


def test_images_and_files_go_in_and_files_come_out_as_links(client, api, model):
    notes = {"filename": "notes.txt", "file_data": base64.b64encode(b"Buy milk").decode()}
    message = user(
        [
            {"type": "text", "text": "Look"},
            {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}},
            {"type": "file", "file": notes},
        ]
    )
    model.script([Call("read", {"path": "inputs/notes.txt"}), protocols.WRITE_REPORT], "Here.")
    reply = ask(client, message)

    assert PNG in str(model.requests[0])
    assert "Buy milk" in str(model.requests[1])
    url = reply.madi["attachments"][0]["download_url"]
    assert text(reply) == f"Here.\n\n[report.txt]({url})"
    assert httpx.get(url).text == "All is well."
    assert session(ask(client, message, assistant(text(reply)), user("Thanks"))) == session(reply)
    with pytest.raises(openai.PermissionDeniedError, match="files:write"):
        ask(client_of(api.with_scopes("chat")), message)


def test_a_failed_turn_is_an_error_that_the_client_does_not_retry(client, model):
    model.respond = lambda body: Fail(400)
    with pytest.raises(openai.InternalServerError) as failure:
        ask(client.with_options(max_retries=2), user("Hi"))
    assert (failure.value.code, len(model.requests)) == ("model_error", 1)
    with pytest.raises(openai.APIError) as failure:
        list(ask(client, user("Hi"), stream=True))
    assert failure.value.code == "model_error"


def test_a_clients_tools_are_not_offered_to_the_model(client, model):
    call = {"id": "1", "type": "function", "function": {"name": "hang_up", "arguments": "{}"}}
    history = [
        user("A"),
        assistant(None) | {"tool_calls": [call]},
        {"role": "tool", "content": "x"},
        user("B"),
    ]
    ask(client, *history, tools=[{"type": "function", "function": {"name": "hang_up"}}], temperature=0)
    assert "hang_up" not in str(model.requests[-1])


@pytest.mark.parametrize(
    ("messages", "fields", "cause"),
    [
        ([], {}, "the user's"),
        ([user("A"), assistant("B"), user(" ")], {}, "blank"),
        ([user("A"), assistant("B"), user("x" * 200_001)], {}, "200,000"),
        ([user("A"), assistant("B"), user("C")], {"user": "x" * 257}, "256"),
        ([user("A")] * 2_049, {}, "2048"),
        ([user("A")], {"n": 2}, "n: "),
        ([user("A")], {"tool_choice": "required"}, "own tools"),
        ([user([{"type": "input_audio"}])], {}, "input_audio"),
        ([user([{"type": "image_url", "image_url": {"url": "data:image/png;base64,*"}}])], {}, "base64"),
        ([user([{"type": "image_url", "image_url": {"url": "data:a\nb;base64,AAAA"}}])], {}, "mime"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause_and_leaves_no_session(client, api, messages, fields, cause):
    with pytest.raises(openai.BadRequestError, match=cause):
        ask(client, *messages, **fields)
    assert api.data("sessions") == []


def test_a_refused_follow_up_can_be_sent_again(client):
    first = ask(client, user("A"))
    with pytest.raises(openai.BadRequestError):
        ask(client, user("A"), assistant(text(first)), user(" "))
    assert session(ask(client, user("A"), assistant(text(first)), user("B"))) == session(first)


class TestIdempotencyKey:
    def once(self, client, *messages, key="once", **fields):
        return ask(client, *messages, extra_headers={"Idempotency-Key": key}, **fields)

    @pytest.mark.databases("sqlite", "postgresql")
    def test_repeats_of_a_first_request_and_of_a_follow_up_run_nothing_twice(self, client, api, model):
        messages = [user("Tell them")]
        for key in ("first", "second"):
            model.script(protocols.NOTIFY, "Told them.")
            with ThreadPoolExecutor(4) as pool:
                repeats = [pool.submit(self.once, client, *messages, key=key) for _ in range(4)]
            assert len({(each.result().id, text(each.result())) for each in repeats}) == 1
            messages += [assistant("Told them."), user("Again")]

        assert text(self.once(client, messages[0], key="first")) == "Told them."
        assert (len(api.data("notices")), len(api.data("sessions")), len(model.requests)) == (2, 1, 4)

    def test_a_request_with_inline_data_is_repeated_and_another_request_is_refused(self, client):
        image = user([{"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}}])

        assert self.once(client, image).id == self.once(client, image).id
        with pytest.raises(openai.ConflictError, match="used before"):
            self.once(client, user("Something else"))

    def test_a_client_that_was_cut_off_gets_the_whole_answer(self, client, model):
        model.script(["One", gate := Gate(), " two"])
        with self.once(client, user("Count"), stream=True):
            gate.wait_reached()
        with self.once(client, user("Count"), stream=True) as again:
            gate.open()
            assert "".join(chunk.choices[0].delta.content or "" for chunk in again) == "One two"
