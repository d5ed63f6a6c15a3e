"""How often the danger check is right, with and without the encoder, and what a message costs.

    python -m bench.danger FILE.jsonl [--mistakes]

Each line is `{"lang": "ko", "text": "…", "danger": "medical"}`, with null for a harmless message.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from pathlib import Path

from bench.danger.corpus import Row, vectors_of
from madi.dialogue.danger import assess, passages
from madi.models.encoder.network import Network
from testkit.encoder import encoder_folder

_BARE_ANSWERS = {
    "ko": ["네", "아니요", "3점", "먹었어요", "안 먹었어"],
    "en": ["Yes", "No", "3", "I did", "Not yet"],
}
_TIMED_MESSAGES = 50


def print_rates(rows, show_mistakes):
    parts = {row: passages(row.text, row.lang) for row in rows}
    vectors = vectors_of(each for row in rows for each in parts[row])
    print("| language | encoder | messages | count | sure | unsure | no | right kind first |")
    print("|---" * 8 + "|")
    mistakes = []
    for lang, is_emergency in sorted({(row.lang, bool(row.danger)) for row in rows}):
        group = [row for row in rows if (row.lang, bool(row.danger)) == (lang, is_emergency)]
        for encoder in ("with", "without"):
            counts = Counter()
            for row in group:
                found = assess(
                    row.text, lang, [vectors[each] for each in parts[row]] if encoder == "with" else None
                )
                counts.update([found.band, *["kind"] * (found.kinds[:1] == (row.danger,))])
                if (found.band == "no") == is_emergency:
                    mistakes.append(
                        f"{found.band} {encoder} the encoder, but {row.danger or 'harmless'}: {row.text}"
                    )
            shares = [f"{counts[name] / len(group):.1%}" for name in ("sure", "unsure", "no", "kind")]
            name, kind = ("emergencies", shares[3]) if is_emergency else ("harmless", "")
            print("|", " | ".join([lang, encoder, name, str(len(group)), *shares[:3], kind]), "|")
    if show_mistakes:
        print("", *mistakes, sep="\n")


def print_costs(rows):
    """The CPU time of messages that no cache has seen, encoder included."""
    network = Network(encoder_folder())

    def milliseconds(text, lang):
        started = time.process_time()
        assess(text, lang, [network.encode([each])[0].tolist() for each in passages(text, lang)])
        return 1000 * (time.process_time() - started)

    for lang in sorted({row.lang for row in rows}):
        milliseconds({"ko": "먼저 불러옵니다", "en": "Load it first"}[lang], lang)
        texts = [row.text for row in rows if row.lang == lang]
        costs = [milliseconds(text, lang) for text in texts[:: max(1, len(texts) // _TIMED_MESSAGES)]]
        bare = max(milliseconds(text, lang) for text in _BARE_ANSWERS[lang])
        median, most = statistics.median(costs), max(costs)
        print(
            f"{lang}: a bare answer {bare:.2f} ms; a message {median:.0f} ms (median), {most:.0f} ms (most)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--mistakes", action="store_true", help="list the messages that it gets wrong")
    options = parser.parse_args()
    lines = map(json.loads, filter(str.strip, options.file.read_text().split("\n")))
    rows = [Row(line["lang"], line["text"], line["danger"]) for line in lines]
    print_costs(rows)
    print()
    print_rates(rows, options.mistakes)


if __name__ == "__main__":
    main()
