"""`madi serve`, as an operator meets it."""

import re
import shutil
import signal
import socket
import subprocess

import pytest

from testkit.api import Frames, parse
from testkit.machine import need
from testkit.scripted_model import DEFAULT_ANSWER


def test_the_first_start_prints_a_curl_line_that_works_and_no_later_one_prints_credentials(prepare):
    need(shutil.which("curl"), "curl")
    server = prepare().start(forked=False)
    first_log = server.log
    (line,) = re.findall(r"^curl .*", first_log, re.MULTILINE)

    pasted = subprocess.run(["sh", "-c", line], capture_output=True, text=True, timeout=60, check=True)
    assert Frames(parse(pasted.stdout.splitlines())).text == DEFAULT_ANSWER
    assert f"{server.url}/\n" in first_log

    assert server.stop(signal.SIGINT) == 0
    later_log = server.start().log.removeprefix(first_log)
    stored = b"".join(file.read_bytes() for file in server.data_dir.rglob("*") if file.is_file())
    assert server.url in later_log
    assert "Traceback" not in later_log
    for label in ("API key", "password"):
        secret = re.search(rf"{label} +(\S+)", first_log)[1]
        assert secret not in later_log
        assert secret.encode() not in stored


def only_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("MADI_RATE_LIMIT_PER_MINUTE", "many", "MADI_RATE_LIMIT_PER_MINUTE"),
        ("MADI_PUBLIC_URL", "chat.example.com", "MADI_PUBLIC_URL"),
        ("MADI_MODEL", "gpt-4o", "openai:"),
        ("MADI_DATABASE_URL", "mysql://localhost/madi", "MADI_DATABASE_URL"),
        ("MADI_DATA_DIR", "/dev/null/data", "MADI_DATA_DIR"),
        ("MADI_OUTBOUND_ALLOW", "10.0.0.0/99", "10.0.0.0/99"),
    ],
)
def test_a_bad_setting_gives_one_line_that_names_it(prepare, name, value, cause):
    assert cause in only_line(prepare().run("serve", "--port", 0, env={name: value}))


def test_a_database_that_is_down_is_named_without_its_password(prepare):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        server = prepare(database_url=f"postgresql://madi:hunter2@127.0.0.1:{closed.getsockname()[1]}/madi")
        result = server.run("serve", "--port", 0)

    assert result.returncode == 1
    assert result.stderr.startswith("madi: Cannot open the database")
    assert "hunter2" not in result.stderr


def test_a_busy_port_gives_one_line_and_uses_up_no_credentials(prepare):
    server = prepare()
    with socket.create_server(("127.0.0.1", server.port)):
        line = only_line(server.run("serve", "--port", server.port))

    assert f":{server.port}" in line
    assert "--port" in line
    assert "dai_live_" in server.run("init").stdout
