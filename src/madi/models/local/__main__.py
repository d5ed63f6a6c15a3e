"""The local model's process: prepares the model, serves it, and ends when its standard input closes."""

import fcntl
import os
import sys
import threading
from pathlib import Path

import msgspec

from madi.models.local.ipc import Failed, LaunchConfig, Report, Reporter, Serving
from madi.models.local.source import HubModel, LoadError, parse_source


def main() -> None:
    config = msgspec.json.decode(sys.stdin.buffer.readline(), type=LaunchConfig)
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    # Whatever a library prints joins the log, and standard output carries reports alone.
    reports = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)

    def report(message: Report) -> None:
        reports.write(msgspec.json.encode(message) + b"\n")

    try:
        path = _obtain(config, report)
        from madi.models.local.serve import start_server

        _die_with_parent_while_loading()
        server = start_server(path, config)
    except (LoadError, OSError) as error:
        report(Failed(str(error)))
        os._exit(1)
    stat = path.stat()
    report(Serving(server.listening_address, f"{path.name} {stat.st_size} {stat.st_mtime_ns}"))
    watcher.join()


def _obtain(config: LaunchConfig, report: Reporter) -> Path:
    models_dir = Path(config.models_dir)
    models_dir.mkdir(parents=True, exist_ok=True)
    source = parse_source(config.spec)
    if not isinstance(source, HubModel):
        if not source.is_file():
            raise LoadError(f"there is no file {source}")
        return source
    path = source.path(models_dir)
    if not path.exists():
        from madi.models.local.prepare import prepare

        prepare(source, path, report)
    return path


def _exit_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)


def _die_with_parent_while_loading() -> None:
    """Have a closed stdin send SIGIO, fatal on Linux. Loading holds the GIL, so no thread could notice."""
    fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(0, fcntl.F_SETFL, fcntl.fcntl(0, fcntl.F_GETFL) | os.O_ASYNC)


if __name__ == "__main__":
    main()
