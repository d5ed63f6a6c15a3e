"""Having the scripted model call one tool, and the secrets that it may need."""

from madi.common.signing import Signer
from madi.vault.vault import Vault
from testkit.scripted_model import Call


def call(api, model, tool, arguments=None, **fields):
    """The `tool_result` of a turn that makes this one call."""
    model.script(Call(tool, arguments or {}))
    frames = api.chat(**fields)
    assert frames.status == "completed", frames
    return frames.one("tool_result")


def signer_of(server):
    return Signer(server.settings.get("secret_key") or (server.data_dir / "secret.key").read_text())


def put_secret(api, name, value):
    with api.server.transaction() as connection:
        Vault(signer_of(api.server)).put(connection, api.workspace_id, name, value)


def secrets_of(api, session_id=None):
    with api.server.transaction() as connection:
        return Vault(signer_of(api.server)).secrets(connection, api.workspace_id, session_id)
