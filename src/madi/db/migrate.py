"""Bringing a database to this version's schema."""

from pathlib import Path

import sqlalchemy as sa

from madi.db.engines import writing
from madi.db.locks import lock_name
from madi.errors import SetupError

MIGRATIONS = Path(__file__).with_name("migrations")


def revisions() -> list[str]:
    """Oldest first. A migration's file name starts with its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: sa.Connection) -> str | None:
    """None if Madi has never been set up in this database."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise SetupError(f"The database has schema {revision}, from a newer Madi. Upgrade Madi to open it.")
    return revision


def migrate(engine: sa.Engine, to: str | None = None) -> None:
    """All of it happens, or none."""
    target = to or revisions()[-1]
    with writing(engine) as connection:
        lock_name(connection, "setup")
        if revision_of(connection) != target:
            upgrade(connection, target)


def upgrade(connection: sa.Connection, target: str) -> None:
    from alembic import command  # most starts have nothing to migrate
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)
