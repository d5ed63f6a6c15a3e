"""Bringing a database to this version's schema."""

from pathlib import Path

import sqlalchemy as sa

from madi.db.engines import writing
from madi.errors import SetupError

MIGRATIONS = Path(__file__).with_name("migrations")


def revisions() -> list[str]:
    """Oldest first. A migration's file name starts with its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def migrate(engine: sa.Engine, to: str | None = None) -> None:
    """All of it happens, or none."""
    known = revisions()
    target = to or known[-1]
    with writing(engine) as connection:
        current = None
        if sa.inspect(connection).has_table("alembic_version"):
            current = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
        if current and current not in known:
            raise SetupError(
                f"The database has schema {current}, from a newer Madi. Upgrade Madi to open it."
            )
        if current != target:
            _upgrade(connection, target)


def _upgrade(connection: sa.Connection, target: str) -> None:
    from alembic import command  # most starts have nothing to migrate
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)
