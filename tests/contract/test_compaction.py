"""Conversations that outgrow the model's window."""

import json
import random
import re

import pytest

from testkit.files import put
from testkit.scripted_model import DEFAULT_ANSWER, Call, Fail, Finish

WINDOW = 32_768  # that of an unlisted model
FACTS = {f"FACT-{first}{second}" for first in "abcde" for second in "abcdef"}


def asks_for_summary(body):
    return "Summarize the conversation above" in body["messages"][-1]["content"]


def facts_in(body):
    return set(re.findall(r"FACT-[a-z]+", json.dumps(body["messages"])))


def faithfully(body):
    """A model that keeps every fact that it is asked to summarize."""
    return " ".join(["The user said:", *sorted(facts_in(body))]) if asks_for_summary(body) else "Noted."


def tell_facts(api, model, words=900):
    model.respond = faithfully
    for fact in sorted(FACTS):
        assert api.ask(f"{fact}. " + "word " * words, caller_id="a")["success"]


def facts_left(api, model):
    assert api.ask("What did I tell you?", caller_id="a")["success"]
    return facts_in(model.requests[-1])


def a_command_prints_110_kb(api, model):
    api.configure(tool_policy={"bash": "allow"})
    model.respond = lambda body: (
        Call("bash", {"command": "yes 'some output' | head -c 110000"})
        if body["messages"][-1]["content"].endswith("Run it.")
        else faithfully(body)
    )
    assert api.ask("Run it.", caller_id="a")["success"]


def one_message_is_too_long(api, model):
    assert api.ask("word " * 30_000, caller_id="a")["error"] == "model_error"


def the_model_is_down_for_a_turn(api, model):
    model.respond = lambda body: Fail(503)
    assert api.ask("word " * 14_000, caller_id="a")["error"] == "model_unavailable"


def one_turn_has_a_long_context(api, model):
    assert api.ask("Hello", caller_id="a", context="word " * 15_000)["success"]
    assert facts_in(model.requests[-1]) == FACTS


def an_option_is_refused(words):
    def happen(api, model):
        api.configure(model_options={"max_output_tokens": 32_000})
        model.respond = lambda body: (
            Fail(400, words) if body.get("max_tokens") == 32_000 else faithfully(body)
        )
        assert api.ask("Hello", caller_id="a")["error"] == "model_error"
        asked = [
            re.search(r"at most (\d+) words", str(body)) for body in filter(asks_for_summary, model.requests)
        ]
        assert min(int(found[1]) for found in asked) > 1_000
        api.configure()

    return happen


def summaries_are_spoiled(spoiled):
    def happen(api, model):
        model.respond = lambda body: spoiled if asks_for_summary(body) else "Noted."
        assert api.ask("word " * 14_000, caller_id="a")["success"]
        assert facts_in(model.requests[-1]) == FACTS

    return happen


@pytest.mark.parametrize(
    "happen",
    [
        a_command_prints_110_kb,
        one_message_is_too_long,
        the_model_is_down_for_a_turn,
        one_turn_has_a_long_context,
        pytest.param(an_option_is_refused("max_tokens is too large"), id="an_option_is_refused"),
        pytest.param(an_option_is_refused("maximum context length"), id="an_option_overflows"),
        pytest.param(summaries_are_spoiled(["The user", Finish("length")]), id="summaries_are_cut_short"),
        pytest.param(summaries_are_spoiled([Fail(400)]), id="summaries_are_refused"),
        pytest.param(summaries_are_spoiled([]), id="summaries_are_empty"),
    ],
)
def test_no_fact_is_lost(launch, model, happen):
    api = launch(model_retries=0).new_workspace()
    model.window = WINDOW * 4
    tell_facts(api, model)
    assert any(map(asks_for_summary, model.requests))

    happen(api, model)

    model.respond = faithfully
    assert facts_left(api, model) == FACTS


def test_old_turns_become_a_summary_that_lasts_and_the_stored_history_stays_whole(
    launch, model, database_url
):
    server = launch(model_context_tokens=4_000, database_url=database_url)
    api = server.new_workspace()
    model.window = 16_000
    tell_facts(api, model, words=200)
    server.restart()

    assert facts_left(api, model) == FACTS
    assert sum(map(asks_for_summary, model.requests)) < len(FACTS) / 2
    (session,) = api.data("sessions")
    assert api.contents(session["id"])[:-2:2] == [f"{fact}. " + "word " * 200 for fact in sorted(FACTS)]


@pytest.mark.parametrize("rewrite", [faithfully, lambda body: "OK."], ids=["shorter", "gutted"])
def test_a_summary_that_has_grown_long_is_rewritten_unless_that_guts_it(launch, model, rewrite):
    api = launch(model_context_tokens=4_000).new_workspace()

    def respond(body):
        if not asks_for_summary(body):
            return "Noted."
        if "User:" in body["messages"][-1]["content"]:
            return faithfully(body) + " Besides," + " chat" * 250
        return rewrite(body) + (" And a short remark." * 12 if rewrite is faithfully else "")

    model.respond = respond
    for fact in sorted(FACTS):
        api.ask(f"{fact}. " + "word " * 200, caller_id="a")

    assert facts_left(api, model) == FACTS
    assert (str(model.requests[-1]).count("Besides") < 3) == (rewrite is faithfully)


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


def test_the_request_stays_whole_once_it_is_summarized_even_after_a_wait(api, model):
    request = "Do all of this: " + " ".join(f"step {number}," for number in range(1500))
    calls = [Call("notify", {"message": f"{number} " + "word " * 4_000}) for number in range(5)]
    steps = iter([*calls, Call("bash", {"command": "true"}), "Done."])
    model.respond = lambda body: "Notes." if asks_for_summary(body) else next(steps)
    stream = api.open(request)

    api.post(stream.until("input_required")["decide_url"], {"decision": "deny"})

    assert stream.finish().text == "Done."
    assert "Notes." in model.requests[-1]["messages"][1]["content"]
    assert all(
        request in body["messages"][1]["content"] for body in model.requests if not asks_for_summary(body)
    )


@pytest.mark.databases("sqlite")
class TestFitting:
    @pytest.mark.parametrize(("reads", "least"), [(5, 14_000), (8, 11_000)])
    def test_results_share_the_window_and_a_short_one_is_whole(self, api, model, reads, least):
        put(api, "knowledge/long.txt", ("word " * 19 + "\n") * 400)
        put(api, "knowledge/short.txt", "word " * 600 + "end")
        calls = [
            Call("read", {"path": "knowledge/long.txt", "offset": n, "limit": 400}) for n in range(reads)
        ]
        model.script([*calls, Call("read", {"path": "knowledge/short.txt"})])
        model.window = WINDOW * 4

        assert api.ask()["success"]

        *long, short = (each["content"] for each in model.requests[1]["messages"] if each["role"] == "tool")
        assert min(map(len, long)) > least and "left out" not in short
        assert ("left out" in long[0]) == (reads == 8)

    @pytest.mark.parametrize(
        "words", ["This model's maximum context length is 3000 tokens.", "Validation failed: 8812 > 3000"]
    )
    def test_a_window_smaller_than_believed_is_found_by_refusals_in_any_words(self, api, model, words):
        model.respond = lambda body: (
            Fail(400, words) if len(str(body["messages"])) > 12_000 else faithfully(body)
        )
        for fact in sorted(FACTS):
            assert api.ask(f"{fact}. " + "word " * 200, caller_id="a")["success"]

        assert facts_left(api, model) == FACTS

    @pytest.mark.parametrize(("characters_a_token", "compacts"), [(2, True), (4, False)])
    def test_the_providers_own_count_decides_when(self, api, model, characters_a_token, compacts):
        def respond(body):
            model.usage = (len(str(body)) // characters_a_token, 1)
            return faithfully(body)

        model.respond = respond
        for _ in range(6):
            api.ask("word " * 2_400, caller_id="a")

        assert any(map(asks_for_summary, model.requests)) == compacts

    def test_a_message_that_the_filter_refuses_in_a_summary_costs_only_itself(self, api, model):
        api.ask("FORBIDDEN", caller_id="a")
        model.respond = lambda body: (
            Fail(400, "Filtered.") if "FORBIDDEN" in body["messages"][-1]["content"] else faithfully(body)
        )
        for fact in sorted(FACTS):
            api.ask(f"{fact}. " + "word " * 900, caller_id="a")

        assert facts_left(api, model) == FACTS
        assert "FORBIDDEN" not in str(model.requests[-1])

    def test_a_number_that_the_model_leaves_out_of_its_notes_is_kept(self, api, model):
        model.respond = lambda body: "The user gave a code." if asks_for_summary(body) else "Noted."
        for command in ("Hello. 사물함 번호는 7342예요. Bye.", *["word " * 8_000] * 3):
            api.ask(command, caller_id="a")

        assert (
            "The user gave a code.\n사물함 번호는 7342예요.\n" in model.requests[-1]["messages"][1]["content"]
        )

    def test_summaries_stop_when_the_budget_is_used_up(self, api, model):
        model.window, model.respond = WINDOW * 4, faithfully
        api.configure(daily_tokens_per_caller=2_000)
        api.ask("word " * 39_000, caller_id="a")

        assert api.ask(caller_id="a")["error"] == "budget_exceeded"
        assert sum(map(asks_for_summary, model.requests)) == 1

    def test_a_summary_too_long_for_the_true_window_is_shortened(self, api, model):
        def respond(body):
            if len(str(body["messages"])) > 12_000:
                return Fail(400, "maximum context length")
            wordy = asks_for_summary(body) and "User:" in body["messages"][-1]["content"]
            return faithfully(body) + " chat" * (500 if wordy else 60 if asks_for_summary(body) else 0)

        model.respond = respond
        for fact in sorted(FACTS):
            assert api.ask(f"{fact}. " + "word " * 400, caller_id="a")["success"]

        assert facts_left(api, model) == FACTS

    def test_a_message_too_long_for_the_model_fails_alone(self, api, model):
        model.window = 4_000

        reply = api.ask("word " * 2_000, caller_id="a")
        assert reply["error"] == "model_error"
        assert "context length" in reply["error_message"]
        assert api.ask("Short", caller_id="a")["output"] == DEFAULT_ANSWER


@pytest.mark.parametrize("words", [300, 2_000], ids=["by-degrees", "at-a-leap"])
@pytest.mark.parametrize("owner", ["library", "a proxy"])
def test_a_server_that_cuts_prompts_in_silence_has_its_window_measured(launch, model, words, owner):
    model.listed = [{"id": "scripted", "owned_by": owner}]
    api = launch().new_workspace()

    def as_ollama(body):
        text = json.dumps(body["messages"])
        model.usage = (min(len(text) // 4, 4096), 1)
        seen = sorted(set(re.findall(r"FACT-[a-z]+", text[-4096 * 4 :])))
        return " ".join(["The user said:", *seen]) if asks_for_summary(body) else f"I know {len(seen)}."

    model.respond = as_ollama
    answers = [api.ask(f"{fact}. " + "word " * words, caller_id="a")["output"] for fact in sorted(FACTS)]

    # Ollama is known to cut, so it is measured beforehand. Behind a proxy, it is found out afterwards.
    assert answers[-1] == "I know 30."
    assert owner != "library" or answers == [f"I know {count}." for count in range(1, 31)]
    assert "cuts prompts at 4096 tokens" in api.server.log
    assert "too long" in api.ask("word " * 12_000)["error_message"]
