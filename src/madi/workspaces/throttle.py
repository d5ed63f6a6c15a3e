"""Limits on wrong passwords. Right ones are never counted, and an unknown email counts like any other."""

import math
from datetime import timedelta

import sqlalchemy as sa

from madi.db.columns import new_id, now
from madi.db.tables.accounts import password_failures as failures
from madi.errors import RateLimited
from madi.workspaces.store import canonical_email
from madi.workspaces.tokens import digest

_WINDOW = timedelta(minutes=15)
# The first is the lowest, so that someone guessing from one address cannot lock the account's owner out.
PER_ACCOUNT_AND_ADDRESS = 10
PER_ACCOUNT = 50
PER_ADDRESS = 100


def admit(connection: sa.Connection, email: str, address: str) -> None:
    """Raise RateLimited if the account or the address has had too many wrong passwords."""
    account, source = _of_account(email), failures.c.address == address
    limits = (account & source, PER_ACCOUNT_AND_ADDRESS), (account, PER_ACCOUNT), (source, PER_ADDRESS)
    wait = max(_seconds_until_below(connection, which, limit) for which, limit in limits)
    if wait > 0:
        raise RateLimited(f"Too many wrong passwords. Try again in {wait} seconds.", retry_after=wait)


def record_failure(connection: sa.Connection, email: str, address: str) -> None:
    connection.execute(failures.delete().where(failures.c.created_at <= now() - _WINDOW))
    connection.execute(
        failures.insert().values(id=new_id(), email_digest=_digest(email), address=address, created_at=now())
    )


def clear(connection: sa.Connection, email: str, address: str | None = None) -> None:
    """Delete an account's failures from one address, or from all."""
    source = sa.true() if address is None else failures.c.address == address
    connection.execute(failures.delete().where(_of_account(email), source))


def _seconds_until_below(connection: sa.Connection, which: sa.ColumnElement[bool], limit: int) -> int:
    newest_first = sa.select(failures.c.created_at).where(which).order_by(failures.c.created_at.desc())
    oldest = connection.scalar(newest_first.offset(limit - 1).limit(1))
    return math.ceil((oldest + _WINDOW - now()).total_seconds()) if oldest else 0


def _of_account(email: str) -> sa.ColumnElement[bool]:
    return failures.c.email_digest == _digest(email)


def _digest(email: str) -> str:
    """What is stored of an email: not the text, since people type passwords into that field."""
    return digest(canonical_email(email))
