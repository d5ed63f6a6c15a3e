"""Turning a node's fencing off, to show that the checker can fail."""

from madi.journal import store


def turn_fencing_off() -> None:
    """Remove what refuses a former owner's write: the attempt number, the turn's end and the primary key."""
    for fenced, unfenced in (
        (" AND turns.attempt = entry.attempt AND turns.done_seq IS NULL", ""),
        ("WHERE first_seq <= last_seq", "WHERE first_seq <= last_seq ON CONFLICT DO NOTHING"),
    ):
        assert fenced in store._APPEND, "the journal's statement has changed"
        store._APPEND = store._APPEND.replace(fenced, unfenced)
