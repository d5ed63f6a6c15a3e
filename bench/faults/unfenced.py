"""`madi`, with the journal taking a former owner's writes. It exists to show that the checker can fail.

Two things refuse such a write, and both go: the attempt number, and the primary key of the events.
"""

from unittest import mock

import sqlalchemy as sa

from madi.cli import main


@sa.event.listens_for(sa.Engine, "before_cursor_execute", retval=True)
def _ignore_taken_numbers(connection, cursor, statement, parameters, context, executemany):
    if statement.startswith("INSERT INTO events "):
        statement += " ON CONFLICT DO NOTHING"
    return statement, parameters


if __name__ == "__main__":
    with mock.patch("madi.journal.store.lock_attempts", lambda _, ids: dict.fromkeys(ids, mock.ANY)):
        main()
