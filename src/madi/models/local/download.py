"""Fetches files from a model hub, resuming what an earlier process left unfinished.

`hf_hub_download` starts again from nothing once its process has ended, so this module keeps the partial
file itself and asks the library for the rest.
"""

import hashlib
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import httpx2
from huggingface_hub import HfApi, constants, get_hf_file_metadata, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]
from rich.filesize import decimal

from madi.models.local.ipc import ByteProgress, LogLine, Reporter
from madi.models.local.source import LoadError

_TIMEOUT_SECONDS = 60
_SHA256 = re.compile(r"[0-9a-f]{64}")


@dataclass(frozen=True)
class HubFile:
    url: str
    size: int
    etag: str
    path: Path

    @property
    def partial_path(self) -> Path:
        """Where the download is written. The name depends on the version, so that two are never mixed."""
        return self.path.with_name(f"{self.path.name}.{hashlib.sha256(self.etag.encode()).hexdigest()[:12]}")

    @property
    def bytes_on_disk(self) -> int:
        return next((path.stat().st_size for path in (self.path, self.partial_path) if path.exists()), 0)


def list_files(repo: str, revision: str | None) -> tuple[str, list[str]]:
    """The commit that `revision` stands for, and the names of its files."""
    with _as_load_error(repo):
        info = HfApi().model_info(repo, revision=revision, timeout=_TIMEOUT_SECONDS)
    return info.sha or "main", [file.rfilename for file in info.siblings or ()]


def describe(repo: str, commit: str, name: str, folder: Path) -> HubFile:
    url = hf_hub_url(repo, name, revision=commit)
    with _as_load_error(f"{name} of {repo}"):
        metadata = get_hf_file_metadata(url, timeout=_TIMEOUT_SECONDS)
    if metadata.size is None or metadata.etag is None:
        raise LoadError(f"the hub does not state the size and version of {name}")
    return HubFile(url, metadata.size, metadata.etag, folder / Path(name).name)


def download_weights(repo: str, files: Sequence[HubFile], report: Reporter, extra_share: float = 0) -> None:
    """Announce and download large files, if the disk has room for them and `extra_share` of their size."""
    total = sum(file.size for file in files)
    missing = total - sum(file.bytes_on_disk for file in files)
    folder = files[0].path.parent
    needed, free = missing + int(total * extra_share), shutil.disk_usage(folder).free
    if free < needed:
        raise LoadError(f"it needs {decimal(needed)} of disk space in {folder}, and {decimal(free)} is free")
    if missing:
        size = decimal(total) if missing == total else f"the remaining {decimal(missing)} of {decimal(total)}"
        report(LogLine(f"Downloading {repo}: {size}. This happens once."))
    download(files, report)


def download(files: Sequence[HubFile], report: Reporter) -> None:
    meter = _ProgressCounter(
        sum(file.bytes_on_disk for file in files), sum(file.size for file in files), report
    )
    for file in files:
        if file.path.exists():
            continue
        with _as_load_error(file.path.name), file.partial_path.open("ab") as sink:
            http_get(
                file.url,
                sink,
                resume_size=sink.tell(),
                headers=build_hf_headers(),
                expected_size=file.size,
                _tqdm_bar=cast(Any, meter),
            )
        if _SHA256.fullmatch(file.etag) and _sha256(file.partial_path) != file.etag:
            file.partial_path.unlink()
            raise LoadError(f"{file.path.name} arrived damaged, and the next attempt downloads it again")
        file.partial_path.replace(file.path)


@dataclass
class _ProgressCounter:
    """Reports the bytes downloaded of all files. huggingface_hub takes it for a progress bar."""

    done: int
    total: int
    report: Reporter

    def update(self, count: int) -> None:
        self.done += count
        self.report(ByteProgress("Downloading", self.done, self.total))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _as_load_error(subject: str) -> Iterator[None]:
    host = httpx2.URL(constants.ENDPOINT).host
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        hint = " (check the name; a gated model needs HF_TOKEN)" if status in (401, 403, 404) else ""
        raise LoadError(f"{host} answered {status} for {subject}{hint}") from error
    except OfflineModeIsEnabled as error:
        raise LoadError("it is not downloaded yet, and HF_HUB_OFFLINE is set") from error
    except httpx2.TransportError as error:
        raise LoadError(f"{host} cannot be reached ({error})") from error
