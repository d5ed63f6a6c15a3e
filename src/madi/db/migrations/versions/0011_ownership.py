"""Whose a secret, a saved pattern and a session are. Rules for tools that do not exist are dropped."""

import hashlib
import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

from madi.db.migrations import ID, cascade, create_partial_index, key, required

revision = "0011"
down_revision = "0010"

_BUILT_IN = "bash edit glob grep notify read request_secret search web_fetch wiki_read write"
_UNSAFE = re.compile(r"[^A-Za-z0-9_-]")


def upgrade() -> None:
    connection = op.get_bind()
    op.create_table("session_allowlist", key("session_id", ID, cascade("sessions")), key("pattern", sa.Text))
    op.add_column("sessions", sa.Column("author", sa.Text))
    op.add_column("turns", sa.Column("history_key", sa.Text))
    create_partial_index(
        "turns_by_history_key", "turns", ["workspace_id", "history_key"], "history_key IS NOT NULL"
    )
    # The OpenAI-compatible API kept these in `idempotency_key`.
    op.execute("UPDATE turns SET history_key = idempotency_key WHERE length(idempotency_key) = 96")
    _add_holder_to_secrets(connection)
    for workspace_id, stored in connection.execute(sa.text("SELECT id, settings FROM workspaces")).all():
        if (mended := _with_real_tools(settings := json.loads(stored))) != settings:
            update = sa.text("UPDATE workspaces SET settings = :settings WHERE id = :id")
            connection.execute(update, {"id": workspace_id, "settings": json.dumps(mended)})


def _add_holder_to_secrets(connection: sa.Connection) -> None:
    """SQLite cannot change a primary key, so the table is made anew."""
    rows = connection.execute(sa.text("SELECT workspace_id, name, sealed FROM secrets")).mappings().all()
    op.drop_table("secrets")
    secrets = op.create_table(
        "secrets",
        key("workspace_id", ID, cascade("workspaces")),
        key("holder", sa.Text),
        key("name", sa.Text),
        required("sealed", sa.LargeBinary),
    )
    op.bulk_insert(secrets, [{**row, "holder": ""} for row in rows])


def _with_real_tools(settings: dict[str, Any]) -> dict[str, Any]:
    tools = {*_BUILT_IN.split(), *(tool["name"] for tool in settings.get("http_tools", ()))}
    prefixes = tuple(f"mcp__{server['name']}__" for server in settings.get("mcp_servers", ()))

    def is_real(name: str) -> bool:
        return name in tools or (name.startswith(prefixes) and _offered_as(name) == name)

    mended = dict(settings)
    if policies := settings.get("tool_policy"):
        # A denial under the server's own name for a tool had no effect. From now on it has.
        denied = [name for name in policies if policies[name] == "deny" and name.startswith(prefixes)]
        mended["tool_policy"] = {name: policy for name, policy in policies.items() if is_real(name)}
        mended["tool_policy"] |= dict.fromkeys(map(_offered_as, denied), "deny")
    if patterns := settings.get("allowlist"):
        mended["allowlist"] = [
            each for each in patterns if not each.startswith("tool:") or is_real(each.removeprefix("tool:"))
        ]
    return mended


def _offered_as(name: str) -> str:
    safe = _UNSAFE.sub("_", name)
    if len(name) <= 64 and name.isascii():
        return safe
    server, _, tool = name.removeprefix("mcp__").partition("__")
    return f"{safe[:55]}_{hashlib.sha256(f'{server}/{tool}'.encode()).hexdigest()[:8]}"
