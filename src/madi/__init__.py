"""Madi: a self-hosted server for conversational AI agents."""

from importlib import import_module
from typing import TYPE_CHECKING

from madi.tools.python.decorator import ToolContext, tool

__all__ = ["ApiError", "AsyncClient", "Client", "ClientError", "ToolContext", "Unreachable", "tool"]

if TYPE_CHECKING:
    from madi.client import ApiError, AsyncClient, Client, ClientError, Unreachable
else:

    def __getattr__(name: str) -> object:
        """The client loads on first use, for the server and most commands never need it."""
        if name in __all__:
            return getattr(import_module("madi.client"), name)
        raise AttributeError(f"module 'madi' has no attribute {name!r}")
