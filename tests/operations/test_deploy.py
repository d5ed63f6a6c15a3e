"""The examples in deploy/. nginx runs for real; with no Docker engine, the compose file is only resolved."""

import json
import random
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from madi.settings import Settings
from testkit.api import Stream, refusal
from testkit.machine import eventually, free_port, need
from testkit.s3 import find_tool
from testkit.scenarios import data
from testkit.scripted_model import Gate

DEPLOY = Path(__file__).parents[2] / "deploy"
LIMIT = 32 * 2**20


@pytest.fixture
def proxied(prepare, tmp_path):
    """A workspace, and the address of nginx in front of its server. The other node is down."""
    program = need(shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), "nginx")
    port = free_port()
    server = prepare(public_url=f"http://127.0.0.1:{port}", max_file_bytes=LIMIT).start()
    example = (DEPLOY / "nginx.conf").read_text()
    for old, new in [("node1:8700", free_port()), ("node2:8700", server.port)]:
        example = example.replace(old, f"127.0.0.1:{new}")
    example = example.replace("listen 80;", f"listen 127.0.0.1:{port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; master_process off; pid pid; events {}"
    (tmp_path / "nginx.conf").write_text(f"{main} http {{ access_log off; {folders}\n{example} }}")

    def listens():
        assert nginx.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(listens)
            yield server.new_workspace(), server.settings["public_url"]
        finally:
            nginx.kill()


def test_streams_and_large_files_pass_through_nginx(proxied, model):
    api, proxy = proxied
    base, gate = f"{proxy}/api/v1/workspaces/{api.workspace_id}", Gate()
    model.script(["Hel", gate, "lo"])
    stream = Stream(api.post(f"{base}/messages", {"command": "Hi"}, stream=True))
    assert stream.response.headers["Server"].startswith("nginx")
    first = stream.until("text")  # while the model still holds the rest
    stream.close()
    headers = {"Last-Event-ID": str(first.id)}
    resumed = Stream(
        api.get(f"{base}/sessions/{stream.seen.session_id}/events", headers=headers, stream=True)
    )
    gate.open()
    assert (first["text"], resumed.finish().text, resumed.seen.status) == ("Hel", "lo", "completed")

    content = random.Random(0).randbytes(LIMIT)
    ticket = data(api.post(f"{base}/files", {"filename": "large.bin"}))
    assert ticket["upload_url"].startswith(proxy)
    assert refusal(api.request("PUT", ticket["upload_url"], content=content + b"!")) == (413, "too_large")
    data(api.request("PUT", ticket["upload_url"], content=content))
    url = data(api.post(f"{base}/files/download", {"file_id": ticket["file_id"]}))["download_url"]
    assert api.get(url).content == content


def test_the_compose_file_gives_both_nodes_the_same_settings_and_needs_its_secrets(tmp_path):
    program = find_tool("docker-compose")
    shutil.copy(DEPLOY / "compose.yaml", tmp_path)

    def resolve(variables):
        (tmp_path / ".env").write_text(variables)
        command = [program, "config", "--format", "json"]
        return subprocess.run(command, cwd=tmp_path, env={"HOME": tmp_path}, capture_output=True, text=True)

    assert "MADI_SECRET_KEY" in resolve("POSTGRES_PASSWORD=a\nS3_SECRET=b\n").stderr
    resolved = resolve("POSTGRES_PASSWORD=a\nS3_SECRET=b\nMADI_SECRET_KEY=c\nMADI_MODEL=none\n")
    assert resolved.returncode == 0, resolved.stderr
    services = json.loads(resolved.stdout)["services"]
    variables = services["node1"]["environment"]
    assert variables == services["node2"]["environment"]
    settings = {name.removeprefix("MADI_").lower() for name in variables if name.startswith("MADI_")}
    assert {"database_url", "files_url", "secret_key", "public_url", "model"} <= settings
    assert settings <= set(Settings.model_fields)
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
