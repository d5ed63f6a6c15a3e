"""An environment for each peer, kept until its requirements change."""

import os
import re
import subprocess
import sys
from pathlib import Path

PEERS = Path(__file__).with_name("peers")
HOME = Path(__file__).parents[2] / ".bench"


def program(peer: str, name: str) -> str:
    return str(HOME / peer / "bin" / name)


def install(peer: str, python: str) -> None:
    requirements, installed = PEERS / f"{peer}.txt", HOME / peer / "installed.txt"
    if installed.exists() and installed.read_text() == requirements.read_text():
        return
    print(f"Installing {peer}", file=sys.stderr)
    _uv("venv", "--clear", "--no-python-downloads", "--python", python, HOME / peer)
    _uv("pip", "install", "--compile-bytecode", "--python", program(peer, "python"), "-r", requirements)
    installed.write_text(requirements.read_text())


def version(peer: str) -> str:
    """That of its first requirement, and of its Python."""
    release = re.search(r"==(\S+)", (PEERS / f"{peer}.txt").read_text())[1]
    python = subprocess.check_output([program(peer, "python"), "--version"], text=True).strip()
    return f"{release}, {python}"


def _uv(*arguments: str | Path) -> None:
    env = os.environ | {"PYENV_VERSION": "3.12"}  # or pyenv's python3.12 refuses to run
    if subprocess.call([sys.executable, "-m", "uv", "--quiet", *arguments], env=env):
        sys.exit("A peer could not be installed. They need Python 3.12: put it on PATH, or give --python.")
