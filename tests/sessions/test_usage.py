from datetime import timedelta

from madi.db.columns import now
from madi.db.tables.chat import usage
from testkit.api import refusal
from testkit.scripted_model import Call, End, Fail, Gate


def move_usage_to(api, day):
    with api.server.transaction() as connection:
        connection.execute(usage.update().where(usage.c.workspace_id == api.workspace_id).values(day=day))


def post(api, **fields):
    return api.post("messages", {"command": "Hello", "stream": False, **fields})


def test_usage_is_summed_by_day_model_and_caller_with_filters_and_pages(api, model):
    model.usage, today = (10, 3), now().date()
    api.ask(caller_id="김")
    move_usage_to(api, yesterday := today - timedelta(days=1))
    for caller_id in ("김", "김", "lee", None):
        api.ask(caller_id=caller_id)

    rows = api.data("usage")

    assert [row["day"] for row in rows] == [str(today)] * 3 + [str(yesterday)]
    sums = {row["caller_id"]: (row["turns"], row["input_tokens"], row["output_tokens"]) for row in rows[:3]}
    assert sums == {"김": (2, 20, 6), "lee": (1, 10, 3), None: (1, 10, 3)}
    assert all("scripted" in row["model"] for row in rows)
    assert api.data("usage", to=str(yesterday)) == rows[3:]
    assert [row["turns"] for row in api.data("usage", caller_id="김", **{"from": str(today)})] == [2]
    for size in (1, 2, 3):
        cursor = api.get("usage", params={"limit": size}).json()["next_cursor"]
        assert api.data("usage", cursor=cursor) == rows[size:]
    assert api.server.new_workspace().data("usage") == []


def test_a_bad_filter_or_a_missing_scope_is_refused(api):
    for params in (
        {"cursor": "x"},
        {"cursor": "가"},
        {"to": "May"},
        {"from": "2026-02-02", "to": "2026-02-01"},
    ):
        assert refusal(api.get("usage", params=params)) == (400, "invalid_request")
    assert refusal(api.with_scopes("chat").get("usage")) == (403, "forbidden")


def test_a_monthly_budget_refuses_everyone_until_the_next_month(api, model):
    model.usage = (10, 3)
    api.configure(monthly_tokens=26)
    api.ask(caller_id="kim")
    api.request("DELETE", f"sessions/{api.ask()['session_id']}")
    move_usage_to(api, first := now().date().replace(day=1))

    response = post(api, caller_id="lee")

    assert refusal(response) == (402, "budget_exceeded")
    assert "monthlyTokens" in response.json()["error"]["message"]
    assert (len(model.requests), api.data("sessions", caller_id="lee")) == (2, [])
    move_usage_to(api, first - timedelta(days=1))
    assert api.ask()["success"]


def test_a_daily_budget_refuses_only_its_caller_until_the_next_day(api, model):
    model.usage = (10, 3)
    api.configure(daily_tokens_per_caller=13)
    session_id = api.ask(caller_id="kim")["session_id"]
    api.ask()

    for who in (
        {"caller_id": "kim"},
        {"caller_id": "kim", "new_session": True},
        {"session_id": session_id},
        {},
    ):
        response = post(api, **who)
        assert refusal(response) == (402, "budget_exceeded")
        assert "dailyTokensPerCaller" in response.json()["error"]["message"]
    assert api.ask(caller_id="lee")["success"]
    move_usage_to(api, now().date() - timedelta(days=1))
    assert api.ask(caller_id="kim")["success"]


def test_a_stopped_answer_is_charged_by_estimate(api, model):
    api.configure(monthly_tokens=10)
    model.script(["word " * 500, Gate()])
    stream = api.open()
    stream.until("text")

    api.cancel(stream.seen.session_id)

    spent = stream.finish().one("usage")
    assert spent["estimated"] and 400 < spent["output_tokens"] < 800 and spent["input_tokens"] > 0
    assert [row["output_tokens"] for row in api.data("usage")] == [spent["output_tokens"]]
    assert refusal(post(api)) == (402, "budget_exceeded")


def test_a_broken_try_is_charged_and_a_refused_one_is_not(api, model):
    model.usage = (10, 3)
    model.script(Fail(503), "Whole.", ["word " * 100, End()], "The rest.")

    refused_first, broken_first = api.ask()["usage"], api.ask()["usage"]

    assert (refused_first["output_tokens"], "estimated" in refused_first) == (3, False)
    assert broken_first["output_tokens"] > 100 and broken_first["estimated"]


def test_a_turn_stops_at_the_step_after_its_budget_ran_out(api, model):
    model.usage, model.respond = (10, 3), lambda body: Call("glob", {"pattern": "*"})
    api.configure(monthly_tokens=20)

    frames = api.chat()

    assert (frames.one("error")["code"], frames.status, len(model.requests)) == (
        "budget_exceeded",
        "failed",
        2,
    )
    assert [(row["turns"], row["input_tokens"]) for row in api.data("usage")] == [(1, 20)]


def test_a_turn_in_progress_counts_against_the_others(api, model):
    model.usage = (10, 3)
    api.configure(monthly_tokens=10)
    model.script(Call("bash", {"command": "true"}))
    waiting = api.open()
    question = waiting.until("input_required")

    assert refusal(post(api)) == (402, "budget_exceeded")
    api.post(question["decide_url"], {"decision": "deny"})
    assert waiting.finish().one("error")["code"] == "budget_exceeded"
    assert [(row["turns"], row["input_tokens"]) for row in api.data("usage")] == [(1, 10)]


def test_money_is_capped_and_each_model_is_charged_for_its_own_steps(launch, model):
    api = launch(model="openai:gpt-4o", model_fallbacks="openai:gpt-4o-mini").new_workspace()
    api.configure(monthly_usd=0.26)
    model.usage = (100_000, 0)
    model.script(Call("glob", {"pattern": "*"}), Fail(503), "Done.")

    spent = api.ask()["usage"]

    assert (spent["model"], spent["cost_usd"]) == ("openai:gpt-4o-mini", 0.265)
    rows = {row["model"]: (row["turns"], row["cost_usd"]) for row in api.data("usage")}
    assert rows == {"openai:gpt-4o": (0, 0.25), "openai:gpt-4o-mini": (1, 0.015)}
    assert "monthlyUsd" in post(api).json()["error"]["message"]
