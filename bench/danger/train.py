"""Trains the weights of the danger check on messages/, and writes them into the package.

    python -m bench.danger.train

Run it after changing the messages, the vocabulary or the evidence. The same input gives the same weights.
"""

from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from bench.danger.corpus import MESSAGES, read_batch, vectors_of
from madi.dialogue import danger
from madi.dialogue.danger.evidence import gather
from madi.dialogue.danger.weights import Linear, Weights, combined_features, term_features, vector_features

_TERMS_C, _MEANING_C, _COMBINED_C = 20, 4, 1
"""The inverse strength of each regression's penalty."""
_SMALLEST_WEIGHT, _SMALLEST_KIND_WEIGHT = 0.25, 0.6
_UNKNOWN_SIGN_SHARE, _UNKNOWN_EXCUSE_SHARE = 0.15, 0.15
"""The vocabulary was written with these messages in sight, so it knows them better than it will callers'.
Each emergency therefore also counts, by this much, as if no sign had been found, and each harmless message as
if nothing had excused its sign."""


def labelled_passages():
    """All passages of a harmless message. Of an emergency, the one with the strongest sign, or the last."""
    for path in sorted(MESSAGES.glob("*/*.txt")):
        rows = list(read_batch(path))
        if not any(row.danger for row in rows):  # Joined in pairs too, or length would pass for danger.
            pairs = zip(rows[::2], reversed(rows[1::2]), strict=False)
            rows += [one._replace(text=f"{one.text} {other.text}") for one, other in pairs]
        for row in rows:
            evidence = gather(row.text, row.lang)
            if row.danger:
                evidence = sorted(evidence, key=lambda each: (bool(each.plain_kinds), bool(each.signs)))[-1:]
            yield from ((row, each) for each in evidence)


def regression(c):
    return LogisticRegression(C=c, max_iter=1000)


def fit(features, labels, c, smallest=0.0, shares=None):
    vectorizer = DictVectorizer()
    model = regression(c).fit(vectorizer.fit_transform(features), labels, shares)
    weights = zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True)
    kept = {name: round(weight, 2) for name, weight in weights if abs(weight) >= smallest}
    return Linear(round(float(model.intercept_[0]), 2), kept)


def unseen_scores(features, labels, batches, c):
    """The score of each passage, by a regression that saw nothing of its batch."""
    matrix, folds = DictVectorizer().fit_transform(features), GroupKFold(10)
    return cross_val_predict(
        regression(c), matrix, labels, groups=batches, cv=folds, method="decision_function"
    )


def fit_combined(evidence, labels, **scores):
    samples = []
    for index, (each, label) in enumerate(zip(evidence, labels, strict=True)):
        own = {name: values[index] for name, values in scores.items()}
        samples.append((combined_features(each.facts, own), label, 1))
        if label:
            samples.append(
                (combined_features(replace(each, signs=()).facts, own), label, _UNKNOWN_SIGN_SHARE)
            )
        elif each.signs and each.signs[0].excuses:
            unexcused = replace(each, signs=(replace(each.signs[0], qualifiers=frozenset()),))
            samples.append((combined_features(unexcused.facts, own), label, _UNKNOWN_EXCUSE_SHARE))
    features, outcomes, shares = zip(*samples, strict=True)
    return fit(features, outcomes, _COMBINED_C, shares=list(shares))


def fit_kinds(features, rows, c, smallest=0.0):
    emergencies = [each for each, row in zip(features, rows, strict=True) if row.danger]
    kinds = [row.danger for row in rows if row.danger]
    return {kind: fit(emergencies, [each == kind for each in kinds], c, smallest) for kind in danger.KINDS}


def train():
    rows, evidence = zip(*labelled_passages(), strict=True)
    vectors = vectors_of(each.passage for each in evidence)
    labels, batches = [bool(row.danger) for row in rows], [row.batch for row in rows]
    terms = [term_features(each) for each in evidence]
    korean = np.mean(
        [vectors[each.passage] for row, each in zip(rows, evidence, strict=True) if row.lang == "ko"], 0
    )
    common = tuple((korean / np.linalg.norm(korean)).round(4).tolist())
    meanings = [vector_features(vectors[each.passage], common) for each in evidence]
    by_terms = unseen_scores(terms, labels, batches, _TERMS_C)
    by_meaning = unseen_scores(meanings, labels, batches, _MEANING_C)
    return Weights(
        common=common,
        terms=fit(terms, labels, _TERMS_C, _SMALLEST_WEIGHT),
        meaning=fit(meanings, labels, _MEANING_C),
        without_encoder=fit_combined(evidence, labels, terms=by_terms),
        with_encoder=fit_combined(evidence, labels, terms=by_terms, meaning=by_meaning),
        kind_by_terms=fit_kinds(terms, rows, _TERMS_C, _SMALLEST_KIND_WEIGHT),
        kind_by_meaning=fit_kinds(meanings, rows, _MEANING_C),
    )


if __name__ == "__main__":
    Path(danger.__file__).with_name("weights.json").write_bytes(msgspec.json.encode(train()) + b"\n")
