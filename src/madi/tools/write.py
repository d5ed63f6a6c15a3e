"""Writing a file of the session."""

import asyncio
from pathlib import Path

from madi.common.text import storable
from madi.errors import InvalidRequest
from madi.files.folder import OUTPUTS, is_knowledge
from madi.files.names import exact_path
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, BuiltInTool, Context, Result, ToolError
from madi.tools.paths import normalize_path


class Write(BuiltInTool):
    spec = ToolSpec(
        "write",
        "Write a text file. The user gets those in outputs/.",
        {
            "type": "object",
            "properties": {"path": {"type": "string"}, "content": {"type": "string"}},
            "required": ["path", "content"],
        },
    )
    changes_folder = True

    async def run(self, arguments: Arguments, context: Context) -> Result:
        path = writable(arguments["path"])
        await asyncio.to_thread(
            save, await context.folder.open(), path, storable(arguments["content"]).encode()
        )
        note = "" if path.startswith(f"{OUTPUTS}/") else " The user gets only the files in outputs/."
        return Result(f"Wrote {path}.{note}")


def writable(written: str) -> str:
    try:
        path = exact_path(normalize_path(written))
    except InvalidRequest as refusal:
        raise ToolError(refusal.message) from refusal
    if is_knowledge(path):
        raise ToolError("knowledge/ is read-only. Write to outputs/.")
    return path


def save(root: Path, path: str, content: bytes) -> None:
    """Write a file. No link can lead outside, since a folder that was just opened holds none."""
    target = root / path
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    except OSError as error:
        raise ToolError(f"{path} cannot be written: {error.strerror}.") from error
