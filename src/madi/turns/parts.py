"""The parts of a server that turns use."""

from dataclasses import dataclass

from madi.common.links import Links
from madi.db.database import Database
from madi.files.files import Files
from madi.journal.journal import Journal
from madi.knowledge.base import KnowledgeBase
from madi.models.encoder import Encoder
from madi.models.registry import ModelRegistry
from madi.monitoring.monitor import Monitor
from madi.scenarios.runs.loader import ScenarioLoader
from madi.settings import Settings
from madi.tools.registry import ToolRegistry
from madi.vault.vault import Vault


@dataclass(frozen=True)
class Parts:
    settings: Settings
    database: Database
    journal: Journal
    links: Links
    models: ModelRegistry
    encoder: Encoder
    tools: ToolRegistry
    vault: Vault
    files: Files
    knowledge: KnowledgeBase
    scenarios: ScenarioLoader
    monitor: Monitor
