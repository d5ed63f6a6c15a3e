"""What both sandboxes take and give."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import ClassVar

from madi.errors import InvalidRequest
from madi.worker.slots import Slots

WORKING_DIRECTORY = "/session"
MIB = 2**20
_AT_ONCE = max(64, 8 * (os.cpu_count() or 1))
_slots = Slots(_AT_ONCE, 2 * _AT_ONCE)
_LOW_PRIORITY, _LOWEST_PRIORITY = 10, 19


@dataclass(frozen=True)
class Limits:
    memory_mib: int = 1024
    processes: int = 128
    disk_mib: int = 1024
    files: int = 20_000
    output_bytes: int = 256 * 1024


@dataclass(frozen=True)
class Result:
    exit_code: int
    output: str
    timed_out: bool = False
    truncated: bool = False


@dataclass(frozen=True)
class Job:
    command: str
    folder: Path
    knowledge: Path
    timeout: float
    env: Mapping[str, str]
    niceness: int = _LOW_PRIORITY


class Sandbox(ABC):
    name: ClassVar[str]
    fallback_reason: str | None = None

    async def run(
        self,
        command: str,
        *,
        folder: Path,
        knowledge: Path,
        timeout: float,
        network: bool = False,
        env: Mapping[str, str] = MappingProxyType({}),
    ) -> Result:
        """Run a command in `folder`. Once this returns or is cancelled, none of its processes is left.

        `env` holds secrets, which are masked in the output. InvalidRequest means that the command could not
        be run, or that it overfilled the folder, which must then be restored.
        """
        for what, text in [("The command", command), *env.items()]:
            if re.search("[\0\ud800-\udfff]", text):
                raise InvalidRequest(f"{what} holds a NUL or a lone surrogate, which a shell cannot take.")
        for name in env:
            if not (name.isascii() and name.isidentifier()):
                raise InvalidRequest(f"{name!r} cannot be the name of an environment variable.")
        async with _slots.slot() as others:
            niceness = min(_LOW_PRIORITY + others, _LOWEST_PRIORITY)
            return await self._run(Job(command, folder, knowledge, timeout, env, niceness), network)

    @abstractmethod
    async def _run(self, job: Job, network: bool) -> Result: ...
