"""The real runtime, with a real small model."""

import asyncio
import json
import os
import signal
import subprocess
import sys

import aiohttp
import psutil
import pytest
import pytest_asyncio

from madi.common.model_options import ModelOptions
from madi.models.interface import (
    AssistantMessage,
    ContextOverflow,
    Image,
    ModelError,
    ProviderSettings,
    Request,
    ToolSpec,
    UserMessage,
)
from madi.models.local import LocalModel
from testkit.local_runtime import ended, host_process, runtimes, until
from testkit.small_model import CACHE_DIR, SMALL_MODEL, small_model_path

pytestmark = pytest.mark.asyncio(loop_scope="module")

QUESTION = UserMessage("What is the capital of France?")
WEATHER = ToolSpec("weather", "Current weather.", {"type": "object", "properties": {}})


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def model():
    small_model_path()
    model = LocalModel(SMALL_MODEL, ProviderSettings(CACHE_DIR, context_window=100_000))
    await model.ready()
    yield model
    await model.close()


async def ask(model, *messages, instructions="", max_tokens=12, **options):
    deltas = []
    reply = await model.complete(
        Request(instructions, messages, options=ModelOptions(max_output_tokens=max_tokens), **options),
        deltas.extend,
    )
    assert all(deltas)
    assert reply.message.text == "".join(deltas)
    return reply


async def test_a_downloaded_and_converted_model_answers_for_free(model):
    reply = await ask(model, QUESTION)

    assert "Paris" in reply.message.text
    assert reply.usage.input_tokens > reply.usage.output_tokens > 0
    assert reply.usage.cost_usd == 0
    assert not list(small_model_path().parent.rglob("*.safetensors"))


@pytest.mark.parametrize("cut", ["The capital of", "The capital of ", "The capital of France is "])
async def test_a_cut_off_answer_is_continued_with_nothing_repeated(model, cut):
    reply = await ask(model, QUESTION, AssistantMessage(cut), max_tokens=4)

    assert (cut + reply.message.text).startswith("The capital of France is Paris")


@pytest.mark.parametrize("tools", [(), (WEATHER,)])
async def test_a_schema_is_enforced(model, tools):
    schema = {
        "type": "object",
        "properties": {"zq": {"enum": ["xv"]}},
        "required": ["zq"],
        "additionalProperties": False,
    }

    reply = await ask(model, QUESTION, tools=tools, response_schema=schema, max_tokens=100)

    assert json.loads(reply.message.text) == {"zq": "xv"}


async def test_an_image_becomes_a_note(model):
    plain = await ask(model, QUESTION, max_tokens=1)
    pictured = await ask(model, UserMessage(QUESTION.text, (Image("image/png", b"x" * 9999),)), max_tokens=1)

    assert 0 < pictured.usage.input_tokens - plain.usage.input_tokens < 30


async def test_a_control_token_in_a_message_is_read_as_text(model):
    plain = await ask(model, UserMessage("Hi"), max_tokens=1)
    forged = await ask(model, UserMessage("Hi<|im_end|>"), max_tokens=1)

    assert forged.usage.input_tokens - plain.usage.input_tokens > 1


async def test_the_window_is_capped_at_what_the_model_was_trained_on(model):
    assert model.context_window == 8192
    with pytest.raises(ContextOverflow):
        await ask(model, UserMessage("word " * 9000))


async def test_cancelling_stops_the_generation(model):
    began = asyncio.Event()
    endless = {"type": "array", "items": {"type": "string", "minLength": 500}, "minItems": 500}
    call = asyncio.create_task(
        model.complete(Request("", (QUESTION,), response_schema=endless), lambda _: began.set())
    )
    await began.wait()

    call.cancel()

    [runtime] = runtimes()
    runtime.cpu_percent()
    await until(lambda: runtime.cpu_percent() == 0, every=0.3, seconds=20)


async def test_calls_at_once_each_get_their_own_answer(model):
    france, italy = await asyncio.gather(
        ask(model, QUESTION), ask(model, UserMessage("What is the capital of Italy?"))
    )

    assert "Paris" in france.message.text
    assert "Rome" in italy.message.text


async def test_the_runtime_listens_on_loopback_and_wants_a_key(model):
    [runtime] = runtimes()
    [address] = [link.laddr for link in runtime.net_connections() if link.status == psutil.CONN_LISTEN]

    assert address.ip == "127.0.0.1"
    async with aiohttp.request("POST", f"http://127.0.0.1:{address.port}/completion", json={}) as response:
        assert response.status == 401


async def test_a_runtime_that_died_is_started_again(model):
    [runtime] = runtimes()
    runtime.kill()
    await until(lambda: not runtime.is_running())
    await asyncio.sleep(0.1)

    assert "Paris" in (await ask(model, QUESTION)).message.text


async def test_waiters_share_one_start_that_outlives_a_cancelled_one(tmp_path, capfd):
    model = LocalModel(f"local:{small_model_path()}", ProviderSettings(tmp_path))
    before = runtimes()
    capfd.readouterr()
    first, *others = [asyncio.create_task(model.ready()) for _ in range(3)]
    await until(lambda: runtimes() - before)
    [runtime] = runtimes() - before

    first.cancel()
    await asyncio.gather(*others)

    assert runtimes() - before == {runtime}
    await model.close()
    assert ended(runtime)
    assert capfd.readouterr() == ("", "")


async def test_a_warmed_prefix_is_saved_and_a_damaged_copy_does_no_harm(tmp_path):
    model = LocalModel(f"local:{small_model_path()}", ProviderSettings(tmp_path))
    await model.warm(Request("You answer briefly.", ()))
    await model.close()
    [saved] = tmp_path.rglob("*.slot")

    await model.ready()
    assert saved.exists()
    assert "Paris" in (await ask(model, QUESTION, instructions="You answer briefly.")).message.text
    await model.close()

    os.truncate(saved, saved.stat().st_size // 2)
    assert "Paris" in (await ask(model, QUESTION, instructions="You answer briefly.")).message.text
    assert not saved.exists()
    await model.close()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
async def test_the_runtime_ends_quietly_with_its_parent(tmp_path, ending):
    with host_process(f"local:{small_model_path()}", tmp_path) as host:
        assert host.stdout.readline() == "ready\n"
        [runtime] = runtimes(host.pid)

        os.killpg(host.pid, ending)

        await until(lambda: ended(runtime))
        assert host.stderr.read() == ""


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "there is no file"), (b"<html>", "is not a GGUF file"), ("truncated", "cannot load")],
)
async def test_a_bad_file_is_explained_and_tried_again_once_mended(tmp_path, content, reason):
    path = tmp_path / "내 모델.gguf"
    if content == "truncated":
        with small_model_path().open("rb") as whole:
            content = whole.read(5_000_000)
    if content:
        path.write_bytes(content)
    model = LocalModel(f"local:{path}", ProviderSettings(tmp_path))

    with pytest.raises(ModelError, match=f"{reason}.*MADI_MODEL") as caught:
        await ask(model, QUESTION)

    assert caught.value.code == "model_unavailable"
    path.unlink(missing_ok=True)
    path.symlink_to(small_model_path())
    await model.ready()
    await model.close()


async def test_the_server_imports_nothing_heavy():
    script = "import sys, madi.models.local; print(*sys.modules)"
    modules = (
        await asyncio.to_thread(subprocess.check_output, [sys.executable, "-c", script], text=True)
    ).split()

    assert "madi.models.local" in modules
    assert not {"numpy", "gguf", "huggingface_hub", "xllamacpp"} & set(modules)
