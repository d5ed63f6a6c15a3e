"""Watches the local model's child processes."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil

_HOST = """
import asyncio, contextlib, pathlib, sys
from madi.models.interface import ProviderSettings
from madi.models.local import LocalModel

async def main():
    model = LocalModel(sys.argv[1], ProviderSettings(pathlib.Path(sys.argv[2])))
    try:
        await model.ready()
        print("ready", flush=True)
        await asyncio.Event().wait()
    finally:
        await model.close()

with contextlib.suppress(KeyboardInterrupt):
    asyncio.run(main())
"""


@contextmanager
def host_process(spec, data_dir):
    """A process that holds a local model as the server does, in a process group of its own."""
    command = [sys.executable, "-c", _HOST, spec, data_dir]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, start_new_session=True) as host:
        try:
            yield host
        finally:
            host.kill()


def runtimes(parent_pid=None):
    found = set()
    for child in psutil.Process(parent_pid).children():
        with suppress(psutil.NoSuchProcess):
            if "madi.models.local" in child.cmdline():
                found.add(child)
    return found


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def until(condition, *, every=0.02, seconds=60):
    async with asyncio.timeout(seconds):
        while True:
            await asyncio.sleep(every)
            if condition():
                return
