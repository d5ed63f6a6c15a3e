"""Whether a call must wait for a person, and what that person is shown."""

from madi.events import InputRequired
from madi.tools.allowlist import allows
from madi.tools.interface import Arguments, Context, Tool
from madi.tools.registry import policy_of
from madi.tools.request_secret import RequestSecret
from madi.vault.vault import check_name

_SUMMARY_CHARACTERS = 200


def question_before(tool: Tool, arguments: Arguments, context: Context) -> InputRequired | None:
    if tool.simulated:
        return None
    if isinstance(tool, RequestSecret):
        name = arguments["key_name"]
        check_name(name)
        return (
            None
            if name in context.secrets
            else InputRequired("secret", key_name=name, reason=arguments["reason"])
        )
    if reason := _why_ask(tool, arguments, context):
        plan = summary_of(tool.spec.name, arguments)
        return InputRequired("approval", plan=plan, operations=tool.operations(arguments), reason=reason)
    return None


def _why_ask(tool: Tool, arguments: Arguments, context: Context) -> str | None:
    name, workspace = tool.spec.name, context.workspace
    if name == "bash" and (extras := [each for each in ("network", "secrets") if arguments.get(each)]):
        return f"A command with {' and '.join(extras)} always needs approval."
    command = arguments["command"] if name == "bash" else None
    if policy_of(tool, workspace) == "ask" and not allows(workspace.allowlist, name, command):
        return f"This workspace asks before {name} runs."
    return None


def summary_of(name: str, arguments: Arguments) -> str:
    """One short line: the tool, and the first of its arguments that is text."""
    subject = next((value for value in arguments.values() if isinstance(value, str)), "")
    line = " ".join(f"{name} {subject[: _SUMMARY_CHARACTERS * 2]}".split())
    return line if len(line) <= _SUMMARY_CHARACTERS else f"{line[: _SUMMARY_CHARACTERS - 1]}…"
