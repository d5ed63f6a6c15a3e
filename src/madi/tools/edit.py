"""Replacing one piece of a text file."""

import asyncio
import unicodedata
from pathlib import Path

from madi.common.text import storable
from madi.models.interface import ToolSpec
from madi.settings import MIB
from madi.tools.interface import Arguments, BuiltInTool, Context, Result, ToolError
from madi.tools.paths import resolve_path
from madi.tools.write import save, writable

_MOST_MIB = 16


class Edit(BuiltInTool):
    spec = ToolSpec(
        "edit",
        "Replace old with new, once, in a text file.",
        {
            "type": "object",
            "properties": {"path": {"type": "string"}, "old": {"type": "string"}, "new": {"type": "string"}},
            "required": ["path", "old", "new"],
        },
    )
    changes_folder = True

    async def run(self, arguments: Arguments, context: Context) -> Result:
        files = [path for path, file in (await context.folder.manifest()).items() if file]
        path = resolve_path(writable(arguments["path"]), files)
        old, new = storable(arguments["old"]), storable(arguments["new"])
        await asyncio.to_thread(_edit, await context.folder.open(), path, old, new)
        return Result(f"Edited {path}.")


def _edit(root: Path, path: str, old: str, new: str) -> None:
    if (root / path).stat().st_size > _MOST_MIB * MIB:
        raise ToolError(f"{path} is larger than the limit of {_MOST_MIB} MiB for edit. Use bash.")
    try:
        text = (root / path).read_bytes().decode()
    except UnicodeDecodeError:
        raise ToolError(f"{path} is not UTF-8 text. Write a new file instead.") from None
    # `read` showed the text composed and with \n, whatever the file has.
    if "\r\n" in text:
        old, new = (each.replace("\r\n", "\n").replace("\n", "\r\n") for each in (old, new))
    if old not in text:
        old = unicodedata.normalize("NFD", old)
    if (count := text.count(old)) != 1:
        raise ToolError(f"old must occur exactly once in {path}, but occurs {count} times.")
    save(root, path, text.replace(old, new).encode())
