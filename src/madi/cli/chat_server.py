"""The server that a command starts for itself. It stops when the command closes its standard input."""

import logging
import os
import signal
import sys
import threading

from madi import server
from madi.errors import SetupError
from madi.settings import load_settings


def _stop_with_command() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=_stop_with_command, daemon=True).start()
    logging.basicConfig(format="%(message)s")
    try:
        server.serve(load_settings(), "127.0.0.1", 0, lambda url, credentials: print(url, flush=True))
    except SetupError as error:
        sys.exit(f"madi: {error}")
