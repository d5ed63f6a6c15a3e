"""What the server and the runtime's process tell each other, one line of JSON each."""

from collections.abc import Callable

from msgspec import Struct


class Order(Struct, frozen=True):
    """The server's only line. It goes by pipe because a command line would show the key to every user."""

    spec: str
    models_dir: str
    context_window: int
    api_key: str


class Notice(Struct, frozen=True, tag=True):
    text: str


class Progress(Struct, frozen=True, tag=True):
    activity: str
    done_bytes: int
    total_bytes: int


class Serving(Struct, frozen=True, tag=True):
    url: str
    weights_version: str
    """Changes whenever the GGUF file does."""


class Failed(Struct, frozen=True, tag=True):
    reason: str


Report = Notice | Progress | Serving | Failed
Reporter = Callable[[Report], None]
