"""Opening what Madi keeps: the data folder, the database and the secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from madi.db.engines import only_server, open_engine, writing
from madi.db.migrate import migrate
from madi.db.tables.workspaces import installation as facts
from madi.errors import SetupError
from madi.settings import Settings
from madi.signing import Signer


@dataclass(frozen=True)
class Installation:
    settings: Settings
    engine: sa.Engine
    signer: Signer

    @contextmanager
    def serving(self, url: str) -> Iterator[None]:
        """Be this installation's only server, and leave the address where commands look for it."""
        lock = FileLock(self.settings.data_dir / "server.lock")
        address = address_file(self.settings)
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise SetupError(f"Another Madi server is using {self.settings.data_dir}.") from error
        try:
            with only_server(self.engine):
                address.write_text(url)
                yield
        finally:
            address.unlink(missing_ok=True)
            lock.release()


def address_file(settings: Settings) -> Path:
    return settings.data_dir / "server.url"


@contextmanager
def open_installation(settings: Settings) -> Iterator[Installation]:
    """Migrated, and with the secret key known to be the database's."""
    engine = open_engine(settings.database_url, settings.data_dir)
    try:
        yield Installation(settings, engine, _prepare(settings, engine))
    finally:
        engine.dispose()


def _prepare(settings: Settings, engine: sa.Engine) -> Signer:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(settings.data_dir / "setup.lock"):
            migrate(engine)
            with writing(engine) as connection:
                return _checked_signer(connection, settings)
    except OSError as error:
        raise SetupError(f"Cannot use the data folder (MADI_DATA_DIR): {error}") from error
    except sa.exc.DBAPIError as error:
        raise SetupError(f"Cannot open the database {engine.url}: {error.orig}") from error


def _checked_signer(connection: sa.Connection, settings: Settings) -> Signer:
    expected = connection.scalar(sa.select(facts.c.value).where(facts.c.name == "secret_key_check"))
    key_file = settings.data_dir / "secret.key"
    if settings.secret_key:
        source, key = "MADI_SECRET_KEY", settings.secret_key.get_secret_value()
    elif key_file.exists():
        source, key = str(key_file), key_file.read_text().strip()
    elif expected is None:
        source, key = str(key_file), _generate_key(key_file)
    else:
        raise SetupError(f"The database's secret key is missing. Set MADI_SECRET_KEY or restore {key_file}.")
    signer = Signer(key)
    check = signer.derive("secret key check").hex()
    if expected is None:
        connection.execute(facts.insert().values(name="secret_key_check", value=check))
    elif check != expected:
        raise SetupError(f"The secret key in {source} is not the one that this database was set up with.")
    return signer


def _generate_key(path: Path) -> str:
    key = secrets.token_urlsafe(32)
    write_private(path, key)
    return key


def write_private(path: Path, text: str) -> None:
    """Readable by the owner only, and whole or absent after a crash."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
