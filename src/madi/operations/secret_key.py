"""Finding the key that fits a database, without changing anything."""

from pathlib import Path

import sqlalchemy as sa

from madi.common.signing import Signer
from madi.errors import SetupError
from madi.installation import KEY_CHECK, KEY_FILE, NEW_KEY_FILE, key_check
from madi.settings import Settings


def key_file(settings: Settings) -> Path:
    return settings.data_dir / KEY_FILE


def fits(connection: sa.Connection, key: str) -> bool:
    return connection.scalar(KEY_CHECK) in (None, key_check(Signer(key)))


def generated_key(connection: sa.Connection, settings: Settings) -> str | None:
    """The key in the data folder, or None with MADI_SECRET_KEY. Refuses a key that does not fit."""
    if settings.secret_key:
        if not fits(connection, settings.secret_key.get_secret_value()):
            raise SetupError("MADI_SECRET_KEY does not fit this data. Set it to the key that was in use.")
        return None
    # A rotation that was cut short leaves the right key in the second.
    for path in (key_file(settings), settings.data_dir / NEW_KEY_FILE):
        if path.exists() and fits(connection, key := path.read_text(errors="replace").strip()):
            return key
    fault = "does not fit this data" if key_file(settings).exists() else "is missing"
    raise SetupError(f"{key_file(settings)} {fault}. Set MADI_SECRET_KEY to the key that was in use.")
