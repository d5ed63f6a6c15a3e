"""What can go wrong with a backup or a restore. tests/operations/test_moving.py shows them going right."""

import json
import pkgutil
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from importlib import import_module

import pytest
import sqlalchemy as sa

from madi.db import copying, tables
from madi.db.migrate import revisions
from madi.errors import SetupError
from madi.operations.backup import back_up, restore
from madi.operations.database_copy import copy_database
from madi.operations.transfer import open_storage
from madi.settings import Settings
from testkit.machine import free_port
from testkit.scenarios import data
from testkit.server import Server

KEY = "a key that the operator keeps"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A stopped server that has one document."""
    server = Server(tmp_path_factory.mktemp("source"), model="none")
    try:
        data(server.start().new_workspace().request("PUT", "knowledge/a.txt", content="Some text."))
    finally:
        server.close()
    return Settings(data_dir=server.data_dir)


@pytest.fixture(scope="module")
def archive(source):
    back_up(source, path := source.data_dir.parent / "backup.zip")
    return path


@pytest.fixture
def target(tmp_path):
    return Settings(data_dir=tmp_path / "deep" / "data")


def edited(archive, path, edit):
    with zipfile.ZipFile(archive) as original:
        members = {name: original.read(name) for name in original.namelist()}
    edit(members)
    with zipfile.ZipFile(path, "w") as copy:
        for name, content in members.items():
            copy.writestr(name, content)
    return path


def with_fields(member, **fields):
    return lambda members: members.update({member: json.dumps(json.loads(members[member]) | fields)})


def without_the_last_blob(members):
    del members[max(name for name in members if name.startswith("blobs/"))]


def assert_empty(settings):
    with open_storage(settings) as storage:
        assert storage.revision() is None
    assert not [path for path in settings.data_dir.glob("files/**/*") if path.is_file()]
    assert not (settings.data_dir / "secret.key").exists()


def test_every_declared_table_and_column_is_moved():
    for module in pkgutil.iter_modules(tables.__path__, f"{tables.__name__}."):
        import_module(module.name)

    def columns(some):
        return {str(column) for table in some for column in table.columns}

    assert columns(copying.tables_at(revisions()[-1])) == columns(tables.metadata.tables.values())


def test_a_restore_that_fails_late_leaves_nothing_and_can_be_repeated(archive, empty_database_url, tmp_path):
    target = Settings(data_dir=tmp_path / "data", database_url=empty_database_url)
    with pytest.raises(SetupError, match="It has no blobs/"):
        restore(target, edited(archive, tmp_path / "bad.zip", without_the_last_blob))
    assert_empty(target)

    assert restore(target, archive).blobs == 2
    with pytest.raises(SetupError, match="is not empty"):
        restore(target, archive)
    assert len(list(target.data_dir.glob("files/*/*"))) == 2


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (with_fields("madi.json", schema="9999"), "from a newer Madi"),
        (with_fields("madi.json", format=2, rows=None), "from a newer Madi"),
        (with_fields("madi.json", secret_key="another key"), "Set MADI_SECRET_KEY"),
        (lambda members: members.pop("madi.json"), "not a Madi backup"),
        (lambda members: members.update({"tables/passages.jsonl": ""}), "should have 1 rows, but 0"),
        (lambda members: members.update({"tables/users.jsonl": b"\xff"}), "In tables/users.jsonl"),
        (with_fields("tables/documents.jsonl", size=2**64), "size"),
        (with_fields("tables/documents.jsonl", blob_id="../../../outside"), "blob_id"),
        (with_fields("tables/documents.jsonl", workspace_id=".."), "workspace_id"),
        (with_fields("tables/documents.jsonl", path="a/../../../../outside"), "path"),
        (with_fields("tables/documents.jsonl", path="/outside"), "path"),
        (with_fields("tables/documents.jsonl", workspace_id="unknown"), "FOREIGN KEY"),
    ],
)
def test_an_altered_archive_is_refused_with_the_cause(archive, target, tmp_path, edit, message):
    with pytest.raises(SetupError, match=message):
        restore(target, edited(archive, tmp_path / "bad.zip", edit))
    assert_empty(target)


def test_a_cut_or_flipped_archive_is_refused(archive, target, tmp_path):
    whole = archive.read_bytes()
    with zipfile.ZipFile(archive) as members:
        inside_a_blob = members.infolist()[1].header_offset - 3
    flipped = bytearray(whole)
    flipped[inside_a_blob] ^= 0xFF
    for content in (b"", whole[: len(whole) // 2], flipped):
        (tmp_path / "bad.zip").write_bytes(content)
        with pytest.raises(SetupError, match="not a Madi backup"):
            restore(target, tmp_path / "bad.zip")
        assert_empty(target)
    with pytest.raises(SetupError, match="No such file"):
        restore(target, tmp_path / "absent.zip")


def test_members_that_no_row_calls_for_are_never_unpacked(archive, target, tmp_path):
    names = ["../outside", "blobs/../../../outside", str(tmp_path / "outside"), "blobs/outside"]
    crafted = edited(archive, tmp_path / "odd.zip", lambda members: members.update(dict.fromkeys(names, "x")))

    assert restore(target, crafted).blobs == 2
    assert not list(tmp_path.rglob("outside"))


def test_a_key_that_is_in_the_way_is_neither_replaced_nor_used(archive, target):
    with pytest.raises(SetupError, match="MADI_SECRET_KEY does not fit"):
        restore(Settings(data_dir=target.data_dir, secret_key=KEY), archive)
    (target.data_dir / "secret.key").write_text(KEY)
    with pytest.raises(SetupError, match=r"secret\.key does not fit"):
        restore(target, archive)
    assert (target.data_dir / "secret.key").read_text() == KEY


def test_an_older_database_is_saved_as_it_is_and_migrated_by_the_restore(empty_database_url, tmp_path):
    old, first = Settings(data_dir=tmp_path, secret_key=KEY), revisions()[0]
    (workspaces,) = [table for table in copying.tables_at(first) if table.name == "workspaces"]
    with open_storage(old) as storage, storage.engine.begin() as connection:
        copying.upgrade(connection, first)
        row = {"id": "1", "name": "오래된", "settings": "{}", "created_at": datetime(2026, 1, 1)}
        connection.execute(workspaces.insert(), row)
    new = Settings(data_dir=tmp_path / "new", database_url=empty_database_url, secret_key=KEY)

    back_up(old, tmp_path / "backup.zip")
    restore(new, tmp_path / "backup.zip")

    for settings, revision in ((old, first), (new, revisions()[-1])):
        with open_storage(settings) as storage, storage.snapshot() as snapshot:
            assert snapshot.revision == revision
            assert snapshot.connection.scalar(sa.select(workspaces.c.name)) == "오래된"


def test_a_backup_replaces_no_file_and_leaves_none_when_it_fails(source, archive, target, tmp_path):
    with pytest.raises(SetupError, match="exists"):
        back_up(source, archive)
    with pytest.raises(SetupError, match="not set up"):
        back_up(target, tmp_path / "backup.zip")
    with pytest.raises(SetupError, match="MADI_SECRET_KEY does not fit"):
        back_up(Settings(data_dir=source.data_dir, secret_key=KEY), tmp_path / "backup.zip")
    with pytest.raises(SetupError, match="No such file"):
        back_up(source, tmp_path / "absent" / "backup.zip")
    assert not list(tmp_path.iterdir())


def test_lost_files_fail_the_command_but_the_rest_is_saved(prepare, source, target, tmp_path):
    elsewhere = prepare(data_dir=source.data_dir, files_url=(tmp_path / "empty").as_uri())
    result = elsewhere.run("backup", tmp_path / "backup.zip")

    assert (result.returncode, "leaves out 2 files" in result.stderr) == (1, True)
    restored = restore(target, tmp_path / "backup.zip")
    assert (restored.rows > 0, len(restored.lost)) == (True, 2)


def test_files_that_are_deleted_during_a_backup_leave_no_hole_in_it(launch, target, tmp_path):
    server = launch()
    api, saved = server.new_workspace(), threading.Event()

    def replace_document():
        data(api.request("PUT", "knowledge/a.txt", content="Some text."))

    def keep_replacing():
        while not saved.is_set():
            replace_document()

    replace_document()
    with ThreadPoolExecutor(1) as pool:
        replacing = pool.submit(keep_replacing)
        result = server.run("backup", tmp_path / "backup.zip")
        saved.set()
        replacing.result()

    assert result.returncode == 0, result.stderr
    restored = restore(target, tmp_path / "backup.zip")
    assert (restored.blobs >= 2, restored.lost) == (True, [])


def test_a_copy_says_what_is_wrong_with_its_source_or_target(source, target):
    absent = f"postgresql://madi:hunter2@127.0.0.1:{free_port()}/madi"
    for settings, url, files_url, message in [
        (source, "sqlite:///other.db", None, "must be a URL like postgresql"),
        (source, absent, "bucket", "--files-url must be"),
        (source, absent, None, r"Cannot use the database postgresql://madi:\*\*\*@"),
        (target, absent, None, "not set up"),
        (Settings(data_dir=source.data_dir, database_url=absent), absent, None, "must be SQLite"),
    ]:
        with pytest.raises(SetupError, match=message):
            copy_database(settings, url, files_url)
