"""`madi users`, `madi login`, and what `madi keys` leaves in the audit log."""

import json
import stat
import subprocess
import sys

import pytest

from madi.db.columns import new_id
from madi.workspaces import store, throttle
from madi.workspaces.bootstrap import ADMIN_EMAIL
from testkit.accounts import owner_of
from testkit.passwords import CheapHasher

pytestmark = pytest.mark.databases("sqlite")  # the queries run on both databases in the tests of the API

PASSWORD = "correct horse"
CLIENT = """
from madi.cli.saved_login import signed_in_client
with signed_in_client() as client:
    print(client.get("/v1/scenarios").status_code, client.headers["X-Workspace-Id"])
"""


@pytest.fixture
def owner(api):
    owner = owner_of(api)
    password_hash = CheapHasher().hash(PASSWORD)
    with api.server.transaction() as connection:
        store.set_password(connection, owner.user_id, password_hash)
    return owner


def log_in(server, email, password):
    return server.http.post("/v1/auth/login", json={"email": email, "password": password})


def start_client(server, **env):
    return subprocess.Popen(
        [sys.executable, "-c", CLIENT],
        env=server.environment | env,
        cwd=server.folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_a_created_user_is_listed_and_can_log_in(server):
    email = f"{new_id()}@example.com"
    created = json.loads(server.run("users", "create", email.upper(), "--admin", "--json").stdout)

    assert log_in(server, email, created["password"]).status_code == 200
    assert f"{created['id']}  {email}  admin" in server.run("users", "list").stdout


def test_resetting_the_admins_password_ends_their_sign_ins_and_lifts_a_lock(api):
    server = api.server
    server.run("users", "reset-password", ADMIN_EMAIL, "--password", PASSWORD)
    before = api.using(log_in(server, ADMIN_EMAIL, PASSWORD).json()["data"]["accessToken"])
    with server.transaction() as connection:
        for _ in range(throttle.PER_ACCOUNT):
            throttle.record_failure(connection, ADMIN_EMAIL, "192.0.2.1")

    reset = json.loads(server.run("users", "reset-password", "--json").stdout)

    assert log_in(server, ADMIN_EMAIL, reset["password"]).status_code == 200
    assert before.get("/v1/auth/me").status_code == 401


def test_key_commands_are_audited(api):
    env = {"MADI_WORKSPACE": api.workspace_id}
    key = json.loads(api.server.run("keys", "create", "--json", env=env).stdout)
    api.server.run("keys", "revoke", key["id"], env=env)
    api.server.run("keys", "webhook-token", env=env)

    entries = owner_of(api).get(f"/v1/workspaces/{api.workspace_id}/audit").json()["list"]
    assert [each["action"] for each in entries] == ["webhook_token.issued", "key.revoked", "key.issued"]
    assert {each["actor"] for each in entries} == {"operator"}


def test_a_login_is_private_and_commands_share_one_refresh(server, owner):
    result = server.run("login", input=f"{owner.email}\n{PASSWORD}\n")
    file = server.data_dir / "login.json"

    assert f"Signed in to {server.url}" in result.stdout, result.stderr
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.write_text(json.dumps(json.loads(file.read_text()) | {"access_token": "no.longer.good"}))
    clients = [start_client(server) for _ in range(2)]
    assert [each.communicate()[0].strip() for each in clients] == [f"200 {owner.workspace_id}"] * 2

    server.http.post("/v1/auth/logout", json={"refreshToken": json.loads(file.read_text())["refresh_token"]})
    assert "Run `madi login`" in start_client(server).communicate()[0]


def test_tokens_go_only_to_the_server_that_issued_them(server, owner, model, tmp_path):
    env = {"MADI_DATA_DIR": str(tmp_path / "laptop"), "MADI_URL": f"{server.url}/"}

    wrong = server.run("login", "--email", owner.email, "--password", "wrong", env=env)
    assert (wrong.returncode, wrong.stderr) == (1, "madi: The email or the password is wrong.\n")
    assert server.run("login", "--email", owner.email, "--password", PASSWORD, env=env).returncode == 0
    output = start_client(server, **env | {"MADI_URL": model.url}).communicate()[0]
    assert f"You are signed in to {server.url}" in output
