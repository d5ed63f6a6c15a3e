"""Filling a database in bulk, with copies of rows that the server wrote itself."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from bench.servers import Madi
from madi.db.columns import new_id

_OF_A_SESSION = ("turns", "events", "messages", "transcript", "approvals")


def copy_session(madi: Madi, session_id: str, copies: int) -> list[str]:
    return _copy(madi, session_id, copies, {"sessions": "id"} | dict.fromkeys(_OF_A_SESSION, "session_id"))


def copy_history_entry(madi: Madi, history_id: str, copies: int) -> list[str]:
    return _copy(madi, history_id, copies, {"scenario_histories": "id"})


def _copy(madi: Madi, original: str, copies: int, columns: dict[str, str]) -> list[str]:
    """Copy each row that has the original's id in its table's column. Give the id of each copy."""
    with closing(sqlite3.connect(madi.data_dir / "madi.db", isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        rows = [
            (table, row)
            for table, column in columns.items()
            for row in database.execute(f"SELECT * FROM {table} WHERE {column} = ?", [original])
        ]
        old_ids = [row["id"] for _, row in rows if "id" in dict(row)]
        renamings = [{old: new_id() for old in old_ids} for _ in range(copies)]
        for start in range(0, copies, 2_000):  # or the server's own writes would wait too long
            database.execute("BEGIN IMMEDIATE")
            for table, row in rows:
                insert = f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})"
                database.executemany(insert, _renamed(row, renamings[start : start + 2_000]))
            database.execute("COMMIT")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return [renaming[original] for renaming in renamings]


def _renamed(row: Sequence[Any], renamings: list[dict[str, str]]) -> list[list[Any]]:
    """Copy a row once for each renaming. Ids inside JSON and stored events are replaced too."""
    copies = [list(row) for _ in renamings]
    for index, value in enumerate(row):
        for old in renamings[0]:
            if isinstance(value, str) and old in value:
                for copy, renaming in zip(copies, renamings, strict=True):
                    copy[index] = copy[index].replace(old, renaming[old])
            elif isinstance(value, bytes) and old.encode() in value:
                for copy, renaming in zip(copies, renamings, strict=True):
                    copy[index] = copy[index].replace(old.encode(), renaming[old].encode())
    return copies
