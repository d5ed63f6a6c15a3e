"""bashkit: a bash written in Rust, whose commands are all built in, so it never starts a program of the host.

It runs in a process of its own, where it can be held to a memory limit and killed.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from madi.errors import InvalidRequest
from madi.tools.sandbox.interface import MIB, WORKING_DIRECTORY, Job, Limits, Result, Sandbox
from madi.tools.sandbox.supervisor import Running, Supervisor
from madi.worker.cores import leave_one_core


class Bashkit(Sandbox):
    name = "bashkit"

    def __init__(self, limits: Limits, fallback_reason: str | None = None) -> None:
        self._limits = limits
        self.fallback_reason = fallback_reason

    async def _run(self, job: Job, network: bool) -> Result:
        if network:  # its HTTP client cannot be sent through the outbound guard
            raise InvalidRequest("This server's sandbox (bashkit) has no network. Use web_fetch instead.")
        return await Supervisor(lambda: self._start(job), job, self._limits).run()

    def _start(self, job: Job) -> Running:
        process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("emulator_process.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={"PYTHONPATH": os.pathsep.join(sys.path), "TOKIO_WORKER_THREADS": "1"},
            start_new_session=True,
        )
        leave_one_core(process.pid)
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, job.niceness)
        request = {
            "command": job.command,
            "folder": str(job.folder.resolve()),
            "knowledge": str(job.knowledge.resolve()),
            "cwd": WORKING_DIRECTORY,
            "env": dict(job.env),
            "seconds": job.timeout + 5,  # only for when the supervisor is gone
            "memory_mib": self._limits.memory_mib,
            "file_bytes": self._limits.disk_mib * MIB,
            "parent": os.getpid(),
        }
        assert process.stdin
        with suppress(BrokenPipeError), process.stdin:
            pickle.dump(request, process.stdin)
        return Running(process)
