"""After a restore or a copy, a server shows all that the first one held."""

import stat
import zipfile

import psycopg
import pytest

from testkit import everything


def succeeds(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_backup_of_running_sqlite_restores_to_sqlite_and_to_postgresql_with_s3(
    prepare, model, postgres, s3
):
    source = prepare(**everything.SETTINGS)
    record = everything.fill(source, model)
    (source.data_dir / "models").mkdir()
    (source.data_dir / "models/large.gguf").write_text("weights")
    archive = source.folder / "backup.zip"

    assert "holds the secret key" in succeeds(source.run("backup", archive))

    assert stat.S_IMODE(archive.stat().st_mode) == 0o600
    with zipfile.ZipFile(archive) as members:
        assert {name.split("/")[0] for name in members.namelist()} == {"madi.json", "tables", "blobs"}
    source.stop()
    for elsewhere in ({}, {"database_url": postgres.new_database(), "files_url": s3.new_url()}):
        target = prepare(**everything.SETTINGS, **elsewhere)
        succeeds(target.run("restore", archive))
        assert stat.S_IMODE((target.data_dir / "secret.key").stat().st_mode) == 0o600
        everything.check(target.start(), model, record)


def test_a_backup_of_running_postgresql_and_s3_restores_to_sqlite(prepare, model, postgres, s3):
    settings = everything.SETTINGS | {"secret_key": "a key that the operator keeps"}
    url = postgres.new_database()
    source = prepare(**settings, database_url=url, files_url=s3.new_url())
    record = everything.fill(source, model)
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE another_programs AS SELECT 1 AS id")
    archive = source.folder / "backup.zip"

    assert "does not hold MADI_SECRET_KEY" in succeeds(source.run("backup", archive))

    with zipfile.ZipFile(archive) as members:
        assert not [name for name in members.namelist() if "procrastinate" in name or "another" in name]
        assert settings["secret_key"].encode() not in members.read("madi.json")
    source.stop()
    target = prepare(**settings)
    keyless = target.run("restore", archive, env={"MADI_SECRET_KEY": ""})
    assert (keyless.returncode, "Set MADI_SECRET_KEY" in keyless.stderr) == (1, True)
    succeeds(target.run("restore", archive))
    everything.check(target.start(), model, record)


@pytest.mark.parametrize("files", ["kept", "moved to s3"])
def test_a_copy_to_postgresql_holds_everything(prepare, model, postgres, s3, files):
    server, url = prepare(**everything.SETTINGS), postgres.new_database()
    record = everything.fill(server, model)
    files_url = s3.new_url() if files == "moved to s3" else None
    command = ["db", "copy", url, *(["--files-url", files_url] if files_url else [])]

    assert "Stop it first" in server.run(*command).stderr
    server.stop()
    original = (server.data_dir / "madi.db").read_bytes()
    assert "MADI_DATABASE_URL" in succeeds(server.run(*command))
    assert "is not empty" in server.run(*command).stderr
    assert (server.data_dir / "madi.db").read_bytes() == original

    if files_url:
        key = (server.data_dir / "secret.key").read_text()
        server = prepare(**everything.SETTINGS, files_url=files_url, secret_key=key)
    server.settings["database_url"] = url
    everything.check(server.start(), model, record)
