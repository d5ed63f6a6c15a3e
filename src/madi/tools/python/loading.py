"""Importing the modules that MADI_TOOLS names, and finding their tools."""

import inspect
import re
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from madi.errors import SetupError
from madi.models.tool_specs import PROXY
from madi.settings import Settings
from madi.tools.names import MCP_PREFIX, NAME_PATTERN
from madi.tools.python.decorator import OPTIONS_ATTRIBUTE
from madi.tools.python.function import FunctionTool
from madi.tools.simulated import Note

# Tools that exist only in some turns. The last is the agent's, for structured results.
_RESERVED = (Note.NAME, PROXY.name, "submit_structured_response")


def load_tools(settings: Settings, built_in: Iterable[str]) -> list[FunctionTool]:
    """The tools in the order of their modules. Raises SetupError with the file and the reason."""
    owners = dict.fromkeys((*built_in, *_RESERVED), "a built-in tool")
    tools = []
    for function, file in _marked_functions(settings.tools).items():
        name = function.__name__
        if name in owners:
            raise _fault(file, f"The name {name} is taken by {owners[name]}.")
        if name.startswith(MCP_PREFIX) or not re.fullmatch(NAME_PATTERN, name):
            rule = f"1 to 64 ASCII letters, digits or underscores, and cannot start with {MCP_PREFIX}"
            raise _fault(file, f"The name {name} must be {rule}.")
        owners[name] = f"a tool in {file}"
        try:
            tools.append(FunctionTool(function, settings.python_tool_seconds))
        except Exception as error:
            reason = re.split(r"\. Set `arbitrary|\n\n", str(error))[0]  # pydantic's advice is for models
            raise _fault(file, f"The parameters of {name} have no schema. {reason}") from error
    return tools


def _marked_functions(sources: Iterable[str]) -> dict[Callable[..., Any], str]:
    """Each function once, though several modules may import it, with the file that it was found in."""
    functions: dict[Callable[..., Any], str] = {}
    for source in dict.fromkeys(sources):
        module = _import(source)
        file = getattr(module, "__file__", None) or source
        # Statically, since a lazy proxy among the module's values may run code for any attribute.
        marked = [
            each for each in vars(module).values() if inspect.getattr_static(each, OPTIONS_ATTRIBUTE, None)
        ]
        if not marked:
            raise _fault(file, "It has no function marked @madi.tool.")
        functions |= dict.fromkeys(marked, file)
    return functions


def _import(source: str) -> ModuleType:
    path = Path(source).expanduser().resolve() if source.endswith(".py") else None
    if path and not path.is_file():
        raise _fault(path, "There is no such file.")
    # Last, so that none of the operator's files can replace a library that the server has yet to import.
    sys.path.append(str(path.parent if path else Path.cwd()))
    try:
        return _import_file(path) if path else import_module(source)
    except SyntaxError as error:
        raise _fault(f"{error.filename}, line {error.lineno}", f"SyntaxError: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = (each for each in extract_tb(error.__traceback__) if each.name == "<module>")
        place = next((f"{each.filename}, line {each.lineno}" for each in frames), source)
        raise _fault(place, f"{type(error).__name__}: {error}") from error


def _import_file(path: Path) -> ModuleType:
    """Under its own name, so that its neighbours import the same module, unless another module has that."""
    found = find_spec(path.stem) if path.stem.isidentifier() else None
    if found and found.origin and Path(found.origin).resolve() == path:
        return import_module(path.stem)
    spec = spec_from_file_location(re.sub(r"\W", "_", str(path)), path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _fault(place: object, reason: str) -> SetupError:
    return SetupError(f"MADI_TOOLS: {place}: {reason}")
