"""Conversations that outgrow the model's window."""

import random

from tests.support.scripted_model import DEFAULT_ANSWER, Call, Fail


def asks_for_summary(body):
    return body["messages"][-1]["content"].startswith("Summarize the conversation")


def test_old_turns_become_a_summary_that_lasts_and_the_stored_history_stays_whole(launch, model):
    server = launch(model_context_tokens=4_000)
    api = server.new_workspace()
    model.window = 12_000
    model.respond = lambda body: "The user is Minsu." if asks_for_summary(body) else "Noted."
    commands = [f"{number} " + "word " * 200 for number in range(20)]
    replies = [api.ask(command, caller_id="a") for command in commands]
    server.restart()
    api.ask("Who am I?", caller_id="a")

    assert {reply["output"] for reply in replies} == {"Noted."}
    assert "The user is Minsu." in model.requests[-1]["messages"][1]["content"]
    assert commands[0] not in str(model.requests[-1])
    assert sum(map(asks_for_summary, model.requests)) < len(commands) / 2
    assert api.contents(replies[0]["session_id"])[::2] == [*commands, "Who am I?"]


def test_no_cut_parts_a_call_from_its_result(launch, model):
    api = launch(model_context_tokens=3_000).new_workspace()
    chance = random.Random(7)

    def respond(body):
        if asks_for_summary(body) or chance.random() < 0.3:
            return "x" * chance.randrange(1, 400)
        return [
            Call("notify", {"message": "y" * chance.randrange(1, 900)}) for _ in range(chance.randint(1, 3))
        ]

    model.respond = respond
    assert {api.chat("z" * chance.randrange(1, 900), caller_id="a").status for _ in range(25)} == {
        "completed"
    }
    assert sum(map(asks_for_summary, model.requests)) > 10
    assert model.refusals == []


def test_a_window_smaller_than_believed_is_found_by_its_refusals(api, model):
    model.window = 4_000
    replies = [api.ask("word " * 200, caller_id="a") for _ in range(8)]

    assert {reply["output"] for reply in replies} == {DEFAULT_ANSWER}


def test_without_a_summary_from_the_model_an_excerpt_stands_in(launch, model):
    api = launch(model_context_tokens=4_000).new_workspace()
    model.respond = lambda body: Fail(400) if asks_for_summary(body) else "Noted."
    for command in ["I am Minsu.", *["word " * 300] * 6]:
        assert api.ask(command, caller_id="a")["success"]

    assert "User: I am Minsu." in model.requests[-1]["messages"][1]["content"]


def test_a_message_too_long_for_the_model_fails_alone(api, model):
    model.window = 4_000

    reply = api.ask("word " * 2_000, caller_id="a")
    assert reply["error"] == "model_error"
    assert "context length" in reply["error_message"]
    assert api.ask("Short", caller_id="a")["output"] == DEFAULT_ANSWER
