"""A network with nothing but loopback, so that no server can call home or be called."""

import os
import subprocess
import sys

_MARK = "BENCH_ISOLATED"


def isolate() -> bool:
    """Start this program again in a network namespace. False if the machine allows none."""
    if os.environ.get(_MARK):
        return True
    rights = ["--map-current-user", "--keep-caps"] if os.geteuid() else []
    inside = ["unshare", "--net", *rights, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    try:
        subprocess.run([*inside, "true"], check=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    again = [*inside, sys.executable, *sys.orig_argv[1:]]
    return os.execvpe("unshare", again, os.environ | {_MARK: "1"})
