"""Running a command in the sandbox."""

import asyncio
from dataclasses import dataclass

from madi.errors import InvalidRequest
from madi.knowledge.base import KnowledgeBase
from madi.models.interface import ToolSpec
from madi.settings import Settings
from madi.tools.interface import Arguments, Context, Result, Tool, ToolError
from madi.tools.sandbox import Sandbox
from madi.vault.masking import Masker


@dataclass
class Bash(Tool):
    sandbox: Sandbox
    knowledge: KnowledgeBase
    settings: Settings

    spec = ToolSpec(
        "bash",
        "Run a shell command (명령어 실행) and get its output.",
        {
            "type": "object",
            "properties": {
                "command": {"type": "string"},
                "timeout": {"type": "number", "description": "seconds"},
                "network": {"type": "boolean"},
                "secrets": {"type": "array", "items": {"type": "string"}, "description": "variable names"},
            },
            "required": ["command"],
        },
    )
    policy = "ask"
    changes_folder = True

    def operations(self, arguments: Arguments) -> list[str]:
        network = ["With network access"] if arguments.get("network") else []
        secrets = [f"With the secret {name}" for name in arguments.get("secrets", ())]
        return [arguments["command"], *network, *secrets]

    async def run(self, arguments: Arguments, context: Context) -> Result:
        names = arguments.get("secrets", ())
        if unknown := [name for name in names if name not in context.secrets]:
            raise ToolError(f"There is no secret {', '.join(unknown)}. Ask for it with request_secret.")
        wanted = max(arguments.get("timeout", 0), 0) or self.settings.bash_default_seconds
        env = {name: context.secrets[name] for name in names}
        try:
            ran = await self.sandbox.run(
                arguments["command"],
                folder=await context.folder.open(),
                knowledge=await self.knowledge.knowledge_on_disk(context.workspace_id),
                timeout=min(wanted, self.settings.bash_max_seconds),
                network=arguments.get("network", False),
                env=env,
            )
        except InvalidRequest as refusal:
            raise ToolError(refusal.message) from refusal
        # Notes come first, since masking drops the end of an output that was cut short.
        notes = (
            ["[Only the start of the output. Write it to a file to read it all.]"] if ran.truncated else []
        )
        if ran.exit_code:
            notes.append(f"[Exit code {ran.exit_code}]")
        printed = await asyncio.to_thread(Masker(env, anywhere=True).mask, ran.output) if env else ran.output
        output = "\n".join([*notes, printed]) or "(no output)"
        return Result(output, ok=not ran.exit_code, truncated=ran.truncated)
