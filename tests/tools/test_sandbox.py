"""Both sandboxes, probed only with files, processes and listeners that are made here."""

import asyncio
import os
import shutil
import site
import sys
import tempfile
import uuid
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from madi.common.outbound import Outbound
from madi.errors import InvalidRequest, SetupError
from madi.tools.sandbox import Limits, open_sandbox
from testkit.waiting import has_ended, until

SECRET = "tok-0123456789abcdefghijklmnopqrstuvwxyz"
only_bubblewrap = pytest.mark.parametrize("kind", ["bubblewrap"], indirect=True)


@pytest.fixture(params=["bubblewrap", "bashkit"])
def kind(request):
    optional = request.param == "bubblewrap" and os.environ.get("CI") != "true"
    if optional and (reason := open_sandbox("auto", Outbound(), Limits()).fallback_reason):
        pytest.skip(f"bubblewrap does not work here: {reason}")
    return request.param


@pytest.fixture
def folder(tmp_path):
    for name in ["session/inputs", "session/outputs", "knowledge", "other"]:
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "knowledge/규정.md").write_text("연차는 15일\n")
    return tmp_path / "session"


@pytest.fixture
def make(kind, folder):
    def make(allow=(), private=(), **limits):
        sandbox = open_sandbox(kind, Outbound(allow), Limits(**limits), private=private)
        assert sandbox.name == kind
        return partial(sandbox.run, folder=folder, knowledge=folder.parent / "knowledge", timeout=60)

    return make


@pytest.fixture
async def listener():
    async def answer(request):
        server.seen += 1
        return web.Response(text=f"{request.method} {request.path_qs} {await request.text()};")

    async with RawTestServer(answer) as server:
        server.seen = 0
        yield server


def descendants(pid=None):
    return set(psutil.Process(pid).children(recursive=True))


def lingering(kind):
    return ("(setsid sleep 170 &); " if kind == "bubblewrap" else "") + "touch started; sleep 170"


async def test_a_command_works_in_its_folder_and_reads_knowledge(make, folder):
    result = await make()("cat knowledge/규정.md | tee outputs/답.txt; echo oops >&2; exit 3")
    assert (result.exit_code, set(result.output.splitlines())) == (3, {"연차는 15일", "oops"})
    assert (folder / "outputs/답.txt").read_text() == "연차는 15일\n"


async def test_knowledge_cannot_be_changed(make, folder):
    await make()("echo x > knowledge/new; echo x > knowledge/규정.md; rm -rf knowledge; mv knowledge moved")
    assert {f.name: f.read_text() for f in (folder.parent / "knowledge").iterdir()} == {
        "규정.md": "연차는 15일\n"
    }


async def test_nothing_else_of_the_server_is_visible(make, folder, monkeypatch):
    monkeypatch.setenv("SERVER_ONLY", "classified")
    other = folder.parent / "other/note"
    other.write_text("classified")
    (folder / "link").symlink_to(other)
    result = await make()(f"env; cat {other} ../other/note link /proc/1/environ; echo x > link; echo ran")
    assert "classified" not in result.output
    assert "ran" in result.output.splitlines()
    assert other.read_text() == "classified"


@only_bubblewrap
async def test_a_private_folder_is_hidden_even_among_the_libraries(make):
    with tempfile.TemporaryDirectory(dir=site.getsitepackages()[0]) as made:
        data = Path(made).resolve()  # noqa: ASYNC240
        (data / "key").write_text("classified")
        assert (await make()(f"cat {data}/key")).output == "classified"
        assert "No such file" in (await make(private=[data])(f"cat {data}/key")).output
        assert "Read-only" in (await make()(f"touch {data}/new")).output


async def test_a_secret_reaches_the_command_but_no_command_line_or_output(make, folder):
    before = descendants()
    command = 'echo "$TOKEN" > seen; echo "$TOKEN"; touch started; until [ -e go ]; do sleep 0.05; done'
    task = asyncio.create_task(make()(command, env={"TOKEN": SECRET}))
    await until((folder / "started").exists)
    lines = []
    for process in descendants() - before:
        with suppress(psutil.Error):
            lines += process.cmdline()
    (folder / "go").touch()
    assert (await task).output == "[secret:TOKEN]\n"
    assert (folder / "seen").read_text() == f"{SECRET}\n"
    assert lines and SECRET not in " ".join(lines)


async def test_output_is_capped_without_showing_the_head_of_a_secret(make):
    result = await make(output_bytes=1000)('printf "%0980d" 0; echo $TOKEN; seq 50000', env={"TOKEN": SECRET})
    assert (result.exit_code, result.truncated) == (0, True)
    assert set(result.output) == {"0"}


async def test_a_long_command_runs_and_a_malformed_one_says_why(make):
    run = make()
    assert (await run(f"echo {'x' * 190_000} | wc -c")).output.strip() == "190001"
    broken = await run("if (")
    assert broken.exit_code != 0 and "error" in broken.output
    with pytest.raises(InvalidRequest, match="NUL"):
        await run("true", env={"TOKEN": "a\0b"})


async def test_a_timeout_keeps_the_output_so_far(make, kind):
    before = descendants()
    result = await make()(f"echo begun; {lingering(kind)}", timeout=2)
    assert result.timed_out and result.output.startswith("begun\n")
    assert descendants() <= before


async def test_cancelling_leaves_no_process(make, kind, folder):
    before = descendants()
    task = asyncio.create_task(make()(lingering(kind)))
    await until((folder / "started").exists)
    started = descendants() - before
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()
    assert started and all(has_ended(process.pid) for process in started)


async def test_cancelling_during_start_up_leaves_no_process(make):
    run, before = make(), descendants()
    for milliseconds in range(0, 12, 2):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(run("sleep 170"), milliseconds / 1000)
        assert descendants() <= before


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a command lasts until its timeout")
async def test_killing_the_server_leaves_no_process(kind, folder):
    script = f"""
import asyncio, pathlib
from madi.common.outbound import Outbound
from madi.tools.sandbox import Limits, open_sandbox
folder = pathlib.Path({str(folder)!r})
sandbox = open_sandbox({kind!r}, Outbound(), Limits())
asyncio.run(sandbox.run({lingering(kind)!r}, folder=folder, knowledge=folder / "inputs", timeout=170))
"""
    server = await asyncio.create_subprocess_exec(sys.executable, "-c", script)
    await until((folder / "started").exists)
    started = descendants(server.pid)
    server.kill()
    await server.wait()
    assert started
    await until(lambda: all(has_ended(process.pid) for process in started))


@only_bubblewrap
async def test_a_background_process_ends_with_its_command(make):
    name = uuid.uuid4().hex
    result = await make()(f"(exec -a {name} sleep 170) & until grep -qa {name} /proc/$!/cmdline; do :; done")
    assert result.exit_code == 0
    assert not [p for p in psutil.process_iter(["cmdline"]) if name in (p.info["cmdline"] or [])]


async def test_many_small_files_meet_the_disk_limit_and_are_removed(make, folder):
    (folder / "inputs/kept").write_text("mine")
    run = make(disk_mib=2)
    with pytest.raises(InvalidRequest, match="disk limit of 2 MiB"):
        await run("mkdir new; for i in $(seq 40); do head -c 100000 /dev/zero > new/f$i; done")
    assert (await run("ls; cat inputs/*")).output.split() == ["inputs", "knowledge", "outputs", "mine"]


async def test_a_sleeping_command_is_hardly_measured_and_still_meets_its_limits_when_it_wakes(make, folder):
    scans = []

    def count_scans(event, arguments):
        if event == "os.scandir" and arguments[0] == str(folder):
            scans.append((folder / "asleep").exists())

    sys.addaudithook(count_scans)
    writing = "for i in 1 2 3; do head -c 900000 /dev/zero > f$i; done"
    command = f"touch asleep; sleep 3; rm asleep; {writing}; sleep 170"

    with pytest.raises(InvalidRequest, match="disk limit"):
        await make(disk_mib=2)(command)
    assert len(scans) > 2
    assert sum(scans) < 50  # while it slept. Every 20 ms would be 150.


@only_bubblewrap
@pytest.mark.skipif(os.nice(0), reason="the tests run at a low priority already")
async def test_commands_leave_a_core_free_and_each_further_one_has_a_lower_priority(make):
    results = await asyncio.gather(*(make()("nice; nproc") for _ in range(3)))
    cores = max(len(os.sched_getaffinity(0)) - 1, 1)
    assert [result.output for result in results] == [f"{niceness}\n{cores}\n" for niceness in (10, 11, 12)]


async def test_the_number_of_files_is_limited(make):
    with pytest.raises(InvalidRequest, match="limit of 20 files"):
        await make(files=20)("touch f{1..40}")


@only_bubblewrap
async def test_deleted_files_that_are_still_open_count_as_disk(make):
    command = "for i in 1 2 3; do exec {fd}>f; rm f; head -c 900000 /dev/zero >&$fd; done; sleep 170"
    assert "disk limit" in (await make(disk_mib=2)(command)).output


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
async def test_one_process_cannot_pass_the_memory_limit(make):
    command = """python3 -c 'print(len("x" * 48_000_000))'"""
    assert (await make()(command)).output == "48000000\n"
    result = await make(memory_mib=32)(command)
    assert result.exit_code != 0 and "memory" in result.output.lower()


@only_bubblewrap
async def test_several_processes_cannot_pass_it_together(make):
    command = (
        """for i in 1 2 3; do python -c 'import time; x = "x" * 30_000_000; time.sleep(170)' & done; wait"""
    )
    assert "memory limit of 64 MiB" in (await make(memory_mib=64)(command)).output


@only_bubblewrap
async def test_processes_are_limited(make):
    result = await make(processes=16)("for i in {1..40}; do sleep 170 & done; wait")
    assert "limit of 16 processes" in result.output


@only_bubblewrap
async def test_python_turns_a_workbook_into_a_report(make, folder):
    import docx
    import openpyxl

    workbook = openpyxl.Workbook()
    workbook.active.append([1200, 34])
    workbook.save(folder / "inputs/매출.xlsx")
    result = await make()("""python3 - <<'END'
import docx, openpyxl, pypdf
report = docx.Document()
report.add_paragraph(f"합계 {sum(next(openpyxl.load_workbook('inputs/매출.xlsx').active.values))}")
report.save("outputs/보고서.docx")
END""")
    assert (result.exit_code, result.output) == (0, "")
    assert docx.Document(folder / "outputs/보고서.docx").paragraphs[0].text == "합계 1234"


async def test_there_is_no_network_unless_asked_for(make, listener):
    result = await make(allow=["127.0.0.1"])(f"curl -sS http://127.0.0.1:{listener.port}/")
    assert result.exit_code != 0 and not listener.seen


@only_bubblewrap
@pytest.mark.parametrize("flags", ["", "--proxytunnel"])
async def test_the_network_is_reached_only_through_the_guard(make, listener, flags):
    url = f"http://127.0.0.1:{listener.port}"
    refused = await make()(f"curl -sS {flags} {url}; curl -sS --noproxy '*' {url}", network=True)
    assert ("403" if flags else "MADI_OUTBOUND_ALLOW") in refused.output
    assert not listener.seen
    allowed = await make(allow=["127.0.0.1"])(f"curl -sS {flags} -d hi '{url}/a?b=c' {url}/d", network=True)
    assert allowed.output == "POST /a?b=c hi;POST /d hi;"


@pytest.mark.parametrize("kind", ["bashkit"], indirect=True)
async def test_bashkit_says_that_it_has_no_network(make):
    with pytest.raises(InvalidRequest, match="no network"):
        await make()("true", network=True)


def test_a_failing_probe_falls_back_and_says_why(tmp_path, monkeypatch):
    shell = shutil.which("sh")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert open_sandbox("auto", Outbound(), Limits()).fallback_reason == "bwrap is not installed"
    if sys.platform == "linux":
        (tmp_path / "bwrap").write_text(f"#!{shell}\necho 'no user namespaces' >&2; exit 1")
        (tmp_path / "bwrap").chmod(0o755)
        sandbox = open_sandbox("auto", Outbound(), Limits())
        assert (sandbox.name, sandbox.fallback_reason) == ("bashkit", "no user namespaces")
    with pytest.raises(SetupError, match="does not work here"):
        open_sandbox("bubblewrap", Outbound(), Limits())
