"""Which passages hold a term: FTS5 on SQLite, GIN on PostgreSQL.

Neither splits words nor ranks. Both are given finished terms, so that search gives the same results on both.
"""

from collections.abc import Sequence

import sqlalchemy as sa

_SQLITE = sa.text(
    """SELECT group_concat(rowid, ' ') FROM (
        SELECT rowid FROM term_index WHERE term_index MATCH :terms LIMIT :most
    )"""
)
_POSTGRESQL = sa.text(
    """SELECT string_agg(CAST(id AS text), ' ') FROM (
        SELECT id FROM passages
        WHERE string_to_array(terms, ' ') COLLATE "C" @> string_to_array(:terms, ' ') LIMIT :most
    ) AS found"""
)


def passages_with(connection: sa.Connection, groups: Sequence[Sequence[str]], most: int) -> list[list[int]]:
    """For each group, the ids of passages that hold all its terms. A term has no ASCII punctuation."""
    if connection.dialect.name == "sqlite":
        query, wanted = _SQLITE, [" ".join(f'"{term}"' for term in group) for group in groups]
    else:
        # Seeing a limit, the planner would bet on reading the table, and lose whenever the term is rare.
        connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        query, wanted = _POSTGRESQL, [" ".join(group) for group in groups]
    found = (connection.scalar(query, {"terms": terms, "most": most}) or "" for terms in wanted)
    return [list(map(int, ids.split())) for ids in found]
