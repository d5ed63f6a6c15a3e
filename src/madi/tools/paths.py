"""Paths as models write them, and the files that they mean."""

import posixpath
import unicodedata
from collections.abc import Collection
from pathlib import PurePosixPath

from madi.tools.interface import ToolError
from madi.tools.sandbox.interface import WORKING_DIRECTORY

_MOST_NAMED = 10


def tidy(written: str) -> str:
    """Relative to the session's folder, which is the only root there is, and itself the empty path."""
    path = unicodedata.normalize("NFC", written).strip(" \n\t`\"'").replace("\\", "/")
    path = f"{path}/".removeprefix(f"{WORKING_DIRECTORY}/").removeprefix("~/").lstrip("/")
    path = posixpath.normpath(path)
    if path.partition("/")[0] == "..":
        raise ToolError(f"{written} is outside the session's folder.")
    return "" if path == "." else path


def meant(path: str, known: Collection[str]) -> str:
    """The one known path that this is, or is the end of, perhaps in other case or with no extension."""
    if path in known:
        return path
    ending = f"/{path.casefold()}"
    likely = [each for each in known if any(form.endswith(ending) for form in _forms(each))]
    if len(likely) == 1:
        return likely[0]
    if likely:
        raise ToolError(f"{path} may be any of: {some_of(likely)}")
    if inside := [each for each in known if each.startswith(f"{path}/") or not path]:
        raise ToolError(f"That is a folder. It holds: {some_of(inside)}")
    namesakes = [each for each in known if PurePosixPath(each).stem == PurePosixPath(path).stem]
    raise ToolError(
        f"{path} does not exist." + (f" There is: {some_of(namesakes or known)}" if known else "")
    )


def some_of(paths: Collection[str]) -> str:
    more = len(paths) - _MOST_NAMED
    return ", ".join(list(paths)[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _forms(path: str) -> tuple[str, str]:
    whole = f"/{path.casefold()}"
    return whole, posixpath.splitext(whole)[0]
