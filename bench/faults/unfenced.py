"""Turning a node's fencing off, to show that the checker can fail."""

from madi.journal import store


def turn_fencing_off() -> None:
    """Remove what refuses a former owner's write: its attempt number, and the events' primary key."""
    for fenced, unfenced in (
        (" AND turns.attempt = entry.attempt", ""),
        ("WHERE first_seq <= last_seq", "WHERE first_seq <= last_seq ON CONFLICT DO NOTHING"),
    ):
        assert fenced in store._APPEND, "the journal's statement has changed"
        store._APPEND = store._APPEND.replace(fenced, unfenced)
