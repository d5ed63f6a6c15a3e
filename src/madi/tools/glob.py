"""Listing files."""

from itertools import accumulate

from madi.knowledge.reading import paths_like
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, BuiltInTool, Context, Result
from madi.tools.paths import normalize_path
from madi.tools.readables import PAGE_CHARACTERS, isolated, readables


class Glob(BuiltInTool):
    spec = ToolSpec(
        "glob",
        "List files, such as *.xlsx or inputs/*.",
        {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]},
    )
    read_only = True

    async def run(self, arguments: Arguments, context: Context) -> Result:
        pattern, known = (
            normalize_path(arguments["pattern"]) or "*",
            list(await readables(self.knowledge, context)),
        )
        paths = await isolated(paths_like, pattern, known, failure="The listing was stopped.", seconds=10)
        lengths = accumulate(len(path) + 1 for path in paths)
        lines = [path for path, length in zip(paths, lengths, strict=True) if length <= PAGE_CHARACTERS]
        if more := len(paths) - len(lines):
            lines.append(f"[{more} more. Narrow the pattern.]")
        return Result("\n".join(lines) or "No file matches.")
