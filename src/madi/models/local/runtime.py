"""The server's handle on the child process."""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from contextlib import closing, suppress

import msgspec

from madi.models.local.ipc import Failed, LaunchConfig, Report, Serving
from madi.models.local.progress import ProgressDisplay
from madi.models.local.source import LoadError

log = logging.getLogger(__name__)

_decode_report = msgspec.json.Decoder(Report).decode
_LLAMA_ERROR = " E "
# Threads that spin as they wait for each other are ten times slower once anything else wants a core.
_YIELDING_THREADS = {"OMP_WAIT_POLICY": "passive"}


class ChildProcess:
    """The process exits when its standard input closes, which happens however the server ends."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._log: deque[str] = deque(maxlen=20)
        self._log_reader = asyncio.create_task(self._read_log())

    @classmethod
    async def spawn(cls) -> "ChildProcess":
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "madi.models.local"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=_YIELDING_THREADS | os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
            start_new_session=True,  # Ctrl-C is for the server, which may still need the model as it stops.
        )
        return cls(process)

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def serve(self, config: LaunchConfig) -> Serving:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(msgspec.json.encode(config) + b"\n")
        with closing(ProgressDisplay()) as display:
            async for line in self._process.stdout:
                match report := _decode_report(line):
                    case Serving():
                        return report
                    case Failed(reason):
                        await self._log_reader
                        causes = [
                            line.partition(_LLAMA_ERROR)[2] for line in self._log if _LLAMA_ERROR in line
                        ]
                        raise LoadError(f"{reason} ({causes[0]})" if causes else reason)
                    case _:
                        display.show(report)
        await self._log_reader
        status = await self._process.wait()
        last_line = self._log[-1] if self._log else "perhaps for lack of memory"
        raise LoadError(f"its process ended with status {status} ({last_line})")

    async def stop(self) -> None:
        assert self._process.stdin
        with suppress(ProcessLookupError):
            self._process.kill()
        self._process.stdin.close()
        await self._process.wait()
        await self._log_reader

    async def _read_log(self) -> None:
        assert self._process.stderr
        while not self._process.stderr.at_eof():
            with suppress(ValueError):  # An overlong line, which the reader has dropped.
                if line := (await self._process.stderr.readline()).decode(errors="replace").strip():
                    log.debug("%s", line)
                    self._log.append(line[:300])
