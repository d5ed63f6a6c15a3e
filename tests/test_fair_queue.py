import asyncio

from madi.worker import fair_queue
from madi.worker.fair_queue import FairQueue


async def use(queue, workspace, served, until=None):
    fair_queue.workspace.set(workspace)
    async with queue.slot():
        served.append(workspace)
        await (until.wait() if until else asyncio.sleep(0))


async def test_a_workspace_with_a_backlog_does_not_keep_a_later_one_waiting():
    queue, served = FairQueue(1), []

    await asyncio.gather(*(use(queue, workspace, served) for workspace in "aaaaabbc"))

    assert "".join(served) == "aabcabaa"


async def test_cancelled_waiters_and_holders_give_their_slots_back():
    queue, served = FairQueue(2), []
    tasks = [asyncio.create_task(use(queue, "a", served, asyncio.Event())) for _ in range(6)]
    await asyncio.sleep(0)
    assert queue.in_use == 2

    tasks[3].cancel()
    queue.limit = 4  # grants a slot to a task that is cancelled before it runs again
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)

    assert queue.in_use == 0
    await use(queue, "b", served)
    assert served == ["a", "a", "b"]
