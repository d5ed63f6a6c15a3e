"""Turning a path as a model wrote it into the path of a file."""

import posixpath
import unicodedata
from collections.abc import Collection
from pathlib import PurePosixPath

from madi.tools.interface import ToolError
from madi.tools.sandbox.interface import WORKING_DIRECTORY

_MOST_NAMED = 10


def normalize_path(written: str) -> str:
    """The path relative to the session's folder, even if it starts with a slash. Its root is `""`."""
    path = unicodedata.normalize("NFC", written).strip(" \n\t`\"'").replace("\\", "/")
    path = f"{path}/".removeprefix(f"{WORKING_DIRECTORY}/").removeprefix("~/").lstrip("/")
    path = posixpath.normpath(path)
    if path.partition("/")[0] == "..":
        raise ToolError(f"{written} is outside the session's folder.")
    return "" if path == "." else path


def resolve_path(path: str, known: Collection[str]) -> str:
    """The one known path that equals or ends with this one, ignoring case and extension. Raises ToolError."""
    if path in known:
        return path
    ending = f"/{path.casefold()}"
    likely = [each for each in known if any(form.endswith(ending) for form in _forms(each))]
    if len(likely) == 1:
        return likely[0]
    if likely:
        raise ToolError(f"{path} may be any of: {short_list(likely)}")
    if inside := [each for each in known if each.startswith(f"{path}/") or not path]:
        raise ToolError(f"That is a folder. It holds: {short_list(inside)}")
    same_stem = [each for each in known if PurePosixPath(each).stem == PurePosixPath(path).stem]
    raise ToolError(
        f"{path} does not exist." + (f" There is: {short_list(same_stem or known)}" if known else "")
    )


def short_list(paths: Collection[str]) -> str:
    more = len(paths) - _MOST_NAMED
    return ", ".join(list(paths)[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _forms(path: str) -> tuple[str, str]:
    whole = f"/{path.casefold()}"
    return whole, posixpath.splitext(whole)[0]
