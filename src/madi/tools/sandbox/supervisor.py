"""Watches one command from start to end: collects its output, and stops it at a limit."""

import asyncio
import os
import selectors
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from madi.tools.sandbox.disk import DiskCap
from madi.tools.sandbox.interface import MIB, Job, Limits, Result
from madi.vault.masking import Masker

_TICK_SECONDS = 0.02
_KILLED = 137


@dataclass
class Usage:
    processes: int = 0
    memory_bytes: int = 0
    unlinked_bytes: int = 0


class Running:
    """A started command that is one process, whose output and errors share one pipe."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process

    def usage(self) -> Usage:
        """What it uses beyond what the kernel holds it to."""
        return Usage()

    def kill(self) -> None:
        self.process.kill()

    def close(self) -> None:
        with self.process:
            self.kill()


class Supervisor:
    def __init__(self, start: Callable[[], Running], job: Job, limits: Limits) -> None:
        self._start, self._job, self._limits = start, job, limits
        self._cancelled = threading.Event()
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
            self._cancelled.set()
            await asyncio.wait([ended])
            raise

    def run_blocking(self) -> Result:
        (self._job.folder / "knowledge").mkdir(exist_ok=True)  # the mount point
        disk = DiskCap(self._job.folder, self._limits)
        running = self._start()
        try:
            stopped = self._watch(running, disk)
        finally:
            running.close()
        if overfull := disk.breach():
            disk.take_back()
            stopped = f"{overfull}; what it added was removed"
        # Masked here, because only here is it known where the output was cut.
        text = self._output.decode(errors="replace").replace("\0", "\ufffd")
        text = Masker(self._job.env).mask(text, truncated=self._truncated)
        if stopped:
            return Result(
                _KILLED, f"{text}\n[stopped: {stopped}]".lstrip("\n"), self._timed_out, self._truncated
            )
        return Result(running.process.returncode, text, truncated=self._truncated)

    def _watch(self, running: Running, disk: DiskCap) -> str | None:
        """Returns when the command has ended, or with the reason to stop it."""
        assert running.process.stdout
        pipe = running.process.stdout.fileno()
        deadline = time.monotonic() + self._job.timeout
        next_check = time.monotonic() + _TICK_SECONDS
        with selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            while not self._cancelled.is_set():
                if selector.select(_TICK_SECONDS) and not self._collect(pipe):
                    running.process.wait()
                    return None
                now = time.monotonic()
                if now > deadline:
                    self._timed_out = True
                    return f"it passed the time limit of {self._job.timeout:g} seconds"
                if now > next_check:
                    cost = time.thread_time()
                    if breach := self._breach(running.usage(), disk):
                        return breach
                    # A large folder is measured less often, so that watching stays cheap.
                    next_check = now + max(_TICK_SECONDS, 10 * (time.thread_time() - cost))
        return "it was cancelled"

    def _collect(self, pipe: int) -> bool:
        chunk = os.read(pipe, 65536)
        room = self._limits.output_bytes - len(self._output)
        self._output += chunk[:room]
        self._truncated |= len(chunk) > room
        return bool(chunk)

    def _breach(self, usage: Usage, disk: DiskCap) -> str | None:
        if usage.processes >= self._limits.processes:
            return f"it reached the limit of {self._limits.processes} processes"
        if usage.memory_bytes > self._limits.memory_mib * MIB:
            return f"it passed the memory limit of {self._limits.memory_mib} MiB"
        return disk.breach(usage.unlinked_bytes)
