"""`madi chat` and `madi knowledge add`, through pipes and through a terminal."""

import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from testkit.forks import run_madi
from testkit.machine import eventually
from testkit.scripted_model import DEFAULT_ANSWER, Call, Fail, Gate
from testkit.tool_calls import secrets_of
from testkit.waiting import has_ended

pytestmark = pytest.mark.databases("sqlite")

MADI = [sys.executable, "-m", "madi"]


@pytest.fixture
def remote(api, tmp_path):
    """How to start a command in an empty folder, for the shared server."""
    names = {"MADI_URL": api.server.url, "MADI_WORKSPACE": api.workspace_id, "MADI_API_KEY": api.key}
    return {"env": api.server.environment | names, "cwd": tmp_path}


@pytest.fixture
def madi(remote):
    return lambda *args, stdin="": run_madi(*args, input=stdin, **remote)


class Terminal:
    def __init__(self, process, keyboard):
        self.process = process
        self.shown = b""
        self._keyboard = keyboard
        self._read = 0

    def expect(self, text):
        while (found := self.shown.find(text.encode(), self._read)) < 0:
            assert select.select([self._keyboard], [], [], 60)[0], self.shown
            self.shown += os.read(self._keyboard, 4096)
        self._read = found + len(text.encode())

    def type(self, text):
        os.write(self._keyboard, text.encode())


@contextmanager
def terminal(*args, **options):
    """The launcher makes the terminal the command's own, so that Ctrl-C reaches it as it would a user's."""
    keyboard, screen = pty.openpty()
    launcher = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    with subprocess.Popen([sys.executable, "-c", launcher, *MADI, *args], stdin=screen, **options) as process:
        try:
            yield Terminal(process, keyboard)
        finally:
            process.kill()
            os.close(keyboard)
            os.close(screen)


def test_piped_lines_are_one_conversation_and_only_answers_are_printed(madi, api):
    result = madi("chat", stdin="\ufeff안녕\r\n\r\ntwo")

    assert (result.returncode, result.stdout, result.stderr) == (0, f"{DEFAULT_ANSWER}\n" * 2, "")
    (session,) = api.data("sessions")
    assert api.contents(session["id"])[::2] == ["안녕", "two"]


def test_a_failed_turn_and_a_wrong_key_are_told_and_fail_the_command(madi, remote, model):
    model.script(Fail(400, "No such model."))
    failed = madi("chat", "Hi")
    remote["env"]["MADI_API_KEY"] = "dai_live_wrong"
    refused = madi("chat", "Hi")

    assert (failed.returncode, "No such model." in failed.stderr) == (1, True)
    assert (refused.returncode, refused.stderr.count("\n"), "401" in refused.stderr) == (1, 1, True)


def test_the_model_cannot_command_the_terminal_and_an_action_is_shown_whole(madi, model):
    command = f"echo {'x' * 300}\r\x1b[2K; echo \u202eend"
    model.script(["\x1b", "]0;title\x07 [red]a[/red] \x9b2J", Call("bash", {"command": command})])
    result = madi("chat", "Hi", stdin="Too long.\n")

    assert result.stdout.startswith("\\x1b]0;title\\x07 [red]a[/red] \\x9b2J\n")
    assert f"echo {'x' * 300}\\r\\x1b[2K; echo \\u202eend" in result.stderr
    assert not set(result.stdout + result.stderr) & set("\x1b\x07\x9b\u202e")
    assert "Too long." in model.requests[-1]["messages"][-1]["content"]


def test_with_nobody_to_ask_an_action_is_denied(madi, model):
    model.script(Call("bash", {"command": "echo $((6 * 7))"}))
    result = madi("chat", "Hi")

    assert (result.returncode, "✗ bash" in result.stderr) == (0, True)


def test_always_allows_a_program_for_the_rest_of_the_chat(madi, model):
    model.script(Call("bash", {"command": "echo one"}), Call("bash", {"command": "echo two"}))
    result = madi("chat", "Hi", stdin="always\n")

    assert result.stderr.count("✓ bash") == 2


@pytest.mark.parametrize(
    ("options", "shared"), [((), {}), (("--share-secrets",), {"TOKEN": "a-long-secret"})]
)
def test_a_secret_is_shared_only_when_asked(madi, api, model, options, shared):
    model.script(Call("request_secret", {"key_name": "TOKEN", "reason": "To sign in."}))
    result = madi("chat", "Hi", *options, stdin="a-long-secret\n")

    assert ("✓ request_secret" in result.stderr, secrets_of(api)) == (True, shared)


def test_files_are_attached_and_saved_beside_what_is_there(madi, model, tmp_path):
    (tmp_path / "report.txt").write_text("mine")
    outputs = ("outputs/report.txt", "outputs/deep/.profile")
    model.script([Call("read", {"path": "inputs/report.txt"})])
    model.script([Call("write", {"path": path, "content": "made"}) for path in outputs])
    result = madi("chat", "Hi", "--attach", "report.txt")

    assert result.returncode == 0, result.stderr
    assert "mine" in model.requests[1]["messages"][-1]["content"]
    saved = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert saved == {"report.txt": "mine", "report (2).txt": "made", "profile": "made"}


def test_in_a_terminal_it_asks_hides_secrets_and_cancels_on_ctrl_c(remote, api, model):
    model.script(Call("request_secret", {"key_name": "TOKEN", "reason": "To sign in."}))
    model.script(Call("bash", {"command": "echo $((6 * 7))"}), ["Thinking", Gate()])
    with terminal("chat", **remote) as screen:
        for awaited, keys in (
            ("> ", "Go\n"),
            ("hidden", "a-long-secret\n"),
            ("Allow?", "y\n"),
            ("42", ""),
            ("Thinking", "\x03"),
            ("Cancelled.", ""),
            ("> ", "Again\n"),
            (DEFAULT_ANSWER, ""),
            ("> ", "\x04"),
        ):
            screen.expect(awaited)
            screen.type(keys)
        assert screen.process.wait(30) == 0

    assert b"a-long-secret" not in screen.shown
    assert api.contents(api.data("sessions")[0]["id"]) == ["Go", "Thinking", "Again", DEFAULT_ANSWER]


def test_knowledge_add_uploads_a_folder_and_names_what_was_refused(madi, api, tmp_path):
    files = {"인사/연차.md": "연차는 15일".encode(), "broken.pdf": b"%PDF-1.7 \0\0", ".git/config": b"x"}
    for name, content in files.items():
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(101 * 1024 * 1024)
    result = madi("knowledge", "add", ".")

    assert (result.returncode, result.stdout) == (1, "Added 2 of 3 to the knowledge.\n")
    assert result.stderr.startswith("Refused huge.txt: ")
    assert "\nThe agent cannot read broken.pdf: " in result.stderr
    assert madi("knowledge", "add", "인사", "--wiki").returncode == 0
    assert [[each["path"] for each in api.data(shelf)] for shelf in ("knowledge", "wiki")] == [
        ["broken.pdf", "인사/연차.md"],
        ["연차.md"],
    ]


class TestScenarios:
    FILE = Path(__file__).parents[2] / "examples" / "senior-care.yaml"

    def test_a_file_speaks_first_takes_silence_and_ends_the_command(self, madi, api):
        result = madi("chat", "--scenario", self.FILE, "--slot", "name=순자 님", stdin="\n" * 40)

        assert result.returncode == 0, result.stderr
        assert result.stdout.startswith("순자 님, 안녕하세요.")
        assert result.stderr.count("The scenario ended") == 1
        (session,) = api.data("sessions")
        assert 2 < len(api.contents(session["id"])) < 40

    def test_what_names_no_scenario_is_refused(self, madi, api):
        for arguments, cause in (
            (["--scenario", "missing.yaml"], "missing.yaml"),
            (["--scenario", "no-such-slug"], "404"),
            (["--scenario", self.FILE, "--slot", "name"], "NAME=VALUE"),
        ):
            result = madi("chat", *arguments)
            assert (result.returncode > 0, cause in result.stderr) == (True, True), result.stderr
        assert api.data("sessions") == []


class TestLocalDataFolder:
    def test_it_sets_up_starts_a_server_of_its_own_and_later_uses_the_running_one(self, prepare):
        server = prepare()
        first = server.run("chat", "Hi")
        assert (first.returncode, first.stdout) == (0, f"{DEFAULT_ANSWER}\n"), first.stderr
        assert "dai_live_" in first.stderr
        assert not (server.data_dir / "server.url").exists()
        (key_file,) = server.data_dir.glob("chat-*.key")
        key = key_file.read_text()
        assert key_file.stat().st_mode & 0o777 == 0o600

        second = server.start().run("chat", "Hi")
        assert (second.stdout, second.stderr, key_file.read_text()) == (first.stdout, "", key)

    def test_its_server_ends_even_if_it_is_killed(self, prepare):
        server = prepare()
        with terminal("chat", env=server.environment, cwd=server.folder) as screen:
            screen.expect("Type a message")
            (child,) = psutil.Process(screen.process.pid).children()
            screen.process.send_signal(signal.SIGKILL)

            eventually(lambda: has_ended(child.pid))

    def test_if_its_server_cannot_start_the_reason_is_shown(self, prepare):
        result = prepare(model="gpt-4o").run("chat", "Hi")

        assert (result.returncode, "openai:" in result.stderr.splitlines()[-1]) == (1, True)

    def test_half_of_a_remote_setup_is_refused(self, prepare):
        result = prepare().run("chat", "Hi", env={"MADI_API_KEY": "dai_live_x"})

        assert (result.returncode, "MADI_URL" in result.stderr) == (1, True)


def test_input_in_another_encoding_is_refused_and_what_the_locale_lacks_is_spelled_out(remote, model):
    model.script(["네 😀"])
    remote["env"] |= {"PYTHONIOENCODING": "cp949"}
    typed = "안녕\n".encode() + "안녕\n".encode("cp949")

    result = subprocess.run([*MADI, "chat"], input=typed, capture_output=True, **remote)

    assert (result.returncode, result.stdout.decode("cp949")) == (1, "네 \\U0001f600\n")
    assert b"not UTF-8" in result.stderr
    assert len(model.requests) == 1
