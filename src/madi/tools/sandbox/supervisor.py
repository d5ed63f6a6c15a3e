"""Watches one command from start to end: collects its output, and stops it at a limit."""

import asyncio
import os
import selectors
import socket
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from madi.errors import InvalidRequest
from madi.tools.sandbox.disk import DiskCap
from madi.tools.sandbox.interface import MIB, Job, Limits, Result
from madi.vault.masking import Masker
from madi.worker import fair_queue

_TICK_SECONDS, _LONGEST_IDLE_TICK_SECONDS = 0.02, 0.5
_LONGEST_UNMEASURED_SECONDS = 5
_SLEEP_PER_MEASURING = 10
_SLEEP_PER_READ_SECONDS = 0.001
_KILLED = 137
_watched: set["Supervisor"] = set()


@dataclass
class Usage:
    processes: int = 0
    memory_bytes: int = 0
    unlinked_bytes: int = 0


class Running:
    """A started command that is one process, whose output and errors share one pipe."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self._leader = process.pid
        self._stat_files = [f"/proc/{process.pid}/stat"]
        self._stats: list[bytes] = []

    def has_run(self) -> bool:
        """Whether a process has used the processor or memory since the last call. True if unknown."""
        before, self._stats = self._stats, []
        with suppress(OSError):
            self._stats = [_read(path) for path in self._stat_files]
        return not self._stats or self._stats != before

    def lower_session_priority(self, niceness: int) -> bool:
        """Renice the command's Unix session, since Linux may share the processor by session.

        False if it is too early: the session is not there yet, or another's was changed a moment ago.
        """
        try:
            if os.getsid(self._leader) != self._leader:
                return False
            Path(f"/proc/{self._leader}/autogroup").write_text(str(niceness))
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def usage(self) -> Usage:
        """Its use of what the kernel does not limit for us."""
        return Usage()

    def kill(self) -> None:
        self.process.kill()

    def close(self) -> None:
        with self.process:
            self.kill()


class Supervisor:
    def __init__(self, start: Callable[[], Running], job: Job, limits: Limits) -> None:
        self._start, self._job, self._limits = start, job, limits
        self._workspace = fair_queue.workspace.get()
        self._cancel, self._cancelled = socket.socketpair()  # closing the first wakes the thread
        self._is_active = False
        self._output = bytearray()
        self._truncated = self._timed_out = False

    async def run(self) -> Result:
        # Linux kills the command when the thread that started it ends, so it gets one that outlives it.
        thread = ThreadPoolExecutor(1, thread_name_prefix="madi-sandbox")
        ended = asyncio.wrap_future(thread.submit(self.run_blocking))
        thread.shutdown(wait=False)
        try:
            return await asyncio.shield(ended)
        except asyncio.CancelledError:
            self._cancel.close()
            await asyncio.wait([ended])
            raise

    def run_blocking(self) -> Result:
        with self._cancel, self._cancelled:
            (self._job.folder / "knowledge").mkdir(exist_ok=True)  # the mount point
            disk = DiskCap(self._job.folder, self._limits)
            running = self._start()
            _watched.add(self)
            try:
                stopped = self._watch(running, disk)
            finally:
                _watched.remove(self)
                running.close()
        if overfull := disk.exceeded():
            disk.remove_changes()
            raise InvalidRequest(f"The command was stopped, and none of its changes was kept: {overfull}.")
        # Masked here, because only here is it known where the output was cut.
        text = self._output.decode(errors="replace").replace("\0", "\ufffd")
        text = Masker(self._job.env).mask(text, truncated=self._truncated)
        if stopped:
            return Result(
                _KILLED, f"{text}\n[stopped: {stopped}]".lstrip("\n"), self._timed_out, self._truncated
            )
        return Result(running.process.returncode, text, truncated=self._truncated)

    def _watch(self, running: Running, disk: DiskCap) -> str | None:
        """Wait for the command to end, or return the reason to stop it."""
        assert running.process.stdout
        pipe = running.process.stdout.fileno()
        started = measured = time.monotonic()
        deadline, next_check, is_lowered = started + self._job.timeout, started + _TICK_SECONDS, False
        with selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            selector.register(self._cancelled, selectors.EVENT_READ)
            while True:
                for ready, _ in selector.select(min(next_check, deadline) - time.monotonic()):
                    if ready.fd != pipe:
                        return "it was cancelled"
                    if not self._collect(pipe):
                        running.process.wait()
                        return None
                    time.sleep(_SLEEP_PER_READ_SECONDS * self._active_in_workspace())
                if (now := time.monotonic()) >= deadline:
                    self._timed_out = True
                    return f"it passed the time limit of {self._job.timeout:g} seconds"
                if now < next_check:
                    continue
                self._is_active = running.has_run()
                next_check = now + min(_TICK_SECONDS * len(_watched), _LONGEST_IDLE_TICK_SECONDS)
                if self._is_active or now > measured + _LONGEST_UNMEASURED_SECONDS:
                    cost, measured = time.thread_time(), now
                    if exceeded := self._exceeded(running.usage(), disk):
                        return exceeded
                    is_lowered = is_lowered or running.lower_session_priority(self._job.niceness)
                    # A large folder, or one of many, is measured less often, so that watching stays cheap.
                    sleep = _SLEEP_PER_MEASURING * (time.thread_time() - cost) * self._active_in_workspace()
                    if self._is_active:
                        next_check = now + max(_TICK_SECONDS, min(sleep, _LONGEST_UNMEASURED_SECONDS))

    def _active_in_workspace(self) -> int:
        """How many of the workspace's commands are not idle. They share one CPU budget for being watched."""
        return sum(each._is_active and each._workspace == self._workspace for each in _watched.copy())

    def _collect(self, pipe: int) -> bool:
        chunk = os.read(pipe, 65536)
        room = self._limits.output_bytes - len(self._output)
        self._output += chunk[:room]
        self._truncated |= len(chunk) > room
        return bool(chunk)

    def _exceeded(self, usage: Usage, disk: DiskCap) -> str | None:
        if usage.processes >= self._limits.processes:
            return f"it reached the limit of {self._limits.processes} processes"
        if usage.memory_bytes > self._limits.memory_mib * MIB:
            return f"it passed the memory limit of {self._limits.memory_mib} MiB"
        return disk.exceeded(usage.unlinked_bytes)


def _read(path: str) -> bytes:
    """A small file, with fewer system calls than `Path.read_bytes` makes."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 4096)
    finally:
        os.close(descriptor)
