import subprocess

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from madi.errors import InvalidRequest
from madi.tools.allowlist import allows, check_pattern

SAVED = ["git", "ls -l", "wc", "find", "tool:write"]


@pytest.mark.parametrize(
    "command",
    [
        "git status",
        "ls -l inputs/*.csv | wc -l > outputs/count 2>&1",
        "git add . && git commit -m 'for $(x); if `y` {z}'\ngit log",
        'git show "$(git rev-parse HEAD)" $HOME "${HOME}"',
        "LC_ALL=C 'git' log \\\n  --grep for",
        "find . -name '*.한글'",
    ],
)
def test_a_command_made_of_allowed_programs_passes(command):
    assert allows(SAVED, "bash", command)


@pytest.mark.parametrize(
    "command",
    [
        *["", "ls", "ls -la", "ls $X -l", "gitk", "./git", "git '", "git\0", "git \ud800", "> file", "write"],
        *["git; touch x", "git | touch x", "git & touch x", "git\ntouch x", "git #\ntouch x"],
        *['git log "$(touch x)"', "git `touch x`", "git <(touch x)", "git > $(touch x)", "git > $X"],
        *["git ${x:-$(touch x)}", 'git "${x@P}"', "git $((x))", "git $[x]", "git <<E\n$(touch x)\nE"],
        *["git $\\\n{x:-$(touch x)}", "$X", "$(git) log", "git() { wc; }; git", "function git\n(wc)"],
        *["PATH=. git", "PATH=.; git", "LD_PRELOAD=x git", "GIT_PAGER=x git", "LANG[x]=1; git"],
        *["for PATH in .; do git; done", "git; \\\n for PATH in .; do git; done", "((PATH=1)); git"],
        *["git 2>&1#; touch x", "\\time git", "ti'me' git", "! git"],
        *["git {PATH}>x", "[[ x -eq 1 ]] && git", "coproc PATH { git; }", "find . -exec touch x ';'"],
        pytest.param("git " + "$(git " * 500 + ")" * 500, id="deep"),
    ],
)
def test_anything_else_asks(command):
    assert not allows(SAVED, "bash", command)


PIECES = [*"'\"\\;|&\n)#$ ", " ", "$(", "`", "${x:-", "}", "echo ", "echo ", " other ", "\\\n", "2>&1", "x="]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.lists(st.sampled_from(PIECES), max_size=4))
def test_real_bash_runs_no_other_program_in_what_passes(before, after):
    command = f"echo {''.join(before)} other {''.join(after)}"
    assume(allows(["echo"], "bash", command))
    ran = subprocess.run(["bash", "-c", f"PATH=/nowhere\n{command}"], capture_output=True, input=b"", env={})
    assert b"No such file" not in ran.stderr and b"not found" not in ran.stderr


def test_patterns_are_normalised():
    assert check_pattern('  git   "status" ', "bash") == "git status"
    assert (
        check_pattern("web_fetch", "web_fetch") == check_pattern("tool:web_fetch", None) == "tool:web_fetch"
    )


@pytest.mark.parametrize(
    "pattern",
    [
        *[
            "bash",
            "sh -c",
            "python3.11",
            "perl5.36.0",
            "node",
            "env",
            "xargs",
            "sudo ls",
            "timeout 5",
            "eval",
        ],
        *["'e'nv", "/usr/bin/env", "./run", ".", "", "*", "git *", "git; rm", "A=1 git", "git\nrm", "git '"],
        *["tool:write", "x" * 300],
    ],
)
def test_a_pattern_that_would_allow_too_much_is_refused(pattern):
    with pytest.raises(InvalidRequest):
        check_pattern(pattern, "bash")


def test_a_tool_and_a_program_of_the_same_name_are_kept_apart():
    as_tool, as_program = check_pattern("write", "write"), check_pattern("write", "bash")
    assert allows([as_tool], "write") and not allows([as_tool], "bash", "write root")
    assert allows([as_program], "bash", "write root") and not allows([as_program], "write")


@pytest.mark.parametrize(
    ("pattern", "tool"), [("notify", "web_fetch"), ("git", "write"), ("tool:bash", None)]
)
def test_only_the_tool_being_decided_can_be_saved(pattern, tool):
    with pytest.raises(InvalidRequest):
        check_pattern(pattern, tool)
