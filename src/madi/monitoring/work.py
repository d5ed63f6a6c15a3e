"""The kinds of work that can be watched. Whoever does the work fills in how it went."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import TypeVar


@dataclass(eq=False, kw_only=True)
class Work:
    error: str | None = None
    """A code or an exception's class. Never a message, which could quote a user."""
    started: float = field(default_factory=time.perf_counter)

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self.started


@dataclass(eq=False)
class Exchange(Work):
    """An HTTP request and its response. The path is left out, for signed addresses are credentials."""

    method: str
    route: str = "unmatched"
    status: int | None = None
    is_stream: bool = False
    seconds_to_headers: float = 0


@dataclass(eq=False)
class TurnAttempt(Work):
    turn_id: str
    session_id: str
    workspace_id: str
    number: int
    model: str
    is_scenario: bool
    outcome: str | None = None
    """None if the turn goes on in a later attempt."""


@dataclass(eq=False)
class ModelCall(Work):
    model: str
    seconds_to_first_token: float | None = None
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass(eq=False)
class ToolRun(Work):
    tool: str
    call_id: str
    is_built_in: bool


class Understanding(Work):
    """A scenario has the model read a message."""


class Commit(Work):
    pass


W = TypeVar("W", bound=Work)
Watcher = Callable[[Work], AbstractContextManager[None]]


class Monitor:
    def __init__(self, watchers: Sequence[Watcher] = ()) -> None:
        self.watchers = watchers

    def watch(self, work: W) -> AbstractContextManager[W]:
        return self._watch(work) if self.watchers else nullcontext(work)

    @contextmanager
    def _watch(self, work: W) -> Iterator[W]:
        with ExitStack() as stack:
            for watcher in self.watchers:
                stack.enter_context(watcher(work))
            try:
                yield work
            except asyncio.CancelledError:
                work.error = "canceled"
                raise
            except Exception as error:
                work.error = work.error or type(error).__name__
                raise
