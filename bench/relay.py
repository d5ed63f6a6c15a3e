"""The baseline: Madi's HTTP stack passing tokens on, with no auth, no storage and no way to resume.

`python -m bench.relay PORT MODEL_URL`
"""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import msgspec
import uvicorn
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic import BaseModel


class Delta(msgspec.Struct):
    content: str | None = None


class Choice(msgspec.Struct):
    delta: Delta


class Chunk(msgspec.Struct):
    choices: list[Choice]


class Message(BaseModel):
    command: str


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as app.state.http:
        yield


app = FastAPI(lifespan=lifespan)
decode = msgspec.json.Decoder(Chunk).decode


@app.post("/messages")
async def relay(message: Message) -> StreamingResponse:
    async def frames() -> AsyncIterator[bytes]:
        body = {"model": "bench", "stream": True, "messages": [{"role": "user", "content": message.command}]}
        async with app.state.http.post(f"{sys.argv[2]}/chat/completions", json=body) as response:
            async for line in response.content:
                if line.startswith(b"data: {"):
                    for choice in decode(line[6:]).choices:
                        if text := choice.delta.content:
                            yield b"event: text\ndata: %b\n\n" % msgspec.json.encode({"v": 1, "text": text})
        yield b"event: done\ndata: {}\n\n"

    return StreamingResponse(frames(), media_type="text/event-stream")


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", backlog=8192)
