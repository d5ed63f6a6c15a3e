"""The migrations build exactly the tables that the code uses."""

import pkgutil
from importlib import import_module

import pytest
import sqlalchemy as sa

from madi.db import tables
from madi.db.engines import open_engine, writing
from madi.db.migrate import migrate, revisions
from madi.errors import SetupError

UNDECLARED = ("alembic_version", "procrastinate_", "term_index")  # each database spells the last its own way


@pytest.fixture
def new_engine(request, database, tmp_path_factory):
    def new():
        url = request.getfixturevalue("postgres").new_database() if database == "postgresql" else None
        engine = open_engine(url, tmp_path_factory.mktemp("database"))
        request.addfinalizer(engine.dispose)
        return engine

    return new


def schema_of(engine):
    """As the database reports it. Alembic's own comparison overlooks primary keys and partial indexes."""
    inspector = sa.inspect(engine)

    def condition(index):
        options = index.get("dialect_options", {})
        return [str(value) for name, value in options.items() if name.endswith("_where")]

    return {
        table: {
            "columns": {
                each["name"]: (str(each["type"]), each["nullable"], each["default"])
                for each in inspector.get_columns(table)
            },
            "primary key": inspector.get_pk_constraint(table)["constrained_columns"],
            "foreign keys": sorted(
                (
                    each["constrained_columns"],
                    each["referred_table"],
                    each["referred_columns"],
                    str(each["options"]),
                )
                for each in inspector.get_foreign_keys(table)
            ),
            "indexes": {
                each["name"]: (each["column_names"], bool(each["unique"]), condition(each))
                for each in inspector.get_indexes(table)
                if not each["name"].startswith(UNDECLARED)
            },
            "unique": sorted(each["column_names"] for each in inspector.get_unique_constraints(table)),
            "checks": sorted(each["sqltext"] for each in inspector.get_check_constraints(table)),
        }
        for table in inspector.get_table_names()
        if not table.startswith(UNDECLARED)
    }


def test_the_migrations_one_by_one_build_what_the_tables_declare(new_engine):
    for module in pkgutil.iter_modules(tables.__path__, f"{tables.__name__}."):
        import_module(module.name)
    migrated, declared = new_engine(), new_engine()
    for revision in revisions():
        migrate(migrated, revision)
    migrate(migrated)
    with writing(declared) as connection:
        tables.metadata.create_all(connection)

    assert "sessions" in schema_of(declared)
    assert schema_of(migrated) == schema_of(declared)


def test_a_newer_schema_is_refused(new_engine):
    engine = new_engine()
    migrate(engine)
    with writing(engine) as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(SetupError, match="newer Madi"):
        migrate(engine)


def test_a_migration_that_fails_changes_nothing(new_engine):
    engine = new_engine()
    with writing(engine) as connection:
        connection.execute(sa.text("CREATE TABLE messages (of_another_program INTEGER)"))

    with pytest.raises(sa.exc.DBAPIError):
        migrate(engine)
    assert sa.inspect(engine).get_table_names() == ["messages"]
