"""An OpenAI-compatible model that costs nothing: `python -m bench.model PORT`.

The last message holds "<tokens> <tokens a second, or 0 for unpaced>". Each token is written on its own, and
carries its number and the time it left, so that a client can tell loss, repetition and delay apart.
The message "ask" gets a tool call that needs approval, and anything else ten tokens. The same tokens
come through the Responses API, in events as long as OpenAI's.
"""

import asyncio
import re
import sys
import time
from collections.abc import AsyncIterator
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
_EVENT = b'event: response.%b\ndata: {"type":"response.%b",%b,"sequence_number":%d}\n\n'
_DELTA = (
    b'"content_index":0,"delta":"%b","item_id":"msg_' + b"0" * 50 + b'","logprobs":[],'
    b'"obfuscation":"0123456789","output_index":0'
)
_COUNT_AND_RATE = re.compile(r"(\d+) (\d+)")


async def complete(request: web.Request) -> web.StreamResponse:
    body = await request.json()
    command = (body.get("messages") or body["input"])[-1]["content"]
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    with suppress(ConnectionError):  # a server that was stopped in mid-turn
        await response.prepare(request)
        if command == "ask":
            await response.write_eof(_CHUNK % (_CALL, b'"tool_calls"') + _USAGE % (10, 20))
        else:
            wanted = _COUNT_AND_RATE.search(command) if isinstance(command, str) else None
            write = _write_events if "input" in body else _write_chunks
            await write(response, _tokens(*map(int, wanted.groups() if wanted else (10, 0))))
    return response


async def _tokens(count: int, rate: int) -> AsyncIterator[bytes]:
    started = time.monotonic()
    for number in range(count):
        await asyncio.sleep(started + number / rate - time.monotonic() if rate else 0)
        yield b"<%d@%.6f>" % (number, time.time())


async def _write_chunks(response: web.StreamResponse, tokens: AsyncIterator[bytes]) -> None:
    count = 0
    async for token in tokens:
        role = b"" if count else b'"role":"assistant",'
        await response.write(_CHUNK % (b'{%b"content":"%b"}' % (role, token), b"null"))
        count += 1
    await response.write_eof(_CHUNK % (b"{}", b'"stop"') + _USAGE % (count, count + 10))


async def _write_events(response: web.StreamResponse, tokens: AsyncIterator[bytes]) -> None:
    def event(kind: bytes, fields: bytes) -> bytes:
        return _EVENT % (kind, kind, fields, len(sent))

    sent = []
    async for token in tokens:
        await response.write(event(b"output_text.delta", _DELTA % token))
        sent.append(token)
    text = b'"text":"%b"' % b"".join(sent)
    item = b'{"type":"message","id":"msg_0","content":[{"type":"output_text",%b}]}' % text
    usage = b'{"input_tokens":10,"output_tokens":%d}' % len(sent)
    await response.write_eof(
        event(b"output_text.done", text)
        + event(b"content_part.done", b'"part":{%b}' % text)
        + event(b"output_item.done", b'"item":%b' % item)
        + event(b"completed", b'"response":{"output":[%b],"usage":%b}' % (item, usage))
    )


if __name__ == "__main__":
    app = web.Application(client_max_size=2**30)
    app.router.add_post("/v1/chat/completions", complete)
    app.router.add_post("/v1/responses", complete)
    port, loop = int(sys.argv[1]), uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, backlog=8192, access_log=None, print=None, loop=loop)
