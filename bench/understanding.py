"""How well answers are understood with no model, and how much CPU a message costs.

    .venv/bin/python -m bench.understanding                        # the cost, with danger check and encoder
    .venv/bin/python -m bench.understanding FILE.jsonl [--show]    # the accuracy

Each line of the file is `{source, lang, slot, question, text, want, now?}`. An answer is right if `want` is
stored or, where that is null, nothing is. It is asked again if it had a value and nothing is stored, and
wrong if any other value is stored.
"""

import argparse
import json
import statistics
import time
from collections import Counter, defaultdict
from datetime import datetime
from pathlib import Path

from madi.models.encoder.network import Network
from testkit.encoder import encoder_folder
from testkit.labelled_answers import NOW, asking
from testkit.scenario_caller import Caller, example

VERDICTS = ("right", "asked again", "wrong")
TARGET_MS = {"a bare answer": 5, "a sentence": 60}
# Answers to the first question of an example. Each is timed once, so that no cache can answer for it.
MESSAGES = {
    "senior-care": {
        "a bare answer": [
            "네",
            "응",
            "아니요",
            "먹었어",
            "먹었어요",
            "못 먹었어",
            "안 먹었어요",
            "예",
            "아니",
        ],
        "a sentence": [
            "아침에 된장국 끓여서 한 그릇 다 먹었어",
            "입맛이 없어서 오늘은 아무것도 못 먹었네",
            "먹었지, 딸이 반찬을 잔뜩 갖다 놨거든",
            "경로당에서 점심 먹고 방금 들어왔어요",
            "밥은 먹었는데 무릎이 좀 시큰거리네",
            "날이 추워서 하루 종일 집에만 있었어",
            "조금 먹었어요. 요새 소화가 잘 안 돼서요",
        ],
    },
    "booking": {
        "a bare answer": ["cleaning", "a filling", "check-up", "a cleaning", "filling", "a check-up"],
        "a sentence": [
            "I would like a cleaning on Friday, if you have anything free",
            "One of my fillings came out while I was having dinner",
            "Just a check-up, please. It has been about a year",
            "My daughter said that I should ring you about a cleaning",
            "I think I need a filling. How much does that cost?",
        ],
    },
}
REPEATED = ("안 먹었어 ", "약 3점, ", "일", "1", "숨이 잘 ", "no one, ", "friday ", "\u0301\u0323")


def score(path, show):
    counts = defaultdict(Counter)
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        stored = asking(row["lang"], row["slot"], row["question"].replace("{", "{{").replace("}", "}}"))
        value = stored(row["text"], datetime.fromisoformat(row["now"]) if row.get("now") else NOW)
        verdict = "right" if value == row["want"] else "asked again" if value is None else "wrong"
        for group in ((row["lang"], row["source"]), (row["lang"], "all"), ("all", "all")):
            counts[group][verdict] += 1
        if show and verdict != "right":
            print(f"{verdict}: {row['question']!r} {row['text']!r} gave {value!r}, not {row['want']!r}")
    print(f"{'language':10}{'source':16}{'answers':>8}", *(f"{verdict:>15}" for verdict in VERDICTS))
    for language, source in sorted(counts, key=lambda group: [(name == "all", name) for name in group]):
        count = counts[language, source]
        rates = (f"{count[verdict]:6} {count[verdict] / count.total():8.2%}" for verdict in VERDICTS)
        print(f"{language:10}{source:16}{count.total():8}", *rates)


def cpu_ms(scenario, encode, text):
    """Of all threads, for one message to a new run."""
    caller = Caller(scenario, encode=encode)
    began = time.process_time()
    caller.say(text)
    return (time.process_time() - began) * 1000


def measure_cost():
    network = Network(encoder_folder())

    def encode(texts):
        return [network.encode([text])[0].tolist() for text in texts]

    for name, messages in MESSAGES.items():
        scenario = example(name)
        first = cpu_ms(scenario, encode, " ".join(messages["a sentence"][:2]))
        print(f"{name}: the first message, which loads what is needed: {first:.0f} ms")
        for kind, texts in messages.items():
            costs = [cpu_ms(scenario, encode, text) for text in texts]
            print(
                f"{name}: {kind}: median {statistics.median(costs):.1f} ms, at most {max(costs):.1f} ms"
                f" (target {TARGET_MS[kind]} ms)"
            )
        for length in (500, 20_000, 200_000):
            worst = max(cpu_ms(scenario, encode, (piece * length)[:length]) for piece in REPEATED)
            print(f"{name}: the slowest repetitive message of {length} characters: {worst:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, help="labelled answers, one JSON object a line")
    parser.add_argument("--show", action="store_true", help="list the answers that are not right")
    arguments = parser.parse_args()
    if arguments.file:
        score(arguments.file, arguments.show)
    else:
        measure_cost()
