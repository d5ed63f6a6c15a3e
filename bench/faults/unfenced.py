"""Turning a node's fencing off, to show that the checker can fail."""

from unittest import mock

import sqlalchemy as sa


def turn_fencing_off() -> None:
    """Two things refuse a former owner's write: its attempt number, and the primary key of the events."""
    mock.patch("madi.journal.store.lock_attempts", lambda _, ids: dict.fromkeys(ids, mock.ANY)).start()

    @sa.event.listens_for(sa.Engine, "before_cursor_execute", retval=True)
    def ignore_taken_numbers(connection, cursor, statement, parameters, context, executemany):
        if statement.startswith("INSERT INTO events "):
            statement += " ON CONFLICT DO NOTHING"
        return statement, parameters
