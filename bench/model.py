"""An OpenAI-compatible model that costs nothing: `python -m bench.model PORT`.

The last message holds "<tokens> <tokens a second, or 0 for unpaced>". Each token is written on its own, and
carries its number and the time it left, so that a client can tell loss, repetition and delay apart.
The message "ask" gets a tool call that needs approval, and anything else ten tokens.
"""

import asyncio
import re
import sys
import time
from contextlib import suppress

import uvloop
from aiohttp import web

_CHUNK = (
    b'data: {"id":"chatcmpl-bench","object":"chat.completion.chunk","created":1,"model":"bench",'
    b'"choices":[{"index":0,"delta":%b,"finish_reason":%b}]}\n\n'
)
_USAGE = (
    b'data: {"id":"chatcmpl-bench","object":"chat.completion.chunk","created":1,"model":"bench","choices":[],'
    b'"usage":{"prompt_tokens":10,"completion_tokens":%d,"total_tokens":%d}}\n\ndata: [DONE]\n\n'
)
_CALL = (
    b'{"role":"assistant","tool_calls":[{"index":0,"id":"call_bench","type":"function",'
    b'"function":{"name":"bash","arguments":"{\\"command\\":\\"true\\"}"}}]}'
)
_ORDER = re.compile(r"(\d+) (\d+)")


async def complete(request: web.Request) -> web.StreamResponse:
    command = (await request.json())["messages"][-1]["content"]
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    with suppress(ConnectionError):  # a server that was stopped in mid-turn
        await response.prepare(request)
        if command == "ask":
            await response.write_eof(_CHUNK % (_CALL, b'"tool_calls"') + _USAGE % (10, 20))
        else:
            order = _ORDER.search(command)
            await _write_tokens(response, *map(int, order.groups() if order else (10, 0)))
    return response


async def _write_tokens(response: web.StreamResponse, count: int, rate: int) -> None:
    started = time.monotonic()
    for number in range(count):
        await asyncio.sleep(started + number / rate - time.monotonic() if rate else 0)
        role = b"" if number else b'"role":"assistant",'
        await response.write(_CHUNK % (b'{%b"content":"<%d@%.6f>"}' % (role, number, time.time()), b"null"))
    await response.write_eof(_CHUNK % (b"{}", b'"stop"') + _USAGE % (count, count + 10))


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    port, loop = int(sys.argv[1]), uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, backlog=8192, access_log=None, print=None, loop=loop)
