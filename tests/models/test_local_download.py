"""Getting a model from a hub, which here is a server on loopback."""

import asyncio
import hashlib
import json
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from madi.models.interface import ModelError, ProviderSettings
from madi.models.local import LocalModel
from testkit.local_runtime import ended, host_process, runtimes, until
from testkit.small_model import small_model_path

SPEC = "local:acme/tiny:tiny.gguf"
COMMIT = "c0" * 20


class Hub:
    def __init__(self):
        self.files = {}
        self.status = 200
        self.claimed_headers = {}
        self.hang_after = None
        self.downloads = []

    async def list_files(self, request):
        siblings = [{"rfilename": name} for name in self.files]
        return web.json_response({"id": "acme/tiny", "sha": COMMIT, "siblings": siblings}, status=self.status)

    async def send_file(self, request):
        name = request.match_info["name"]
        if name not in self.files:
            raise web.HTTPNotFound
        content, start = self.files[name], request.http_range.start or 0
        if request.method == "HEAD":
            etag = hashlib.sha256(content).hexdigest()
            headers = {"X-Repo-Commit": COMMIT, "ETag": etag, "Content-Length": str(len(content))}
            return web.Response(headers=headers | self.claimed_headers)
        self.downloads.append((name, start))
        response = web.StreamResponse(status=206 if start else 200)
        response.content_length = len(content) - start
        await response.prepare(request)
        await response.write(content[start : self.hang_after])
        if self.hang_after:
            await asyncio.Event().wait()
        return response


@pytest.fixture
async def hub(monkeypatch, tmp_path):
    hub, app = Hub(), web.Application()
    app.router.add_get("/api/models/acme/tiny", hub.list_files)
    app.router.add_get("/acme/tiny/resolve/{commit}/{name}", hub.send_file)
    async with TestServer(app) as server:
        monkeypatch.setenv("HF_ENDPOINT", str(server.make_url("")))
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
        monkeypatch.delenv("HF_TOKEN", raising=False)
        yield hub


@pytest.fixture(scope="module")
def weights():
    return small_model_path().read_bytes()


async def start_once(spec, data_dir):
    model = LocalModel(spec, ProviderSettings(data_dir))
    try:
        await model.ready()
    finally:
        await model.close()


async def assert_unavailable(spec, data_dir, reason):
    with pytest.raises(ModelError, match=f"{reason}.*MADI_MODEL") as caught:
        await start_once(spec, data_dir)
    assert caught.value.code == "model_unavailable"


async def test_a_download_ends_with_a_killed_server_and_resumes_with_the_next(hub, weights, tmp_path, capsys):
    hub.files["tiny.gguf"], hub.hang_after = weights, 25_000_000
    with host_process(SPEC, tmp_path) as host:
        await until(lambda: any(path.stat().st_size > 20_000_000 for path in tmp_path.rglob("tiny.gguf.*")))
        [runtime] = runtimes(host.pid)
        host.kill()
        await until(lambda: ended(runtime))
        assert host.stderr.readline().startswith("Downloading acme/tiny: 91.7 MB")

    hub.hang_after = None
    await start_once(SPEC, tmp_path)

    [(_, first_start), (_, second_start)] = hub.downloads
    assert first_start == 0
    assert second_start > 20_000_000
    [kept] = tmp_path.rglob("*.gguf*")
    assert kept.read_bytes() == weights
    assert "Downloading: 100% of 91.7 MB" in capsys.readouterr().err


async def test_two_servers_download_once_and_later_starts_need_no_hub(hub, weights, tmp_path):
    hub.files["tiny.gguf"] = weights

    await asyncio.gather(start_once(SPEC, tmp_path), start_once(SPEC, tmp_path))
    hub.status = 500
    await start_once(SPEC, tmp_path)

    assert hub.downloads == [("tiny.gguf", 0)]


async def test_a_refusal_is_explained_and_a_later_call_tries_again(hub, weights, tmp_path):
    hub.files["tiny.gguf"], hub.status = weights, 403
    model = LocalModel(SPEC, ProviderSettings(tmp_path))
    with pytest.raises(ModelError, match="answered 403 for acme/tiny"):
        await model.ready()

    hub.status = 200
    await model.ready()
    await model.close()


async def test_closing_ends_a_download_and_tells_whoever_waits(hub, tmp_path):
    hub.files["tiny.gguf"], hub.hang_after = b"GGUF" * 9, 4
    model = LocalModel(SPEC, ProviderSettings(tmp_path))
    before = runtimes()
    waiter = asyncio.create_task(model.ready())
    await until(lambda: hub.downloads)

    await model.close()

    assert runtimes() == before
    with pytest.raises(ModelError, match="stopped"):
        await waiter


async def test_a_file_that_the_repository_lacks_is_named(hub, tmp_path):
    await assert_unavailable(SPEC, tmp_path, "answered 404 for tiny.gguf")


async def test_a_hub_that_is_down_is_named(monkeypatch, tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{unheard.getsockname()[1]}")

        await assert_unavailable("local", tmp_path, "127.0.0.1 cannot be reached")


async def test_a_model_larger_than_the_disk_is_refused_before_it_is_downloaded(hub, tmp_path):
    hub.files["tiny.gguf"], hub.claimed_headers = b"", {"Content-Length": str(10**18)}

    await assert_unavailable(SPEC, tmp_path, "of disk space")

    assert hub.downloads == []


async def test_a_damaged_download_is_not_kept(hub, tmp_path):
    hub.files["tiny.gguf"], hub.claimed_headers = b"GGUF", {"ETag": "0" * 64}

    await assert_unavailable(SPEC, tmp_path, "arrived damaged")

    assert not list(tmp_path.rglob("*.gguf*"))


async def test_another_architecture_is_refused_before_its_weights_are_downloaded(hub, tmp_path):
    hub.files = {"config.json": json.dumps({"model_type": "bert"}).encode(), "model.safetensors": b"weights"}

    await assert_unavailable("local:acme/tiny", tmp_path, "architecture is 'bert'")

    assert hub.downloads == [("config.json", 0)]
