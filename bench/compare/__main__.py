"""Madi beside its peers and a bare relay: `make bench`.

In each round, every subject in turn is started, measured against the same model, and stopped.
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path

import uvloop

from bench import servers
from bench.client import connect
from bench.compare import environments
from bench.compare.chart import chart
from bench.compare.isolation import isolate
from bench.compare.measures import MEASURES
from bench.compare.report import report
from bench.compare.subjects import PEER_NAMES, SUBJECTS
from bench.compare.targets import Results
from bench.markdown import figure


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.compare", description=__doc__)
    parser.add_argument("--subjects", nargs="+", choices=SUBJECTS, default=SUBJECTS)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--python", default="python3.12", help="for the peers' environments")
    parser.add_argument("--output", type=Path, default=environments.HOME / "results", help="a folder")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


async def take(measures: list[str], subject: servers.Subject) -> dict[str, float]:
    figures = {}
    async with connect(subject) as client:
        await asyncio.gather(*(client.turn(20) for _ in range(5)))  # loads what a first turn loads
        for measure in measures:
            figures[measure] = await MEASURES[measure].take(client)
            print(f"  {MEASURES[measure].title}: {figure(figures[measure])}", file=sys.stderr)
    return figures


def run(subjects: list[str], measures: list[str], rounds: int) -> Results:
    results: Results = {measure: {name: [] for name in subjects} for measure in measures}
    once = [each for each in measures if MEASURES[each].overloads]
    repeated = [each for each in measures if each not in once]
    plan = [due for due in [repeated] * rounds + [once] if due]
    with servers.model() as model_url:
        for number, due in enumerate(plan, 1):
            for name in subjects:
                print(f"{number} of {len(plan)}: {SUBJECTS[name].title}", file=sys.stderr)
                with SUBJECTS[name].start(model_url) as subject:
                    for measure, value in uvloop.run(take(due, subject)).items():
                        results[measure][name].append(value)
    return results


def main() -> None:
    arguments = parse_arguments()
    subjects = [name for name in SUBJECTS if name in arguments.subjects]
    measures = [name for name in MEASURES if name in arguments.measures]
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name in subjects:
        if name in PEER_NAMES:
            environments.install(name, arguments.python)
    isolated = isolate()
    servers.allow_many_connections()
    results = run(subjects, measures, arguments.rounds)
    (arguments.output / "rounds.json").write_text(json.dumps(results, indent=2))
    (arguments.output / "chart.svg").write_text(chart(results), "utf-8")
    text = report(results, isolated=isolated)
    (arguments.output / "results.md").write_text(text, "utf-8")
    print(f"\n{text}\nThe tables, the chart and each round's figures are in {arguments.output}.")


main()
