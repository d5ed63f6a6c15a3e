"""What is deleted leaves no bytes, whatever was going on at that moment."""

from madi.db.columns import new_id
from madi.files.blobs import object_key
from testkit.files import (
    attachments,
    bash,
    fetch,
    files_holding,
    outputs,
    play,
    put,
    successes,
    tool,
    upload,
)
from testkit.listener import Answer
from testkit.machine import eventually

WRITE_MUCH = bash("echo first > f; for i in 1 2 3 4; do head -c 60000000 /dev/zero > outputs/$i; done")


def bytes_kept(server):
    """In the file store and the sessions' working folders."""
    folders = [server.data_dir / name for name in ("files", "cache/folders")]
    return sum(path.stat().st_size for each in folders for path in each.rglob("*") if path.is_file())


def start_storing(api, model):
    """The id of a session whose command's files are on their way to the store."""
    api.configure(tool_policy={"bash": "allow"})
    model.script(WRITE_MUCH)
    stream = api.open()
    stream.until("tool_use")
    eventually(lambda: any(api.server.data_dir.glob("files/*/*")))
    return stream.close().session_id


def test_a_session_that_is_deleted_while_its_files_are_stored_leaves_none(launch, database_url, model):
    api = launch(database_url=database_url).new_workspace()
    session_id = start_storing(api, model)

    assert api.request("DELETE", f"sessions/{session_id}").status_code == 200

    assert bytes_kept(api.server) == 0
    api.server.stop()  # and every thread has ended
    assert bytes_kept(api.server) == 0
    assert "ERROR" not in api.server.log


def test_what_a_killed_server_was_storing_goes_with_its_session(launch, model):
    api = launch().new_workspace()
    session_id = start_storing(api, model)
    api.server.restart()

    assert api.request("DELETE", f"sessions/{session_id}").status_code == 200

    assert bytes_kept(api.server) == 0


def test_orphans_are_found_and_deleted_on_request_only(launch, database_url):
    server = launch(database_url=database_url)
    upload(server.new_workspace(), "a.txt", "known")
    orphan, foreign = server.data_dir / "files" / object_key(new_id()), server.data_dir / "files/notes.txt"
    orphan.parent.mkdir(exist_ok=True)
    for path in (orphan, foreign):
        path.write_text("1234567")

    assert "Orphans: 1, of 7 bytes" in server.run("db", "orphans").stdout
    assert orphan.exists()
    assert "Orphans deleted: 1" in server.run("db", "orphans", "--delete").stdout
    assert (orphan.exists(), foreign.exists()) == (False, True)
    assert files_holding(server.data_dir / "files", b"known")


def test_a_deleted_document_leaves_no_copy_that_commands_had(api, server, model):
    api.configure(tool_policy={"bash": "allow"})
    put(api, "knowledge/a.txt", content := f"classified {api.workspace_id}".encode())
    put(api, "knowledge/b.txt", "kept")
    play(api, model, bash("true"))
    assert files_holding(server.data_dir / "cache", content)

    api.request("DELETE", "knowledge/a.txt")

    assert not files_holding(server.data_dir / "cache", content)
    assert outputs(play(api, model, bash("cat knowledge/*"))) == ["kept"]


def test_earlier_outputs_and_attachments_count_against_the_disk_limit(launch, database_url, model, listener):
    api = launch(database_url=database_url, bash_disk_mib=1).new_workspace()
    api.configure(tool_policy={"bash": "allow"})
    write = bash("head -c 400000 /dev/zero > outputs/a")
    listener.script(Answer(b"x" * 400_000))
    first, second = play(api, model, write, write, write), play(api, model, write)
    sent = [upload(api, "b", b"x" * 400_000), {"origin_url": listener.url}]

    third = play(api, model, write, tool("write", path="note", content="fits"), attachments=sent)

    assert successes(first) + successes(second) + successes(third) == [True] * 4 + [False, True]
    assert "disk limit of 1 MiB" in outputs(third)[0] and not attachments(third)
    assert str(third).count("disk limit of 1 MiB") == 3
    assert len(fetch(api, attachments(first)["a"])) == 400_000


def test_large_files_that_were_replaced_do_not_pile_up(launch, model):
    api = launch().new_workspace()
    api.configure(tool_policy={"bash": "allow"})
    play(api, model, *[bash("head -c 17000000 /dev/zero > scratch")] * 4)
    assert len(list(api.server.data_dir.glob("files/*/*"))) == 2


def test_a_command_that_passes_the_disk_limit_damages_no_file(launch, model):
    api = launch(bash_disk_mib=1).new_workspace()
    api.configure(tool_policy={"bash": "allow"})
    overfill = "echo 'another, longer text' > a; rm b; for f in x y z; do head -c 600000 /dev/zero > $f; done"

    frames = play(api, model, bash("echo one > a; echo two > b"), bash(overfill), bash("cat a b; ls x"))

    assert "none of its changes was kept" in outputs(frames)[1]
    assert "one\ntwo\n" in outputs(frames)[2] and not successes(frames)[2]
