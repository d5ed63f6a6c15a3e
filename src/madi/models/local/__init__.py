"""The embedded model: llama.cpp in a child process, reached like any OpenAI-compatible server.

The server imports `model`, `runtime` and `progress`. The child starts at `__main__`, and only it loads
xllamacpp.
"""

from madi.models.local.model import LocalModel

__all__ = ["LocalModel"]
