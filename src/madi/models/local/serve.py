"""Serves a GGUF file on loopback with llama.cpp."""

from importlib.resources import files
from pathlib import Path

import xllamacpp  # type: ignore[import-untyped]

from madi.models.local.ipc import LaunchConfig
from madi.models.local.source import LoadError

_HEADER_BYTES = 16 << 20
_GRANITE_TEMPLATE_MARK = b"<|start_of_role|>available_tools<|end_of_role|>"
_LOG_ERRORS_ONLY = 1


def start_server(path: Path, config: LaunchConfig) -> xllamacpp.Server:
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if not header.startswith(b"GGUF"):
        raise LoadError(f"{path} is not a GGUF file")

    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    if _GRANITE_TEMPLATE_MARK in header:
        params.chat_template = files(__package__).joinpath("granite.jinja").read_text()
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [config.api_key]
    params.ui = False
    params.verbosity = _LOG_ERRORS_ONLY
    params.n_ctx = config.context_window
    params.n_parallel = 1
    # A cancel is noticed, and progress is reported, only between batches.
    params.n_batch = params.n_ubatch = 64
    # Conversations that lose the slot are kept here, and need not be read again.
    params.cache_ram_mib = 1024
    params.slot_save_path = f"{config.models_dir}/"
    try:
        return xllamacpp.Server(params)
    except RuntimeError as error:
        raise LoadError(f"llama.cpp cannot load {path}") from error
