"""Asking a person for a secret. The turn waits before this runs, so by then the vault has it."""

from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, Context, Result, Tool


class RequestSecret(Tool):
    spec = ToolSpec(
        "request_secret",
        "Ask the user for a missing API key or password.",
        {
            "type": "object",
            "properties": {"key_name": {"type": "string"}, "reason": {"type": "string"}},
            "required": ["key_name", "reason"],
        },
    )
    read_only = True

    async def run(self, arguments: Arguments, context: Context) -> Result:
        name = arguments["key_name"]
        if name not in context.secrets:
            return Result(f"{name} was not provided.", ok=False)
        return Result(f'{name} is stored. You cannot see it. To use it, call bash with secrets: ["{name}"].')
