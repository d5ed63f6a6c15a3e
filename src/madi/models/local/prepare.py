"""Gets a model from a hub into the data folder, as a GGUF file that is either whole or absent."""

import re
import shutil
from pathlib import Path

from filelock import FileLock, Timeout
from rich.filesize import decimal

from madi.models.local.convert import Conversion
from madi.models.local.download import HubFile, describe, download, list_files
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
        _download_weights(model, [file], 0, report)
        whole = file.path
    else:
        shards = [name for name in names if _WEIGHTS.fullmatch(name)]
        if not shards or "config.json" not in names:
            raise LoadError(f"it has no safetensors; name a GGUF file in it as local:{model.repo}:<file>")
        download(describe_all([name for name in _CONFIG_FILES if name in names]), lambda _: None)
        conversion = Conversion(folder)
        whole = folder / "converted.gguf"
        whole.unlink(missing_ok=True)
        _download_weights(model, describe_all(shards), _CONVERTED_SHARE, report)
        conversion.write(whole, report)
    whole.replace(path)
    shutil.rmtree(downloads)
    report(LogLine(f"The model is kept in {path} ({decimal(path.stat().st_size)})."))


def _download_weights(model: HubModel, files: list[HubFile], extra_share: float, report: Reporter) -> None:
    total = sum(file.size for file in files)
    missing = total - sum(file.bytes_on_disk for file in files)
    folder = files[0].path.parent
    needed, free = missing + int(total * extra_share), shutil.disk_usage(folder).free
    if free < needed:
        raise LoadError(f"it needs {decimal(needed)} of disk space in {folder}, and {decimal(free)} is free")
    if missing:
        size = decimal(total) if missing == total else f"the remaining {decimal(missing)} of {decimal(total)}"
        report(LogLine(f"Downloading {model.repo}: {size}. This happens once."))
    download(files, report)
