"""Starts that would harm what is stored, or that the database fails, end with the reason."""

import psycopg

from testkit.scripted_model import Gate


def refused_start(server, **env):
    result = server.run("serve", "--port", 0, env=env)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_a_second_server_on_one_sqlite_database_is_refused(launch, model, tmp_path):
    gate = Gate()
    model.script(["a", gate, "b"])
    server = launch(secret_key="shared by both")
    stream = server.new_workspace().open()
    stream.until("text")
    elsewhere = {
        "MADI_DATA_DIR": str(tmp_path),
        "MADI_DATABASE_URL": f"sqlite:///{server.data_dir}/madi.db",
    }

    assert "Another Madi server" in refused_start(server)
    assert "Another Madi server" in refused_start(server, **elsewhere)
    assert (server.data_dir / "server.url").read_text() == server.url
    gate.open()
    assert (stream.finish().text, len(model.requests)) == ("ab", 1)


def test_a_wrong_or_missing_secret_key_stops_start_up(prepare):
    server = prepare()
    server.run("init")
    key_file = server.data_dir / "secret.key"
    key = key_file.read_text()

    assert key_file.stat().st_mode & 0o777 == 0o600
    assert "MADI_SECRET_KEY is not the one" in refused_start(server, MADI_SECRET_KEY="another")
    key_file.unlink()
    assert "missing" in refused_start(server)
    assert server.run("keys", "list", env={"MADI_SECRET_KEY": key}).returncode == 0


def test_a_database_that_fails_after_it_was_opened_ends_a_command_with_the_reason(prepare, postgres):
    url = postgres.new_database()
    server = prepare(database_url=f"{url}?options=-clock_timeout%3D100")
    server.run("init")

    with psycopg.connect(url) as other:
        other.execute("LOCK TABLE api_keys")
        result = server.run("keys", "list")

    assert result.returncode == 1
    assert "failed: canceling statement due to lock timeout" in result.stderr
    assert "Traceback" not in result.stderr
    assert server.run("keys", "list").returncode == 0
