"""The kinds of work that are monitored. The code that does the work fills in its outcome."""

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
class HttpRequest(Work):
    """An HTTP request and its response. The path is left out, since signed addresses are credentials."""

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


class UnderstandingCall(Work):
    """A model call that reads a message for a scenario."""


class Commit(Work):
    """A transaction that writes to the database."""


W = TypeVar("W", bound=Work)
Observer = Callable[[Work], AbstractContextManager[None]]


class Monitor:
    """Shows each piece of work, from its start to its end, to the observers: log, metrics and traces."""

    def __init__(self, observers: Sequence[Observer] = ()) -> None:
        self.observers = observers

    def observe(self, work: W) -> AbstractContextManager[W]:
        return self._observe(work) if self.observers else nullcontext(work)

    @contextmanager
    def _observe(self, work: W) -> Iterator[W]:
        with ExitStack() as stack:
            for observer in self.observers:
                stack.enter_context(observer(work))
            try:
                yield work
            except asyncio.CancelledError:
                work.error = "canceled"
                raise
            except Exception as error:
                work.error = work.error or type(error).__name__
                raise
