"""Saved approvals: which patterns may be saved, and which calls they let through without asking.

A pattern is a program with optional leading arguments (`git status`), or `tool:NAME`. The prefix keeps the
two apart, so allowing the program `write` never allows the tool `write`, nor the reverse.
Owners see and write a tool's bare name wherever that can mean only one thing.
"""

import re
import shlex
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Literal

from madi.errors import InvalidRequest

if TYPE_CHECKING:
    from bashkit import AnalyzedCommand

AllowlistScope = Literal["session", "workspace"]
MOST_PATTERNS = 1000

_TOOL_PREFIX = "tool:"
_PROGRAM_PREFIX = "bash:"
_LONGEST_PATTERN = 256
_LONGEST_COMMAND = 10_000  # a longer one asks, which keeps parsing quick

_KEYWORDS = "case coproc do done elif else esac fi for function if in select then time until while"
_SHELLS = "ash bash busybox csh dash elvish fish ksh mksh nu powershell pwsh rbash sh tcsh toybox xonsh zsh"
_INTERPRETERS = """
    awk bun deno expect gawk guile ipython irb java jshell js julia lua luajit mawk nawk node nodejs osascript
    perl php pypy python r rscript ruby tclsh ts ts-node tsx typescript wish
"""
_LAUNCHERS = """
    at batch bunx bwrap capsh choom chroot chrt doas env fakeroot flock gdb ionice ld.so linux ltrace nice
    nohup npx nsenter parallel pipx pkexec prlimit run-parts runcon runuser screen script setarch setpriv
    setsid sg ssh start-stop-daemon stdbuf strace su sudo systemd-run taskset timeout tmux unshare uv uvx
    watch xargs
"""
# These run their arguments or set variables. Even `printf -v` and `test -v` evaluate an array subscript.
_BUILTINS = """
    alias bind builtin command compgen complete declare enable eval exec export fc getopts hash jobs let local
    mapfile printf read readarray readonly set shopt source test trap typeset unset wait
"""
_RUNS_OTHER_PROGRAMS = frozenset(f"{_KEYWORDS} {_SHELLS} {_INTERPRETERS} {_LAUNCHERS} {_BUILTINS}".split())
_FIND_ACTIONS = frozenset({"-exec", "-execdir", "-ok", "-okdir", None})
_HARMLESS_VARIABLES = frozenset({"COLUMNS", "LANG", "LC_ALL", "NO_COLOR", "TZ"})

_PROGRAM = re.compile(r"\w[\w.+-]*", re.ASCII)
_VERSION = re.compile(r"-?[\d.]+\w?$")
_VARIABLE = r"\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\}|\$\?"
_QUOTED_TOKEN = re.compile(rf'[^"\\$`]+|\\[^\n]|{_VARIABLE}|\$\((?!\()|\$(?=")|"')
_BARE_TOKEN = re.compile(
    rf"""[^"'\\$`(){{}}\[\]<#]+|'[^']*'|\\[^\n]|(?<= )\\\n|{_VARIABLE}|\$\((?!\()|<(?!<)|[")]"""
)
# Where a program's name belongs: a keyword, or a quoted word, which the analysis may take for a keyword.
_ODD_START = re.compile(rf"""(?:^|[;&|(\n])[ \t]*(?:\w*[!"']|(?:{"|".join(_KEYWORDS.split())})(?![\w.-]))""")


def check_pattern(pattern: str, tool: str | None) -> str:
    """The pattern as it is to be saved, or InvalidRequest.

    `tool` is the tool being decided, or None when an owner edits the list and either kind will do.
    """
    pattern = pattern.strip()
    if not 0 < len(pattern) <= _LONGEST_PATTERN or not pattern.isprintable():
        raise InvalidRequest(f"An allowlist pattern is one line of 1 to {_LONGEST_PATTERN} characters.")
    if tool == "bash" or (tool is None and not pattern.startswith(_TOOL_PREFIX)):
        return shlex.join(_program_words(pattern))
    name = pattern.removeprefix(_TOOL_PREFIX)
    if tool is not None and name != tool:
        raise InvalidRequest(f"The only allowlist pattern for this approval is the tool's name, {tool!r}.")
    if name == "bash" or not _PROGRAM.fullmatch(name):
        raise InvalidRequest(f"{pattern!r} must name a tool other than bash.")
    return _TOOL_PREFIX + name


def from_written(written: str, tools: Collection[str]) -> str:
    """The saved form of what an owner wrote, in a workspace that has these tools."""
    written = written.strip()
    if written.startswith(_PROGRAM_PREFIX):
        return check_pattern(written.removeprefix(_PROGRAM_PREFIX), "bash")
    return check_pattern(written, written if _reads_as_tool(written, tools) else None)


def as_written(pattern: str, tools: Collection[str]) -> str:
    """The shortest text that `from_written` turns back into this pattern."""
    name = pattern.removeprefix(_TOOL_PREFIX)
    if not _reads_as_tool(name, tools):
        return pattern
    return name if pattern.startswith(_TOOL_PREFIX) else _PROGRAM_PREFIX + name


def _reads_as_tool(name: str, tools: Collection[str]) -> bool:
    """Whether a bare name means a tool. `grep` means the program, since the tool needs no approval."""
    return name not in ("bash", "grep") and (name in tools or name.startswith("mcp__"))


def tool_in(pattern: str) -> str | None:
    """The tool that a saved pattern names. None if it names a program."""
    return pattern.removeprefix(_TOOL_PREFIX) if pattern.startswith(_TOOL_PREFIX) else None


def for_tool(tool: str) -> str:
    return _TOOL_PREFIX + tool


def allows(patterns: Iterable[str], tool: str, command: str | None = None) -> bool:
    """Whether the saved patterns cover a call. `command` matters only for `bash`."""
    if tool != "bash":
        return _TOOL_PREFIX + tool in patterns
    allowed = []
    for pattern in patterns:
        try:
            allowed.append(_program_words(pattern))
        except InvalidRequest:
            continue  # it names a tool
    programs = _programs(command) if allowed and command else []
    return bool(programs) and all(_is_covered(program, allowed) for program in programs)


def _program_words(pattern: str) -> list[str]:
    try:
        words = shlex.split(pattern)
    except ValueError:
        words = []
    if not words or not _PROGRAM.fullmatch(words[0]) or re.search(r"[;&|<>$`*?(){}\[\]]", pattern):
        raise InvalidRequest(
            f"{pattern!r} is not a program with leading arguments, such as 'git status'. "
            "A pattern has no path before the program, and no wildcard or other shell syntax."
        )
    if _VERSION.sub("", words[0]).lower() in _RUNS_OTHER_PROGRAMS:
        raise InvalidRequest(f"{words[0]!r} can run any program, so it cannot be an allowlist pattern.")
    return words


def _programs(command: str) -> list["AnalyzedCommand"]:
    """Every program that the command runs, or none if that cannot be known."""
    from bashkit import Bash, BashError

    if len(command) > _LONGEST_COMMAND or not _is_plain(command):
        return []
    try:
        analysis = Bash().analyze(command)
    except (BashError, UnicodeError):
        return []
    if analysis.is_opaque or any(redirect.path is None for redirect in analysis.redirects):
        return []
    return analysis.commands


def _is_plain(command: str) -> bool:
    """Whether it uses only words, quotes, pipes, lists, redirects, `$NAME` and `$(...)`.

    In the rest of the language the analysis overlooks things, such as `${x:-$(rm y)}` and `for PATH in`.
    """
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f]", command):
        return False
    closers: list[str] = []
    position, bare = 0, []
    while position < len(command):
        quoted = closers[-1:] == ['"']
        match = (_QUOTED_TOKEN if quoted else _BARE_TOKEN).match(command, position)
        if not match:
            return False
        token, position = match[0], match.end()
        if closers[-1:] == [token]:
            closers.pop()
        elif token in ('"', "$("):
            closers.append(")" if token == "$(" else '"')
        is_text = (quoted and token != "$(") or token[0] in "'\\"
        bare.append(" " if token == "\\\n" else "'" if is_text else token)
    return not closers and not _ODD_START.search("".join(bare))


def _is_covered(program: "AnalyzedCommand", allowed: list[list[str]]) -> bool:
    if not _HARMLESS_VARIABLES.issuperset(program.assignments):
        return False
    if program.name == "find" and not _FIND_ACTIONS.isdisjoint(program.args):
        return False
    words = [program.name, *program.args]  # None stands for a word that is computed
    return any(words[: len(leading)] == leading for leading in allowed)
