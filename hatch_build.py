"""Builds the console into the wheel, if the machine has Node.js. The server runs without it."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_INSTALL = ["ci", "--include=dev", "--no-audit", "--no-fund"]  # NODE_ENV=production would leave Vite out
_BUILD = ["run", "build", "--", "--emptyOutDir"]


class ConsoleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # `make console` builds it in place
            return
        if (npm := shutil.which("npm")) is None:
            self.app.display_warning("Node.js was not found, so the console is not built.")
            return
        try:
            for command in (_INSTALL, _BUILD):
                subprocess.run([npm, *command], cwd=Path(self.root, "console"), check=True)
        except subprocess.CalledProcessError:
            self.app.display_warning("The console could not be built. It needs Node.js 20.19 or newer.")
            return
        build_data["artifacts"].append("/src/madi/console")
