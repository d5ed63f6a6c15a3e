"""Whose a secret is, and which ones a session has."""

from collections.abc import Mapping
from typing import Literal

SecretScope = Literal["session", "caller", "workspace"]
WORKSPACE = ""
"""The holder of the secrets that every session has."""


def holder_of(scope: SecretScope, session_id: str | None, caller_id: str | None) -> str:
    """Who holds a secret that is given in this session. With no caller, the session does."""
    if scope == "workspace":
        return WORKSPACE
    return f"caller:{caller_id}" if scope == "caller" and caller_id else f"session:{session_id}"


class Secrets(dict[str, str]):
    """A session's secrets by name. Where names clash, its own comes first, then its caller's."""

    def __init__(self, workspace: dict[str, str], caller: dict[str, str], session: dict[str, str]) -> None:
        super().__init__(workspace | caller | session)
        self.workspace = workspace
        self.every = {*workspace.items(), *caller.items(), *session.items()}


def of_workspace(secrets: Mapping[str, str]) -> Mapping[str, str]:
    """The workspace's own secrets. Those that a caller gave must never fill an owner's header."""
    return secrets.workspace if isinstance(secrets, Secrets) else secrets
