"""Keeps long work off one core, so that the server and short work can run there at once.

A low priority is not enough: Linux lets a running process finish its time slice, and a turn would wait for
one at each of its many steps. Only Linux has this, and it needs two cores.
"""

import os
import sys
from contextlib import suppress


def leave_one_core(pid: int) -> None:
    """Keep a process off the first core, with the processes and threads that it starts from now on."""
    _allow(pid, skipping=1)


def use_all_cores(pid: int) -> None:
    _allow(pid, skipping=0)


def _allow(pid: int, *, skipping: int) -> None:
    if sys.platform == "linux" and (cores := sorted(os.sched_getaffinity(0))[skipping:]):
        with suppress(OSError):  # it has ended, or the container forbids this
            os.sched_setaffinity(pid, cores)
