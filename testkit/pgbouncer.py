"""A real PgBouncer on loopback, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from testkit.machine import eventually, free_port, need

_CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={target} user=madi
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = 50
"""


@contextmanager
def pgbouncer(postgres, mode):
    """Gives the URL of a new database, through a pooler in this mode."""
    program = need(shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin"), "PgBouncer")
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    port = free_port()

    def listens():
        assert process.poll() is None, "PgBouncer did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(_CONFIGURATION.format(target=postgres.port, port=port, mode=mode))
        file.flush()
        Path(file.name).chmod(0o644)
        with subprocess.Popen([program, "--quiet", file.name], user=user) as process:
            try:
                eventually(listens)
                yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
            finally:
                process.kill()
