"""What the Responses API costs beside chat completions, and what a session of photos takes in memory.

`python -m bench.models`
"""

import asyncio
import io
import random
import statistics
from contextlib import suppress

import psutil
from PIL import Image

from bench import servers
from bench.client import Client, connect, require
from bench.compare.measures import MEASURES
from bench.markdown import figure, table

_ROUNDS = 5
_MESSAGES, _PHOTOS_EACH = 15, 4
_MOST_RATIO, _MOST_MIB = 1.5, 400


async def compare_apis(model_url: str) -> str:
    """Measure the same turns through both APIs. The model's name chooses the API."""
    rows = []
    with (
        servers.madi(model_url, model="openai:gpt-4o") as by_chat,
        servers.madi(model_url, model="openai:gpt-5.6") as by_responses,
    ):
        async with connect(by_chat) as chat, connect(by_responses) as responses:
            await asyncio.gather(chat.turn(500), responses.turn(500))
            for measure in (MEASURES[name] for name in ("together", "alone", "paced")):
                rounds = [(await measure.take(chat), await measure.take(responses)) for _ in range(_ROUNDS)]
                ratio = statistics.median(second / first for first, second in rounds)
                medians = map(statistics.median, zip(*rounds, strict=True))
                rows.append([measure.title, *map(figure, medians), _judged(ratio, _MOST_RATIO)])
    return table(["", "chat completions", "Responses", "ratio"], rows)


async def photo_session(model_url: str) -> str:
    photo, peak = _photo(), 0.0
    with servers.madi(model_url, model="openai:gpt-4o") as madi:

        async def watch() -> None:
            nonlocal peak
            while True:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, madi.memory_mib())
                await asyncio.sleep(0.02)

        watching = asyncio.create_task(watch())
        async with connect(madi) as client:
            for _ in range(_MESSAGES):
                await _say(
                    client, madi, "Look.", [await _upload(client, madi, photo) for _ in range(_PHOTOS_EACH)]
                )
            await _say(client, madi, "Thanks.", [])
        watching.cancel()
    title = f"{_MESSAGES * _PHOTOS_EACH} photos of {len(photo) / 1e6:.1f} MB in {_MESSAGES} messages"
    return table(["", "peak MiB, workers included"], [[title, _judged(peak, _MOST_MIB)]])


def _photo() -> bytes:
    """A JPEG of twelve megapixels, with enough noise to be as large as a phone's."""
    noise = Image.frombytes("RGB", (1000, 750), random.Random(0).randbytes(1000 * 750 * 3))
    noise.resize((4000, 3000)).save(encoded := io.BytesIO(), "JPEG", quality=72)
    return encoded.getvalue()


async def _upload(client: Client, madi: servers.Madi, photo: bytes) -> dict[str, str]:
    async with client.http.post(madi.at("files"), json={"filename": "photo.jpg"}) as response:
        ticket = (await response.json())["data"]
    async with client.http.put(ticket["upload_url"], data=io.BytesIO(photo)):
        return {"file_id": ticket["file_id"]}


async def _say(client: Client, madi: servers.Madi, command: str, attachments: list[dict[str, str]]) -> None:
    body = {"command": command, "caller_id": "bench", "attachments": attachments, "stream": False}
    async with client.http.post(madi.url, json=body) as response:
        reply = await response.json()
    require(reply["success"] and "rejected_attachments" not in reply, f"A turn failed: {reply}")


def _judged(value: float, most: float) -> str:
    return figure(value) + ("" if value <= most else f", **missed** (at most {most:g})")


async def main() -> None:
    with servers.model() as model_url:
        print(await compare_apis(model_url), await photo_session(model_url), sep="\n\n")


if __name__ == "__main__":
    asyncio.run(main())
