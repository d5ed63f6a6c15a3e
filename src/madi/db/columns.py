"""Column types that behave alike on SQLite and PostgreSQL, and the values that new rows start with."""

from datetime import UTC, datetime
from typing import Any

import msgspec
import sqlalchemy as sa
from uuid_utils import uuid7

from madi.common.text import storable


def new_id() -> str:
    """UUIDv7, so that ids sort by age."""
    return str(uuid7())


def now() -> datetime:
    return datetime.now(UTC)


class Text(sa.TypeDecorator[str]):
    """Takes any string, so that no user's text can fail a commit."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and storable(value)


class Id(Text):
    """Ids come from paths too, so they get the same care."""

    impl = sa.String(36)  # type: ignore[assignment]
    cache_ok = True


class Json(sa.TypeDecorator[Any]):
    """Takes what msgspec encodes and gives plain values back. Kept as text: jsonb refuses \\u0000."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else msgspec.json.decode(value)


class Instant(sa.TypeDecorator[datetime]):
    """Stored in UTC with no zone, as SQLite has none."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)
