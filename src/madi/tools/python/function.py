"""Running a marked function as a tool."""

import asyncio
import inspect
import logging
from collections.abc import Callable
from contextvars import copy_context
from traceback import format_exception_only
from typing import Any

from pydantic import TypeAdapter

from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, Context, Result, Tool, ToolError
from madi.tools.python.decorator import OPTIONS_ATTRIBUTE, ToolContext
from madi.tools.python.signature import Signature
from madi.worker.threads import DaemonExecutor

log = logging.getLogger(__name__)

_THREADS, _MOST_THREADS = 32, 128
_threads = DaemonExecutor(_THREADS, _MOST_THREADS, "madi-tool")
_ANY: TypeAdapter[Any] = TypeAdapter(Any)


class FunctionTool(Tool):
    def __init__(self, function: Callable[..., Any], seconds: float) -> None:
        options = getattr(function, OPTIONS_ATTRIBUTE)
        self.read_only, self.policy = options["read_only"], options["policy"]
        self._function, self._signature, self._seconds = function, Signature(function), seconds
        self.spec = ToolSpec(function.__name__, inspect.getdoc(function) or "", self._signature.schema)

    async def run(self, arguments: Arguments, context: Context) -> Result:
        """A sync function cannot be stopped. After a timeout or a cancel it runs on, unobserved."""
        who = ToolContext(
            caller_id=context.caller_id,
            session_id=context.session_id,
            workspace_id=context.workspace_id,
            idempotency_key=context.idempotency_key,
        )
        # In a task of its own, so that a function that ignores or raises a cancel cannot hang the turn.
        call = asyncio.create_task(self._call(self._signature.bind(arguments, who)))
        try:
            await asyncio.wait([call], timeout=self._seconds)
        finally:
            timed_out = call.cancel()
        if timed_out:
            raise ToolError(f"No result came in {self._seconds:g} seconds. The outcome is unknown.")
        if call.cancelled():
            raise ToolError("The tool was cancelled. The outcome is unknown.")
        return call.result()

    async def _call(self, keywords: Arguments) -> Result:
        try:
            if inspect.iscoroutinefunction(self._function):
                value = self._function(**keywords)
            else:
                future = _threads.submit(copy_context().run, self._call_in_thread, keywords)
                value = await asyncio.wrap_future(future)
            if inspect.isawaitable(value):  # also from a sync decorator around an async function
                value = await value
        except (Exception, SystemExit) as error:
            return self._failure(error)
        if isinstance(value, Result):
            return value
        try:
            return Result(value if isinstance(value, str) else _ANY.dump_json(value, fallback=str).decode())
        except Exception as error:  # not a failure, or the model might repeat the call
            return Result(f"The call succeeded, but its result cannot be written as JSON: {error}")

    def _call_in_thread(self, keywords: Arguments) -> Any:
        try:
            return self._function(**keywords)
        except BaseException as error:  # in a future, StopIteration hangs and SystemExit ends the server
            return self._failure(error)

    def _failure(self, error: BaseException) -> Result:
        log.warning("The tool %s raised an exception", self.spec.name, exc_info=error)
        return Result("".join(format_exception_only(error)).strip(), ok=False)
