from collections import Counter
from functools import cache

import msgspec
import pytest

from madi.dialogue.loading import load
from madi.dialogue.validator import edge_witnesses, validate
from testkit.scenario_generator import generate_scenario
from testkit.scenario_oracle import Oracle

SEEDS = range(300)
PROVED = {"unset-read", "not-exhaustive", "bad-resume", "rule-broken", "no-way-to-end"}


@cache
def examine(seed):
    document = generate_scenario(seed)
    return document, msgspec.to_builtins(validate(document).findings), Oracle(document)


def is_trap(finding):
    return finding["code"] == "no-way-to-end" and "caught" in finding["message"]


def pointers(findings, code):
    return {finding["pointer"] for finding in findings if finding["code"] == code}


def check_faults(document, findings, oracle):
    shortest = {}
    for finding in findings:
        if finding["code"] in PROVED and not is_trap(finding):
            key, witness = (finding["code"], finding["pointer"]), finding["witness"]
            assert key in oracle.replay(witness)[1]
            steps = sum(step["node"] != "$start" for step in witness)
            shortest[key] = min(steps, shortest.get(key, steps))
    assert shortest == oracle.faults


def check_loops(document, findings, oracle):
    busy = [finding for finding in findings if finding["code"] == "busy-loop"]
    traps = list(filter(is_trap, findings))
    assert bool(busy) == bool(oracle.endless)
    assert bool(traps) == bool(oracle.caught)
    for finding in busy:
        runs, _ = oracle.replay(finding["witness"])
        assert finding["witness"][-1]["node"] in [run.node for run in runs[: len(finding["witness"]) - 1]]
    for finding in traps:
        runs, _ = oracle.replay(finding["witness"])
        assert runs[len(finding["witness"]) - 1].node in {run.node for run in oracle.caught}


def check_warnings(document, findings, oracle):
    graph = document["graph"]
    entered = {run.node for run in oracle.depths}
    assert pointers(findings, "unreachable") == {
        f"/graph/nodes/{n}" for n in graph["nodes"] if n not in entered
    }
    dead = {f"/graph/interrupts/{i}/when" for i, x in enumerate(graph["interrupts"]) if "when" in x}
    dead -= {f"/graph/interrupts/{index}/when" for index in oracle.fired}
    for pointer in oracle.tried:
        way = document
        for key in pointer.split("/")[1:]:
            way = way[int(key) if key.isdigit() else key]
        branches = {at for at, _ in oracle.branches(way, pointer)}
        if not any(("unset-read", f"{at}/if") in oracle.faults for at in branches):
            dead |= branches - oracle.taken
    assert pointers(findings, "dead-branch") == dead


def check_edges(document, findings, oracle):
    if any(finding["severity"] == "error" for finding in findings):
        return
    lengths = {}
    for edge, witness in edge_witnesses(load(document)):
        oracle.replay(msgspec.to_builtins(witness))
        lengths[edge.node, edge.event, edge.interrupt, edge.pointer] = len(witness) - 1
    assert lengths == oracle.edges


@pytest.mark.parametrize("check", [check_faults, check_loops, check_warnings, check_edges])
def test_the_validator_agrees_with_trying_every_run(check):
    for seed in SEEDS:
        try:
            check(*examine(seed))
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise


def test_the_generator_yields_valid_scenarios_and_every_proved_finding():
    seen = Counter()
    for seed in SEEDS:
        findings = examine(seed)[1]
        seen.update({"trap" if is_trap(finding) else finding["code"] for finding in findings})
        seen["valid"] += all(finding["severity"] == "warning" for finding in findings)
    assert seen["valid"] > len(SEEDS) / 3
    for code in [*PROVED, "trap", "busy-loop", "no-failure-exit", "dead-branch", "unreachable"]:
        assert seen[code] >= 5, code
    assert not {"bad-shape", "unknown-reference", "bad-condition", "not-proved"} & seen.keys()
