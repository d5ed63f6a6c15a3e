"""Whether a call must wait for a person, and what that person is shown."""

from madi.events import InputRequired
from madi.tools.interface import Arguments, Context, Tool
from madi.tools.registry import policy_of

_SUMMARY_CHARACTERS = 200


def question_before(tool: Tool, arguments: Arguments, context: Context) -> InputRequired | None:
    """The tool's own question, else the approval that the workspace's policy asks for, else None."""
    name, workspace = tool.spec.name, context.workspace
    question = tool.question(arguments, context)
    asks = question is None and policy_of(tool, workspace) == "ask"
    if asks and not tool.is_preapproved(arguments, workspace.allowlist):
        question = InputRequired("approval", reason=f"This workspace asks before {name} runs.")
    if question and question.kind == "approval":
        question.plan, question.operations = summary_of(name, arguments), tool.operations(arguments)
    return question


def summary_of(name: str, arguments: Arguments) -> str:
    """One short line: the tool, and the first of its arguments that is text."""
    subject = next((value for value in arguments.values() if isinstance(value, str)), "")
    line = " ".join(f"{name} {subject[: _SUMMARY_CHARACTERS * 2]}".split())
    return line if len(line) <= _SUMMARY_CHARACTERS else f"{line[: _SUMMARY_CHARACTERS - 1]}…"
