"""What a `local…` model name points at, and where its GGUF file is kept."""

import re
from dataclasses import dataclass
from pathlib import Path

_REPO = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?::(?P<file>(?:\w[\w.+-]*/)*\w[\w.+-]*\.gguf))?", re.ASCII)


class LoadError(Exception):
    """The model cannot be downloaded, converted or loaded. The message is a clause with no full stop."""


@dataclass(frozen=True)
class HubModel:
    repo: str
    revision: str | None = None
    gguf_name: str | None = None
    """None when the repository's safetensors are to be converted."""

    def path(self, models_dir: Path) -> Path:
        folder = models_dir / self.repo.replace("/", "--")
        return folder / (self.gguf_name or f"{(self.revision or 'main')[:12]}-Q4_0.gguf")


DEFAULT = HubModel("ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0")


def parse_source(spec: str) -> HubModel | Path:
    if spec == "local":
        return DEFAULT
    name = spec.removeprefix("local:")
    path = Path(name).expanduser()
    match = _REPO.fullmatch(name)
    # `models/tiny.gguf` has the shape of a repository's name too.
    if match is None or path.is_file() or match["repo"].lower().endswith(".gguf"):
        return path
    return HubModel(match["repo"], gguf_name=match["file"])
