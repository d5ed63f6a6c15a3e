"""The real sentence encoder, downloaded once and kept outside the repository."""

from madi.models.encoder.fetch import fetch
from madi.models.encoder.source import model_folder
from testkit.small_model import CACHE_DIR


def encoder_folder():
    """Its folder, for `local:<folder>`. The first call on a machine downloads 476 MB."""
    folder = model_folder("local", CACHE_DIR)
    fetch(folder, lambda progress: None)
    return folder
