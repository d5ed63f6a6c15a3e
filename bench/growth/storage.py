"""Long sessions, long lists, and many turns that wait."""

import asyncio
from functools import partial

from bench.client import require
from bench.growth.driver import Driver, Figures, event, in_batches, median_ms
from bench.growth.seeding import copy_history_entry, copy_session


async def long_session(madi: Driver, turns: int) -> Figures:
    """Run many turns in one session. The history that the model is sent grows until it is summarized."""
    session_id = await madi.answered(10)
    with madi.cost() as cost:
        for _ in range(turns - 1):
            await madi.read(await madi.send("10 0", session_id=session_id), 10)
    messages = await madi.listed(f"sessions/{session_id}/messages")
    require([each["role"] for each in messages] == ["user", "assistant"] * turns, "messages are missing")
    return {
        "CPU ms a turn": cost.cpu_ms / (turns - 1),
        "peak MiB added": cost.peak_mib,
        "ms for a page of messages": await median_ms(
            partial(madi.call, "GET", f"sessions/{session_id}/messages")
        ),
    }


async def sessions(madi: Driver, count: int) -> Figures:
    ids = await asyncio.to_thread(copy_session, madi.subject, await madi.answered(10), count)

    async def page(expected: list[str], **query: str) -> None:
        found = (await madi.call("GET", "sessions", params=query))["data"]
        require([each["id"] for each in found] == expected[::-1], "a page has the wrong sessions")

    async def tasks() -> None:
        """List the A2A tasks: the copies, their original and the turn that warmed the server up."""
        request = {"jsonrpc": "2.0", "id": 1, "method": "ListTasks", "params": {}}
        reply = await madi.call("POST", "a2a", json=request, headers={"A2A-Version": "1.0"})
        require(reply["result"]["totalSize"] == count + 2, "the tasks are miscounted")

    return {
        "ms for the first page": await median_ms(partial(page, ids[-50:])),
        "ms for a late page": await median_ms(partial(page, ids[:50], cursor=ids[50])),
        "ms for a caller who has none": await median_ms(partial(page, [], caller_id="nobody")),
        "ms for a page of A2A tasks, with their total": await median_ms(tasks),
        "ms to delete one": await median_ms(lambda: madi.call("DELETE", f"sessions/{ids.pop()}")),
        "CPU ms a short turn": await madi.short_turn_cpu_ms(),
    }


async def history(madi: Driver, count: int) -> Figures:
    """List a scenario's long history. Its pages are numbered, and each gives the total."""
    api, first = f"{madi.subject.origin}/v1", madi.subject.credentials
    login = {"email": first["admin_email"], "password": first["admin_password"]}
    token = (await madi.call("POST", f"{api}/auth/login", json=login))["data"]["accessToken"]
    call = partial(
        madi.call, headers={"Authorization": f"Bearer {token}", "X-Workspace-Id": first["workspace_id"]}
    )
    save = partial(call, "POST", f"{api}/scenarios", json={"slug": "long", "content": "# A draft\n" * 100})
    saved = (await save())["data"]
    copies = await asyncio.to_thread(copy_history_entry, madi.subject, saved["historyId"], count - 1)
    newest_first = [saved["historyId"], *copies][::-1]

    async def page(expected: list[str], **query: str | int) -> None:
        found = await call("GET", f"{api}/scenarios/{saved['id']}/histories", params={"size": 50, **query})
        require([each["id"] for each in found["list"]] == expected, "a page has the wrong entries")

    return {
        "ms for the first page": await median_ms(partial(page, newest_first[:50])),
        "ms for the last page": await median_ms(partial(page, newest_first[-50:], page=count // 50)),
        "ms for the drafts": await median_ms(partial(page, newest_first[:50], scenarioStatus="DRAFT")),
        "ms for the published": await median_ms(partial(page, [], scenarioStatus="PUBLISHED")),
        "ms to save a draft": await median_ms(save),
    }


async def waiting_turns(madi: Driver, count: int) -> Figures:
    """Leave many turns waiting. All are started through the API, to measure what that leaves in memory."""
    ids = await in_batches(madi.waiting() for _ in range(100))
    before = madi.subject.memory_mib()
    ids += await in_batches(madi.waiting() for _ in range(count - 100))
    await asyncio.sleep(1)
    figures = {
        "MiB added after the first 100": madi.subject.memory_mib() - before,
        "CPU ms a second": await madi.idle_cpu_ms(3),
        "CPU ms a short turn beside them": await madi.short_turn_cpu_ms(),
        "ms for a page of approvals": await median_ms(partial(madi.call, "GET", "approvals")),
    }
    approvals = await madi.listed("approvals")
    require(sorted(each["session_id"] for each in approvals) == sorted(ids), "approvals are missing")
    for approval in approvals[:: count // 10]:
        stream = await madi.follow(approval["session_id"])
        await madi.call("POST", approval["decide_url"], json={"decision": "deny"})
        await event(stream, "input_resolved")
        await madi.read(stream, 10)
    return figures
