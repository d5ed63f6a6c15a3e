"""What a client saw of a turn, and what the database holds of it, read with no help from Madi's code."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import psycopg
from psycopg.rows import namedtuple_row

from bench.faults.script import Plan


class Event(NamedTuple):
    id: int | None
    name: str
    data: dict

    @classmethod
    def parse(cls, frame: bytes) -> "Event | None":
        """Parse one frame. None if it is a comment."""
        fields = dict(line.partition(": ")[::2] for line in frame.decode().strip().split("\n"))
        if "event" not in fields:
            return None
        return cls(int(fields["id"]) if "id" in fields else None, fields["event"], json.loads(fields["data"]))


@dataclass
class Seen:
    plan: Plan
    events: list[Event] = field(default_factory=list)
    """What arrived over all its connections, without the `open` of a reconnect."""
    allowed_at: float | None = None
    """When an approval was first sent, acknowledged or not."""
    acknowledged_decision: str | None = None
    cancel_sent: bool = False
    cancel_acknowledged: bool = False
    effects: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """Responses and time-outs that no fault explains."""
    connections: int = 0
    seconds: float = 0


@dataclass
class Stored:
    session_id: str
    status: str
    open_seq: int
    done_seq: int | None
    crashes: int
    events: list[Event]
    messages: list[tuple[str, str]]
    decisions: list[str | None]
    notices: int


def read_stored(database_url: str) -> dict[str, list[Stored]]:
    """Read all turns, by their command. Rows past a turn's end count as its own, up to the next turn."""
    with psycopg.connect(database_url, row_factory=namedtuple_row) as connection:

        def grouped(query: str) -> dict[object, list]:
            groups = defaultdict(list)
            for row in connection.execute(query):
                groups[row[0]].append(row)
            return groups

        chunks = grouped("SELECT session_id, first_seq, frames FROM events ORDER BY first_seq")
        messages = grouped("SELECT session_id, seq, role, content FROM messages ORDER BY seq")
        approvals = grouped("SELECT turn_id, outcome FROM approvals")
        notices = grouped("SELECT '<notify ' || message || '>' FROM notices")
        turns = grouped(
            "SELECT request::json->>'command', *,"
            " lead(open_seq, 1, 1e18::bigint) OVER (PARTITION BY session_id ORDER BY open_seq) AS next_seq"
            " FROM turns"
        )

    def stored(command: str, turn) -> Stored:
        span, session = range(turn.open_seq, turn.next_seq), turn.session_id
        frames = b"".join(row.frames for row in chunks[session] if row.first_seq in span)
        return Stored(
            session_id=str(session),
            status=turn.status,
            open_seq=turn.open_seq,
            done_seq=turn.done_seq,
            crashes=turn.crashes,
            events=[Event.parse(frame) for frame in frames.split(b"\n\n")[:-1]],
            messages=[(row.role, row.content) for row in messages[session] if row.seq in span],
            decisions=[row.outcome for row in approvals[turn.id]],
            notices=len(notices[command]),
        )

    return {command: [stored(command, turn) for turn in rows] for command, rows in turns.items()}
