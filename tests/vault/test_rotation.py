import signal

import pytest

from madi.errors import SetupError
from madi.installation import open_installation
from madi.settings import Settings
from testkit.machine import eventually
from testkit.postgres import Postgres
from testkit.tool_calls import put_secret, secrets_of, signer_of

SECRETS = {"KEY": "비밀-0123456789"}
OLD, NEW = "the-old-key-0123456789", "the-new-key-0123456789"


def opened(server):
    return open_installation(Settings(**server.settings))


def with_secrets(server):
    with opened(server):
        api = server.new_workspace()
    put_secret(api, "KEY", SECRETS["KEY"])
    return api


def test_rotation_waits_for_the_server_to_stop_and_keeps_secrets_and_api_keys(launch, database_url):
    server = launch(database_url=database_url)
    api, key_file = with_secrets(server), server.data_dir / "secret.key"
    old_key = key_file.read_text()
    refused = server.run("vault", "rotate")
    assert (refused.returncode, key_file.read_text()) == (1, old_key)
    assert "Stop it first" in refused.stderr
    server.stop()

    rotated = server.run("vault", "rotate")

    assert rotated.returncode == 0, rotated.stderr
    assert key_file.read_text() != old_key
    assert key_file.read_text() not in rotated.stdout
    assert key_file.stat().st_mode & 0o777 == 0o600
    server.start()
    assert api.contents(api.ask(f"It is {SECRETS['KEY']}")["session_id"])[0] == "It is [secret:KEY]"


def test_a_key_from_the_environment_is_replaced_by_another_from_there(prepare):
    server = prepare(secret_key=OLD)
    api = with_secrets(server)
    for bad in ("", OLD, "short"):
        assert "MADI_NEW_SECRET_KEY" in server.run("vault", "rotate", env={"MADI_NEW_SECRET_KEY": bad}).stderr

    assert server.run("vault", "rotate", env={"MADI_NEW_SECRET_KEY": NEW}).returncode == 0

    with pytest.raises(SetupError, match="rotate"), opened(server):
        pass
    server.settings["secret_key"] = NEW
    assert secrets_of(api) == SECRETS
    assert list(server.data_dir.glob("secret.key*")) == []
    printed = server.run("vault", "webhook-secret").stdout.strip()
    assert printed == signer_of(server).webhook_secret(api.workspace_id)


@pytest.mark.parametrize("committed", [False, True])
def test_a_rotation_cut_short_on_either_side_of_its_commit_loses_nothing(prepare, database_url, committed):
    server = prepare(database_url=database_url)
    api, key_file = with_secrets(server), server.data_dir / "secret.key"
    old_key = key_file.read_text()
    if committed:
        with opened(server) as installation:
            installation.replace_secret_key(NEW)
    key_file.write_text(old_key)
    key_file.with_name("secret.key.new").write_text(NEW)

    with opened(server):
        assert key_file.read_text() == (NEW if committed else old_key)
    assert secrets_of(api) == SECRETS


def test_a_server_that_read_the_key_just_before_a_rotation_does_not_serve(prepare):
    server = prepare()
    with opened(server) as starting:
        with opened(server) as rotating:
            rotating.replace_secret_key(NEW)
        with pytest.raises(SetupError, match="replaced"), starting.serving(server.url):
            pass


def test_a_restart_of_postgresql_lets_no_rotation_run_beside_a_node(launch):
    with Postgres() as postgres:
        server = launch(database_url=postgres.new_database(), secret_key=OLD)
        api = with_secrets(server)
        postgres.stop()
        postgres.start()

        refused = server.run("vault", "rotate", env={"MADI_NEW_SECRET_KEY": NEW})

        assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)
        assert api.contents(api.ask(f"It is {SECRETS['KEY']}")["session_id"])[0] == "It is [secret:KEY]"

        # A node that is frozen or cut off cannot be told from one that was stopped. It must not come back.
        server.process.send_signal(signal.SIGSTOP)
        postgres.stop()
        postgres.start()
        assert server.run("vault", "rotate", env={"MADI_NEW_SECRET_KEY": NEW}).returncode == 0
        server.process.send_signal(signal.SIGCONT)

        eventually(lambda: "the secret key was replaced" in server.log)
        assert server.http.get("/readyz").status_code == api.get("sessions").status_code == 503
