"""Real bash and Python, in Linux namespaces of their own."""

import json
import os
import shutil
import signal
import stat
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from madi.common.outbound import Outbound
from madi.tools.sandbox.disk import space_of
from madi.tools.sandbox.interface import MIB, WORKING_DIRECTORY, Job, Limits, Result, Sandbox
from madi.tools.sandbox.mounts import PYTHON, SITE_PACKAGES, host_mounts
from madi.tools.sandbox.proxy import serve_proxy
from madi.tools.sandbox.supervisor import Running, Supervisor, Usage
from madi.worker.cores import leave_one_core

_ISOLATION = [
    *["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--new-session"],
    *["--die-with-parent", "--as-pid-1", "--uid", "1000", "--gid", "1000", "--hostname", "sandbox"],
]
_FILES = {
    "/etc/passwd": "agent:x:1000:1000::/tmp:/bin/bash\n",
    "/etc/group": "agent:x:1000:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n",
}
_ENVIRONMENT = {
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    "OPENBLAS_NUM_THREADS": "1",
    "PATH": "/run/madi/bin:/usr/local/bin:/usr/bin:/bin",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONPATH": os.pathsep.join(map(str, SITE_PACKAGES)),
    "PYTHONUNBUFFERED": "1",
}
_PROXY_PORT = 3128
_PROXY_VARIABLES = ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"]
# The first process of the sandbox. When it ends, the kernel kills every other.
_INIT = """
ulimit -c 0 -n 256 -d {memory_kib} -f {disk_kib} -u {processes} || exit
echo 1000 2>/dev/null >/proc/self/oom_score_adj
[ -S /run/madi/proxy ] && python -I -S /run/madi/relay.py {port} /run/madi/proxy
nice -n {niceness} bash /run/madi/command
exit $?
"""


class Bubblewrap(Sandbox):
    name = "bubblewrap"

    def __init__(self, outbound: Outbound, limits: Limits, private: Sequence[Path]) -> None:
        self._outbound, self._limits, self._private = outbound, limits, private
        self._program = shutil.which("bwrap")

    def probe(self) -> str | None:
        """Why commands cannot run here, or None if they can."""
        if self._program is None:
            return "bwrap is not installed"
        with tempfile.TemporaryDirectory() as scratch:
            job = Job("python -S -c pass", Path(scratch), Path(scratch), timeout=20, env={})
            try:
                result = self._supervisor(job, None).run_blocking()
            except OSError as error:
                return str(error)
        return (result.output.strip() or f"exit code {result.exit_code}") if result.exit_code else None

    async def _run(self, job: Job, network: bool) -> Result:
        async with serve_proxy(self._outbound) if network else nullcontext() as proxy:
            return await self._supervisor(job, proxy).run()

    def _supervisor(self, job: Job, proxy: Path | None) -> Supervisor:
        return Supervisor(lambda: self._start(job, proxy), job, self._limits)

    def _start(self, job: Job, proxy: Path | None) -> Running:
        assert self._program
        limits = self._limits
        init = _INIT.format(
            memory_kib=limits.memory_mib * 1024,
            disk_kib=limits.disk_mib * 1024,
            processes=limits.processes,
            port=_PROXY_PORT,
            niceness=job.niceness,
        )
        report_end, writing_end = os.pipe()
        waiting_end, holding_end = os.pipe()  # the command starts once `holding_end` is closed
        passed = [writing_end, waiting_end]

        def in_memory(text: str) -> str:
            passed.append(descriptor := os.memfd_create("madi"))
            os.pwrite(descriptor, text.encode(errors="surrogateescape"), 0)
            return str(descriptor)

        with os.fdopen(report_end, "rb") as report, os.fdopen(holding_end, "wb"):
            try:
                arguments = [*_ISOLATION, "--info-fd", str(writing_end), "--block-fd", str(waiting_end)]
                arguments += self._view(job, proxy)
                for path, text in {**_FILES, "/run/madi/command": job.command}.items():
                    arguments += ["--file", in_memory(text), path]
                arguments += ["--remount-ro", "/"]
                # Through a descriptor, since anyone on the host can read a command line.
                hidden_arguments = in_memory("".join(f"{argument}\0" for argument in arguments))
                process = subprocess.Popen(
                    [self._program, "--args", hidden_arguments, "bash", "-c", init],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env={},
                    pass_fds=passed,
                    start_new_session=True,
                )
            finally:
                for descriptor in passed:
                    os.close(descriptor)
            if not (started := report.read()):
                return Running(process)
            leave_one_core(first := json.loads(started)["child-pid"])
            return _Namespace(process, first)

    def _view(self, job: Job, proxy: Path | None) -> list[str]:
        """The files and variables that the command sees."""
        scratch = ["--size", str(self._limits.memory_mib * MIB // 4), "--tmpfs"]
        arguments = [
            *["--proc", "/proc", "--dev", "/dev", *scratch, "/dev/shm", "--remount-ro", "/dev"],
            *[*scratch, "/tmp", *host_mounts(self._private)],
            *["--symlink", str(PYTHON), "/run/madi/bin/python"],
            *["--symlink", str(PYTHON), "/run/madi/bin/python3"],
            *["--bind", str(job.folder), WORKING_DIRECTORY, "--chdir", WORKING_DIRECTORY],
            *["--ro-bind-try", str(job.knowledge), f"{WORKING_DIRECTORY}/knowledge"],
        ]
        env = {**job.env, **_ENVIRONMENT}
        if proxy:
            arguments += ["--ro-bind", str(proxy), "/run/madi/proxy"]
            arguments += ["--ro-bind", str(Path(__file__).with_name("relay.py")), "/run/madi/relay.py"]
            env |= dict.fromkeys(_PROXY_VARIABLES, f"http://127.0.0.1:{_PROXY_PORT}")
        return arguments + [argument for variable in env.items() for argument in ("--setenv", *variable)]


class _Namespace(Running):
    """All the processes of one sandbox. bwrap ends only after the last of them."""

    def __init__(self, process: subprocess.Popen[bytes], init: int) -> None:
        super().__init__(process)
        self._leader, self._stat_files = init, []
        self._proc = Path(f"/proc/{init}/root/proc")
        self._init: int | None = None
        with suppress(ProcessLookupError):
            self._init = os.pidfd_open(init)

    def usage(self) -> Usage:
        usage = Usage()
        unlinked: dict[tuple[int, int], int] = {}
        with suppress(OSError):
            if self._proc.samefile("/proc"):
                return usage  # bwrap is still setting up
            processes = list(self._proc.glob("[0-9]*"))
            self._stat_files = [f"{process}/stat" for process in processes]
            for process in processes:
                usage.processes += 1
                with suppress(OSError):  # it has just ended
                    lines = (process / "status").read_bytes().splitlines()
                    status = {name: values[0] for name, *values in map(bytes.split, lines) if values}
                    usage.processes += int(status[b"Threads:"]) - 1
                    usage.memory_bytes += 1024 * sum(
                        int(status.get(k, 0)) for k in (b"RssAnon:", b"RssShmem:")
                    )
                    for file in map(Path.stat, (process / "fd").iterdir()):
                        if file.st_nlink == 0 and stat.S_ISREG(file.st_mode):
                            unlinked[file.st_dev, file.st_ino] = space_of(file)
        usage.unlinked_bytes = sum(unlinked.values())
        return usage

    def kill(self) -> None:
        if self._init is not None:
            with suppress(ProcessLookupError):
                signal.pidfd_send_signal(self._init, signal.SIGKILL)
            os.close(self._init)
