"""A manifest laid out on disk, where commands can work on it. All of it blocks.

A command may leave anything behind. Only plain files and directories with fit names outlast a survey, and
nothing here follows a link.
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

from madi.files.blobs import Blobs, side_by_side
from madi.files.names import MOST_PATH_BYTES, fit_name, parents_of


class Content(NamedTuple):
    blob_id: str
    executable: bool = False


class Stamp(NamedTuple):
    """If this is as it was, so is the file."""

    size: int
    executable: bool
    inode: int
    changed_ns: int


Survey = dict[str, Stamp | None]
"""By path, parents first. None stands for a directory."""
_Record = dict[str, tuple[str, Stamp]]


class Mirror:
    def __init__(self, place: Path, blobs: Blobs) -> None:
        self._place, self._blobs = place, blobs
        self.root = place / "root"
        self._record = place / "record.json"

    def match(self, wanted: Mapping[str, Content | None]) -> Survey:
        """Make the disk hold exactly this."""
        directories = {parent for path in wanted for parent in parents_of(path)}
        directories |= {path for path, content in wanted.items() if content is None}
        files = {path: content for path, content in wanted.items() if content}
        with self._locked():
            self.root.mkdir(exist_ok=True)
            record, found = self._recorded(), _survey(self.root)
            for path, stamp in reversed(list(found.items())):
                as_wanted = path in files and record.get(path) == (files[path].blob_id, stamp)
                if not (as_wanted if stamp else path in directories):
                    remove(self.root / path)
                    del found[path]
            for path in sorted(directories - found.keys()):
                (self.root / path).mkdir()
                found[path] = None
            missing = files.keys() - found.keys()
            stamps = side_by_side(lambda path: self._restore(path, files[path]), missing)
            found.update(zip(missing, stamps, strict=True))
            self._write_record({path: content.blob_id for path, content in files.items()}, found)
            return found

    def survey(self) -> Survey | None:
        """What the disk holds now, or None if the cache was deleted since `match`."""
        with suppress(FileNotFoundError), self._locked():
            found = _survey(self.root)
            if self._record.exists():
                return found
        return None

    def note(self, blob_ids: Mapping[str, str], found: Survey) -> None:
        """Remember which blob each file equals, so that `match` need not fetch it."""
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
        """If a command is still writing there, some of it may stay until this is called again."""
        with suppress(OSError), self._locked():
            remove(self._place)

    def _restore(self, path: str, content: Content) -> Stamp:
        self._blobs.copy_to(content.blob_id, target := self.root / path)
        if content.executable:
            target.chmod(0o755)
        return _stamp(target.lstat())

    def _recorded(self) -> _Record:
        try:
            return msgspec.json.decode(self._record.read_bytes(), type=_Record)
        except (FileNotFoundError, msgspec.DecodeError):
            return {}

    def _write_record(self, blob_ids: Mapping[str, str], found: Survey) -> None:
        self._record.write_bytes(
            msgspec.json.encode({path: (id, found[path]) for path, id in blob_ids.items()})
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The thread of a cancelled turn may still be at work, and sessions share the knowledge."""
        self._place.mkdir(parents=True, exist_ok=True)
        os.utime(self._place)  # it is not idle
        descriptor = os.open(self._place, os.O_RDONLY)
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


def _survey(root: Path) -> Survey:
    found: Survey = {}
    root.chmod(0o700)
    pending = [""]
    while pending:
        prefix = pending.pop()
        names = {child.name for child in (root / prefix).iterdir()}
        for name in sorted(names):
            if fit_name(name) != name:
                names.add(fit := fit_name(name, names))
                (root / prefix / name).rename(root / prefix / fit)
                name = fit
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
            found[path] = None if stat.S_ISDIR(mode) else _stamp(status)
    return found


def _stamp(status: os.stat_result) -> Stamp:
    return Stamp(status.st_size, bool(status.st_mode & stat.S_IXUSR), status.st_ino, status.st_ctime_ns)
