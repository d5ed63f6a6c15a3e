"""Asking a person for a secret. The turn waits before this runs, so by then the vault has it."""

from collections.abc import Collection

from madi.events import InputRequired
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, BuiltInTool, Context, Result
from madi.vault.names import check_name


class RequestSecret(BuiltInTool):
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

    def question(self, arguments: Arguments, context: Context) -> InputRequired | None:
        check_name(name := arguments["key_name"])
        if name in context.secrets:
            return None
        return InputRequired("secret", key_name=name, reason=arguments["reason"])

    def is_preapproved(self, arguments: Arguments, allowlist: Collection[str]) -> bool:
        return True  # all that it does is ask a person

    async def run(self, arguments: Arguments, context: Context) -> Result:
        name = arguments["key_name"]
        if name not in context.secrets:
            return Result(f"{name} was not provided.", ok=False)
        return Result(f'{name} is stored. You cannot see it. To use it, call bash with secrets: ["{name}"].')
