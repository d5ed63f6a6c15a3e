"""The part of the host that a command under bubblewrap may read: programs, libraries and Python."""

import site
import sys
from collections.abc import Iterable
from pathlib import Path

_PROGRAM_FOLDERS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "share"]
_CONFIGURATION = [
    *["alternatives", "fonts", "ld.so.cache", "localtime", "mime.types"],
    *["pki/ca-trust/extracted", "pki/tls/certs", "ssl/cert.pem", "ssl/certs"],
]

PYTHON = Path(sys.executable).resolve()
SITE_PACKAGES = [Path(folder).resolve() for folder in site.getsitepackages() if Path(folder).is_dir()]


def host_mounts(private: Iterable[Path]) -> list[str]:
    """Arguments for bwrap. A private folder that lies inside a visible one is covered with an empty one."""
    roots = {Path("/"), Path("/usr"), Path("/usr/local"), Path(sys.base_prefix).resolve()}
    wanted = [root / name for root in roots for name in _PROGRAM_FOLDERS]
    wanted += [Path("/etc", name) for name in _CONFIGURATION] + [PYTHON, *SITE_PACKAGES]
    sources = {path: path.resolve() for path in wanted if path.exists()}

    mounts = {path: ["--ro-bind", str(source), str(path)] for path, source in sources.items()}
    # The working directory holds .env, and perhaps a checkout.
    hidden = {folder.resolve() for folder in [*private, Path.cwd(), Path(__file__).parents[2]]}
    covers = {
        path / folder.relative_to(source)
        for folder in hidden
        for path, source in sources.items()
        if source in folder.parents and folder.is_dir()
    } - mounts.keys()
    mounts |= {cover: ["--tmpfs", str(cover)] for cover in covers}

    arguments = [argument for path in sorted(mounts) for argument in mounts[path]]  # outer ones first
    return arguments + [argument for cover in covers for argument in ("--remount-ro", str(cover))]
