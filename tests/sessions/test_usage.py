from datetime import timedelta

from madi.db.columns import now
from madi.db.tables.chat import usage
from tests.support.api import refusal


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
