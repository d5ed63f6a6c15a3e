import pytest
import sqlalchemy as sa

from madi.db.tables.vault import secrets
from madi.errors import InvalidRequest, NotFound, Refusal
from madi.vault.names import check_name
from madi.vault.vault import MOST_SECRETS, MOST_VALUE_BYTES, Vault
from testkit.tool_calls import put_secret, secrets_of, signer_of

VALUE = "비밀-0123456789"


def sealed(api, name):
    with api.server.transaction() as connection:
        return connection.scalar(
            sa.select(secrets.c.sealed).filter_by(workspace_id=api.workspace_id, name=name)
        )


def test_a_secret_is_stored_encrypted_replaced_and_deleted(api):
    put_secret(api, "KEY", "old")
    put_secret(api, "KEY", VALUE)
    first = sealed(api, "KEY")
    put_secret(api, "KEY", VALUE)

    assert secrets_of(api) == {"KEY": VALUE}
    assert VALUE.encode() not in first
    assert sealed(api, "KEY") != first
    vault = Vault(signer_of(api.server))
    with api.server.transaction() as connection:
        assert vault.names(connection, api.workspace_id) == ["KEY"]
        vault.delete(connection, api.workspace_id, "KEY")
        with pytest.raises(NotFound):
            vault.delete(connection, api.workspace_id, "KEY")


def test_a_value_that_was_moved_or_altered_does_not_open_and_fails_no_turn(api):
    other = api.server.new_workspace()
    put_secret(api, "KEY", VALUE)
    good = sealed(api, "KEY")
    for victim, name, forged in (
        (other, "KEY", good),
        (api, "OTHER", good),
        (api, "KEY", good[:-1] + bytes([good[-1] ^ 1])),
        (api, "KEY", b"\x02" + good[1:]),
        (api, "KEY", b""),
    ):
        put_secret(victim, name, "x")
        with api.server.transaction() as connection:
            row = secrets.update().filter_by(workspace_id=victim.workspace_id, name=name)
            connection.execute(row.values(sealed=forged))
        assert name not in secrets_of(victim)
    assert api.ask()["success"]


@pytest.mark.parametrize(
    "name",
    [
        *["PATH", "path", "LD_PRELOAD", "DYLD_INSERT_LIBRARIES", "BASH_ENV", "ENV", "IFS", "PS4", "HOME"],
        *["PYTHONPATH", "NODE_OPTIONS", "GIT_SSH_COMMAND", "HTTPS_PROXY", "no_proxy", "SSL_CERT_FILE"],
        *["", "1KEY", "A=B", "KEY\n", "키", "K" * 129],
    ],
)
def test_a_name_that_would_change_how_programs_run_is_refused(name):
    with pytest.raises(InvalidRequest):
        check_name(name)


def test_usual_names_are_taken_up_to_the_limit(api):
    usual = ["GITHUB_TOKEN", "GIT_TOKEN", "NODE_AUTH_TOKEN", "LDAP_PASSWORD", "PROXY_PASSWORD", "api_key"]
    vault = Vault(signer_of(api.server))
    with api.server.transaction() as connection:
        for name in [*usual, *(f"K{number}" for number in range(MOST_SECRETS - len(usual))), "api_key"]:
            vault.put(connection, api.workspace_id, name, VALUE)
    with pytest.raises(InvalidRequest, match=str(MOST_SECRETS)):
        put_secret(api, "ONE_MORE", VALUE)


def test_a_bad_value_is_refused_without_being_quoted(api):
    for value in ("", " \n", VALUE + "\0", VALUE + "\ud800", VALUE + "x" * MOST_VALUE_BYTES):
        with pytest.raises(Refusal, match="value") as refused:
            put_secret(api, "KEY", value)
        assert VALUE not in str(refused.value)
    assert secrets_of(api) == {}
