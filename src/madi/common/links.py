"""The absolute addresses that the server gives to clients."""

from dataclasses import dataclass

from madi.common.signing import Signer

_EVENTS = "events address"


@dataclass(frozen=True)
class Links:
    base_url: str
    signer: Signer
    events_seconds: float

    def events_url(self, turn_id: str) -> str:
        return self.events_url_of(self.signer.sign(_EVENTS, {"turn": turn_id}, self.events_seconds))

    def events_url_of(self, token: str) -> str:
        return f"{self.base_url}/api/v1/events/{token}"

    def decide_url(self, workspace_id: str, approval_id: str) -> str:
        return f"{self.base_url}/api/workspaces/{workspace_id}/approvals/{approval_id}/decide"

    def secret_url(self, workspace_id: str, approval_id: str) -> str:
        return f"{self.base_url}/api/v1/workspaces/{workspace_id}/approvals/{approval_id}/secret"

    def turn_of(self, events_token: str) -> str:
        return str(self.signer.verify(_EVENTS, events_token)["turn"])
