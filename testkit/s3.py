"""An S3-compatible server of the tests' own, on loopback: SeaweedFS."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import pytest
from obstore.exceptions import BaseError
from obstore.store import S3Store

from testkit.machine import eventually, free_port, need

_BUCKET, _KEY_ID, _SECRET = "madi", "madi-tests", "only-for-the-tests"
_LISTENERS = ("master", "volume", "filer", "s3")


def find_tool(name):
    """On PATH, or among the programs that are installed for the tests."""
    folders = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "tools/bin"))])
    return need(shutil.which(name, path=folders), name)


class S3:
    """While it is open, the processes that a test starts find it through the environment."""

    def __init__(self):
        self._program = find_tool("weed")
        self._numbers = itertools.count()
        ports = set()
        while len(ports) < 2 * len(_LISTENERS):
            ports.add(free_port())
        self._ports = {f"{name}.port{kind}": ports.pop() for name in _LISTENERS for kind in ("", ".grpc")}
        self.endpoint = f"http://127.0.0.1:{self._ports['s3.port']}"

    @property
    def environment(self):
        """With a key and both addresses given, a client has no reason to ask any other host."""
        return {
            "AWS_ACCESS_KEY_ID": _KEY_ID,
            "AWS_SECRET_ACCESS_KEY": _SECRET,
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_METADATA_ENDPOINT": self.endpoint,
            "AWS_ALLOW_HTTP": "true",
        }

    def new_url(self):
        """Of an empty prefix."""
        return f"s3://{_BUCKET}/test-{next(self._numbers)}"

    def contents(self, url):
        """The bytes of every object under a prefix."""
        store = self._store(url)
        return sorted(bytes(store.get(each["path"]).bytes()) for each in store.list().collect())

    def __enter__(self):
        # A machine's own AWS settings must not lead a test, or a server that it starts, anywhere else.
        self._variables = pytest.MonkeyPatch()
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            self._variables.delenv(name)
        for name, value in self.environment.items():
            self._variables.setenv(name, value)
        self._folder = Path(tempfile.mkdtemp(prefix="madi-s3-"))
        options = self._ports | {
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "dir": self._folder,
            "master.telemetry": "false",
            "master.peers": "none",  # else it waits for an election
            "master.volumeSizeLimitMB": 256,
            "volume.max": 32,
            "volume.minFreeSpace": "100MiB",
            "filer.localSocket": self._folder / "filer.sock",
            "s3": "true",
            "s3.localSocket": self._folder / "s3.sock",
            "s3.port.iceberg": 0,
        }
        with (self._folder / "log").open("w") as log:
            command = [self._program, "server", *(f"-{name}={value}" for name, value in options.items())]
            self.process = subprocess.Popen(
                command, cwd=self._folder, env=self.environment, stdout=log, stderr=log
            )
        try:
            eventually(self._stores, timeout=90)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exc_info):
        self._variables.undo()
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self._folder)
        for name in _LISTENERS:  # no flag moves these
            Path(f"/tmp/seaweedfs-{name}-grpc-{self._ports[f'{name}.port.grpc']}.sock").unlink(
                missing_ok=True
            )

    def _store(self, url):
        config = {"access_key_id": _KEY_ID, "secret_access_key": _SECRET, "endpoint": self.endpoint}
        client = {"allow_http": True, "timeout": timedelta(seconds=30)}
        return S3Store.from_url(url, config=config, client_options=client, retry_config={"max_retries": 0})

    def _stores(self):
        """The key in its environment is an administrator's, whose first write makes the bucket."""
        assert self.process.poll() is None, (self._folder / "log").read_text()
        with suppress(BaseError, OSError):
            return self._store(f"s3://{_BUCKET}").put("ready", b"ready")
