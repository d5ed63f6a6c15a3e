"""The tools that work on the session's folder and the workspace's documents."""

import logging

from madi.common.outbound import Outbound
from madi.knowledge.base import KnowledgeBase
from madi.settings import Settings
from madi.tools.bash import Bash
from madi.tools.edit import Edit
from madi.tools.glob import Glob
from madi.tools.grep import Grep
from madi.tools.interface import Tool
from madi.tools.read import Read
from madi.tools.sandbox import Limits, open_sandbox
from madi.tools.search import Search
from madi.tools.wiki_read import WikiRead
from madi.tools.write import Write

log = logging.getLogger(__name__)


def local_tools(settings: Settings, knowledge: KnowledgeBase, outbound: Outbound) -> list[Tool]:
    limits = Limits(settings.bash_memory_mib, settings.bash_processes, settings.bash_disk_mib)
    sandbox = open_sandbox(settings.sandbox, outbound, limits, private=[settings.data_dir])
    if sandbox.fallback_reason:
        reason = " ".join(sandbox.fallback_reason.split())
        log.warning("Commands run in %s, since bubblewrap does not work here: %s", sandbox.name, reason)
    else:
        log.info("Commands run in %s", sandbox.name)
    reading = [Read(knowledge), Grep(knowledge), Glob(knowledge), Search(knowledge), WikiRead(knowledge)]
    return [Bash(sandbox, knowledge, settings), *reading, Write(), Edit()]
