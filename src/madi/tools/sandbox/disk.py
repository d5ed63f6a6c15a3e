"""Limits a session's folder's total size by measuring it, since a disk quota needs privileges."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from madi.tools.sandbox.interface import MIB, Limits


class DiskCap:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder, self._limits = folder, limits
        self._before = dict(_walk(folder, repair=True))
        # A folder that is over a limit already may still be read and tidied.
        self._most_bytes = max(limits.disk_mib * MIB, sum(map(space_of, self._before.values())))
        self._most_files = max(limits.files, len(self._before))

    def exceeded(self, unlinked_bytes: int = 0) -> str | None:
        """The limit that the folder has passed, if any. Files that are deleted but open count too."""
        total = unlinked_bytes
        try:
            for count, (_, status) in enumerate(_walk(self._folder, repair=False), 1):
                total += space_of(status)
                if count > self._most_files:
                    return f"it passed the limit of {self._limits.files} files"
        except OSError as error:
            return f"its disk use cannot be measured ({error.strerror})"
        return (
            f"it passed the disk limit of {self._limits.disk_mib} MiB" if total > self._most_bytes else None
        )

    def remove_changes(self) -> None:
        """Remove what the command wrote. Only safe once it has ended, when no link can be swapped in."""
        for path, status in reversed(list(_walk(self._folder, repair=True))):
            before = self._before.get(path)
            if before is None or before.st_ctime_ns != status.st_ctime_ns:
                with suppress(OSError):
                    (os.rmdir if stat.S_ISDIR(status.st_mode) else os.unlink)(path)


def space_of(status: os.stat_result) -> int:
    # A sparse file counts in full, since it is stored in full afterwards.
    return max(status.st_size, status.st_blocks * 512)


def _walk(folder: Path, *, repair: bool) -> Iterator[tuple[str, os.stat_result]]:
    """Every entry, parents first, following no link. `repair` unlocks folders and ignores errors."""
    ignored = (OSError,) if repair else (FileNotFoundError, NotADirectoryError)
    pending = [str(folder)]
    while pending:
        directory = pending.pop()
        with suppress(*ignored):
            if repair and not os.access(directory, os.R_OK | os.W_OK | os.X_OK):
                Path(directory).chmod(0o700)
            with os.scandir(directory) as entries:
                for entry in entries:
                    with suppress(*ignored):
                        yield entry.path, entry.stat(follow_symlinks=False)
                        if entry.is_dir(follow_symlinks=False):
                            pending.append(entry.path)
