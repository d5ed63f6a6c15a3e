"""`madi init`, and the `.env` file that every command reads."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from madi.cli import app
from madi.workspaces.keys import SCOPES


def test_init_makes_a_key_with_every_scope_once_however_often_it_runs(prepare, empty_database_url):
    server = prepare(database_url=empty_database_url)
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: server.run("init", "--json"), range(2)))

    assert [result.returncode for result in results] == [0, 0]
    first, second = sorted((json.loads(result.stdout) for result in results), key=len, reverse=True)
    assert first.keys() == {"workspace_id", "api_key", "admin_email", "admin_password"}
    assert first["api_key"].startswith("dai_live_")
    assert "nothing was changed" in second["message"]
    (key,) = json.loads(server.run("keys", "list", "--json").stdout)
    assert (key["workspace_id"], key["scopes"]) == (first["workspace_id"], list(SCOPES))


def test_an_env_file_saved_on_windows_is_read_and_the_environment_wins(prepare):
    server = prepare(data_dir=None)
    lines = ['MADI_DATA_DIR="내 자료"', "# a comment", "MADI_RATE_LIMIT_PER_MINUTE=many", "OTHER=1", ""]
    (server.folder / ".env").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    result = server.run("init", env={"HOME": str(server.folder), "XDG_DATA_HOME": str(server.folder)})

    assert result.returncode == 0, result.stderr
    assert (server.folder / "내 자료" / "madi.db").exists()


def test_an_env_file_that_is_not_utf_8_is_refused_as_such(prepare):
    server = prepare()
    (server.folder / ".env").write_bytes("MADI_MODEL=none\r\n".encode("utf-16"))
    result = server.run("init")

    assert result.returncode == 1
    assert result.stderr.startswith("madi: Cannot read .env, which must be UTF-8")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('MADI_SECRET_KEY="hidden', "line 3: write NAME=value"),
        ("MADI_SECRET_KEY: hidden", "line 3: write NAME=value"),
        ("MADI_SECRET_KEY:hidden", "line 3: write NAME=value"),
        ("MADI_SECRET_KEY=“hidden”", "line 3: MADI_SECRET_KEY has curly quotes"),
        ("\ufeffMADI_SECRET_KEY=hidden", "line 3: the name holds a character that is not ASCII"),
        ("\0".join("MADI_SECRET_KEY=hidden"), "as UTF-16 does"),
    ],
)
def test_a_line_of_the_env_file_that_would_be_lost_or_misread_is_refused(tmp_path, monkeypatch, line, fault):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(f"# settings\n\n{line}\n", "utf-8")

    message = str(CliRunner().invoke(app, ["init"], env={"MADI_DATA_DIR": str(tmp_path)}).exception)

    assert fault in message
    assert "hidden" not in message
