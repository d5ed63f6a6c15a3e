"""Where a turn stands, read in the transaction that makes someone its owner."""

from dataclasses import dataclass, field

import msgspec
import sqlalchemy as sa

from madi.agent.history import History
from madi.journal.store import read_page
from madi.knowledge.base import Shelf, nonempty_shelves
from madi.models.interface import ModelMessage
from madi.scenarios.runs.run import Run
from madi.scenarios.runs.store import get_run
from madi.sessions import allowlist, transcript
from madi.turns import store
from madi.turns.approvals import store as approvals
from madi.turns.approvals.store import Approval
from madi.turns.reply import ReplyBuilder
from madi.turns.turn import Claim
from madi.vault.secrets import Secrets
from madi.vault.vault import Vault
from madi.workspaces.store import get_workspace
from madi.workspaces.workspace import WorkspaceSettings


@dataclass(frozen=True)
class Position:
    turn: Claim
    history: History
    reply: ReplyBuilder
    """The events that readers may have seen."""
    last_seq: int
    closed_approvals: dict[str, Approval]
    run: Run | None
    workspace: WorkspaceSettings
    """Its allowlist also has the patterns that were saved in this session."""
    shelves: set[Shelf]
    secrets: Secrets = field(repr=False)


def take_over(connection: sa.Connection, turn_id: str, owner: str, vault: Vault) -> Position | None:
    """None if the turn needs no owner now."""
    if (turn := store.claim(connection, turn_id, owner)) is None:
        return None
    messages = transcript.read_from(connection, turn.session_id, turn.summary_until)
    reply, cursor = ReplyBuilder(turn.session_id), turn.open_seq
    while turn.attempt > 1 and (page := read_page(connection, turn_id, cursor)).frames:
        reply.add(*(event for _, event in page.events()))
        cursor = page.cursor
    workspace = get_workspace(connection, turn.workspace_id).settings
    if saved := allowlist.patterns(connection, turn.session_id):
        workspace = msgspec.structs.replace(workspace, allowlist=workspace.allowlist + saved)
    return Position(
        turn=turn,
        history=History(turn.summary, turn.summary_until, msgspec.convert(messages, list[ModelMessage])),
        reply=reply,
        last_seq=cursor,
        closed_approvals=approvals.closed_of_turn(connection, turn.session_id, turn_id)
        if turn.progress.calls
        else {},
        run=get_run(connection, turn.request.run_id) if turn.request.run_id else None,
        workspace=workspace,
        shelves=nonempty_shelves(connection, turn.workspace_id),
        secrets=vault.secrets(connection, turn.workspace_id, turn.session_id, turn.caller_id),
    )
