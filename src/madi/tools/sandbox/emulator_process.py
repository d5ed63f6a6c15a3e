"""The process in which bashkit runs one command. Started as a script, so that it imports little."""

import asyncio
import os
import pickle
import resource
import sys
from pathlib import Path

import bashkit

from madi.worker.processes import end_with_parent, limit_memory

_UNCOUNTED = 10**12  # time is the limit, not steps


async def _write(chunk: bytes) -> None:
    sys.stdout.buffer.write(chunk)
    sys.stdout.buffer.flush()


def _shell(folder: str, knowledge: str, cwd: str, env: dict[str, str], seconds: float) -> bashkit.Bash:
    mounts = [{"host_path": folder, "vfs_path": cwd, "writable": True}]
    if Path(knowledge).is_dir():
        mounts.append({"host_path": knowledge, "vfs_path": f"{cwd}/knowledge", "writable": False})
    with Path(os.devnull).open("wb") as nowhere:  # it warns of every writable mount, with the host's path
        os.dup2(nowhere.fileno(), 2)
    try:
        return bashkit.Bash(
            cwd=cwd,
            env=env,
            mounts=mounts,
            allowed_mount_paths=[folder, knowledge],
            python=True,
            timeout_seconds=seconds,
            max_commands=_UNCOUNTED,
            max_loop_iterations=_UNCOUNTED,
        )
    finally:
        os.dup2(1, 2)


async def _main() -> int:
    request = pickle.load(sys.stdin.buffer)
    end_with_parent(request["parent"])
    shell = _shell(*(request[key] for key in ("folder", "knowledge", "cwd", "env", "seconds")))
    limit_memory(request["memory_mib"])
    resource.setrlimit(resource.RLIMIT_FSIZE, (request["file_bytes"], request["file_bytes"]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    result = await shell.execute(request["command"], stdout=_write, stderr=_write, capture=0)
    if result.error:
        await _write(f"{result.error}\n".encode())
    return result.exit_code


if __name__ == "__main__":
    os._exit(asyncio.run(_main()))  # nothing is left to tidy, and a command should end promptly
