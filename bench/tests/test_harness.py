"""The benchmark must be able to fail a server, and a target."""

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bench.client import WrongAnswer, connect
from bench.compare.targets import Target
from bench.servers import Subject


async def turn_of_three(numbers):
    async def answer(request):
        frames = [f'event: text\r\ndata: {{"text":"<{number}@1.5>"}}\r\n\r\n' for number in numbers]
        return web.Response(text="".join(frames) + 'event: summary\r\ndata: "<0@1.5>"\r\n\r\n')

    app = web.Application()
    app.router.add_post("/messages", answer)
    async with TestServer(app) as server, connect(Subject("it", psutil.Process(), 0, server.port)) as client:
        return await client.turn(3)


async def test_a_whole_answer_passes_though_another_event_quotes_it():
    assert [token.left for token in await turn_of_three([0, 1, 2])] == [1.5] * 3


@pytest.mark.parametrize("numbers", [[], [0, 1], [0, 1, 1, 2], [0, 2, 1]])
async def test_a_lost_repeated_or_misplaced_token_fails_the_run(numbers):
    with pytest.raises(WrongAnswer):
        await turn_of_three(numbers)


def test_a_target_is_judged_against_each_rounds_best_peer():
    target = Target("turn", "at most", 1 / 4)
    figures = {"madi": [1, 6, 9], "langgraph": [10, 90, 90], "agno": [90, 20, 90], "aegra": [90, 90, 10]}
    assert target.reached({"turn": figures}) == 0.3
    assert not target.is_met_by(0.3)
    del figures["aegra"]
    assert target.reached({"turn": figures}) is None
