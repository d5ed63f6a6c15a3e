"""`madi.tool` and `madi.ToolContext`. Only the standard library is imported, so `import madi` stays quick."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args, overload

Function = TypeVar("Function", bound=Callable[..., Any])
Policy = Literal["allow", "ask", "deny"]
OPTIONS_ATTRIBUTE = "_madi_tool"


@dataclass(frozen=True, kw_only=True)
class ToolContext:
    """Who a call is for. Madi fills a parameter of this type, and the model can neither see nor set it."""

    caller_id: str | None
    session_id: str
    workspace_id: str
    idempotency_key: str
    """Identifies the call, and stays the same if it runs again after a crash."""


@overload
def tool(function: Function, /, *, read_only: bool = False, policy: Policy = "ask") -> Function: ...
@overload
def tool(*, read_only: bool = False, policy: Policy = "ask") -> Callable[[Function], Function]: ...
def tool(function: Any = None, /, *, read_only: bool = False, policy: Policy = "ask") -> Any:
    """Mark a function, sync or async, as a tool. It stays a plain function.

    A `read_only` tool runs again if a crash cuts it short. `policy` holds unless a workspace sets its own.
    """
    if policy not in get_args(Policy) or not isinstance(read_only, bool):
        raise ValueError("policy must be 'allow', 'ask' or 'deny', and read_only True or False.")

    def mark(function: Function) -> Function:
        if not callable(function) or isinstance(function, type) or not hasattr(function, "__name__"):
            raise TypeError(f"madi.tool marks a function, not {function!r}.")
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError("A tool returns its result, and cannot yield it.")
        if next(iter(inspect.signature(function).parameters), None) in ("self", "cls"):
            raise TypeError("A tool is a function of a module, not a method.")
        setattr(function, OPTIONS_ATTRIBUTE, {"read_only": read_only, "policy": policy})
        return function

    return mark if function is None else mark(function)
