import subprocess
import sys

import pytest

from madi.errors import SetupError
from madi.models.interface import ModelError, ProviderSettings, Request, UserMessage
from madi.models.providers import open_model
from testkit.scripted_model import DEFAULT_ANSWER, End, Raw, chunk

ASK = Request("", (UserMessage("Hello"),))


@pytest.fixture(autouse=True)
def no_provider_variables(monkeypatch):
    for name in (
        "OPENAI_BASE_URL",
        "OPENAI_API_KEY",
        "ANTHROPIC_API_KEY",
        "GOOGLE_API_KEY",
        "GEMINI_API_KEY",
    ):
        monkeypatch.delenv(name, raising=False)


async def ask(model):
    try:
        await model.ready()
        return await model.complete(ASK, [].extend)
    finally:
        await model.close()


async def test_openais_own_variables_are_the_fallback(server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/")
    monkeypatch.setenv("OPENAI_API_KEY", "pasted-key\n")

    reply = await ask(open_model("openai:qwen3:8b", ProviderSettings(tmp_path)))

    assert (reply.message.text, reply.usage.cost_usd) == (DEFAULT_ANSWER, None)
    assert server.requests[0]["model"] == "qwen3:8b"
    assert server.headers[0]["Authorization"] == "Bearer pasted-key"


@pytest.mark.parametrize(("cached", "cost"), [(0, 0.0035), (800, 0.0025), (5000, None)])
async def test_a_listed_model_has_a_cost_that_counts_cached_tokens(server, tmp_path, cached, cost):
    usage = {
        "prompt_tokens": 1000,
        "completion_tokens": 100,
        "prompt_tokens_details": {"cached_tokens": cached},
    }
    server.script([Raw(chunk({"content": "Hi"}, "stop") | {"usage": usage}), End()])

    reply = await ask(open_model("openai:gpt-4o", ProviderSettings(tmp_path, server.url)))

    assert reply.usage.cost_usd == cost


@pytest.mark.parametrize(
    ("spec", "setting", "advertised", "window"),
    [
        ("openai:gpt-4o", None, {}, 128_000),
        ("openai:gpt-4o", 5000, {}, 5000),
        ("openai:gemini-2.5-pro", None, {}, 1_048_576),
        ("google:gemini-2.5-pro", None, {}, 1_048_576),
        ("anthropic:claude-of-next-year", None, {}, 200_000),
        ("openai:m", None, {}, 32_768),
        ("openai:qwen3-claude-distill", None, {}, 32_768),
        ("openai:m", None, {"max_model_len": 262_144}, 262_144),
        ("openai:m", None, {"meta": {"n_ctx": 4096, "n_ctx_train": 131_072}}, 4096),
        ("openai:m", 5000, {"context_length": 4096}, 5000),
    ],
)
async def test_the_window_is_the_setting_else_listed_else_the_servers(
    server, open_chain, spec, setting, advertised, window
):
    server.listed = [{"id": "other", "max_model_len": 1}, {"id": "m", **advertised}]
    model = open_chain(model=spec, model_api_key="key", model_context_tokens=setting)

    await model.ready()

    assert model.context_window == window


async def test_no_model_says_how_to_name_one(tmp_path):
    with pytest.raises(ModelError, match="MADI_MODEL") as caught:
        await ask(open_model("none", ProviderSettings(tmp_path)))

    assert caught.value.code == "model_unavailable"


@pytest.mark.parametrize(
    ("spec", "options", "advice"),
    [
        ("gpt-4o", {}, "openai:<name>"),
        ("openai:", {}, "openai:<name>"),
        ("openai:m", {}, "OPENAI_API_KEY"),
        ("anthropic:m", {}, "ANTHROPIC_API_KEY"),
        ("google:m", {}, "GOOGLE_API_KEY"),
        ("openai:m", {"base_url": "localhost:11434"}, "MADI_MODEL_BASE_URL must be"),
        ("openai:m", {"base_url": "http://[broken"}, "MADI_MODEL_BASE_URL must be"),
        ("openai:m", {"api_key": "“quoted”"}, "MADI_MODEL_API_KEY holds"),
    ],
)
async def test_a_setup_that_cannot_work_says_what_to_change(tmp_path, spec, options, advice):
    with pytest.raises(SetupError, match=advice):
        open_model(spec, ProviderSettings(tmp_path, **options))


def run(code):
    imports = "import sys, pathlib; from madi.models.providers import ProviderSettings, open_model"
    options = "options = ProviderSettings(pathlib.Path(), api_key='key')"
    return subprocess.run(
        [sys.executable, "-c", f"{imports}\n{options}\n{code}"], capture_output=True, text=True
    )


def test_a_missing_extra_is_named():
    result = run("sys.modules['google'] = None; open_model('google:m', options)")

    assert "SetupError: google: models need the extra madi[google]" in result.stderr


def test_opening_a_model_imports_no_heavy_library():
    result = run(
        "for provider in 'openai', 'anthropic', 'google', 'bedrock': open_model(f'{provider}:m', options)\n"
        "print({'genai_prices', 'pydantic_ai', 'anthropic', 'google.genai', 'boto3'} & set(sys.modules))"
    )

    assert result.stdout == "set()\n"
