"""The work that the fork server does once, so that no fork of `madi` repeats it."""

import gc
import importlib
from contextlib import suppress

import argon2
from fastapi.routing import iter_route_contexts

from madi.api.application import router
from testkit.passwords import CheapHasher

_IMPORTED_ON_FIRST_USE = (
    "alembic.command",
    "alembic.config",
    "genai_prices.data",
    "httpx2",
    "jsonschema",
    "madi.api.protocols.a2a.server",
    "madi.api.protocols.mcp.server",
    "madi.cli",
    "madi.client",
    "madi.cluster.dispatch",
    "madi.cluster.rate_limit",
    "madi.db.postgres_database",
    "madi.db.sqlite_database",
    "madi.dialogue.validator",
    "madi.server",
    "madi.tools.mcp_client",
    "madi.turns.drivers.scenario.dialogue",
    "procrastinate.worker",
    "sqlalchemy.dialects.postgresql.psycopg",
)

for name in _IMPORTED_ON_FIRST_USE:
    with suppress(ModuleNotFoundError):  # a name that is out of date only costs time
        importlib.import_module(name)
list(iter_route_contexts(router.routes))  # FastAPI analyzes a route on first use, which is most of a start
argon2.PasswordHasher = CheapHasher  # a real hash takes a third of a second, and each first start makes one
gc.freeze()  # or a collection in a fork would copy every page that it shares
