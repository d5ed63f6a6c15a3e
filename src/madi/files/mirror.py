"""A manifest laid out on disk, where commands can work on it. Every function here blocks.

A command may leave anything behind. A scan deletes all but plain files and directories, and renames those
with unsafe names. Nothing here follows a link.
"""

import fcntl
import os
import stat
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from madi.files.blobs import Blobs, in_parallel
from madi.files.names import MOST_PATH_BYTES, parents_of, safe_name


class Content(NamedTuple):
    blob_id: str
    executable: bool = False


class FileState(NamedTuple):
    """What `stat` says of a file. If this is unchanged, so is the content."""

    size: int
    executable: bool
    inode: int
    changed_ns: int


Scan = dict[str, FileState | None]
"""By path, parents first. None stands for a directory."""
_Record = dict[str, tuple[str, FileState]]


class Mirror:
    def __init__(self, folder: Path, blobs: Blobs) -> None:
        self._folder, self._blobs = folder, blobs
        self.root = folder / "root"
        self._record = folder / "record.json"

    def match(self, wanted: Mapping[str, Content | None]) -> Scan:
        """Make the disk hold exactly this."""
        directories = {parent for path in wanted for parent in parents_of(path)}
        directories |= {path for path, content in wanted.items() if content is None}
        files = {path: content for path, content in wanted.items() if content}
        with self._locked():
            self.root.mkdir(exist_ok=True)
            record, found = self._recorded(), _scan(self.root)
            for path, state in reversed(list(found.items())):
                as_wanted = path in files and record.get(path) == (files[path].blob_id, state)
                if not (as_wanted if state else path in directories):
                    remove(self.root / path)
                    del found[path]
            for path in sorted(directories - found.keys()):
                (self.root / path).mkdir()
                found[path] = None
            missing = files.keys() - found.keys()
            states = in_parallel(lambda path: self._restore(path, files[path]), missing)
            found.update(zip(missing, states, strict=True))
            self._write_record({path: content.blob_id for path, content in files.items()}, found)
            return found

    def scan(self) -> Scan | None:
        """What the disk holds now, or None if the cache was deleted since `match`."""
        with suppress(FileNotFoundError), self._locked():
            found = _scan(self.root)
            if self._record.exists():
                return found
        return None

    def remember(self, blob_ids: Mapping[str, str], found: Scan) -> None:
        """Record which blob each file equals, so that `match` need not fetch it."""
        with self._locked():
            self._write_record(blob_ids, found)

    def blob_ids(self) -> set[str]:
        return {blob_id for blob_id, _ in self._recorded().values()}

    def drop(self, blob_ids: Collection[str]) -> None:
        """Remove the copies of these blobs. Only for a mirror that commands cannot write to."""
        if not self.blob_ids().isdisjoint(blob_ids):
            with self._locked():
                record = self._recorded()
                for path in [path for path, (blob_id, _) in record.items() if blob_id in blob_ids]:
                    remove(self.root / path)
                    del record[path]
                self._record.write_bytes(msgspec.json.encode(record))

    def erase(self) -> None:
        """Delete the folder. If a command is still writing there, some may stay until the next call."""
        with suppress(OSError), self._locked():
            remove(self._folder)

    def _restore(self, path: str, content: Content) -> FileState:
        self._blobs.copy_to(content.blob_id, target := self.root / path)
        if content.executable:
            target.chmod(0o755)
        return _state_of(target.lstat())

    def _recorded(self) -> _Record:
        try:
            return msgspec.json.decode(self._record.read_bytes(), type=_Record)
        except (FileNotFoundError, msgspec.DecodeError):
            return {}

    def _write_record(self, blob_ids: Mapping[str, str], found: Scan) -> None:
        self._record.write_bytes(
            msgspec.json.encode({path: (id, found[path]) for path, id in blob_ids.items()})
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Lock the folder. A cancelled turn's thread may still be at work, and sessions share knowledge."""
        self._folder.mkdir(parents=True, exist_ok=True)
        os.utime(self._folder)  # it is not idle
        descriptor = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    """Like `shutil.rmtree`, which gives up on directories that are locked or nested very deep."""
    with suppress(FileNotFoundError):
        if not stat.S_ISDIR(path.lstat().st_mode):
            path.unlink()
            return
        path.chmod(0o700)
        pending = [path]
        while pending:
            directory = pending.pop()
            for child in list(directory.iterdir()):
                if stat.S_ISDIR(child.lstat().st_mode):
                    child.chmod(0o700)
                    pending.append(child.rename(path / uuid.uuid4().hex))
                else:
                    child.unlink()
            if directory != path:
                directory.rmdir()
        path.rmdir()


def _scan(root: Path) -> Scan:
    found: Scan = {}
    root.chmod(0o700)
    pending = [""]
    while pending:
        prefix = pending.pop()
        names = {child.name for child in (root / prefix).iterdir()}
        for name in sorted(names):
            if safe_name(name) != name:
                names.add(safe := safe_name(name, names))
                (root / prefix / name).rename(root / prefix / safe)
                name = safe
            path = prefix + name
            mode = (status := (root / path).lstat()).st_mode
            if len(path.encode()) > MOST_PATH_BYTES or not (stat.S_ISDIR(mode) or stat.S_ISREG(mode)):
                remove(root / path)
                continue
            needed = 0o700 if stat.S_ISDIR(mode) else 0o600
            if mode & needed != needed:
                (root / path).chmod(mode | needed)
                status = (root / path).lstat()
            if stat.S_ISDIR(mode):
                pending.append(f"{path}/")
            found[path] = None if stat.S_ISDIR(mode) else _state_of(status)
    return found


def _state_of(status: os.stat_result) -> FileState:
    return FileState(status.st_size, bool(status.st_mode & stat.S_IXUSR), status.st_ino, status.st_ctime_ns)
