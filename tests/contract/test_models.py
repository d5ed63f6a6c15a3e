"""Turns that go on, or fail alone, whatever a provider does."""

import base64
import io
import random

import pytest
from PIL import Image

from testkit.files import upload
from testkit.scripted_model import DEFAULT_ANSWER, Call, Fail, Finish, Gate, Raw, chunk


def test_a_current_openai_model_calls_a_tool_after_approval_and_a_restart(launch, model):
    server = launch(model="openai:gpt-5.6")
    api = server.new_workspace()
    model.script(Call("bash", {"command": "echo hi"}), "It said hi.")
    stream = api.open()
    question = stream.until("input_required")

    server.restart()
    api.post(question["decide_url"], {"decision": "allow"})

    assert api.resume(stream.seen.session_id, question.id).finish().text == "It said hi."
    kinds = [item.get("type") for item in model.requests[1]["input"]]
    assert (kinds[-3:], model.refusals) == (["reasoning", "function_call", "function_call_output"], [])


def test_a_workspaces_options_go_over_the_servers(launch, model):
    options = '{"temperature": 0.1, "maxOutputTokens": 500, "extra": {"top_k": 5}}'
    api = launch(model_options=options).new_workspace()
    api.configure(model_options={"temperature": 0, "reasoning": "high"})

    api.ask()

    expected = {"temperature": 0, "max_tokens": 500, "reasoning_effort": "high", "top_k": 5}
    assert model.requests[0].items() >= expected.items()


def test_a_turn_waits_for_the_provider_no_longer_than_it_may_run(launch, model):
    model.respond = lambda body: Fail(429)
    reply = launch().new_workspace().ask(max_response_seconds=1)

    assert (reply["error"], reply["usage"]["input_tokens"]) == ("timed_out", 0)


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize(
    ("stopped", "status"),
    [
        ([Call("notify", {"message": "a"}), Finish("content_filter")], "failed"),
        ([Call("notify", {"message": "a"}), Finish("refusal")], "failed"),
        ([Raw(chunk({"refusal": "No."})), Call("notify", {"message": "a"})], "failed"),
        ([Call("glob", ""), Finish("length")], "completed"),
        (
            [Call("notify", {"message": "a"}), Call("bash", '{"command": "echo'), Finish("length")],
            "completed",
        ),
    ],
)
def test_no_call_of_an_answer_that_was_stopped_runs(api, model, stopped, status):
    model.script(stopped)
    frames = api.chat()

    assert (frames.status, frames.all("tool_use"), api.data("notices")) == (status, [], [])
    assert status == "failed" or "output limit" in model.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    "refusal",
    [
        [Fail(400, "The prompt was filtered.")],
        [Fail(403, "Your input was flagged.")],
        [Finish("content_filter")],
        ["I ", Finish("content_filter")],
    ],
    ids=["400", "403", "finish reason", "midway"],
)
def test_a_filtered_message_fails_alone_and_takes_no_other_with_it(api, model, refusal):
    model.respond = lambda body: refusal if "FORBIDDEN" in str(body["messages"]) else DEFAULT_ANSWER
    model.script("Noted.", Fail(401))
    replies = [
        api.ask(command, caller_id="a") for command in ("I am Minsu.", "I like tea.", "FORBIDDEN", "Hello")
    ]
    calls = len(model.requests)
    api.ask("Again", caller_id="a")

    assert [reply["error"] for reply in replies] == [None, "model_error", "model_error", None]
    assert len(model.requests) == calls + 1
    assert all(fact in str(model.requests[-1]) for fact in ("Minsu", "tea"))
    assert "FORBIDDEN" in api.contents(replies[0]["session_id"])


@pytest.mark.databases("sqlite")
def test_many_filtered_messages_are_withheld_and_a_harmless_one_among_them_is_not(api, model):
    model.respond = lambda body: Fail(400, "Filtered.") if "FORBIDDEN" in str(body["messages"]) else "Hi"
    for _ in range(9):
        api.ask("FORBIDDEN", caller_id="a")
    model.script(Fail(401))
    api.ask("I like tea.", caller_id="a")

    assert api.ask(caller_id="a")["success"]
    assert "tea" in str(model.requests[-1])


@pytest.mark.databases("sqlite")
def test_a_filter_that_refuses_the_models_own_answer_fails_one_turn(api, model):
    model.respond = lambda body: Fail(400, "Filtered.") if "FORBIDDEN" in str(body["messages"]) else "Hi"
    model.script("FORBIDDEN")

    assert [api.ask(caller_id="a")["success"] for _ in range(4)] == [True, False, True, True]


def test_a_weaker_fallback_leaves_the_history_as_it_is(launch, model):
    server = launch(model="openai:gpt-4o", model_fallbacks="openai:small")
    api, photo = server.new_workspace(), picture((8, 8))
    show(api, photo)
    for number in range(12):
        api.ask(f"{number} " + "word " * 3_000, caller_id="a")
    model.respond = lambda body: (
        Fail(503)
        if body["model"] == "gpt-4o"
        else Fail(400, "No.")
        if images_in(body) or len(str(body)) > 130_000
        else "Hi"
    )
    assert api.ask(caller_id="a")["usage"]["model"] == "openai:small"

    model.reset()
    server.restart()
    api.ask(caller_id="a")

    assert images_in(model.requests[0]) == [photo]
    assert str(model.requests[0]).count("word " * 3_000) == 12


def test_a_filtered_tool_result_fails_only_its_turn(api, model):
    api.configure(tool_policy={"bash": "allow"})
    model.respond = lambda body: Fail(400, "Filtered.") if "FORBIDDEN" in str(body["messages"]) else "Hi"
    model.script(Call("bash", {"command": "echo forbidden | tr a-z A-Z"}))

    assert [api.ask(caller_id="a")["error"] for _ in range(2)] == ["model_error", None]


def test_a_session_goes_on_after_a_failure_and_after_a_cancel_in_a_tool(api, model):
    model.script(Fail(401), Call("bash", {"command": "true"}))
    api.ask(caller_id="a")
    stream = api.open(caller_id="a")
    stream.until("input_required")
    api.cancel(stream.seen.session_id)
    model.script([Gate()])
    api.ask(caller_id="a", max_response_seconds=1)

    assert (api.ask(caller_id="a")["output"], model.refusals) == (DEFAULT_ANSWER, [])


def picture(size, seed=0, kind="PNG", **options):
    image = Image.frombytes("RGB", (8, 8), random.Random(seed).randbytes(192)).resize(size)
    image.save(encoded := io.BytesIO(), kind, **options)
    return encoded.getvalue()


def images_in(body):
    parts = [
        part for each in body["messages"] if isinstance(each["content"], list) for part in each["content"]
    ]
    return [
        base64.b64decode(part["image_url"]["url"].partition(",")[2]) for part in parts if "image_url" in part
    ]


def show(api, *pictures):
    attachments = [upload(api, f"{number}.png", each) for number, each in enumerate(pictures)]
    return api.ask("Look.", caller_id="a", attachments=attachments)


class TestImages:
    def test_a_refused_one_is_the_only_one_hidden_and_is_refused_once(self, api, model):
        first, bad, beside, later = (picture((8, 8), seed) for seed in range(4))
        model.respond = lambda body: Fail(400, "Could not process it.") if bad in images_in(body) else "Nice."

        assert show(api, first)["success"] and show(api, beside, bad)["success"]
        calls = len(model.requests)
        show(api, later)

        assert (images_in(model.requests[-1]), len(model.requests)) == ([first, beside, later], calls + 1)

    @pytest.mark.parametrize("status", [400, 500])
    def test_a_model_that_cannot_see_is_told_of_them(self, api, model, status):
        model.respond = lambda body: Fail(status, "image input is not supported") if images_in(body) else "Hi"

        assert show(api, picture((8, 8), 1), picture((8, 8), 2))["success"]
        assert "Image 2 cannot be shown" in model.requests[-1]["messages"][-1]["content"]

    @pytest.mark.databases("sqlite")
    def test_a_photo_is_scaled_and_upright_and_a_damaged_one_is_named(self, api, model):
        sideways = Image.Exif()
        sideways[0x0112] = 6

        show(api, picture((4000, 3000), kind="JPEG", exif=sideways), picture((600, 600))[:200])

        (sent,) = images_in(model.requests[0])
        assert Image.open(io.BytesIO(sent)).size == (1176, 1568)
        assert "cannot be shown to you: inputs/1.png" in str(model.requests[0])

    @pytest.mark.databases("sqlite")
    def test_one_that_was_accepted_outlasts_a_refusal_that_does_not_repeat(self, api, model):
        show(api, photo := picture((8, 8)))
        model.script([Finish("content_filter")])

        assert api.ask(caller_id="a")["success"]
        assert images_in(model.requests[-1]) == [photo]

    @pytest.mark.databases("sqlite")
    def test_sixteen_bits_of_grey_stay_grey_and_a_cut_animation_fails_no_turn(self, api, model):
        Image.new("I;16", (2000, 100), 0x8000).save(grey := io.BytesIO(), "PNG")
        frames = [Image.new("P", (50, 50), colour) for colour in (1, 2)]
        frames[0].save(animation := io.BytesIO(), "GIF", save_all=True, append_images=frames[1:])

        assert show(api, grey.getvalue(), *(animation.getvalue()[:-cut] for cut in range(5, 95, 5)))[
            "success"
        ]
        assert abs(Image.open(io.BytesIO(images_in(model.requests[0])[0])).getpixel((9, 9))[0] - 128) < 3

    def test_old_ones_leave_the_prompt_and_stay_in_the_folder(self, api, model):
        pictures = [picture((8, 8), seed) for seed in range(20)]
        for start in range(0, 20, 4):
            session_id = show(api, *pictures[start : start + 4])["session_id"]
        model.script(Call("glob", {"pattern": "inputs/*"}))

        listed = api.chat(session_id=session_id).one("tool_result")["output"]

        assert max(len(images_in(body)) for body in model.requests) == 12
        assert images_in(model.requests[-1]) == pictures[10:]
        assert listed.count(".png") == 20
