"""How well answers are understood with no model, and what a turn costs.

    .venv/bin/python -m bench.understanding [--show]

An answer is right if its label is stored or, where the label is "ask again", nothing is. It is asked
again if it had a value and nothing is stored, and wrong if any other value is stored.
"""

import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from madi.dialogue import manager
from madi.dialogue.manager.state import UserInput
from testkit.labelled_answers import NOW, labelled_answers
from testkit.scenario_caller import example

ROOT = Path(__file__).parents[1]
SETS = {
    "blind": [ROOT / "bench/understanding.yaml"],
    "tuned to": sorted((ROOT / "tests/dialogue/language").glob("*.yaml")),
}


def score(name, paths):
    verdicts, seconds = {"ko": Counter(), "en": Counter()}, []
    for path in paths:
        for group, stored, text, label in labelled_answers(path):
            began = time.process_time()
            value = stored(str(text))
            seconds.append(time.process_time() - began)
            verdict = "right" if value == label else "asked again" if value is None else "wrong"
            verdicts[group["language"]][verdict] += 1
            if verdict != "right" and "--show" in sys.argv:
                print(f"  {verdict}: {group['question']} {text!r} gave {value!r}, not {label!r}")
    for language, counts in [*verdicts.items(), ("all", sum(verdicts.values(), Counter()))]:
        rates = (
            f"{v} {counts[v]} ({counts[v] / counts.total():.1%})" for v in ("right", "asked again", "wrong")
        )
        print(f"{name}, {language}: {counts.total()} answers; {', '.join(rates)}")
    median, p99 = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"{name}: CPU a turn, first use included: median {median * 1e3:.2f} ms, p99 {p99 * 1e3:.2f} ms")


def long_messages():
    for name in ("senior-care", "booking"):
        scenario = example(name)
        state = manager.start(scenario).state
        for length in (500, 20_000, 200_000):
            worst = 0.0
            for piece in (
                "안 먹었어 ",
                "약 3점, ",
                "일",
                "1",
                "숨이 잘 ",
                "no one, ",
                "friday ",
                "\u0301\u0323",
            ):
                began = time.process_time()
                manager.advance(scenario, state, UserInput((piece * length)[:length], NOW))
                worst = max(worst, time.process_time() - began)
            print(
                f"{name}: the slowest of 8 repetitive messages of {length} characters: {worst * 1e3:.0f} ms"
            )


if __name__ == "__main__":
    for name, paths in SETS.items():
        score(name, paths)
    long_messages()
