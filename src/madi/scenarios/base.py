"""The base scenario of each language: the one that an admin put, else the one that comes with Madi."""

import json
from typing import Any

import sqlalchemy as sa

from madi.db.engines import upsert
from madi.db.tables.scenarios import base_scenarios
from madi.errors import NotFound
from madi.scenarios import shipped


def get_base(connection: sa.Connection, language: str) -> Any:
    query = sa.select(base_scenarios.c.content).where(base_scenarios.c.language == language)
    if content := connection.scalar(query):
        return json.loads(content)
    if found := shipped.read("base").get(language):
        return found.document
    raise NotFound("There is no base scenario in that language.")


def put_base(connection: sa.Connection, language: str, content: str) -> None:
    insert = upsert(connection.dialect.name, base_scenarios).values(language=language, content=content)
    connection.execute(
        insert.on_conflict_do_update(index_elements=["language"], set_={"content": insert.excluded.content})
    )
