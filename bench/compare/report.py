"""A run as Markdown: the figures, the targets, and what it ran on."""

import os
import platform
import re
import sqlite3
import statistics
from importlib import metadata
from pathlib import Path

import psutil

from bench.compare import environments
from bench.compare.measures import MEASURES
from bench.compare.subjects import PEER_NAMES, SUBJECTS, postgres_version
from bench.compare.targets import TARGETS, Results
from bench.markdown import figure, table


def report(results: Results, *, isolated: bool) -> str:
    subjects = list(next(iter(results.values())))
    parts = _figures(results, subjects), _targets(results), _conditions(results, subjects, isolated)
    return "\n\n".join(parts) + "\n"


def _figures(results: Results, subjects: list[str]) -> str:
    rows = [
        [MEASURES[measure].title, *(figure(statistics.median(each[name])) for name in subjects)]
        for measure, each in results.items()
    ]
    versions = ["Version", *map(_version, subjects)]
    return table(["", *(SUBJECTS[name].title for name in subjects)], [versions, *rows])


def _version(subject: str) -> str:
    if subject in PEER_NAMES:
        return environments.version(subject)
    python = f"Python {platform.python_version()}"
    return python if subject == "relay" else f"{metadata.version('madi')}, {python}"


def _targets(results: Results) -> str:
    rows = []
    for target in TARGETS:
        if (reached := target.reached(results)) is not None:
            times = f" × {target.against}" if target.against else ""
            rows.append(
                [
                    MEASURES[target.measure].title,
                    SUBJECTS[target.subject].title,
                    f"{target.bound} {target.limit:.3g}{times}",
                    f"{reached:.3g}",
                    "met" if target.is_met_by(reached) else "**missed**",
                ]
            )
    return table(["", "of", "target", "median", ""], rows, text_columns=3)


def _conditions(results: Results, subjects: list[str], isolated: bool) -> str:
    rounds = max(len(each[subjects[0]]) for each in results.values())
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    databases = [f"SQLite {sqlite3.sqlite_version}"]
    if {"madi-pg", "aegra"} & {*subjects}:
        databases.append(postgres_version())
    return (
        f"Medians of {rounds} round{'s' * (rounds > 1)}; streams are counted once. "
        f"{len(os.sched_getaffinity(0))} cores of {named[1] if named else platform.machine()}, shared with "
        f"the model and the client; {psutil.virtual_memory().total / 2**30:.0f} GiB; "
        f"Linux {platform.release()}; {'; '.join(databases)}. "
        f"{'In a' if isolated else 'With no'} network namespace."
    )
