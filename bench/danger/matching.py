"""How often an interrupt's `examples` match what they should, and what they should not, by threshold.

    python -m bench.danger.matching

What should not match is the other intents' messages, and the everyday talk in messages/.
"""

from pathlib import Path

import yaml

from bench.danger.corpus import MESSAGES, read_batch, vectors_of
from madi.dialogue.danger import matches_meaning, matches_words, passages

_THRESHOLDS = (0.6, 0.65, 0.7, 0.75, 0.8)


def main():
    print("| language | threshold | matched rightly | matched wrongly |\n|---|---|---|---|")
    for lang, intents in yaml.safe_load(Path(__file__).with_name("intents.yaml").read_text()).items():
        texts = [text for intent in intents for text in intent["messages"]]
        texts += [row.text for path in MESSAGES.glob(f"{lang}/ordinary-talk*") for row in read_batch(path)]
        parts = {text: passages(text, lang) for text in texts}
        examples = [each for intent in intents for each in intent["examples"]]
        vectors = vectors_of([*examples, *(each for text in texts for each in parts[text])])
        for threshold in (None, *_THRESHOLDS):
            outcomes = {True: [], False: []}
            for intent in intents:
                wanted = [vectors[each] for each in intent["examples"]]
                for text in texts:
                    said = [vectors[each] for each in parts[text]]
                    matched = matches_words(text, intent["examples"], lang) or bool(
                        threshold and matches_meaning(said, wanted, threshold)
                    )
                    outcomes[text in intent["messages"]].append(matched)
            right, wrong = (f"{sum(each) / len(each):.1%} of {len(each)}" for each in outcomes.values())
            print(f"| {lang} | {threshold or 'no encoder'} | {right} | {wrong} |")


if __name__ == "__main__":
    main()
