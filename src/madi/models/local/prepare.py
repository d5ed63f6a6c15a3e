"""Gets a model from a hub into the data folder, as a GGUF file that is either whole or absent."""

import re
import shutil
from pathlib import Path

from filelock import FileLock, Timeout
from rich.filesize import decimal

from madi.models.local.convert import Conversion
from madi.models.local.download import HubFile, describe, download, download_weights, list_files
from madi.models.local.ipc import LogLine, Reporter
from madi.models.local.source import HubModel, LoadError

_CONFIG_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors")
_CONVERTED_SHARE = 0.4
"""The GGUF file's size, as a share of the weights': 4.5 bits for 16, more for embeddings, and a margin."""


def prepare(model: HubModel, path: Path, report: Reporter) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(LogLine(f"Waiting for another process that is preparing {model.repo}."))
        lock.acquire()
    try:
        if not path.exists():
            _fetch(model, path, report)
    finally:
        lock.release()


def _fetch(model: HubModel, path: Path, report: Reporter) -> None:
    commit, names = list_files(model.repo, model.revision)
    downloads = path.with_suffix(".download")
    folder = downloads / commit
    folder.mkdir(parents=True, exist_ok=True)

    def describe_all(wanted: list[str]) -> list[HubFile]:
        return [describe(model.repo, commit, name, folder) for name in wanted]

    if model.gguf_name is not None:
        [file] = describe_all([model.gguf_name])
        download_weights(model.repo, [file], report)
        whole = file.path
    else:
        shards = [name for name in names if _WEIGHTS.fullmatch(name)]
        if not shards or "config.json" not in names:
            raise LoadError(f"it has no safetensors; name a GGUF file in it as local:{model.repo}:<file>")
        download(describe_all([name for name in _CONFIG_FILES if name in names]), lambda _: None)
        conversion = Conversion(folder)
        whole = folder / "converted.gguf"
        whole.unlink(missing_ok=True)
        download_weights(model.repo, describe_all(shards), report, _CONVERTED_SHARE)
        conversion.write(whole, report)
    whole.replace(path)
    shutil.rmtree(downloads)
    report(LogLine(f"The model is kept in {path} ({decimal(path.stat().st_size)})."))
