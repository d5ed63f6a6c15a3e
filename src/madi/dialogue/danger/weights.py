"""The logistic regressions that judge a passage's evidence. `python -m bench.danger.train` makes them.

One scores the passage's terms and one its vector. A third combines those scores with the facts of its signs.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul

import msgspec

from madi.dialogue.danger.evidence import Evidence
from madi.dialogue.danger.kinds import Kind

Vector = Sequence[float]
Features = Mapping[str, float]


class Linear(msgspec.Struct, frozen=True):
    bias: float
    weights: dict[str, float]

    def score(self, features: Features) -> float:
        """The log-odds."""
        return self.bias + sum(self.weights.get(name, 0) * value for name, value in features.items())


class Weights(msgspec.Struct, frozen=True):
    common: tuple[float, ...]
    """The direction in which the encoder puts nearly all spoken Korean, whatever it means. A unit vector."""
    terms: Linear
    meaning: Linear
    without_encoder: Linear
    with_encoder: Linear
    kind_by_terms: dict[Kind, Linear]
    kind_by_meaning: dict[Kind, Linear]

    def probability(self, evidence: Evidence, vector: Vector | None) -> float:
        """That the passage tells of danger."""
        scores = {"terms": self.terms.score(term_features(evidence))}
        if vector is not None:
            scores["meaning"] = self.meaning.score(vector_features(vector, self.common))
        combined = self.without_encoder if vector is None else self.with_encoder
        return 1 / (1 + math.exp(-combined.score(combined_features(evidence.facts, scores))))

    def kind_scores(self, evidence: Evidence, vector: Vector | None) -> dict[Kind, float]:
        terms, meaning = term_features(evidence), vector and vector_features(vector, self.common)
        return {
            kind: by_terms.score(terms) + (self.kind_by_meaning[kind].score(meaning) if meaning else 0)
            for kind, by_terms in self.kind_by_terms.items()
        }


def term_features(evidence: Evidence) -> Features:
    return dict.fromkeys(sorted(evidence.terms), max(len(evidence.terms), 1) ** -0.5)


def vector_features(vector: Vector, common: Vector) -> Features:
    features = {str(index): value for index, value in enumerate(without(vector, common))}
    return features | {"common": dot(vector, common)}


def dot(one: Vector, other: Vector) -> float:
    return float(sum(map(mul, one, other)))


def without(vector: Vector, direction: Vector) -> Vector:
    """The unit vector that is left when a direction is taken out."""
    share = dot(vector, direction)
    rest = [value - share * each for value, each in zip(vector, direction, strict=True)]
    length = math.hypot(*rest)
    return [value / length for value in rest]


def combined_features(facts: set[str], scores: Features) -> Features:
    """Where no sign is found, the scores have weights of their own."""
    alone = {f"{name} alone": score for name, score in scores.items() if "no sign" in facts}
    return {**dict.fromkeys(sorted(facts), 1.0), **scores, **alone}


@cache
def trained() -> Weights:
    return msgspec.json.decode(files(__package__).joinpath("weights.json").read_bytes(), type=Weights)
