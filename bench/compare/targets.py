"""What Madi aims at. Each ratio is taken within a round, and the median of the rounds is judged."""

import operator
import statistics
from dataclasses import dataclass

from bench.compare.measures import LEVELS, MEASURES
from bench.compare.subjects import PEER_NAMES

Results = dict[str, dict[str, list[float]]]
"""By measure and subject, the figure of each round."""

_HOLDS = {"at most": operator.le, "at least": operator.ge, "below": operator.lt}
_RIVALS = {"the best peer": PEER_NAMES, "the relay": ("relay",), "Aegra": ("aegra",), "SQLite": ("madi",)}
_PER_TOKEN = ("together", "alone", "paced")


@dataclass(frozen=True)
class Target:
    measure: str
    bound: str
    limit: float
    against: str | None = "the best peer"
    """With none, the figure itself is judged."""
    subject: str = "madi"

    def reached(self, results: Results) -> float | None:
        """None if the run left out the measure, or anyone that it takes."""
        figures, rivals = results.get(self.measure, {}), _RIVALS.get(self.against, ())
        if not figures.keys() >= {self.subject, *rivals}:
            return None
        best = MEASURES[self.measure].best
        rounds = zip(figures[self.subject], *(figures[rival] for rival in rivals), strict=True)
        # Only a count of streams can be 0. Peers that fail the first level are given it.
        return statistics.median(ours / (best(theirs, default=1) or LEVELS[0]) for ours, *theirs in rounds)

    def is_met_by(self, reached: float) -> bool:
        return _HOLDS[self.bound](reached, self.limit)


TARGETS = (
    *(Target(measure, "at most", 1 / 10) for measure in _PER_TOKEN),
    *(Target(measure, "at most", 1.5, "the relay") for measure in _PER_TOKEN),
    Target("turn", "at most", 1 / 4),
    Target("first-token", "at most", 1 / 3),  # as they are set up, all the peers can resume a stream
    Target("streams", "at least", 10),
    Target("streams", "at least", 200, against=None),
    Target("start", "below", 1),
    Target("memory", "below", 1),
    *(Target(measure, "at most", 1 / 5, "Aegra", subject="madi-pg") for measure in _PER_TOKEN),
    Target("turn", "at most", 0.4, "Aegra", subject="madi-pg"),
    Target("streams", "at least", 0.5, "SQLite", subject="madi-pg"),
)
