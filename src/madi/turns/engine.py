"""What turns run on."""

from dataclasses import dataclass

from madi.db.database import Database
from madi.files.files import Files
from madi.journal.journal import Journal
from madi.knowledge.library import Library
from madi.links import Links
from madi.models.roster import Roster
from madi.monitoring.work import Monitor
from madi.scenarios.runs.repertoire import Repertoire
from madi.settings import Settings
from madi.tools.shed import Shed
from madi.vault.vault import Vault


@dataclass(frozen=True)
class Engine:
    settings: Settings
    database: Database
    journal: Journal
    links: Links
    models: Roster
    shed: Shed
    vault: Vault
    files: Files
    library: Library
    repertoire: Repertoire
    monitor: Monitor
