"""Running `madi` in a fork of a process that has imported it. Importing is most of what a start costs."""

import importlib
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["__main__", __name__, "testkit.preload"])


class Forked:
    """As much of `subprocess.Popen` as the tests need. `streams` are the paths of its standard files."""

    def __init__(self, args, *, cwd, env, streams, prepare=None):
        self._process = _FORKS.Process(target=_run, args=([*map(str, args)], cwd, env, streams, prepare))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if (code := self.poll()) is None:
            self._process.kill()
            raise TimeoutError("madi did not end in time")
        return code

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def run_madi(*args, cwd, env, input=""):
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("in", "out", "err")]
        stdin.write_text(input)
        code = Forked(args, cwd=cwd, env=env, streams=streams).wait(120)
        return subprocess.CompletedProcess(args, code, stdout.read_text(), stderr.read_text())


def _run(args, cwd, env, streams, prepare):
    from madi.cli import main

    os.setsid()  # no terminal, so that a prompt for a password reads standard input
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, (path, mode) in enumerate(zip(streams, "raa", strict=True)):
        with Path(path).open(mode) as file:
            os.dup2(file.fileno(), number)
    sys.stdin, sys.argv = os.fdopen(0, closefd=False), ["madi", *args]
    importlib.reload(importlib.import_module("madi.db.notify"))  # it draws the node's name on import
    if prepare:
        prepare()
    main()
