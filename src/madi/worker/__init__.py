"""The processes and threads that do blocking work, shared fairly among workspaces."""

from madi.worker.processes import Overrun, run_isolated

__all__ = ["Overrun", "run_isolated"]
