"""Opening what Madi keeps: the data folder, the database and the secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import sqlalchemy as sa
from filelock import FileLock, Timeout

from madi.common.signing import Signer
from madi.db.engines import is_shared, only_server, open_engine, reading, writing
from madi.db.locks import lock_name
from madi.db.migrate import migrate
from madi.db.tables.workspaces import installation as facts
from madi.errors import SetupError
from madi.settings import Settings
from madi.vault.vault import Vault

KEY_FILE, NEW_KEY_FILE = "secret.key", "secret.key.new"
_IS_KEY_CHECK = facts.c.name == "secret_key_check"
KEY_CHECK = sa.select(facts.c.value).where(_IS_KEY_CHECK)


@dataclass(frozen=True)
class Installation:
    settings: Settings
    engine: sa.Engine
    signer: Signer

    @contextmanager
    def serving(self, url: str) -> Iterator[None]:
        """Be its server or, on PostgreSQL, one of them. Leave the address where commands look for it."""
        address = address_file(self.settings)
        with self._among_others() if is_shared(self.engine) else self._alone():
            self._check_key_again()
            try:
                address.write_text(url)
                yield
            finally:
                with suppress(FileNotFoundError):
                    if address.read_text() == url:
                        address.unlink()

    def replace_secret_key(self, new_key: str) -> int:
        """Encrypt the vault with a new key, and count its secrets. This object is of no use afterwards.

        One commit changes the database. The new key is on disk before it, beside the old one, and whoever
        next opens the installation keeps the one that fits: a crash at any point loses nothing.
        """
        successor, data_dir = Signer(new_key), self.settings.data_dir
        with self._alone(), FileLock(data_dir / "setup.lock"):
            self._check_key_again()
            if not self.settings.secret_key:
                write_private(data_dir / NEW_KEY_FILE, new_key)
            with writing(self.engine) as connection:
                count = Vault(self.signer).move_to(connection, Vault(successor))
                connection.execute(facts.update().where(_IS_KEY_CHECK).values(value=key_check(successor)))
            _settle_new_key(data_dir, key_check(successor))
        return count

    def _check_key_again(self) -> None:
        with reading(self.engine) as connection:
            if connection.scalar(KEY_CHECK) != key_check(self.signer):
                raise SetupError("The secret key was replaced a moment ago. Try again.")

    def _among_others(self) -> AbstractContextManager[None]:
        from madi.db.postgres import one_of_the_nodes

        has_this_key = KEY_CHECK.where(facts.c.value == key_check(self.signer))
        replaced = "the secret key was replaced. Start this node again with the new one."
        return one_of_the_nodes(self.engine, has_this_key, replaced)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        lock = FileLock(self.settings.data_dir / "server.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise SetupError(
                f"Another Madi server is using {self.settings.data_dir}. Stop it first."
            ) from error
        try:
            with only_server(self.engine):
                yield
        finally:
            lock.release()


def address_file(settings: Settings) -> Path:
    return settings.data_dir / "server.url"


@contextmanager
def open_installation(settings: Settings) -> Iterator[Installation]:
    """Migrated, and with the secret key known to be the database's."""
    engine = open_engine(settings.database_url, settings.data_dir)
    try:
        yield Installation(settings, engine, _prepare(settings, engine))
    except sa.exc.OperationalError as error:
        raise SetupError(f"The database {engine.url} failed: {error.orig}") from error
    finally:
        engine.dispose()


def _prepare(settings: Settings, engine: sa.Engine) -> Signer:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(settings.data_dir / "setup.lock"):
            migrate(engine)
            with writing(engine) as connection:
                lock_name(connection, "setup")
                return _checked_signer(connection, settings)
    except OSError as error:
        raise SetupError(f"Cannot use the data folder (MADI_DATA_DIR): {error}") from error
    except sa.exc.DBAPIError as error:
        raise SetupError(f"Cannot open the database {engine.url}: {error.orig}") from error


def _checked_signer(connection: sa.Connection, settings: Settings) -> Signer:
    expected = connection.scalar(KEY_CHECK)
    _settle_new_key(settings.data_dir, expected)
    key_file = settings.data_dir / KEY_FILE
    if settings.secret_key:
        source, key = "MADI_SECRET_KEY", settings.secret_key.get_secret_value()
    elif key_file.exists():
        source, key = str(key_file), key_file.read_text().strip()
    elif expected is None:
        source, key = str(key_file), _generate_key(key_file)
    else:
        raise SetupError(f"The database's secret key is missing. Set MADI_SECRET_KEY or restore {key_file}.")
    signer = Signer(key)
    check = key_check(signer)
    if expected is None:
        connection.execute(facts.insert().values(name="secret_key_check", value=check))
    elif check != expected:
        raise SetupError(
            f"The secret key in {source} is not the one that this database was set up with, "
            "or that `madi vault rotate` last gave it."
        )
    return signer


def key_check(signer: Signer) -> str:
    return signer.derive("secret key check").hex()


def _settle_new_key(data_dir: Path, expected_check: str | None) -> None:
    """Finish a rotation that the database has committed. The key of one that it has not is never read."""
    new = data_dir / NEW_KEY_FILE
    if new.exists() and key_check(Signer(new.read_text())) == expected_check:
        new.replace(data_dir / KEY_FILE)


def random_key() -> str:
    return secrets.token_urlsafe(32)


def _generate_key(path: Path) -> str:
    key = random_key()
    write_private(path, key)
    return key


@contextmanager
def private_file(path: Path) -> Iterator[IO[bytes]]:
    """Open a file that only the owner can read. It gets its name once it is whole and on disk."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def write_private(path: Path, text: str) -> None:
    """Readable by the owner only, and whole or absent after a crash."""
    with private_file(path) as file:
        file.write(text.encode())
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
