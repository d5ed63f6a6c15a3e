"""Which model the encoder is, and where its files are kept."""

from pathlib import Path

REPO = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
PIECES, WEIGHTS = "sentencepiece.bpe.model", "model.safetensors"


def model_folder(setting: str, data_dir: Path) -> Path | None:
    """The folder that MADI_EMBEDDING_MODEL stands for, or None for `none`."""
    if setting == "none":
        return None
    if setting == "local":
        return data_dir / "models" / REPO.replace("/", "--")
    return Path(setting.removeprefix("local:")).expanduser()


def missing_files(folder: Path) -> list[str]:
    return [name for name in (PIECES, WEIGHTS) if not (folder / name).is_file()]
