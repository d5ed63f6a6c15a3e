"""Where `bash` commands run: bubblewrap where it works, else bashkit, never the bare host."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from madi.common.outbound import Outbound
from madi.errors import SetupError
from madi.tools.sandbox.bubblewrap import Bubblewrap
from madi.tools.sandbox.emulator import Bashkit
from madi.tools.sandbox.interface import Limits, Result, Sandbox

__all__ = ["Limits", "Result", "Sandbox", "open_sandbox"]


def open_sandbox(
    choice: Literal["auto", "bubblewrap", "bashkit"],
    outbound: Outbound,
    limits: Limits,
    *,
    private: Sequence[Path] = (),
) -> Sandbox:
    """`private` folders, such as the data folder, stay hidden even among the system's programs."""
    if choice == "bashkit":
        return Bashkit(limits)
    sandbox = Bubblewrap(outbound, limits, private)
    problem = sandbox.probe()
    if problem is None:
        return sandbox
    if choice == "bubblewrap":
        raise SetupError(f"The bubblewrap sandbox does not work here: {problem}")
    return Bashkit(limits, fallback_reason=problem)
