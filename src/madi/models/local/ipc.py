"""The messages between the server and the local model's process, one line of JSON each."""

from collections.abc import Callable

from msgspec import Struct


class LaunchConfig(Struct, frozen=True):
    """The server's only message. It goes by pipe, because a command line shows the key to every user."""

    spec: str
    models_dir: str
    context_window: int
    api_key: str


class LogLine(Struct, frozen=True, tag=True):
    text: str


class ByteProgress(Struct, frozen=True, tag=True):
    activity: str
    done_bytes: int
    total_bytes: int


class Serving(Struct, frozen=True, tag=True):
    url: str
    weights_version: str
    """Changes whenever the GGUF file does."""


class Failed(Struct, frozen=True, tag=True):
    reason: str


Report = LogLine | ByteProgress | Serving | Failed
Reporter = Callable[[Report], None]
