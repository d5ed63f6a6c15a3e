"""The agent card."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from a2a import types
from a2a.server.request_handlers.response_helpers import agent_card_to_dict

from madi.common.links import Links
from madi.scenarios.store import ScenarioSummary

_VERSION = version("madi")
_CHAT = types.AgentSkill(
    id="chat",
    name="Chat",
    description="Answers questions, and works on files with the workspace's tools and knowledge.",
    tags=["chat"],
)
_BEARER = types.HTTPAuthSecurityScheme(scheme="Bearer", description="An API key with the scope `chat`.")


def public(links: Links, workspace_id: str) -> dict[str, Any]:
    """With the fields of both versions."""
    return agent_card_to_dict(extended(links, workspace_id, ()))


def extended(links: Links, workspace_id: str, scenarios: Iterable[ScenarioSummary]) -> types.AgentCard:
    url = f"{links.base_url}/api/v1/workspaces/{workspace_id}/a2a"
    return types.AgentCard(
        name="Madi",
        description="A conversational agent. Its extended card lists the scenarios that it can lead.",
        version=_VERSION,
        supported_interfaces=[
            types.AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version=each)
            for each in ("1.0", "0.3")
        ],
        capabilities=types.AgentCapabilities(
            streaming=True, push_notifications=False, extended_agent_card=True
        ),
        security_schemes={"bearer": types.SecurityScheme(http_auth_security_scheme=_BEARER)},
        security_requirements=[types.SecurityRequirement(schemes={"bearer": types.StringList()})],
        default_input_modes=["text/plain", "application/json", "*/*"],
        default_output_modes=["text/plain", "application/json", "*/*"],
        skills=[_CHAT, *map(_skill, scenarios)],
    )


def _skill(scenario: ScenarioSummary) -> types.AgentSkill:
    return types.AgentSkill(
        id=f"scenario:{scenario.slug}",
        name=scenario.title or scenario.slug,
        description=f'A guided conversation. Start it with the metadata {{"scenario": "{scenario.slug}"}}.',
        tags=["scenario"],
    )
