"""Signed-in users, made straight in the database so that no test pays for a password hash."""

from madi.common.signing import Signer
from madi.db.columns import new_id, now
from madi.db.tables.workspaces import members
from madi.workspaces import sign_ins, store
from testkit.api import Api


class User(Api):
    """An `Api` whose `key` is an access token. It sends X-Workspace-Id if it has a workspace."""

    def __init__(self, server, workspace_id, user_id):
        with server.transaction() as connection:
            tokens = sign_ins.begin(connection, signer_of(server), user_id)
            self.email = sign_ins.find(
                connection, sign_ins.named_by(signer_of(server), tokens.access_token)
            ).email
        super().__init__(server, workspace_id, tokens.access_token)
        self.user_id = user_id
        self.refresh_token = tokens.refresh_token

    def request(self, method, path, *, headers=None, **options):
        workspace = {"X-Workspace-Id": self.workspace_id} if self.workspace_id else {}
        return super().request(method, path, headers=workspace | (headers or {}), **options)

    def put(self, path, json, **options):
        return self.request("PUT", path, json=json, **options)

    def patch(self, path, json, **options):
        return self.request("PATCH", path, json=json, **options)

    def delete(self, path, **options):
        return self.request("DELETE", path, **options)


def signer_of(server):
    return Signer(server.settings.get("secret_key") or (server.data_dir / "secret.key").read_text())


def new_user(server, *, is_admin=False):
    """Of no workspace."""
    return User(server, None, _create_user(server, is_admin))


def new_admin(server):
    return new_user(server, is_admin=True)


def owner_of(api):
    """`api` is the fixture, or any `server.new_workspace()`."""
    return User(api.server, api.workspace_id, api.owner_id)


def member_of(api, *, role="MEMBER", status="ACTIVE"):
    user_id = _create_user(api.server, is_admin=False)
    with api.server.transaction() as connection:
        row = {"workspace_id": api.workspace_id, "user_id": user_id, "role": role, "status": status}
        connection.execute(members.insert().values(**row, created_at=now()))
    return User(api.server, api.workspace_id, user_id)


def v1_refusal(response):
    """The status and code of an error under /v1."""
    assert response.json()["status"] == response.status_code, response.text
    return response.status_code, response.json()["code"]


def _create_user(server, is_admin):
    with server.transaction() as connection:
        return store.create_user(connection, f"{new_id()}@example.com", "", is_admin=is_admin)
